"""Text can be read, and colours that mean different things stay apart, for every kind of eye."""

from itertools import combinations, product

import numpy as np
import pygame
import pytest

from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.render import looks
from netpuzzle.ui.board.render.group_colours import COLOURS
from netpuzzle.ui.board.render.sprites import sprites_for
from netpuzzle.ui.board.render.tile_shapes import shapes_of
from netpuzzle.ui.kit.theme import PALETTES
from netpuzzle.ui.review.board import OPACITIES, Tint
from tests.support.boards import board

# These act on linear RGB. They are from Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "usual": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
# Things of one shape, which only their colour tells apart.
UNLIKE = [
    *combinations(["live", "dead", "warning", "hint"], 2),
    *[("tile", "locked"), ("lamp", "unlit"), ("hint", "cursor")],
]
APART, GROUPS_APART = 15, 20  # These are distances in CIELAB, where 2.3 can just be noticed.
each_theme_and_eye = pytest.mark.parametrize(("theme", "eye"), list(product(PALETTES, EYES)))


def xyz(colour, eye):
    channels = np.array(colour) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return TO_XYZ @ np.clip(np.array(EYES[eye]) @ linear, 0, 1)


def contrast(one, other, eye):
    darker, lighter = sorted(xyz(each, eye)[1] + 0.05 for each in (one, other))
    return lighter / darker


def distance(one, other, eye):
    def lab(colour):
        share = xyz(colour, eye) / TO_XYZ.sum(axis=1)
        x, y, z = np.where(share > 0.008856, np.cbrt(share), 7.787 * share + 16 / 116)
        return np.array([116 * y, 500 * (x - y), 200 * (y - z)])

    return np.linalg.norm(lab(one) - lab(other))


@each_theme_and_eye
def test_text_has_contrast(theme, eye):
    p = PALETTES[theme]
    inks = p.text, p.muted, p.hint, p.warning, p.live, *p.months
    pairs = [*product(inks, [p.background, p.panel]), *product([p.text, p.muted], [p.hover])]
    pairs += product([p.on_live], [p.live, *p.months])
    assert [pair for pair in pairs if contrast(*pair, eye) < 4.5] == []


@pytest.mark.parametrize("theme", PALETTES)
def test_pipes_locks_and_the_frame_have_contrast(theme):
    p = PALETTES[theme]
    pipes = p.live, p.dead, p.end, p.warning, p.hint, p.cursor, p.guess, *p.groups
    pairs = [*product(pipes, [p.tile, p.locked]), (p.frame, p.background)]
    assert [pair for pair in pairs if contrast(*pair, "usual") < 3] == []
    assert min(contrast(p.tile, p.locked, "usual"), contrast(p.live, p.dead, "usual")) >= 1.5


@each_theme_and_eye
def test_colours_that_mean_different_things_are_apart(theme, eye):
    p = PALETTES[theme]
    assert [(a, b) for a, b in UNLIKE if distance(getattr(p, a), getattr(p, b), eye) < APART] == []
    pairs = [*combinations(p.groups, 2), *product(p.groups, [p.live, p.dead])]
    assert [pair for pair in pairs if distance(*pair, eye) < GROUPS_APART] == []


@pytest.fixture
def camera():
    camera = Camera(board("5-a").grid)
    camera.place(pygame.Rect(0, 0, 300, 300), 1)
    return camera


def test_groups_that_share_a_colour_differ_in_shape(camera):
    sprites, palette = sprites_for(camera.lattice, PALETTES["dark"]), PALETTES["dark"]
    seen = set()
    for group in range(1, COLOURS + 1):
        sprite = sprites[0b0101 | group << looks.GROUP_SHIFT]
        areas = (
            pygame.mask.from_threshold(sprite, each, (1, 1, 1)).count() for each in palette.groups
        )
        seen.add(tuple(areas))
    assert len(seen) == COLOURS


@pytest.mark.parametrize("opacity", OPACITIES)
def test_the_reviews_tints_have_patterns_of_their_own_which_a_lock_lacks(camera, opacity):
    on_tile = shapes_of(camera.face(0))
    images = [tint.over(on_tile, on_tile.outline, PALETTES["dark"], opacity) for tint in Tint]
    dots, stripes = (pygame.surfarray.array_alpha(image)[4:-4, 4:-4] > 110 for image in images)
    assert 0.05 < min(dots.mean(), stripes.mean()) <= max(dots.mean(), stripes.mean()) < 0.5
    assert (dots & stripes).sum() < dots.sum() / 2

"""These tests draw boards with only a canvas and a camera, as any screen may."""

from random import Random

import numpy as np
import pygame
import pytest
from pygame import Rect

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, RIGHT
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.ui.board.animation import PACE, WIN_SECONDS, Animation, Wave
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.overview import Overview
from netpuzzle.ui.board.render.marks import draw_region
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.position import Extras, draw_board
from netpuzzle.ui.board.visible import cell_raster
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.boards import board

DARK = PALETTES["dark"]
AREA = Rect(40, 40, 560, 560)


class Picture:
    def __init__(self, code, solved=False, zoom=1, palette=DARK):
        start = board(code)
        self.game = Game(Board(start.grid, solve(start)[0]) if solved else start)
        self.canvas = Canvas(pygame.Surface((640, 640)), palette, 1)
        self.camera = Camera(start.grid, zooms=False)
        self.camera.place(AREA, 1)
        self.camera.zoom(zoom, AREA.center)
        self.draw()

    def draw(self, **extras):
        self.canvas.surface.fill(self.canvas.palette.background)
        draw_board(self.canvas, self.camera, self.game, Extras(**extras))

    def at(self, point):
        return tuple(self.canvas.surface.get_at(point))[:3]

    def on(self, cell, from_centre=0):
        return self.at(self.camera.face(cell).point(self.camera.nearest(cell), from_centre))

    def plate(self, cell):
        """Read a tile's colour near its first corner, which no pipe or padlock reaches."""
        return self.on(cell, self.camera.face(cell).shape.corners[0] * 0.72)

    def colours(self, rect):
        pixels = pygame.surfarray.array3d(self.canvas.surface.subsurface(rect))
        return set(zip(*pixels.reshape(-1, 3).T.tolist(), strict=True))

    def cells_with(self, colour):
        cells, camera = self.game.grid.cells, self.camera
        return [cell for cell in cells if colour in self.colours(camera.nearest(cell))]


@pytest.mark.parametrize("theme", PALETTES)
def test_a_locked_tile_is_neither_a_hole_nor_an_unlocked_tile(theme):
    palette = PALETTES[theme]
    for other in palette.background, palette.tile:
        assert np.abs(np.subtract(palette.locked, other)).sum() >= 50


@pytest.mark.parametrize("theme", PALETTES)
def test_a_cube_has_three_shades_and_a_small_tile_is_darker(theme):
    cube = Picture("cube5-a", palette=PALETTES[theme])
    left, top, right = (sum(cube.plate(cube.game.grid.parts.index(part))) for part in range(3))
    assert left < right < top
    octa = Picture("octa5-a", palette=PALETTES[theme])
    large, small = (sum(octa.plate(octa.game.grid.parts.index(part))) for part in range(2))
    assert small < large


@pytest.mark.parametrize("tiling", ["square", "hex", "tri"])
def test_a_zoomed_wrapped_board_dims_no_tile_that_shows_only_once(tiling):
    picture = Picture(f"{tiling}20w-a", zoom=2.5)
    camera, inner = picture.camera, picture.camera.outer.inflate(-32, -32)
    assert camera.outer == camera.view
    for point in inner.topleft, inner.midtop, inner.midright, inner.bottomright:
        nearby = picture.colours(Rect(point, (0, 0)).inflate(30, 30).clamp(inner))
        assert max(map(sum, nearby)) > sum(DARK.tile) * 0.8


def test_a_zoomed_wrapped_board_keeps_the_repeats_that_it_has_room_for():
    camera = Picture("30x5w-a", zoom=2.5).camera
    assert camera.outer.width == camera.view.width
    assert camera.outer.height > camera.view.height


@pytest.mark.parametrize(("code", "zoom"), [("7w-a", 1), ("20w-a", 2.5), ("hex20w-a", 2.5)])
def test_no_pipe_is_cut_off_at_the_edge_of_a_wrapped_board(code, zoom):
    picture = Picture(code, zoom=zoom)
    x, y, width, height = picture.camera.outer
    edges = (x, y, width, 1), (x, y, 1, height), (x + width - 1, y, 1, height)
    for edge in *edges, (x, y + height - 1, width, 1):
        assert picture.colours(edge) == {DARK.background}


@pytest.mark.parametrize("code", ["7w-a", "hex7w-a", "25w-a"])
def test_showing_a_tile_does_not_move_a_wrapped_board_that_is_all_in_view(code):
    camera = Picture(code).camera
    before = camera.origin, camera.tile
    for cell in camera.grid.cells:
        camera.present(cell)
        camera.follow(cell)
        assert (camera.origin, camera.tile) == before


@pytest.mark.parametrize(("code", "zoom"), [("30w-a", 2.5), ("50w-a", 1), ("30-a", 1)])
def test_showing_a_tile_brings_it_into_view_at_a_readable_size(code, zoom):
    camera = Picture(code, zoom=zoom).camera
    for cell in Random(1).sample(camera.grid.cells, 20):
        camera.present(cell)
        assert camera.view.contains(camera.nearest(cell))
        assert camera.tile >= 40


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_map_of_a_wrapped_board_has_every_tile_and_no_gap(tiling):
    grid = board(f"{tiling}30w-fresh").grid
    assert np.unique(cell_raster(grid)).tolist() == grid.cells


def test_the_map_shows_holes():
    assert NOWHERE in cell_raster(board("20+holes-a").grid)


@pytest.mark.parametrize("area", [AREA, Rect(0, 0, 300, 500), Rect(0, 0, 600, 250)])
@pytest.mark.parametrize("code", ["hex30w-fresh", "40-a", "60x6-a"])
def test_the_map_covers_no_tile_and_avoids_what_would_cover_it(code, area):
    camera = Picture(code, zoom=5).camera
    camera.place(area, 1)
    overview, covered = Overview(camera), Rect()
    for _ in range(2):
        overview.place(covered)
        assert overview.map and area.contains(overview.map)
        assert overview.map.collidelist([camera.outer, covered]) == -1
        covered = overview.map


def test_the_map_shows_a_lock_where_it_is_even_on_live_pipe():
    picture = Picture("hex30w-fresh", zoom=3)
    game, overview = picture.game, Overview(picture.camera)
    overview.place(Rect())
    overview.map = Rect(0, 0, 600, 520)  # Here it is large enough to read each tile from.
    low, high = game.grid.bounds

    def inks():
        overview.draw(picture.canvas, game)
        spots = {cell: game.grid.centres[cell] - low for cell in cells}
        size = high - low
        return {
            cell: picture.at((int(at.real / size.real * 600), int(at.imag / size.imag * 520)))
            for cell, at in spots.items()
        }

    cells = [game.flow.source, 35, 36, 37, 95, 800]
    before = inks()
    game.set_locks([game.flow.source, 36, 800], True)
    changed = [cell for cell, ink in inks().items() if ink != before[cell]]
    assert changed == [game.flow.source, 36, 800]


def test_a_won_board_glows_and_may_go_without_its_frame():
    won, playing = Picture("5-a", solved=True), Picture("5-a")
    view = won.camera.view
    near, far, beyond = (won.at((view.left - gap, view.centery)) for gap in (10, 20, 35))
    assert sum(near) > sum(far) > sum(beyond) == sum(DARK.background)
    assert playing.at((view.left - 10, view.centery)) == DARK.background
    margin = Rect(view.left - 9, view.centery, 8, 1)
    assert DARK.live in won.colours(margin)
    won.draw(framed=False)
    assert DARK.live not in won.colours(margin)


@pytest.mark.parametrize("setting", ["normal", "fast"])
def test_the_flow_of_a_win_reaches_tiles_in_order_and_ends_in_the_still_picture(setting):
    picture, animation = Picture("5-a", solved=True), Animation()
    still = pygame.image.tobytes(picture.canvas.surface, "RGB")
    depths, tiles = picture.game.flow.depths(), picture.game.flow.tiles
    animation.pace = PACE[setting]
    animation.start_wave(Wave.of_win(picture.game.flow, is_record=False))
    lit_at = {}
    for frame in range(41):
        animation.advance(1.5 * WIN_SECONDS * PACE[setting] * frame / 40)
        picture.draw(animation=animation)
        for cell, tile in enumerate(tiles):
            spoke = picture.camera.face(cell).shape.spoke(tile.bit_length() - 1)
            if picture.on(cell, spoke * 0.8)[1] >= DARK.live[1]:
                lit_at.setdefault(cell, frame)
    order = [depths[cell] for cell in sorted(lit_at, key=lambda cell: (lit_at[cell], depths[cell]))]
    assert order == sorted(depths)
    assert max(lit_at.values()) > 20
    assert not animation.moving
    assert pygame.image.tobytes(picture.canvas.surface, "RGB") == still


def test_a_hint_ticks_what_it_vouches_for_and_rings_its_loose_end():
    picture = Picture("5-a")
    marks = Evidence(12, witnesses=[7], vouched=[7, 11], loose=[(12, RIGHT)])
    Overlay(picture.canvas, picture.camera).evidence(marks)
    assert picture.cells_with(DARK.right) == [7, 11]
    assert picture.cells_with(DARK.hint) == [12]
    assert picture.cells_with(DARK.warning) == [12, 13]


def test_a_hint_that_turns_the_source_leaves_its_ring_and_dot():
    picture = Picture("5-a")
    Overlay(picture.canvas, picture.camera).evidence(Evidence(0, ghosts=[(0, 9, "")]), source=0)
    spoke = picture.camera.face(0).shape.spoke(RIGHT)
    seen = [picture.on(0, spoke * share) for share in (0, 0.4, 0.58, 0.8)]
    assert seen == [DARK.live, DARK.tile, DARK.live, DARK.hint]


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_region_is_shaded_and_has_a_line_only_round_its_outside(tiling):
    picture = Picture(f"{tiling}6-a")
    grid = picture.game.grid
    region = grid.around(len(grid.cells) // 2, 1)
    before = [picture.on(cell) for cell in grid.cells]
    draw_region(picture.canvas, picture.camera, region, DARK.hint)
    assert {cell for cell in grid.cells if picture.on(cell) != before[cell]} == region
    for cell in region:
        for side, spoke in enumerate(picture.camera.face(cell).shape.spokes):
            is_lined = picture.on(cell, spoke) == DARK.hint
            assert is_lined == (grid.beside(cell, side) not in region)

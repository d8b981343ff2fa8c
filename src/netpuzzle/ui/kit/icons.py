"""The buttons' pictures, as lines and discs on a square from -10 to 10, with y downwards."""

import cmath
import math
from functools import lru_cache, partial
from itertools import pairwise

import pygame
from pygame import Surface

from netpuzzle.ui.kit.canvas import OVERSAMPLING
from netpuzzle.ui.kit.theme import Colour
from netpuzzle.ui.kit.widgets import Button, Icon

Line = list[complex]
Disc = tuple[complex, float]
PEN = 0.95


def arc(centre: complex, radius: float, start: int, end: int, step: int = 10) -> Line:
    """The angles are in degrees, clockwise from the right."""
    return [centre + cmath.rect(radius, math.radians(at)) for at in range(start, end + 1, step)]


def _mirrored(lines: list[Line]) -> list[Line]:
    return [[-point.conjugate() for point in line] for line in lines]


_UNDO = [[-3 - 8j, -8 - 3j, -3 + 2j], [-8 - 3j, *arc(2 + 2.5j, 5.5, -90, 90), -2 + 8j]]
_BACK = [[3 - 7j, -4, 3 + 7j]]
_FOLD = [[-7 - 6j, -1, -7 + 6j], [1 - 6j, 7, 1 + 6j]]
_ICONS: dict[str, tuple[list[Line], list[Disc]]] = {
    "marks": ([[-8j, -3.5j], [3.5j, 8j], [-7, 7]], [(-7, 2), (7, 2)]),
    "half_turn": ([[-7 + 6j, *arc(-1 - 1j, 6, 180, 360), 5 + 7j], [1 + 3j, 5 + 7j, 9 + 3j]], []),
    "source": ([arc(0, 8, 0, 360)], [(0, 3.6)]),
    "groups": ([arc(5 + 4j, 3.2, 0, 360)], [(-4.6j, 4), (-5 + 4j, 4)]),
    "checkpoint": ([[-6 + 9j, -6 - 8j, 7 - 8j, 4 - 3.5j, 7 + 1j, -6 + 1j]], []),
    "return": ([[-7 - 7j, -7 + 7j], [8, -3], [2 - 5j, -3, 2 + 5j]], []),
    "keep": ([[-8 + 1j, -3 + 6j, 8 - 6j]], []),
    "fold": (_FOLD, []),
    "unfold": (_mirrored(_FOLD), []),
    "undo": (_UNDO, []),
    "redo": (_mirrored(_UNDO), []),
    "hint": (
        [[-3 + 4.5j, *arc(-2.5j, 6, 140, 400), 3 + 4.5j, -3 + 4.5j], [-2 + 8.5j, 2 + 8.5j]],
        [],
    ),
    "check": ([arc(-2 - 2j, 6, 0, 360), [2.5 + 2.5j, 8 + 8j]], []),
    "tools": ([[-8 + 8j, -7 + 3j, 4 - 8j, 8 - 4j, -3 + 7j, -8 + 8j]], []),
    "home": (
        [
            [
                -8 - 1j,
                -9j,
                8 - 1j,
                8 + 8j,
                2.5 + 8j,
                2.5 + 2j,
                -2.5 + 2j,
                -2.5 + 8j,
                -8 + 8j,
                -8 - 1j,
            ]
        ],
        [],
    ),
    "phone": ([[-5.5 - 9j, 5.5 - 9j, 5.5 + 9j, -5.5 + 9j, -5.5 - 9j], [-1 + 5.5j, 1 + 5.5j]], []),
    "help": ([[*arc(-4j, 4.5, 190, 410), 1.5j, 3j]], [(8j, 1.4)]),
    "records": ([[-7 + 8j, -7 + 1j], [8j, -8j], [7 + 8j, 7 - 3j]], []),
    "pause": ([[-3.5 - 6j, -3.5 + 6j], [3.5 - 6j, 3.5 + 6j]], []),
    "play": ([[-5 - 7j, 7, -5 + 7j, -5 - 7j]], []),
    "more_tools": ([], [(-7, 1.9), (0, 1.9), (7, 1.9)]),
    "show_slower": ([[-6, 6]], []),
    "show_faster": ([[-6, 6], [-6j, 6j]], []),
    "show_step": (_mirrored(_BACK), []),
    "show_end": ([[-7 - 6j, 2, -7 + 6j, -7 - 6j], [7 - 6j, 7 + 6j]], []),
    "back": (_BACK, []),
    "forward": (_mirrored(_BACK), []),
    "close": ([[-6 - 6j, 6 + 6j], [6 - 6j, -6 + 6j]], []),
    "delete": ([[-8 - 6j, 8 - 6j], [-3 - 9j, 3 - 9j], [-6 - 6j, -5 + 9j, 5 + 9j, 6 - 6j]], []),
    "play_again": ([arc(0, 7.5, -50, 250), [5 - 10j, 5 - 5.5j, 9.5 - 5.5j]], []),
    "tick": ([[-8 + 1j, -3 + 6j, 8 - 6j]], []),
    "streak": (
        [
            [
                1 - 9j,
                1.5 - 5j,
                5.5 - 1j,
                *arc(2.5j, 6.5, -10, 200),
                -4 - 3j,
                -2.5 + 0j,
                -2.5 - 5j,
                1 - 9j,
            ]
        ],
        [],
    ),
    "calendar": (
        [
            [-8 - 6j, 8 - 6j, 8 + 8j, -8 + 8j, -8 - 6j],
            [-8 - 1j, 8 - 1j],
            [-4 - 9j, -4 - 6j],
            [4 - 9j, 4 - 6j],
        ],
        [],
    ),
    "star": (
        [[cmath.rect(4.6 if n % 2 else 9.5, math.pi * n / 5) * -1j + 0.8j for n in range(11)]],
        [],
    ),
    "menu": ([[-8 + y * 1j, 8 + y * 1j] for y in (-6, 0, 6)], []),
}


def icon(name: str) -> Icon:
    return drawn(*_ICONS[name])


def drawn(lines: list[Line], discs: list[Disc]) -> Icon:
    return partial(_draw, tuple(map(tuple, lines)), tuple(discs))


def pictured(button: Button, name: str = "") -> Button:
    """Give a button the icon that has its name, or another."""
    return button._replace(icon=icon(name or button.name))


@lru_cache(maxsize=128)
def _draw(
    lines: tuple[tuple[complex, ...], ...], discs: tuple[Disc, ...], size: int, colour: Colour
) -> Surface:
    """Draw the picture large and shrink it to be smooth. It has two pixels to spare all round."""
    large = Surface(((size + 4) * OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    middle, unit = complex(*large.get_rect().center), size * OVERSAMPLING / 20

    def pixel(point: complex) -> tuple[float, float]:
        at = middle + point * unit
        return at.real, at.imag

    for line in lines:
        for start, end in pairwise(line):
            across = cmath.rect(PEN, cmath.phase(end - start)) * 1j
            corners = start + across, end + across, end - across, start - across
            pygame.draw.polygon(large, colour, [pixel(corner) for corner in corners])
    for centre, radius in *discs, *((point, PEN) for line in lines for point in line):
        pygame.draw.circle(large, colour, pixel(centre), radius * unit)
    return pygame.transform.smoothscale(large, (size + 4, size + 4))

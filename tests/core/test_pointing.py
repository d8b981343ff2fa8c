import cmath
import math
from collections import Counter

import pytest

from netpuzzle.core.grid import DOWN, LEFT, RIGHT, UP, Grid
from netpuzzle.core.pointing import turn_towards
from netpuzzle.core.tilings.nine import TILINGS
from tests.support.boards import board

WAYS = [cmath.rect(1, math.radians(degrees + 1)) for degrees in range(0, 360, 5)]


def tile(*sides):
    return sum(1 << side for side in sides)


@pytest.mark.parametrize(
    ("piece", "way", "expected"),
    [
        (tile(UP), -1 + 0.9j, tile(LEFT)),
        (tile(UP), -0.9 + 1j, tile(DOWN)),
        (tile(UP, DOWN), -1 + 0.5j, tile(LEFT, RIGHT)),
        (tile(UP, LEFT), 1 + 0.1j, tile(RIGHT, DOWN)),
        (tile(UP, LEFT), 1 - 0.1j, tile(RIGHT, UP)),
        (tile(UP, LEFT, DOWN), 0.5 + 1j, tile(LEFT, DOWN, RIGHT)),
    ],
)
def test_ends_straights_elbows_and_tees_point_as_one_would_say(piece, way, expected):
    assert turn_towards(Grid(3, 3), 4, piece, way) == expected


@pytest.mark.parametrize("tiling", TILINGS)
def test_every_turn_of_every_tile_has_a_fair_wedge_however_the_tile_lies(tiling):
    grid = board(f"{tiling}5-a").grid
    for cell in {part: cell for cell, part in enumerate(grid.parts)}.values():
        for turns in {tuple(turns) for turns in grid.polygons[cell].turns[1:]}:
            reached = [turn_towards(grid, cell, turns[0], way) for way in WAYS]
            assert reached == [turn_towards(grid, cell, turns[-1], way) for way in WAYS]
            wedges = Counter(reached)
            assert set(wedges) == set(turns)
            assert min(wedges.values()) >= 0.5 * len(WAYS) / len(turns)

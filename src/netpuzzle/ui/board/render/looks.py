"""A look is one number that says all about a tile's picture, so a board's looks are one array.

The low eight bits are the tile's exits. Above them lie small fields, each with a shift, and flags.
For example, `0b0101 | LIVE | LOCKED` is a locked straight that the source feeds.
"""

from functools import lru_cache

import numpy as np

from netpuzzle.core.grid import Grid
from netpuzzle.ui.board.visible import Numbers

SIDES = 255
LOOP_SHIFT, WALL_SHIFT, GLOW_SHIFT, PART_SHIFT, GROUP_SHIFT = 8, 16, 24, 27, 30
GLOWS, PARTS, GROUPS = 7 << GLOW_SHIFT, 7 << PART_SHIFT, 7 << GROUP_SHIFT
GLOW_LEVELS = 7

LIVE = 1 << 33
LOCKED = 1 << 34
SEALED = 1 << 35  # The tile is part of an island.
SOURCE_RING = 1 << 36
HOVERED = 1 << 37
FADED = 1 << 38  # The picture is a repeat, at the edge of a wrapped board.
GUESSED = 1 << 39  # The tile was locked since a checkpoint.
LONE = 1 << 40  # The tile is unlocked, and all its neighbours are locked.
PICKED = 1 << 41  # The tile's group is the one being pointed at.
WON = 1 << 42  # The board is won, and the flow has reached this tile.
WAITING = 1 << 43  # The board is won, and the flow is still on its way.
BACKDROP = 1 << 44  # The board is won, and its pipes stand back behind a drawing.
DRAWN_SHIFT = 45  # These exits were drawn by the board's maker.

PIPE_BITS = SIDES | SIDES << LOOP_SHIFT | GROUPS | LIVE | SOURCE_RING | PICKED | WAITING
PIPE_BITS |= BACKDROP | SIDES << DRAWN_SHIFT
PLATE_BITS = PARTS | GLOWS | LOCKED | SEALED | HOVERED | GUESSED | LONE | WON


def part_of(look: int) -> int:
    return (look & PARTS) >> PART_SHIFT


def group_of(look: int) -> int:
    return (look & GROUPS) >> GROUP_SHIFT


def glow_of(look: int) -> float:
    """Return how brightly the passing flow lights the tile, from 0 to 1."""
    return ((look & GLOWS) >> GLOW_SHIFT) / GLOW_LEVELS


def widened(values: bytearray) -> Numbers:
    """Turn a byte for each cell into numbers that are wide enough for looks."""
    return np.frombuffer(values, np.uint8).astype(np.int64)


@lru_cache(maxsize=12)
def fixtures(grid: Grid) -> Numbers:
    """Return the bits that no move changes: each tile's shape and walls."""
    walls = bytearray(len(grid.cells))
    for cell, side in grid.walls:
        walls[cell] |= 1 << side
    return widened(walls) << WALL_SHIFT | widened(bytearray(grid.parts)) << PART_SHIFT

"""Directions on a board: where the cursor steps to, and which way a tile points.

A tile points where its exits pull on average: an end along its pipe, an elbow into its corner, a T
along its stem. The exits of a symmetrical tile cancel out, so each angle is multiplied by the
number of times that the tile repeats in a full turn, and their mean is divided by it again. A
straight has exits at 0° and 180°, which doubled both lie at 0°, so it points along itself. Turning
a tile by a step moves its bearing by a step. Each turn therefore owns an equal wedge of the tile.
"""

import cmath
import math
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Grid, Polygon, Tile
from netpuzzle.core.tilings.shape import Point, dot
from netpuzzle.core.tilings.tiling import CLOSE, Place, Tiling

SAME_LINE = 0.45  # Centres share a line if their heights differ by less than this much of a side.


class Cursor(NamedTuple):
    cell: Cell
    lean: float = 0  # Up and Down keep to a column this far from the tile's centre.

    def step(self, grid: Grid, right: int, down: int) -> "Cursor":
        return self.across(grid, right) if right else self.along(grid, down)

    def across(self, grid: Grid, right: int) -> "Cursor":
        """Move to the next tile of the line, over any holes."""
        x, line = self._whereabouts(grid)
        ahead = [(gap * right, cell) for gap, cell in _tiles(grid, line, x, _width(grid))]
        return Cursor(min((each for each in ahead if each[0] > CLOSE), default=(0, self.cell))[1])

    def along(self, grid: Grid, down: int) -> "Cursor":
        """Move to the next tile of the column, over any holes, or else to the next line."""
        x, line = self._whereabouts(grid)
        x += self.lean
        last = line + down * (grid.patch.rows + 1) * _lines(grid.tiling)[1]
        for reach in grid.tiling.column_width / 2, _width(grid):
            for other in range(line + down, last, down):
                if near := list(_tiles(grid, other, x, reach)):
                    gap, cell = min(near, key=lambda each: (round(abs(each[0]), 6), each[0]))
                    return Cursor(cell, -gap if reach < _width(grid) else 0)
        return self

    def _whereabouts(self, grid: Grid) -> tuple[float, int]:
        lines, lines_a_row = _lines(grid.tiling)
        _, row, part = grid.places[self.cell]
        return grid.centres[self.cell].real, row * lines_a_row + lines[part]


def _width(grid: Grid) -> float:
    return (grid.patch.columns + 1) * grid.tiling.column_width


def _tiles(grid: Grid, line: int, x: float, reach: float) -> Iterator[tuple[float, Cell]]:
    """Yield a line's tiles within reach of x, each with how far to the right of x it lies."""
    tiling, (lines, lines_a_row) = grid.tiling, _lines(grid.tiling)
    for part, first in enumerate(lines):
        row, remainder = divmod(line - first, lines_a_row)
        indent = row % 2 * tiling.staggered
        start = tiling.centre(Place(indent, row, part)).real - x
        leftmost = math.ceil((-reach - CLOSE - start) / tiling.column_width)
        rightmost = math.floor((reach + CLOSE - start) / tiling.column_width)
        for column in () if remainder else range(leftmost, rightmost + 1):
            if (cell := grid.cell_in(Place(2 * column + indent, row, part))) != NOWHERE:
                yield start + column * tiling.column_width, cell


@cache
def _lines(tiling: Tiling) -> tuple[list[int], int]:
    """Return the line of each part of the first repeat, and the lines in a row of repeats."""
    heights = sorted(
        shape.centre.imag + row * tiling.row_height
        for shape in tiling.shapes
        for row in range(-2, 4)
    )
    starts = [
        below for above, below in pairwise(heights) if below - above > SAME_LINE * tiling.edge
    ]

    def line(height: float) -> int:
        return bisect(starts, height + CLOSE)

    first = tiling.shapes[0].centre.imag
    lines = [line(shape.centre.imag) for shape in tiling.shapes]
    return lines, line(first + tiling.row_height) - line(first)


def turn_towards(grid: Grid, cell: Cell, tile: Tile, way: Point) -> Tile:
    """Return the turn of the tile that points most nearly that way."""
    polygon, shape = grid.polygons[cell], grid.tiling.shapes[grid.parts[cell]]
    bearing = _bearing(polygon, tile)

    def agreement(clockwise: int) -> tuple[float, int]:
        spoke = shape.spoke(bearing - clockwise)
        # Of two turns that are equally near, the choice must not depend on how the tile lies now.
        return round(dot(spoke / abs(spoke), way), 6), polygon.rotations[tile][clockwise]

    return polygon.rotations[tile][max(polygon.sides, key=agreement)]


@cache
def _bearing(polygon: Polygon, tile: Tile) -> float:
    """Return the side that the tile points at. A fraction lies between two sides."""
    repeats = polygon.side_count // len(polygon.turns[tile])
    step = repeats * math.tau / polygon.side_count
    return cmath.phase(sum(cmath.rect(1, side * step) for side in EXITS[tile])) / step

"""A tiling is the shapes of one repeat, and how far apart the repeats are. The rest follows."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from netpuzzle.core.tilings.shape import Point, Polygon, Shape, Side, polygon

CLOSE = 1e-6


class Numbering(NamedTuple):
    """A numbering says how a board of some size is cut from the plane, and in what order."""

    # Given the width, height and wrap, this returns the columns and rows.
    repeats: Callable[[int, int, bool], tuple[int, int]]
    # Given a row, a part and the wrap, this returns the half column of the row's first tile.
    indent: Callable[[int, int, bool], int] = lambda _row, _part, _wrap: 0
    # Given the rows, this returns how many half columns to the right the copy below lies.
    twist: Callable[[int], int] = lambda _rows: 0
    parts_apart: bool = False  # If so, all of one part is numbered before the next part.


class Place(NamedTuple):
    """A place is one tile of the endless plane."""

    half_column: int  # It is odd in the odd rows of a staggered tiling, and otherwise even.
    row: int
    part: int  # This picks one of the repeat's shapes.


class Tiling:
    """`pitch` is the step to the next column and row. Shapes come with sides of length 1.

    They are kept scaled so that a tile's area is 1 on average, whatever the tiling.
    """

    def __init__(
        self, name: str, shapes: list[Shape], pitch: tuple[float, float], numbering: Numbering
    ) -> None:
        self.name, self.numbering = name, numbering
        self.place_at = lru_cache(maxsize=1)(self._place_at)  # A frame asks several times.
        # If so, odd rows are shifted by half a column.
        self.staggered = numbering.indent(1, 0, False) == 1
        self.edge = math.sqrt(len(shapes) / (pitch[0] * pitch[1]))
        self.column_width, self.row_height = (length * self.edge for length in pitch)
        scaled = [shape.scaled(self.edge, self.edge) for shape in shapes]
        # A board of squares then starts at the origin.
        self.shapes = [shape._replace(centre=shape.centre + 0.5 + 0.5j) for shape in scaled]
        self.parts = range(len(scaled))
        self.most_sides = max(shape.side_count for shape in scaled)

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def polygons(self) -> list[Polygon]:
        return [polygon(shape.side_count) for shape in self.shapes]

    @cached_property
    def steps(self) -> list[list[Place]]:
        """`steps[part][side]` is the neighbour of that part of the first repeat."""
        return [
            [self.place_at(shape.centre + spoke * 1.01) for spoke in shape.spokes]
            for shape in self.shapes
        ]

    @cached_property
    def facing(self) -> list[list[Side]]:
        """`facing[part][side]` is the neighbour's side that meets it."""
        return [
            [self.steps[to].index(Place(-across, -down, part)) for across, down, to in steps]
            for part, steps in enumerate(self.steps)
        ]

    def centre(self, place: Place) -> Point:
        half_column, row, part = place
        origin = complex(half_column * self.column_width / 2, row * self.row_height)
        return origin + self.shapes[part].centre

    def _place_at(self, point: Point) -> Place:
        """Return the place that holds the point."""

        def depth(place: Place) -> float:
            shape = self.shapes[place.part]
            return shape.depth(point - self.centre(place) + shape.centre)

        near = (place for place in self.places_near(point) if self._may_reach(place, point))
        return max(near, key=depth)

    def places_near(self, point: Point) -> Iterator[Place]:
        for part, shape in enumerate(self.shapes):
            gap = point - shape.centre
            column = math.floor(gap.real / self.column_width)
            row = math.floor(gap.imag / self.row_height)
            for x, y in product(range(column - 1, column + 2), (row, row + 1)):
                yield Place(2 * x + y % 2 * self.staggered, y, part)

    @cached_property
    def pipe_unit(self) -> float:
        """Pipes are sized as on a square of this width, which is less where tiles are narrow."""
        return min(1, math.sqrt(2 * min(shape.apothem for shape in self.shapes)))

    @cached_property
    def radii(self) -> list[float]:
        """List, for each part, the distance from its centre to its furthest corner."""
        return [max(map(abs, shape.corners)) for shape in self.shapes]

    def _may_reach(self, place: Place, point: Point) -> bool:
        return abs(self.centre(place) - point) <= self.radii[place.part] + CLOSE

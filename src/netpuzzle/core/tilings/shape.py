"""One tile's polygon: how its exits turn, and the shape that it has in the plane."""

import cmath
import math
from functools import cache
from typing import NamedTuple

Side = int  # Sides are counted anticlockwise.
Tile = int  # A tile has a bit for each side that has an exit.

MOST_SIDES = 8
EXITS: list[list[Side]] = [[]]  # `EXITS[tile]` lists the sides that have an exit.
for _side in range(MOST_SIDES):
    EXITS += [[*exits, _side] for exits in EXITS]
Point = complex


class Polygon:
    """A polygon's tables are indexed by tile."""

    def __init__(self, side_count: int) -> None:
        self.side_count = side_count
        self.sides = range(side_count)
        self.all_sides = (1 << side_count) - 1
        self.tiles = range(1 << side_count)
        # `rotations[tile][by]` tabulates `turned`, for less than a whole turn either way.
        self.rotations = [[self.turned(tile, by) for by in self.sides] for tile in self.tiles]
        self.turns = [sorted(set(rotations)) for rotations in self.rotations]
        half = side_count // 2
        longest_first = sorted(range(-half, half + 1), key=lambda by: (-abs(by), by))
        # `ways[tile][goal]` tabulates `shortest_way`.
        self.ways = [{each[by]: by for by in longest_first} for each in self.rotations]

    def turned(self, tile: Tile, by: int) -> Tile:
        """Return the tile after `by` clockwise turns. A negative number turns it back."""
        by %= self.side_count
        return (tile >> by | tile << self.side_count - by) & self.all_sides

    def shortest_way(self, tile: Tile, goal: Tile) -> int:
        """Count the fewest turns from `tile` to `goal`, as a negative number if anticlockwise."""
        return self.ways[tile][goal]


@cache
def polygon(side_count: int) -> Polygon:
    return Polygon(side_count)


def heading(degrees: float) -> Point:
    """Return a step of length 1 in that direction, anticlockwise from the right."""
    return cmath.rect(1, -math.radians(degrees))


def dot(one: Point, other: Point) -> float:
    return one.real * other.real + one.imag * other.imag


def bounds(points: list[Point]) -> tuple[Point, Point]:
    """Return the top-left and bottom-right corners of the box round the points."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


class Shape(NamedTuple):
    """A shape is a regular polygon, perhaps sheared. Spokes run from its centre to mid-side."""

    side_count: int
    centre: Point
    first_spoke: Point
    second_spoke: Point

    @classmethod
    def regular(cls, side_count: int, first_side: Point) -> "Shape":
        """Make a polygon with sides of length 1, the first of them lying in that direction."""
        spoke = first_side / abs(first_side) / (2 * math.tan(math.pi / side_count))
        return cls(side_count, 0, spoke, spoke * heading(360 / side_count))

    @property
    def spokes(self) -> list[Point]:
        return [self.spoke(side) for side in range(self.side_count)]

    @property
    def corners(self) -> list[Point]:
        """List the corners as seen from the centre. Side n runs from corner n - 1 to corner n."""
        reach = 1 / math.cos(math.pi / self.side_count)
        return [self.spoke(side + 0.5) * reach for side in range(self.side_count)]

    @property
    def normals(self) -> list[Point]:
        """List the steps of length 1 that lead straight out through each side."""
        corners = self.corners
        edges = [corners[side] - corners[side - 1] for side in range(self.side_count)]
        return [1j * edge / abs(edge) for edge in edges]

    @property
    def apothem(self) -> float:
        return dot(self.first_spoke, self.normals[0])

    def spoke(self, side: float) -> Point:
        """Return the spoke to a side. A fraction gives a turning pipe on its way between two."""
        step = 2 * math.pi / self.side_count
        first, second = math.sin((1 - side) * step), math.sin(side * step)
        return (first * self.first_spoke + second * self.second_spoke) / math.sin(step)

    def depth(self, point: Point) -> float:
        """Measure how far inside the point is, as a negative number if it is outside."""
        sides = zip(self.spokes, self.normals, strict=True)
        return min(dot(self.centre + spoke - point, normal) for spoke, normal in sides)

    def beyond(self, side: Side, side_count: int, facing: Side) -> "Shape":
        """Return the regular polygon that lies against one of our sides with its side `facing`."""
        inwards = -self.spoke(side)
        shape = Shape.regular(side_count, inwards * heading(-360 * facing / side_count))
        return shape._replace(centre=self.centre - inwards - shape.spoke(facing))

    def turned(self, by: float) -> "Shape":
        """Turn the shape anticlockwise. One step brings each side to the next."""
        return self._replace(first_spoke=self.spoke(by), second_spoke=self.spoke(by + 1))

    def scaled(self, across: float, down: float) -> "Shape":
        points = self.centre, self.first_spoke, self.second_spoke
        return Shape(self.side_count, *(complex(p.real * across, p.imag * down) for p in points))

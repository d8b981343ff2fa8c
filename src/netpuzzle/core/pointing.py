"""Says which way a tile points, so that one click can aim it.

A tile points where its exits pull on average: an end along its pipe, an elbow into its corner, a T
along its stem. The exits of a symmetrical tile cancel out, so each angle is multiplied by the
number of times that the tile repeats in a full turn, and their mean is divided by it again. A
straight has exits at 0° and 180°, which doubled both lie at 0°, so it points along itself. Turning
a tile by a step moves its bearing by a step. Each turn therefore owns an equal wedge of the tile.
"""

import cmath
import math
from functools import cache

from netpuzzle.core.grid import EXITS, Cell, Grid, Polygon, Tile
from netpuzzle.core.tilings.shape import Point, dot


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

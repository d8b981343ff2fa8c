"""An elbow uses just one of two opposite sides, so along a run pipes and blanks alternate."""

from netpuzzle.core.grid import SQUARE, Polygon, Tile
from netpuzzle.core.hint.patterns.pattern import Run


def is_elbow(tile: Tile, polygon: Polygon) -> bool:
    return polygon is SQUARE and tile.bit_count() == 2 and len(SQUARE.turns[tile]) == 4


ELBOWS = Run("elbows", is_elbow, alternates=True)

"""A board is tiles on a grid."""

from collections.abc import Iterator
from typing import NamedTuple

from netpuzzle.core.grid import Grid, Polygon, Tile


class Board(NamedTuple):
    grid: Grid
    tiles: bytes

    @property
    def pieces(self) -> bytes:
        """Return the tiles with their turns forgotten, the same for every position of a puzzle."""
        return bytes([each.turns[tile][0] for each, tile in self._with_polygons()])

    @property
    def spare_exits(self) -> int:
        """Count the exits beyond those of a tree. A board with a solution has none."""
        return sum(map(int.bit_count, self.tiles)) - 2 * (len(self.tiles) - 1)

    def turns_to(self, goal: bytes) -> int:
        """Count the fewest turns, either way round, that make this board look like `goal`."""
        pairs = zip(self._with_polygons(), goal, strict=True)
        return sum(abs(polygon.ways[tile][turn]) for (polygon, tile), turn in pairs)

    def _with_polygons(self) -> Iterator[tuple[Polygon, Tile]]:
        return zip(self.grid.polygons, self.tiles, strict=True)

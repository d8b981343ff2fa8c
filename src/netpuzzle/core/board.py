"""Tiles on a grid."""

from typing import NamedTuple

from netpuzzle.core.grid import Grid


class Board(NamedTuple):
    grid: Grid
    tiles: bytes

    @property
    def pieces(self) -> bytes:
        """The tiles with their turns forgotten: the same for every position of a puzzle."""
        first_turns = bytes(turns[0] for turns in self.grid.tiling.turns)
        return self.tiles.translate(first_turns.ljust(256))

    @property
    def spare_exits(self) -> int:
        """Exits beyond those of a tree through every cell. Zero on any board with a solution."""
        return sum(map(int.bit_count, self.tiles)) - 2 * (len(self.tiles) - 1)

    def turns_to(self, goal: bytes) -> int:
        """The fewest turns, either way round, that make this board look like `goal`."""
        tiling = self.grid.tiling
        pairs = list(zip(self.tiles, goal, strict=True))
        cost = {pair: abs(tiling.shortest_way(*pair)) for pair in set(pairs)}
        return sum(cost[pair] for pair in pairs)

"""What is known of a tile's sides, and what follows from that for the tile alone."""

from functools import cache, reduce
from operator import and_

from netpuzzle.core.grid import Side, Tile, Polygon

# Two fields of a bit a side: below, the sides known to carry a pipe; above, those known to be
# blank. One small number, so that the solver's inner loop is a look-up and allocates nothing.
Knowledge = int
STUCK = -1


class SideTables:
    def __init__(self, tiling: Polygon) -> None:
        self.tiling = tiling
        self.blank_shift = tiling.side_count
        states = range(1 << 2 * tiling.side_count)

        # [tile][known]: the turns of the tile that fit.
        self.fitting: list[list[tuple[Tile, ...]]] = [[()] * len(states) for _ in tiling.tiles]
        # [tile][known]: the further facts that all those turns agree on, or STUCK if none fits.
        self.forced = [[STUCK] * len(states) for _ in tiling.tiles]
        for tile in tiling.tiles:
            self._tabulate(tile)

        # [known]: each side, with the same fact as the neighbour sees it.
        self.crossings = [
            [
                (side, self.fact(tiling.opposite[side], pipe))
                for side in tiling.sides
                for pipe in (True, False)
                if known & self.fact(side, pipe)
            ]
            for known in states
        ]
        # [known]: the sides that have a pipe.
        self.pipes = [tiling.exits[known & tiling.all_sides] for known in states]
        # [known]: the sides of which nothing is known.
        self.undecided = [
            tiling.exits[~(known | known >> self.blank_shift) & tiling.all_sides]
            for known in states
        ]

    def fact(self, side: Side, pipe: bool) -> Knowledge:
        return 1 << (side if pipe else side + self.blank_shift)

    def picture(self, turn: Tile) -> Knowledge:
        """Every side of a tile that lies this way."""
        return turn | (turn ^ self.tiling.all_sides) << self.blank_shift

    def agreed(self, turns: tuple[Tile, ...]) -> Knowledge:
        return reduce(and_, map(self.picture, turns))

    def _tabulate(self, tile: Tile) -> None:
        fitting, forced = self.fitting[tile], self.forced[tile]
        for turn in self.tiling.turns[tile]:
            for seen in self.tiling.tiles:
                known = self.picture(turn) & (seen | seen << self.blank_shift)
                fitting[known] += (turn,)
                forced[known] = self.agreed(fitting[known]) & ~known


@cache
def side_tables(tiling: Polygon) -> SideTables:
    return SideTables(tiling)

"""These tables say what follows for one tile from what is known of its sides."""

from collections.abc import Callable
from functools import cache, lru_cache, partial, reduce
from operator import and_
from typing import TypeVar

from netpuzzle.core.grid import EXITS, Grid, Side, Tile
from netpuzzle.core.tilings.tiling import Tiling

T = TypeVar("T")
# The low bits are the sides known to carry a pipe, and the high bits are those known to be blank.
# It is one small number so that the solver's inner loop is a look-up. Both fields are as wide as
# the tiling's largest polygon, and the sides that a smaller one lacks count as blank.
Knowledge = int
STUCK = -1


class LazyTable(dict[int, T]):
    """A table fills as it is read: of an octagon's 16 million entries, few are ever needed."""

    def __init__(self, work_out: Callable[[int], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> T:
        value = self[key] = self._work_out(key)
        return value


Lookup = list[T] | LazyTable[T]


class SideTables:
    def __init__(self, tiling: Tiling) -> None:
        self._tiling = tiling
        self.blank_shift = tiling.most_sides
        self.all_sides = (1 << self.blank_shift) - 1
        # `pipes[known]` lists the sides that have a pipe, and `undecided[known]` those of which
        # nothing is known.
        self.pipes = self._by_known(lambda known: EXITS[known & self.all_sides])
        self.undecided = self._by_known(lambda known: EXITS[self._decided(known) ^ self.all_sides])
        # `crossings[part][known]` pairs each side with its fact as the neighbour sees it.
        self.crossings = [self._by_known(partial(self._crossings, each)) for each in tiling.facing]
        # `fitting[part][tile][known]` lists the turns of the tile that fit.
        self.fitting = [self._by_tile(part, self._fitting, LazyTable) for part in tiling.parts]
        # `forced[part][tile][known]` is what else those turns agree on, or STUCK if none fits.
        self.forced = [self._by_tile(part, self._forced, self._by_known) for part in tiling.parts]

    def fact(self, side: Side, pipe: bool) -> Knowledge:
        return 1 << (side if pipe else side + self.blank_shift)

    def picture(self, turn: Tile) -> Knowledge:
        """Return the facts about every side of a tile that lies this way."""
        return turn | (turn ^ self.all_sides) << self.blank_shift

    def agreed(self, turns: tuple[Tile, ...]) -> Knowledge:
        return reduce(and_, map(self.picture, turns))

    def _decided(self, known: Knowledge) -> Tile:
        return (known | known >> self.blank_shift) & self.all_sides

    def _by_known(self, work_out: Callable[[Knowledge], T]) -> Lookup[T]:
        """Tabulate in a list, which is quicker to read, unless tiles have over four sides."""
        is_short = self.blank_shift <= 4
        return [*map(work_out, range(4**self.blank_shift))] if is_short else LazyTable(work_out)

    def _by_tile(
        self,
        part: int,
        work_out: Callable[[list[Tile], Knowledge], T],
        tabulate: Callable[[Callable[[Knowledge], T]], Lookup[T]],
    ) -> LazyTable[Lookup[T]]:
        """Tabulate by tile, so that all the turns of one shape share a table."""
        turns = self._tiling.polygons[part].turns
        by_piece = LazyTable(lambda piece: tabulate(partial(work_out, turns[piece])))
        return LazyTable(lambda tile: by_piece[turns[tile][0]])

    def _fitting(self, turns: list[Tile], known: Knowledge) -> tuple[Tile, ...]:
        pipes, blanks = known & self.all_sides, known >> self.blank_shift
        return tuple([turn for turn in turns if turn & pipes == pipes and not turn & blanks])

    def _forced(self, turns: list[Tile], known: Knowledge) -> Knowledge:
        # A side is both pipe and blank, as in most of the table.
        if known & known >> self.blank_shift:
            return STUCK
        fitting = self._fitting(turns, known)
        return self.agreed(fitting) & ~known if fitting else STUCK

    def _crossings(self, facing: list[Side], known: Knowledge) -> list[tuple[Side, Knowledge]]:
        # A triangle lacks the fourth side.
        sides = EXITS[self._decided(known) % (1 << len(facing))]
        return [(side, self.fact(facing[side], bool(known >> side & 1))) for side in sides]


@cache
def side_tables(tiling: Tiling) -> SideTables:
    return SideTables(tiling)


@lru_cache(maxsize=4)
def known_from_edges(grid: Grid) -> list[Knowledge]:
    """Return what the edge rule says of each cell."""
    tables = side_tables(grid.tiling)
    return [
        (closed | tables.all_sides & ~polygon.all_sides) << tables.blank_shift
        for closed, polygon in zip(grid.closed_sides, grid.polygons, strict=True)
    ]

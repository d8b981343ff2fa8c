"""The assistant turns the tiles that the player's locks and marks leave no doubt about.

It never sees the solution. It looks at one unlocked tile at a time, and knows only the borders,
the marks and the locked tiles beside it. If the tile does not fit those, it turns to the nearest
way that does. The stronger assistant also locks a tile that fits only one way, and looks at that
tile's neighbours in the next round. Say that the player locks an end in a top corner, pointing
along the top row at a straight. In the first round the straight is laid flat and locked. In the
second, the elbow after it must take that pipe and keep off the border, so it is locked too.

A wrong lock is followed as faithfully as a right one, until some tile has no way left.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import mul

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, Cell, Grid, Tile
from netpuzzle.core.moves import Change, MarkBits, mark_bit
from netpuzzle.core.tilings.shape import MOST_SIDES

UNLOCKED = 0  # In a list of locked tiles, this stands for each of the others.


@dataclass(frozen=True)
class Batch:
    """A batch is all that the assistant would do after one lock or mark."""

    rounds: list[list[Change]]  # A tile changes only once, in the last round that moved it.
    dead_end: Cell | None  # The assistant stopped at this tile, which fits no way.

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(change for changes in self.rounds for change in changes)


def assist(game: Game, cells: Iterable[Cell], may_lock: bool) -> Batch:
    """Work out the batch that begins at these cells. The game is not changed."""
    assistant = _Assistant(game, may_lock)
    dead_end = assistant.spread_from(cells)
    return Batch(assistant.rounds(), dead_end)


def locked_tiles(game: Game) -> bytearray:
    """List each tile that is locked, with UNLOCKED for the others."""
    return bytearray(map(mul, game.flow.tiles, game.locks))


def shown_by_locks(grid: Grid, locked: bytes | bytearray, cell: Cell) -> MarkBits:
    """Return the marks that the locks on this tile and its neighbours already amount to."""
    tile, bits = locked[cell], 0
    if tile != UNLOCKED:
        bits = tile | (grid.polygons[cell].all_sides & ~tile) << MOST_SIDES
    for side, other in enumerate(grid.neighbours[cell]):
        if other != NOWHERE and locked[other] != UNLOCKED:
            bits |= mark_bit(side, bool(locked[other] >> grid.facing[cell][side] & 1))
    return bits


class _Assistant:
    def __init__(self, game: Game, may_lock: bool) -> None:
        self._game, self._grid, self._may_lock = game, game.grid, may_lock
        self._tiles, self._locked = game.flow.tiles.copy(), locked_tiles(game)
        self._round_of: dict[Cell, int] = {}

    def spread_from(self, cells: Iterable[Cell]) -> Cell | None:
        """Go on until nothing more follows. Return the tile that fits no way, if one is met."""
        front, number = list(cells), 0
        while front:
            newly_locked = []
            for cell in self._unlocked(front):
                ways = self._ways(cell)
                if not ways:
                    return cell
                if self._tiles[cell] not in ways:
                    self._tiles[cell], self._round_of[cell] = self._nearest(cell, ways), number
                if self._may_lock and len(ways) == 1:
                    self._locked[cell], self._round_of[cell] = ways[0], number
                    newly_locked.append(cell)
            front = [other for cell in newly_locked for other in self._grid.neighbours[cell]]
            number += 1
        return None

    def rounds(self) -> list[list[Change]]:
        rounds: dict[int, list[Change]] = {}
        for cell, number in self._round_of.items():
            turns = self._steps_to(cell, self._tiles[cell])
            change = Change(cell, turns, flips_lock=self._locked[cell] != UNLOCKED)
            rounds.setdefault(number, []).append(change)
        return [rounds[number] for number in sorted(rounds)]

    def _unlocked(self, cells: list[Cell]) -> Iterator[Cell]:
        return (c for c in dict.fromkeys(cells) if c != NOWHERE and self._locked[c] == UNLOCKED)

    def _ways(self, cell: Cell) -> list[Tile]:
        """List the turns of a tile that fit the borders, locks and marks round it."""
        grid = self._grid
        known = shown_by_locks(grid, self._locked, cell) | self._game.marks_round(cell)
        blanks, pipes = divmod(known, 1 << MOST_SIDES)
        blanks |= grid.closed_sides[cell]
        turns = grid.polygons[cell].turns[self._tiles[cell]]
        return [turn for turn in turns if turn & pipes == pipes and not turn & blanks]

    def _nearest(self, cell: Cell, ways: list[Tile]) -> Tile:
        return min(ways, key=lambda way: abs(self._steps_to(cell, way)))

    def _steps_to(self, cell: Cell, turn: Tile) -> int:
        return self._grid.polygons[cell].shortest_way(self._game.flow.tiles[cell], turn)

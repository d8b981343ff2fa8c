"""Moves, locks, undo and redo."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import repeat
from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Link, Tile


class Kind(Enum):
    TURN = auto()
    LOCK = auto()
    HINT = auto()
    RESTART = auto()


class Change(NamedTuple):
    cell: Cell
    turns: int = 0  # clockwise
    flips_lock: bool = False


class Move(NamedTuple):
    """One step of undo. It holds differences, so it can be played either way."""

    kind: Kind
    changes: tuple[Change, ...]


def _changes(fields: Iterable[tuple[Cell, int, bool]]) -> list[Change]:
    """Twice as quick as calling Change, which tells on a restart of a large board."""
    return list(map(tuple.__new__, repeat(Change), fields))


class Game:
    """`moves[:done]` have been played; the rest wait for redo. Commands return their changes."""

    def __init__(self, start: Board, moves: Sequence[Move] = (), done: int = 0) -> None:
        self.start, self.grid = start, start.grid
        self.moves, self.done = list(moves), 0
        self.locks = bytearray(len(start.tiles))
        self.flow = Flow(start)
        self._turn_totals = [0]
        for move in self.moves:
            self._count(move)
        self.go_to(done)

    @property
    def board(self) -> Board:
        return Board(self.grid, bytes(self.flow.tiles))

    @property
    def solved(self) -> bool:
        return self.flow.solved

    @property
    def turns(self) -> int:
        """Turns made since the first scramble or the last restart."""
        return self._turn_totals[self.done]

    def locked_cells(self) -> list[Cell]:
        return [cell for cell, locked in enumerate(self.locks) if locked]

    def clashes(self) -> list[Link]:
        """Exits of locked tiles that meet a border, a wall or another locked tile's blank side."""
        locks, neighbours = self.locks, self.grid.neighbours
        return [
            (cell, side)
            for cell, sides in self.flow.loose.items()
            if locks[cell]
            for side in EXITS[sides]
            if (other := neighbours[cell][side]) == NOWHERE or locks[other]
        ]

    def turn(self, cell: Cell, by: int) -> list[Change]:
        """A locked tile does not turn."""
        return self._play(Kind.TURN, [] if self.locks[cell] else [Change(cell, by)])

    def set_locks(
        self, cells: Iterable[Cell], locked: bool, same_drag: bool = False
    ) -> list[Change]:
        """With `same_drag`, the change joins the lock move before it as one step of undo."""
        changes = [Change(c, 0, True) for c in dict.fromkeys(cells) if self.locks[c] != locked]
        self._play(Kind.LOCK, changes)
        if changes and same_drag and self.done > 1 and self.moves[-2].kind is Kind.LOCK:
            self.moves[-2:] = [Move(Kind.LOCK, self.moves[-2].changes + tuple(changes))]
            self._turn_totals.pop()
            self.done -= 1
        return changes

    def follow_hint(self, cell: Cell, turn: Tile) -> list[Change]:
        return self._play(Kind.HINT, [self._change_to(cell, turn, locked=True)])

    def restart(self) -> list[Change]:
        polygons = self.grid.polygons
        cells = zip(self.grid.cells, self.flow.tiles, self.start.tiles, self.locks, strict=True)
        changes = _changes(
            (cell, polygons[cell].ways[tile][first], locked == 1)
            for cell, tile, first, locked in cells
            if locked or tile != first
        )
        return self._play(Kind.RESTART, changes)

    def go_to(self, done: int) -> list[Change]:
        """Undo or redo until that many moves are played, or as near to it as there are moves."""
        done = max(0, min(done, len(self.moves)))
        direction = 1 if done > self.done else -1
        changes = _changes(
            (cell, direction * turns, flips_lock)
            for move in self.moves[min(done, self.done) : max(done, self.done)]
            for cell, turns, flips_lock in move.changes
        )
        self._apply(changes)
        self.done = done
        return changes

    def before_locking(self, cells: Iterable[Cell]) -> int:
        """The point in history just before the first of these locked tiles got its lock."""
        left, done = set(cells), self.done
        while left and done:
            done -= 1
            left -= {change.cell for change in self.moves[done].changes if change.flips_lock}
        return done

    def _change_to(self, cell: Cell, tile: Tile, locked: bool) -> Change:
        turns = self.grid.polygons[cell].shortest_way(self.flow.tiles[cell], tile)
        return Change(cell, turns, self.locks[cell] != locked)

    def _play(self, kind: Kind, changes: list[Change]) -> list[Change]:
        if changes:
            del self.moves[self.done :], self._turn_totals[self.done + 1 :]
            self.moves.append(Move(kind, tuple(changes)))
            self._count(self.moves[-1])
            self._apply(changes)
            self.done += 1
        return changes

    def _count(self, move: Move) -> None:
        total = self._turn_totals[-1] + sum(abs(change.turns) for change in move.changes)
        self._turn_totals.append(0 if move.kind is Kind.RESTART else total)

    def _apply(self, changes: list[Change]) -> None:
        tiles, locks, polygons = self.flow.tiles, self.locks, self.grid.polygons
        turned: dict[Cell, Tile] = {}
        for cell, turns, flips_lock in changes:
            locks[cell] ^= flips_lock
            if turns:
                turned[cell] = polygons[cell].rotations[turned.get(cell) or tiles[cell]][turns]
        self.flow.set_tiles(turned)

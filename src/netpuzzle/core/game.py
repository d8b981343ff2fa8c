"""A game holds turns, locks, marks and checkpoints, with undo and redo."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Link, Tile
from netpuzzle.core.moves import (
    EITHER_MARK,
    Change,
    Kind,
    MarkBits,
    Move,
    changes_of,
    mark_bit,
    summed,
)
from netpuzzle.core.tilings.shape import MOST_SIDES

Marks = dict[Link, bool]  # A mark is True where the player says that there is a pipe.


class Tally(NamedTuple):
    """A tally is what holds after some number of moves."""

    turns: int = 0
    # Each open one is the number of moves played when it was set.
    checkpoints: tuple[int, ...] = ()


class Game:
    """`moves[:done]` have been played; the rest wait for redo. Commands return their changes."""

    def __init__(self, start: Board, moves: Sequence[Move] = (), done: int = 0) -> None:
        self.start, self.grid = start, start.grid
        self.moves, self.done = list(moves), 0
        self.given = 0  # This many moves came with the board, and the player cannot undo them.
        self.locks = bytearray(len(start.tiles))
        self.mark_bits = array("H", bytes(2 * len(start.tiles)))
        self.flow = Flow(start)
        self._tallies = [Tally()]
        for move in self.moves:
            self._add_tally(move)
        self.go_to(done)

    @property
    def board(self) -> Board:
        return Board(self.grid, bytes(self.flow.tiles))

    @property
    def solved(self) -> bool:
        return self.flow.solved

    @property
    def turns(self) -> int:
        """Count the turns made since the first scramble or the last restart."""
        return self._tallies[self.done].turns

    @property
    def checkpoints(self) -> tuple[int, ...]:
        return self._tallies[self.done].checkpoints

    @property
    def last_move(self) -> Move | None:
        """Return the move that Undo would take back."""
        return self.moves[self.done - 1] if self.done > self.given else None

    @property
    def shows_solution(self) -> bool:
        """Say whether the board is as "Show the solution" has left it, at its end or before."""
        last = self.last_move
        return last is not None and last.kind is Kind.SOLUTION

    def locked_cells(self) -> list[Cell]:
        return list(compress(self.grid.cells, self.locks))

    def marks(self) -> Marks:
        return {
            (cell, side): is_pipe
            for cell in compress(self.grid.cells, self.mark_bits)
            for is_pipe, sides in zip((False, True), self._marked_sides(cell), strict=True)
            for side in EXITS[sides]
        }

    def mark(self, link: Link) -> bool | None:
        cell, side = self.grid.first_end(link)
        blanks, pipes = self._marked_sides(cell)
        return bool(pipes >> side & 1) if (blanks | pipes) >> side & 1 else None

    def marks_round(self, cell: Cell) -> MarkBits:
        """Return the marks on all of a tile's sides, with those that its neighbours hold."""
        bits, facing = self.mark_bits[cell], self.grid.facing[cell]
        for side, other in enumerate(self.grid.neighbours[cell]):
            if other != NOWHERE:
                bits |= (self.mark_bits[other] >> facing[side] & EITHER_MARK) << side
        return bits

    def clashes(self) -> list[Link]:
        """Return the locked exits that meet a border, a wall or a locked tile's blank side."""
        locks, neighbours = self.locks, self.grid.neighbours
        return [
            (cell, side)
            for cell, sides in self.flow.loose.items()
            if locks[cell]
            for side in EXITS[sides]
            if (other := neighbours[cell][side]) == NOWHERE or locks[other]
        ]

    def changes_since(self, done: int) -> Iterator[Change]:
        return (change for move in self.moves[done : self.done] for change in move.changes)

    def first_guesses(self) -> list[Cell]:
        """Return the tile that was first touched after each open checkpoint.

        A checkpoint that the player has just returned to still counts.
        """
        points = self.checkpoints
        if self.done and (last := self.moves[self.done - 1]).kind is Kind.BACK and last.closes:
            points = self._tallies[self.done - 1].checkpoints[: len(points) + 1]
        firsts = (next(self.changes_since(point), None) for point in points)
        return [first.cell for first in firsts if first]

    def turn(self, cell: Cell, by: int) -> list[Change]:
        """Turn a tile clockwise by some steps, unless it is locked."""
        return self._change(Kind.TURN, [] if self.locks[cell] else [Change(cell, by)])

    def set_locks(
        self, cells: Iterable[Cell], locked: bool, same_drag: bool = False
    ) -> list[Change]:
        """With `same_drag`, the change joins the lock move before it as one step of undo."""
        changes = [Change(c, 0, True) for c in dict.fromkeys(cells) if self.locks[c] != locked]
        self._change(Kind.LOCK, changes)
        if changes and same_drag and self.done > 1 and self.moves[-2].kind is Kind.LOCK:
            self.moves[-2:] = [Move(Kind.LOCK, self.moves[-2].changes + tuple(changes))]
            self._tallies.pop()
            self.done -= 1
        return changes

    def set_mark(self, link: Link, is_pipe: bool | None, kind: Kind = Kind.MARK) -> list[Change]:
        """Mark a side, or rub its mark out with None. A border or a wall takes no mark."""
        return self._change(kind, self.marking(link, is_pipe))

    def withdraw(self, cells: Iterable[Cell], links: Iterable[Link]) -> list[Change]:
        """Take off these locks and marks, in one step."""
        changes = [Change(cell, 0, True) for cell in cells if self.locks[cell]]
        changes += [change for link in links for change in self.marking(link, None)]
        return self._change(Kind.MARK, summed(changes, self.grid))

    def follow_hint(self, cell: Cell, turn: Tile) -> list[Change]:
        turns = self.grid.polygons[cell].shortest_way(self.flow.tiles[cell], turn)
        return self._change(Kind.HINT, [Change(cell, turns, not self.locks[cell])])

    def restart(self) -> list[Change]:
        polygons, now = self.grid.polygons, (self.flow.tiles, self.locks, self.mark_bits)
        changes = changes_of(
            (cell, polygons[cell].ways[tile][first], locked == 1, marks)
            for cell, first, tile, locked, marks in zip(
                self.grid.cells, self.start.tiles, *now, strict=True
            )
            if locked or marks or tile != first
        )
        return self._change(Kind.RESTART, changes, closes=len(self.checkpoints))

    def set_checkpoint(self) -> list[Change]:
        if self.done - 1 in self.checkpoints:  # There is one right here already.
            return []
        return self.play(Move(Kind.CHECKPOINT))

    def keep_guess(self) -> list[Change]:
        return self._change(Kind.KEEP, [], closes=len(self.checkpoints[-1:]))

    def return_to_checkpoint(self) -> list[Change]:
        return self.go_back(self.checkpoints[-1]) if self.checkpoints else []

    def go_back(self, done: int) -> list[Change]:
        """Return to the position after `done` moves by one more move, so that nothing is lost."""
        changes = summed(self.changes_since(done), self.grid, direction=-1)
        return self._change(Kind.BACK, changes, sum(point >= done for point in self.checkpoints))

    def play(self, move: Move) -> list[Change]:
        del self.moves[self.done :], self._tallies[self.done + 1 :]
        self.moves.append(move)
        self._add_tally(move)
        self._apply(changes := list(move.changes))
        self.done += 1
        return changes

    def extend(self, kind: Kind, changes: Iterable[Change]) -> list[Change]:
        """Add changes to the last move, which becomes of this kind. One Undo takes all back."""
        last, added = self.moves[self.done - 1], list(changes)
        move = Move(kind, (*last.changes, *added), last.closes)
        del self.moves[self.done - 1 :], self._tallies[self.done :]
        self.moves.append(move)
        self._add_tally(move)
        self._apply(added)
        return added

    def go_to(self, done: int) -> list[Change]:
        """Undo or redo until that many moves are played, or as near to it as there are moves."""
        done = max(0, min(done, len(self.moves)))
        direction = 1 if done > self.done else -1
        changes = changes_of(
            (cell, direction * turns, flips_lock, flips_marks)
            for move in self.moves[min(done, self.done) : max(done, self.done)]
            for cell, turns, flips_lock, flips_marks in move.changes
        )
        self._apply(changes)
        self.done = done
        return changes

    def before_locking(self, cells: Iterable[Cell], links: Iterable[Link] = ()) -> int:
        """Return the point in history just before the first of these locks and marks was made."""
        locks, done = set(cells), self.done
        marks = {(cell, mark_bit(side, self.mark((cell, side)))) for cell, side in links}
        while (locks or marks) and done:
            done -= 1
            for change in self.moves[done].changes:
                locks -= {change.cell} if change.flips_lock else set()
                if change.flips_marks:
                    marks = {
                        m for m in marks if m[0] != change.cell or not m[1] & change.flips_marks
                    }
        return done

    def marking(self, link: Link, is_pipe: bool | None) -> list[Change]:
        """Return the change that would leave this mark on a side, if one is needed."""
        if self.grid.neighbours[link[0]][link[1]] == NOWHERE:
            return []
        cell, side = self.grid.first_end(link)
        flips = mark_bit(side, self.mark(link)) ^ mark_bit(side, is_pipe)
        return [Change(cell, flips_marks=flips)] if flips else []

    def _marked_sides(self, cell: Cell) -> tuple[Tile, Tile]:
        """Return the sides that are marked blank, and those that are marked as pipes."""
        return divmod(self.mark_bits[cell], 1 << MOST_SIDES)

    def _change(self, kind: Kind, changes: list[Change], closes: int = 0) -> list[Change]:
        return self.play(Move(kind, tuple(changes), closes)) if changes or closes else []

    def _add_tally(self, move: Move) -> None:
        turns, checkpoints = self._tallies[-1]
        if move.kind is Kind.RESTART:
            turns = 0
        elif move.kind not in (Kind.BACK, Kind.JUMBLE):
            turns += sum(abs(change.turns) for change in move.changes)
        if move.kind is Kind.CHECKPOINT:
            checkpoints += (len(self._tallies) - 1,)
        self._tallies.append(Tally(turns, checkpoints[: max(0, len(checkpoints) - move.closes)]))

    def _apply(self, changes: list[Change]) -> None:
        tiles, locks, polygons = self.flow.tiles, self.locks, self.grid.polygons
        turned: dict[Cell, Tile] = {}
        for cell, turns, flips_lock, flips_marks in changes:
            locks[cell] ^= flips_lock
            if flips_marks:
                self.mark_bits[cell] ^= flips_marks
            if turns:
                turned[cell] = polygons[cell].rotations[turned.get(cell) or tiles[cell]][turns]
        self.flow.set_tiles(turned)

"""The four rules, run to a fixed point.

edge       no pipe points at a border or wall
neighbour  a side that every remaining turn of a tile agrees on binds the tile next to it
loop       no link between tiles that are already joined
island     no link that seals a group off from the rest

What the rules settle decides which board a seed makes, so it must never change. The order in
which they fire is free.
"""

from enum import Enum, auto
from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell, Tile
from netpuzzle.core.groups import Contradiction, Flaw, Groups
from netpuzzle.core.sides import STUCK, Knowledge, side_tables

Mark = tuple[int, int]


class Cause(Enum):
    """Why a step holds, where the cell's other sides do not force it."""

    LOOP = auto()
    ISLAND = auto()
    GIVEN = auto()  # locked or supposed
    WHAT_IF = auto()


class Step(NamedTuple):
    time: int  # its place in the trail
    cell: Cell
    news: Knowledge
    cause: Cause | None

    @property
    def is_about_its_tile(self) -> bool:
        """Worked out from the tile's own turns, rather than given or forced by a group."""
        return self.cause in (None, Cause.WHAT_IF)


class Deducer:
    """What is known of a board, and the trail of steps that led there."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.tables = side_tables(board.grid.tiling)
        blank_shift, forced = self.tables.blank_shift, self.tables.forced
        self.known = [closed << blank_shift for closed in board.grid.closed_sides]  # the edge rule
        self.forced = [forced[tile] for tile in board.tiles]
        # Step n of the trail learnt `trail_news[n]` about the sides of `trail[n]`. Pairs would
        # read better, but on a large board making them costs more than the reasoning.
        self.trail: list[Cell] = []
        self.trail_news: list[Knowledge] = []
        self.causes: dict[int, Cause] = {}  # by place in the trail
        self.pending = board.grid.cells.copy()  # cells that may have more to tell
        self._groups = Groups(board)
        self._suspects = [cell for cell in self.pending if self._groups.free_exits[cell] == 1]

    @property
    def finished(self) -> bool:
        return self._groups.size[self._groups.label[0]] == len(self.known)

    def turns(self, cell: Cell) -> tuple[Tile, ...]:
        """The turns of a tile that are still possible."""
        return self.tables.fitting[self.board.tiles[cell]][self.known[cell]]

    def unsettled(self) -> list[Cell]:
        undecided = self.tables.undecided
        return [cell for cell, known in enumerate(self.known) if undecided[known]]

    def solution(self) -> bytes:
        """The tiles, once `finished`."""
        all_sides = self.tables.tiling.all_sides
        return bytes([known & all_sides for known in self.known])

    def steps(self, since: int = 0) -> list[Step]:
        return [
            Step(time, self.trail[time], self.trail_news[time], self.causes.get(time))
            for time in range(since, len(self.trail))
        ]

    def settle(self) -> None:
        """Apply the rules until nothing more follows. Raises Contradiction."""
        while self.pending:
            self._follow_neighbours()
            self.forbid_loops_and_islands()

    def suppose(self, cell: Cell, turn: Tile) -> None:
        self.learn(cell, self.tables.picture(turn), Cause.GIVEN)

    def learn(self, cell: Cell, facts: Knowledge, cause: Cause | None = None) -> None:
        """Take one step, unless it is no news."""
        news = facts & ~self.known[cell]
        if not news:
            return
        if cause:
            self.causes[len(self.trail)] = cause
            self.pending.append(cell)
        self.trail.append(cell)
        self.trail_news.append(news)
        self.known[cell] |= news
        for side, mirrored, pipe in self.tables.crossings[news]:
            other = self.board.grid.neighbours[cell][side]
            self.known[other] |= mirrored
            self.pending.append(other)
            if pipe:
                self._groups.pipe_ends += cell, other

    def forbid_loops_and_islands(self) -> None:
        """One round of the loop and island rules. The neighbour rule must have run dry."""
        known, undecided = self.known, self.tables.undecided
        neighbours = self.board.grid.neighbours
        label, size, free_exits = self._groups.label, self._groups.size, self._groups.free_exits
        suspects, self._suspects = self._suspects + self._groups.join_new(), []
        for cell in suspects:
            for side in undecided[known[cell]]:
                ours, theirs = label[cell], label[neighbours[cell][side]]
                if ours == theirs:
                    self.learn(cell, self.tables.fact(side, pipe=False), Cause.LOOP)
                elif free_exits[ours] == 1 == free_exits[theirs] and size[ours] + size[
                    theirs
                ] < len(known):
                    self.learn(cell, self.tables.fact(side, pipe=False), Cause.ISLAND)

    def mark(self) -> Mark:
        """A point to come back to. The board must be settled."""
        return len(self.trail), self._groups.join_count

    def rewind(self, mark: Mark) -> None:
        step_count, join_count = mark
        known, neighbours = self.known, self.board.grid.neighbours
        while len(self.trail) > step_count:
            cell, news = self.trail.pop(), self.trail_news.pop()
            self.causes.pop(len(self.trail), None)
            known[cell] ^= news
            for side, mirrored, _ in self.tables.crossings[news]:
                known[neighbours[cell][side]] ^= mirrored
        self._groups.keep(join_count)
        self.pending.clear()

    def _follow_neighbours(self) -> None:
        # The generator spends most of its time here, so `learn` is written out in place.
        known, forced, pending = self.known, self.forced, self.pending
        trail, trail_news, pipe_ends = self.trail, self.trail_news, self._groups.pipe_ends
        crossings, neighbours = self.tables.crossings, self.board.grid.neighbours
        for cell in pending:
            if news := forced[cell][known[cell]]:
                if news == STUCK:
                    raise Contradiction(Flaw.STUCK, cell, cell)
                trail.append(cell)
                trail_news.append(news)
                known[cell] |= news
                around = neighbours[cell]
                for side, mirrored, pipe in crossings[news]:
                    other = around[side]
                    known[other] |= mirrored
                    pending.append(other)
                    if pipe:
                        pipe_ends.append(cell)
                        pipe_ends.append(other)
        pending.clear()

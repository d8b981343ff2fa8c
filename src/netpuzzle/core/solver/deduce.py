"""The deducer applies four rules until nothing more follows.

edge       no pipe points at a border or wall
neighbour  a side that every remaining turn of a tile agrees on binds the tile next to it
loop       no link between tiles that are already joined
island     no link that seals a group off from the rest

What the rules settle decides which board a seed makes, so it must never change. The order in
which they fire is free.
"""

from enum import Enum, auto
from itertools import compress
from operator import getitem
from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell, Tile
from netpuzzle.core.solver.groups import Contradiction, Flaw, Groups
from netpuzzle.core.solver.sides import STUCK, Knowledge, known_from_edges, side_tables

Bookmark = tuple[int, int]


class Cause(Enum):
    """A cause says why a step holds, where the cell's other sides do not force it."""

    LOOP = auto()
    ISLAND = auto()
    GIVEN = auto()  # The tile is locked, vouched for or supposed.
    MARKED = auto()
    WHAT_IF = auto()


class Step(NamedTuple):
    time: int  # This is its place in the trail.
    cell: Cell
    news: Knowledge
    cause: Cause | None

    @property
    def is_about_its_tile(self) -> bool:
        """Say whether the step follows from the tile's own shape, and not a lock or a group."""
        return self.cause in (None, Cause.WHAT_IF)


class Deducer:
    """A deducer holds what is known of a board, and the trail of steps that led there."""

    def __init__(self, board: Board) -> None:
        self.board, self._parts = board, board.grid.parts
        self.tables = side_tables(board.grid.tiling)
        self.known = known_from_edges(board.grid).copy()
        pieces = map(self.tables.forced.__getitem__, board.grid.parts)
        self.forced = list(map(getitem, pieces, board.tiles))
        # Step n of the trail learnt `trail_news[n]` about the sides of `trail[n]`. Pairs would
        # read better, but on a large board making them costs more than the reasoning.
        self.trail: list[Cell] = []
        self.trail_news: list[Knowledge] = []
        self.causes: dict[int, Cause] = {}  # The key is a place in the trail.
        self.pending = board.grid.cells.copy()  # These cells may have more to tell.
        self._groups: Groups | None = None  # They are made when the neighbour rule first runs dry.
        self._steps_joined = 0  # The groups have seen this much of the trail.

    @property
    def finished(self) -> bool:
        return self._groups is not None and self._groups.are_one

    def turns(self, cell: Cell) -> tuple[Tile, ...]:
        """Return the turns of a tile that are still possible."""
        return self.tables.fitting[self._parts[cell]][self.board.tiles[cell]][self.known[cell]]

    def allows(self, cell: Cell, facts: Knowledge) -> bool:
        fitting = self.tables.fitting[self._parts[cell]][self.board.tiles[cell]]
        return bool(fitting[self.known[cell] | facts])

    def unsettled(self) -> list[Cell]:
        undecided = map(self.tables.undecided.__getitem__, self.known)
        return list(compress(self.board.grid.cells, undecided))

    def solution(self) -> bytes:
        """Return the solved tiles. The deducer must be `finished`."""
        all_sides = self.tables.all_sides
        return bytes([known & all_sides for known in self.known])

    def steps(self, since: int = 0) -> list[Step]:
        return [
            Step(time, self.trail[time], self.trail_news[time], self.causes.get(time))
            for time in range(since, len(self.trail))
        ]

    def settle(self) -> None:
        """Apply the rules until nothing more follows, or raise Contradiction."""
        while self.pending:
            self.follow_neighbours()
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
        for side, mirrored in self.tables.crossings[self._parts[cell]][news]:
            other = self.board.grid.neighbours[cell][side]
            self.known[other] |= mirrored
            self.pending.append(other)

    def forbid_loops_and_islands(self) -> None:
        """Apply the loop and island rules once. No tile may be stuck."""
        known, undecided = self.known, self.tables.undecided
        neighbours, count = self.board.grid.neighbours, len(known)
        groups, suspects = self._update_groups()
        label, size, free_exits = groups.label, groups.size, groups.free_exits
        for cell in suspects:
            for side in undecided[known[cell]]:
                ours, theirs = label[cell], label[neighbours[cell][side]]
                if ours == theirs:
                    self.learn(cell, self.tables.fact(side, pipe=False), Cause.LOOP)
                elif (
                    free_exits[ours] == 1 == free_exits[theirs]
                    and size[ours] + size[theirs] < count
                ):
                    self.learn(cell, self.tables.fact(side, pipe=False), Cause.ISLAND)

    def groups(self) -> Groups:
        """Return the groups as they are now, without applying the loop or island rule.

        It raises Contradiction if the known pipes already close a loop or an island.
        """
        return self._update_groups()[0]

    def bookmark(self) -> Bookmark:
        """Return a point to rewind to. The board must be settled."""
        return len(self.trail), self.groups().join_count

    def rewind(self, bookmark: Bookmark) -> None:
        step_count, join_count = bookmark
        known, neighbours = self.known, self.board.grid.neighbours
        while len(self.trail) > step_count:
            cell, news = self.trail.pop(), self.trail_news.pop()
            self.causes.pop(len(self.trail), None)
            known[cell] ^= news
            for side, mirrored in self.tables.crossings[self._parts[cell]][news]:
                known[neighbours[cell][side]] ^= mirrored
        if self._groups:
            self._groups.keep(join_count)
        self._steps_joined = step_count
        self.pending.clear()

    def follow_neighbours(self, leave_trail: bool = True) -> None:
        """Apply the neighbour rule until it runs dry. Only its first run may leave no trail."""
        # The generator spends most of its time here, so `learn` is written out in place.
        known, forced, pending = self.known, self.forced, self.pending
        trail, trail_news, parts = self.trail, self.trail_news, self._parts
        crossings, neighbours = self.tables.crossings, self.board.grid.neighbours
        for cell in pending:
            if news := forced[cell][known[cell]]:
                if news == STUCK:
                    raise Contradiction(Flaw.STUCK, cell, cell)
                if leave_trail:
                    trail.append(cell)
                    trail_news.append(news)
                known[cell] |= news
                around = neighbours[cell]
                for side, mirrored in crossings[parts[cell]][news]:
                    other = around[side]
                    known[other] |= mirrored
                    pending.append(other)
        pending.clear()

    def _update_groups(self) -> tuple[Groups, list[Cell]]:
        """Return the groups, and the cells where a loop or island may now threaten."""
        since, self._steps_joined = self._steps_joined, len(self.trail)
        # Nothing is new before most of a hint's many probes.
        if self._groups and since == self._steps_joined:
            return self._groups, []
        pipes = self.tables.pipes
        if not self._groups:
            unsettled = self.unsettled()
            self._groups = Groups(self.board, [pipes[known] for known in self.known], unsettled)
            return self._groups, unsettled
        ends, neighbours = self._groups.pipe_ends, self.board.grid.neighbours
        for cell, news in zip(self.trail[since:], self.trail_news[since:], strict=True):
            for side in pipes[news]:
                ends.append(cell)
                ends.append(neighbours[cell][side])
        return self._groups, self._groups.join_new()


def stalled_cells(solvable: Board) -> list[Cell]:
    """Return the cells that the four rules leave unsettled, on a board that has a solution."""
    deducer = Deducer(solvable)
    deducer.follow_neighbours(leave_trail=False)
    if not (unsettled := deducer.unsettled()):  # Most small boards never need their groups.
        return []
    deducer.forbid_loops_and_islands()
    deducer.settle()
    return [cell for cell in unsettled if deducer.tables.undecided[deducer.known[cell]]]

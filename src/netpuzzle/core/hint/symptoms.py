"""A symptom is something that the player can see to be amiss, and that a wrong tile mends."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum, auto

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Link, Side, Tile


class Sign(StrEnum):
    LOOSE_END = auto()
    LOOP = auto()
    ISLAND = auto()
    LOCK = auto()  # The tile is locked, so the player cannot turn it to where it belongs.


@dataclass(frozen=True)
class Symptom:
    sign: Sign
    links: tuple[Link, ...] = ()  # These are the loose end, or the pipes of the loop or island.


class Symptoms:
    """The symptoms of a picture are found by comparing it with its solution.

    Every symptom has a tile that mends it. Of the two tiles at a loose end, one differs from the
    solution on that side. A loop has a pipe that the solution lacks, and the solution has a pipe
    that leaves any island. A wrong tile in the middle of other wrong ones may mend nothing.
    """

    def __init__(self, board: Board, solution: bytes, warned: Container[Cell] = ()) -> None:
        """`warned` holds the tiles that are shown as part of a loop or an island."""
        self._warned = warned
        self._grid, self._tiles, self._solution = board.grid, board.tiles, solution
        self._flow = Flow(board)
        sealed = [group for group in self._flow.groups() if self._flow.sealed[group[0]]]
        self._islands = {cell: group for group in sealed for cell in group}

    def can_mend(self, cell: Cell) -> bool:
        return bool(self._loose_sides(cell) or self._loop_sides(cell) or self._island(cell))

    def mends_a_warning(self, cell: Cell) -> bool:
        return self._breaks_a_warned_loop(cell) or self._opens_a_warned_island(cell)

    def mended_by(self, cell: Cell, cited: Tile) -> Symptom:
        """Return the most glaring symptom that this tile mends, on a `cited` side if it can."""
        if (loose := self._loose_sides(cell)) and not self.mends_a_warning(cell):
            side = EXITS[loose & cited or loose][0]
            is_ours = self._tiles[cell] >> side & 1
            link = (cell, side) if is_ours else self._grid.far_end((cell, side))
            return Symptom(Sign.LOOSE_END, (link,))
        looped = self._loop_sides(cell)
        if self._breaks_a_warned_loop(cell) or (looped and not self._opens_a_warned_island(cell)):
            return Symptom(Sign.LOOP, self._loop_through(cell, EXITS[looped & cited or looped][0]))
        pipes = ((each, side) for each in self._island(cell) for side in EXITS[self._tiles[each]])
        return Symptom(Sign.ISLAND, tuple(pipes))

    def _breaks_a_warned_loop(self, cell: Cell) -> bool:
        return cell in self._warned and bool(self._loop_sides(cell))

    def _opens_a_warned_island(self, cell: Cell) -> bool:
        return any(each in self._warned for each in self._island(cell)[:1])

    def _loose_sides(self, cell: Cell) -> Tile:
        """Return the sides where the tile is wrong, and a pipe from either side meets nothing."""
        wrong = self._tiles[cell] ^ self._solution[cell]
        loose = self._flow.loose.get(cell, 0)
        for side in EXITS[wrong & self._solution[cell]]:
            other, back = self._grid.far_end((cell, side))
            loose |= (self._tiles[other] >> back & 1) << side
        return loose & wrong

    def _loop_sides(self, cell: Cell) -> Tile:
        return self._flow.loops[cell] & ~self._solution[cell]

    def _island(self, cell: Cell) -> list[Cell]:
        """Return the smallest island that the tile's true turn would open, from within or not."""
        ours, opened = self._islands.get(cell), []
        for side in EXITS[self._solution[cell] & ~self._tiles[cell]]:
            theirs = self._islands.get(self._grid.neighbours[cell][side])
            if theirs is not ours:
                opened += [island for island in (ours, theirs) if island]
        return min(opened, key=len, default=[])

    def _loop_through(self, start: Cell, first: Side) -> tuple[Link, ...]:
        """Return the shortest loop that uses this pipe."""
        neighbours, goal = self._grid.neighbours, self._grid.neighbours[start][first]
        way_in: dict[Cell, Link] = {start: (NOWHERE, first)}
        queue = [start]
        for cell in queue:
            for side in EXITS[self._flow.loops[cell]]:
                other = neighbours[cell][side]
                if other not in way_in and (cell, side) != (start, first):
                    way_in[other] = cell, side
                    queue.append(other)
        loop = [(start, first)]
        while goal != start:
            loop.append(way_in[goal])
            goal, _ = way_in[goal]
        return tuple(loop)

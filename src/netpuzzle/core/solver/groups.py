"""A group is cells joined by pipes that are known to be there. Loops and islands concern groups.

Each cell carries its group's label, and each group counts its free exits: those whose direction is
not known yet. A new pipe relabels the smaller group, and uses up one free exit of each. For
example, an end (one free exit) joined to a T (three) makes a group with 1 + 3 - 2 = 2. A pipe
between two cells with one label would close a loop. A pipe between two groups with one free exit
each would leave none, which makes an island unless they are the whole board.

A what-if must be able to take its pipes back. So a group's cells are linked in a ring, and a join
splices two rings by swapping two links. Swapping them again parts the rings.
"""

from enum import Enum, auto

from netpuzzle.core.board import Board
from netpuzzle.core.grid import NOWHERE, Cell, Side


class Flaw(Enum):
    STUCK = auto()  # No turn of a tile fits.
    LOOP = auto()
    ISLAND = auto()


class Contradiction(Exception):
    """What is known or supposed cannot hold. `other` is the far end of the offending pipe."""

    def __init__(self, flaw: Flaw, cell: Cell, other: Cell) -> None:
        self.flaw, self.cell, self.other = flaw, cell, other


class Groups:
    """These are disjoint sets that can be taken apart again, latest join first."""

    def __init__(self, board: Board, pipes: list[list[Side]], unsettled: list[Cell]) -> None:
        """Start from the sides that are known to have a pipe, or raise Contradiction.

        Only an unsettled cell can gain a pipe, so only those have their labels kept up to date.
        """
        count = len(board.tiles)
        self.label = [NOWHERE] * count
        self.pipe_ends: list[Cell] = []  # Append both ends of a pipe here, then call `join_new`.
        # These three are indexed by label.
        self.size = [0] * count
        self.free_exits = [0] * count
        # This XORs the owners of the free exits, so with one exit left it is that cell.
        self._tip = [0] * count
        self._next = board.grid.cells.copy()  # A group's unsettled cells form a ring.
        self._absorbed: list[Cell] = []  # Each joined pipe retired one of these labels.
        label, following = self.label, self._next
        for cell in unsettled:
            if label[cell] == NOWHERE:
                self._flood(cell, board.grid.neighbours, pipes)
            first, free = label[cell], board.tiles[cell].bit_count() - len(pipes[cell])
            following[first], following[cell] = following[cell], following[first]
            self.free_exits[first] += free
            self._tip[first] ^= cell if free & 1 else 0
        if NOWHERE in label:  # A group with no unsettled cell has no exit left.
            self._flood(cell := label.index(NOWHERE), board.grid.neighbours, pipes)
            if self.size[cell] < count:
                raise Contradiction(Flaw.ISLAND, cell, cell)

    @property
    def are_one(self) -> bool:
        return self.size[self.label[self.label[0]]] == len(self.label)

    @property
    def join_count(self) -> int:
        return len(self._absorbed)

    def join_new(self) -> list[Cell]:
        """Join along the new pipes, and return the cells where a loop or island now threatens."""
        label, size, free_exits = self.label, self.size, self.free_exits
        tip, following, absorbed = self._tip, self._next, self._absorbed
        suspects = []
        ends = iter(self.pipe_ends[2 * len(absorbed) :])
        for cell, other in zip(ends, ends, strict=True):
            large, small = label[cell], label[other]
            if large == small:
                raise Contradiction(Flaw.LOOP, cell, other)
            if size[large] < size[small]:
                large, small = small, large
            member = small
            while label[member] == small:
                label[member] = large
                suspects.append(member)
                member = following[member]
            following[large], following[small] = following[small], following[large]
            absorbed.append(small)
            size[large] += size[small]
            tip[large] ^= tip[small] ^ cell ^ other
            free = free_exits[large] = free_exits[large] + free_exits[small] - 2
            if free == 1:
                suspects.append(tip[large])
            elif free == 0 and size[large] < len(label):
                raise Contradiction(Flaw.ISLAND, cell, other)
        return suspects

    def keep(self, join_count: int) -> None:
        """Forget all pipes but the first `join_count`."""
        label, following = self.label, self._next
        del self.pipe_ends[2 * (joined := len(self._absorbed)) :]
        for _ in range(joined - join_count):
            small = member = self._absorbed.pop()
            large = label[small]
            following[large], following[small] = following[small], following[large]
            while label[member] == large:
                label[member] = small
                member = following[member]
            self.size[large] -= self.size[small]
            self._tip[large] ^= self._tip[small] ^ self.pipe_ends.pop() ^ self.pipe_ends.pop()
            self.free_exits[large] -= self.free_exits[small] - 2

    def _flood(
        self, start: Cell, neighbours: list[tuple[Cell, ...]], pipes: list[list[Side]]
    ) -> None:
        label, members, returns = self.label, [start], 0
        label[start] = start
        for cell in members:
            around = neighbours[cell]
            for side in pipes[cell]:
                if label[other := around[side]] == NOWHERE:
                    label[other] = start
                    members.append(other)
                else:
                    returns += 1
        if returns >= len(members):  # In a tree, each cell but the first looks back once.
            raise Contradiction(Flaw.LOOP, start, start)
        self.size[start] = len(members)

"""Cells joined by pipes that are known to be there: what the loop and island rules look at."""

from enum import Enum, auto

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell


class Flaw(Enum):
    STUCK = auto()  # no turn of a tile fits
    LOOP = auto()
    ISLAND = auto()


class Contradiction(Exception):
    """What is known or supposed cannot hold. `other` is the far end of the offending pipe."""

    def __init__(self, flaw: Flaw, cell: Cell, other: Cell) -> None:
        self.flaw, self.cell, self.other = flaw, cell, other


class Groups:
    """Disjoint sets that can be taken apart again, latest join first."""

    def __init__(self, board: Board) -> None:
        self.label = board.grid.cells.copy()
        self.pipe_ends: list[Cell] = []  # two a pipe: append here, then call `join_new`
        # These three are indexed by label.
        self.size = [1] * len(board.tiles)
        self.free_exits = list(map(int.bit_count, board.tiles))
        # The owners of the free exits, XORed together: with one exit left, that is its cell.
        owners = zip(self.label, self.free_exits, strict=True)
        self._tip = [cell if exits & 1 else 0 for cell, exits in owners]
        self._next = self.label.copy()  # each group is a ring
        self._absorbed: list[Cell] = []  # the label that each joined pipe retired

    @property
    def join_count(self) -> int:
        return len(self._absorbed)

    def join_new(self) -> list[Cell]:
        """Join along the new pipes. Returns the cells where a loop or island may now threaten."""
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
        del self.pipe_ends[2 * self.join_count :]
        while self.join_count > join_count:
            small = member = self._absorbed.pop()
            large = label[small]
            following[large], following[small] = following[small], following[large]
            while label[member] == large:
                label[member] = small
                member = following[member]
            self.size[large] -= self.size[small]
            self._tip[large] ^= self._tip[small] ^ self.pipe_ends.pop() ^ self.pipe_ends.pop()
            self.free_exits[large] -= self.free_exits[small] - 2

"""Change a network as little as will leave it with one solution.

The smallest change to a tree is a swap: lay one new pipe, and take another out of the loop that it
closes. If the two pipes share a tile, three tiles change, and otherwise four. Here a pipe is laid
from b to d, and the one from a to b goes:

    a-b        a b
    |     ->   | |
    c-d        c-d

Every swap that touches a tile in doubt is tried, the cheapest first, and the one that clears the
most doubt for each tile changed is made. That is repeated until no doubt is left. A drawn pipe is
taken out only when no other swap helps. If swaps get nowhere, the doubtful spots are regrown.

No seed code depends on this file, so it is free to change.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.generate.fill import Grower
from netpuzzle.core.generate.graded import STALLS
from netpuzzle.core.grid import EXITS, Cell, Joint
from netpuzzle.core.solver.deduce import stalled_cells
from netpuzzle.core.solver.grades import Grade, left_by
from netpuzzle.core.solver.search import TooHard, prepare
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem

MOST_SEARCHES = 30  # Past this, a tile that what-if leaves open is taken to be in doubt.
# Work is counted in tiles looked at, as in fill.py.
WORK_A_SWAP = 40_000
MOST_WORK = 1_000_000
LEAST_TRIES = 6
MOST_HARDENING_SWAPS = 8
COST_OF_A_DOUBT = 10

Doubts = Callable[[Board], set[Cell]]


class Swap(NamedTuple):
    laid: Joint
    removed: Joint

    @property
    def cells(self) -> set[Cell]:
        return {*self.laid[:2], *self.removed[:2]}

    def made_on(self, tree: Board) -> Board:
        tiles = bytearray(tree.tiles)
        for cell, other, exit_out, exit_back in self:
            tiles[cell] ^= exit_out
            tiles[other] ^= exit_back
        return Board(tree.grid, bytes(tiles))


def ambiguous_cells(tree: Board, heartbeat: Heartbeat = carry_on) -> set[Cell]:
    """Find the tiles of a solved network that lie another way in some other solution.

    This raises TooHard if the search cannot tell whether there is another.
    """
    search = prepare(tree, heartbeat) if stalled_cells(tree) else None
    if not search or len(search.solutions([], most=2)) == 1:
        return set()
    deducer, found = search.deducer, set[Cell]()
    unsettled = deducer.unsettled()
    open_cells = (cell for cell in unsettled if cell not in found)
    for cell in islice(open_cells, MOST_SEARCHES):
        for turn in set(deducer.turns(cell)) - {tree.tiles[cell]}:
            for rival in search.solutions([(cell, deducer.tables.picture(turn))], most=1):
                found.update(each for each in unsettled if rival[each] != tree.tiles[each])
    return found | set(open_cells)


def make_unique(tree: Board, drawn: bytes, heartbeat: Heartbeat = carry_on) -> Board:
    """Return the nearest network that has one solution, or raise a Problem if none is found."""
    return _cleared(tree, drawn, partial(_doubtful_cells, heartbeat=heartbeat), heartbeat)


def regrade(tree: Board, grade: Grade, heartbeat: Heartbeat = carry_on) -> Board:
    """Return a network near this one that is tricky or expert, or raise a Problem.

    One that is too hard is first cleared of the spots that the grade cannot finish. Then, for as
    long as it is too easy, the swap is made that leaves most to the loop and island rules.
    """
    tree = _cleared(tree, tree.tiles, lambda each: set(left_by(grade, each)), heartbeat)
    if left_by(STALLS[grade], tree):
        return tree
    visited = set()
    for _ in range(MOST_HARDENING_SWAPS):
        visited.add(tree.tiles)
        best, most = tree, -1
        swaps = sorted(_swaps(tree, set(tree.grid.cells)), key=lambda swap: len(swap.cells))
        for swap in swaps[: MOST_WORK // len(tree.tiles)]:
            heartbeat()
            other = swap.made_on(tree)
            unsettled = len(left_by(Grade.SIMPLE, other))
            if unsettled and left_by(STALLS[grade], other):
                if not left_by(grade, other):
                    return other
            elif unsettled > most and other.tiles not in visited:
                best, most = other, unsettled
        tree = best
    raise Problem("make.not_with_these_pipes")


def _doubtful_cells(tree: Board, heartbeat: Heartbeat) -> set[Cell]:
    with suppress(TooHard):
        return ambiguous_cells(tree, heartbeat)
    return set(stalled_cells(tree))


def _cleared(tree: Board, drawn: bytes, doubts_of: Doubts, heartbeat: Heartbeat) -> Board:
    swapper = _Swapper(tree, drawn, doubts_of, heartbeat)
    while swapper.doubts and swapper.work < MOST_WORK and swapper.improve():
        pass
    if not swapper.doubts:
        return swapper.tree
    for kept in drawn, bytes(len(drawn)):
        regrown = Grower(tree.grid, kept, "", heartbeat).calmed(swapper.tree, Grade.TRICKY)
        if not doubts_of(regrown):
            return regrown
    raise Problem("make.never_unique")


class _Swapper:
    """Holds a tree on its way to being free of doubt."""

    def __init__(self, tree: Board, drawn: bytes, doubts_of: Doubts, heartbeat: Heartbeat) -> None:
        self._first, self._drawn = tree.tiles, drawn
        self._doubts_of, self._heartbeat = doubts_of, heartbeat
        self.tree, self.doubts, self.work = tree, doubts_of(tree), 0

    def improve(self) -> bool:
        """Make the best swap, and say whether there was one that helped."""
        swaps = sorted(_swaps(self.tree, self.doubts), key=self._cost)
        sparing = [swap for swap in swaps if not self._removes_drawn_pipe(swap)]
        others = [swap for swap in swaps if self._removes_drawn_pipe(swap)]
        return self._make_best_of(sparing) or self._make_best_of(others)

    def _make_best_of(self, swaps: list[Swap]) -> bool:
        best, best_gain, limit = None, 0.0, self.work + WORK_A_SWAP
        for number, swap in enumerate(swaps):
            if self.work > MOST_WORK or (best and self.work > limit and number >= LEAST_TRIES):
                break
            self._heartbeat()
            tree = swap.made_on(self.tree)
            doubts = self._doubts_of(tree)
            self.work += len(tree.tiles) + COST_OF_A_DOUBT * len(doubts)
            if not doubts:
                best = tree, doubts
                break
            gain = (len(self.doubts) - len(doubts)) / max(1, self._cost(swap)[0])
            if gain > best_gain:
                best, best_gain = (tree, doubts), gain
        if best:
            self.tree, self.doubts = best
        return best is not None

    def _cost(self, swap: Swap) -> tuple[int, int]:
        """Count the tiles that a swap would change for the first time, and the drawn ones."""
        fresh = [cell for cell in swap.cells if self.tree.tiles[cell] == self._first[cell]]
        return len(fresh), sum(bool(self._drawn[cell]) for cell in fresh)

    def _removes_drawn_pipe(self, swap: Swap) -> bool:
        cell, _, exit_out, _ = swap.removed
        return bool(self._drawn[cell] & exit_out)


def _swaps(tree: Board, near: set[Cell]) -> Iterator[Swap]:
    """Give each swap that changes one of these cells."""
    depths, ways_up = _hung_from_the_first_cell(tree)
    for laid in tree.grid.joints:
        cell, other, exit_out, _ = laid
        if tree.tiles[cell] & exit_out:
            continue
        is_near = cell in near or other in near
        # The loop is the two ways up from the new pipe's ends, as far as where they meet.
        while cell != other:
            if depths[cell] < depths[other]:
                cell, other = other, cell
            removed = ways_up[cell]
            if is_near or cell in near or removed[1] in near:
                yield Swap(laid, removed)
            cell = removed[1]


def _hung_from_the_first_cell(tree: Board) -> tuple[dict[Cell, int], dict[Cell, Joint]]:
    """Return each cell's depth in the tree, and the pipe that leads from it to its parent."""
    grid, queue = tree.grid, [0]
    depths, ways_up = {0: 0}, {}
    for cell in queue:
        for side in EXITS[tree.tiles[cell]]:
            child, facing = grid.far_end((cell, side))
            if child not in depths:
                depths[child] = depths[cell] + 1
                ways_up[child] = child, cell, 1 << facing, 1 << side
                queue.append(child)
    return depths, ways_up

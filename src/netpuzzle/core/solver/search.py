"""Search finds and counts the solutions of boards that the four rules do not finish."""

from collections.abc import Iterable, Iterator
from itertools import islice

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell, Tile
from netpuzzle.core.solver.deduce import Bookmark, Cause, Deducer
from netpuzzle.core.solver.groups import Contradiction, Flaw
from netpuzzle.core.solver.sides import Knowledge
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem

# Work is counted in steps, not seconds, so that a board gets the same answer on every machine.
WORK_LIMIT = 4_000_000
COST_OF_A_TRY = 5

Belief = tuple[Cell, Knowledge]  # A belief is what a lock, a mark or a what-if says.


class TooHard(Problem):
    """The search reached its work limit."""

    def __init__(self) -> None:
        super().__init__("solve.too_hard")


class Search:
    """A search tries turns on a settled deducer, and takes them back."""

    def __init__(self, deducer: Deducer, heartbeat: Heartbeat) -> None:
        self.deducer = deducer
        self._heartbeat = heartbeat
        self._work = 0

    def findings(self) -> Iterator[Belief]:
        """Try each turn of each unsettled cell, and yield what that shows.

        Cells with the fewest turns come first. The caller may act on each finding as it comes.
        """
        # A turn that followed from a harmless try is harmless too.
        harmless: set[tuple[Cell, Tile]] = set()
        deducer = self.deducer
        for cell in sorted(deducer.unsettled(), key=lambda cell: len(deducer.turns(cell))):
            turns = deducer.turns(cell)
            left = tuple(
                turn
                for turn in turns
                if len(turns) == 1 or (cell, turn) in harmless or self._holds(cell, turn, harmless)
            )
            if not left:
                raise Contradiction(Flaw.STUCK, cell, cell)
            if facts := deducer.tables.agreed(left) & ~deducer.known[cell]:
                yield cell, facts

    def settle(self) -> None:
        """Apply the four rules and what-ifs until nothing more follows, or raise Contradiction."""
        self.deducer.settle()
        progress = True
        while progress:
            progress = False
            for cell, facts in self.findings():
                self.deducer.learn(cell, facts, Cause.WHAT_IF)
                self.deducer.settle()
                progress = True

    def solutions(self, given: Iterable[Belief], most: int) -> list[bytes]:
        """Return up to `most` solutions that keep the beliefs, trying the picture's turns first."""
        start = self.deducer.bookmark()
        possible = all(
            self.deducer.allows(cell, facts) and self._try_facts(cell, facts) is None
            for cell, facts in given
        )
        found = list(islice(self._branch(), most)) if possible else []
        self.deducer.rewind(start)
        return found

    def _branch(self) -> Iterator[bytes]:
        deducer = self.deducer
        order = deducer.unsettled()
        untried: list[tuple[Bookmark, int, Cell, Tile]] = []
        scanned, alive = 0, True
        # Going back to the cell that failed last skips the choices that had no part in it.
        troubled = 0
        while True:
            if alive and deducer.finished:
                yield deducer.solution()
            elif alive:
                while len(deducer.turns(order[scanned])) == 1:
                    scanned += 1
                cell = troubled if len(deducer.turns(troubled)) > 1 else order[scanned]
                turns = sorted(deducer.turns(cell), key=deducer.board.tiles[cell].__eq__)
                untried += [(deducer.bookmark(), scanned, cell, turn) for turn in turns]
            if not untried:
                return
            bookmark, scanned, cell, turn = untried.pop()
            deducer.rewind(bookmark)
            alive = self._try(cell, turn) is None
            if not alive:
                troubled = cell

    def _holds(self, cell: Cell, turn: Tile, harmless: set[tuple[Cell, Tile]]) -> bool:
        deducer = self.deducer
        bookmark = step_count, _ = deducer.bookmark()
        holds = self._try(cell, turn) is None
        for reached in deducer.trail[step_count:] if holds else ():
            if len(turns := deducer.turns(reached)) == 1:
                harmless.add((reached, turns[0]))
        deducer.rewind(bookmark)
        return holds

    def _try(self, cell: Cell, turn: Tile) -> Contradiction | None:
        return self._try_facts(cell, self.deducer.tables.picture(turn))

    def _try_facts(self, cell: Cell, facts: Knowledge) -> Contradiction | None:
        self._heartbeat()
        if self._work > WORK_LIMIT:
            raise TooHard
        step_count = len(self.deducer.trail)
        try:
            self.deducer.learn(cell, facts, Cause.GIVEN)
            self.deducer.settle()
        except Contradiction as contradiction:
            return contradiction.with_traceback(None)
        finally:
            self._work += COST_OF_A_TRY + len(self.deducer.trail) - step_count
        return None


def prepare(board: Board, heartbeat: Heartbeat) -> Search | None:
    """Return a search that knows what follows from the board, or None if that is impossible."""
    if board.spare_exits:
        return None
    search = Search(Deducer(board), heartbeat)
    try:
        search.settle()
    except Contradiction:
        return None
    return search


def solve(board: Board, heartbeat: Heartbeat = carry_on) -> list[bytes]:
    """Return no solution, the only one, or two of several. It raises TooHard at the work limit."""
    search = prepare(board, heartbeat)
    return search.solutions([], most=2) if search else []

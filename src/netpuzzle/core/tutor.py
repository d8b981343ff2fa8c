"""Runs the rules in the order that a person would: the plainest first, a wave at a time."""

from collections.abc import Container, Iterator
from itertools import islice

from netpuzzle.core.board import Board
from netpuzzle.core.deduce import Cause, Deducer
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell
from netpuzzle.core.proof import Proof
from netpuzzle.core.search import Finding, Search
from netpuzzle.core.work import Checkpoint

WHAT_IFS_COMPARED = 8  # the shortest chain among this many is shown first


class StepwiseSolver:
    """For a board that has a solution in which the `trusted` tiles stay as they lie."""

    def __init__(
        self, board: Board, trusted: list[Cell], marks: Marks, checkpoint: Checkpoint
    ) -> None:
        self.deducer = Deducer(board)
        self._search = Search(self.deducer, checkpoint)
        self._checkpoint = checkpoint
        self._pass: Iterator[Finding] = iter(())
        self._waiting: list[Finding] = []
        self._findings: dict[int, Finding] = {}
        for cell in trusted:
            self.deducer.suppose(cell, board.tiles[cell])
        for (cell, side), is_pipe in marks.items():
            self.deducer.learn(cell, self.deducer.tables.fact(side, is_pipe), Cause.MARKED)

    def waves(self, held: Container[Cell] = ()) -> Iterator[list[Cell]]:
        """Apply the neighbour rule until it runs dry, yielding the settled cells of each wave.

        Nothing is built on a `held` cell once it is settled.
        """
        deducer = self.deducer
        while deducer.pending:
            self._checkpoint()
            wave, deducer.pending = dict.fromkeys(deducer.pending), []
            settled = [cell for cell in wave if len(deducer.turns(cell)) == 1]
            yield settled
            for cell in filter(held.__contains__, settled):
                del wave[cell]
            # All are read before any is applied, so each step has the shortest history it can.
            steps = [(cell, deducer.forced[cell][deducer.known[cell]]) for cell in wave]
            for cell, facts in steps:
                if facts:
                    deducer.learn(cell, facts)

    def reach_further(self) -> bool:
        """Once the waves have died out, bring in the next harder rule. False if none helps."""
        deducer = self.deducer
        deducer.forbid_loops_and_islands()
        while not deducer.pending:
            if not self._waiting:
                self._waiting = sorted(self._more_findings(), key=_length, reverse=True)
            if not self._waiting:
                return False
            finding = self._findings[len(deducer.trail)] = self._waiting.pop()
            deducer.learn(finding.cell, finding.facts, Cause.WHAT_IF)
        return True

    def proof(self, shown: Board) -> Proof:
        return Proof(shown, self.deducer.steps(), self._findings)

    def _more_findings(self) -> list[Finding]:
        if not (findings := list(islice(self._pass, WHAT_IFS_COMPARED))):
            self._pass = self._search.findings()
            findings = list(islice(self._pass, WHAT_IFS_COMPARED))
        return findings


def _length(finding: Finding) -> int:
    return sum(len(refutation.steps) for refutation in finding.refutations)

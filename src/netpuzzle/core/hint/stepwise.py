"""The stepwise solver runs the rules as a person would: the plainest first, a wave at a time."""

from collections.abc import Callable, Container, Iterator

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.proof import Proof
from netpuzzle.core.hint.what_if import (
    PATTERNS,
    STEPS_FOR_A_HINT,
    MeteredDeducer,
    Spent,
    by_pattern,
    by_what_if,
)
from netpuzzle.core.solver.deduce import Cause
from netpuzzle.core.solver.probe import Finding, Refutation
from netpuzzle.core.work import Heartbeat

COST_OF_TELLING_A_STEP = 10  # Putting a step into a proof is far slower than taking it.

# Each cell has the wave that settled it, and the length of the trail at that moment.
Settled = dict[Cell, tuple[int, int]]


class StepwiseSolver:
    """The board must have a solution that keeps the marks, and the `trusted` and `vouched` tiles.

    With a `region`, only the tiles there are looked at, and no what-if is tried. The `allowance`
    limits the steps that are spent on patterns and what-ifs.
    """

    def __init__(
        self,
        board: Board,
        trusted: list[Cell],
        marks: Marks,
        heartbeat: Heartbeat,
        region: set[Cell] | None = None,
        vouched: frozenset[Cell] = frozenset(),
        allowance: int = STEPS_FOR_A_HINT,
    ) -> None:
        self.deducer = deducer = MeteredDeducer(board, allowance)
        self._heartbeat, self._region = heartbeat, region
        self._proof, self._steps_proved = Proof(board, vouched), 0
        for cell in [*trusted, *sorted(vouched)]:
            deducer.suppose(cell, board.tiles[cell])
        for (cell, side), is_pipe in marks.items():
            deducer.learn(cell, deducer.tables.fact(side, is_pipe), Cause.MARKED)

    @property
    def proof(self) -> Proof:
        self._proof.extend(self.deducer.steps(self._steps_proved))
        self._steps_proved = len(self.deducer.trail)
        return self._proof

    def waves(self, held: Container[Cell] = ()) -> Iterator[list[Cell]]:
        """Apply the neighbour rule until it runs dry, yielding the settled cells of each wave.

        Nothing is built on a `held` cell once it is settled.
        """
        deducer = self.deducer
        while deducer.pending:
            self._heartbeat()
            wave, deducer.pending = dict.fromkeys(self._in_region(deducer.pending)), []
            settled = [cell for cell in wave if len(deducer.turns(cell)) == 1]
            yield settled
            for cell in filter(held.__contains__, settled):
                del wave[cell]
            # All are read before any is applied, so each step has the shortest history it can.
            steps = [(cell, deducer.forced[cell][deducer.known[cell]]) for cell in wave]
            for cell, facts in steps:
                if facts:
                    deducer.learn(cell, facts)

    def forbid(self) -> bool:
        """Apply the loop and island rules once the waves have died out, and say if that helped."""
        self.deducer.forbid_loops_and_islands()
        return bool(self.deducer.pending)

    def first_settled(self, cells: set[Cell]) -> Settled:
        """Return those of the cells that the plainest sufficient rules settle."""
        found: Settled = {}
        while True:
            for wave, settled in enumerate(self.waves(held=cells)):
                for cell in cells.intersection(settled):
                    found.setdefault(cell, (wave, len(self.deducer.trail)))
            if found or not self.forbid():
                return found

    def settle(
        self,
        cells: set[Cell],
        distance: Callable[[Cell], int] | None = None,
        most_findings: int | None = None,
    ) -> Settled:
        """Return the first of these cells to be settled, or none if they cannot be.

        Whenever the four rules stall, the nearest pattern or what-if is accepted, up to
        `most_findings` times. With no `distance`, all the easiest are.
        """
        stalls = 0
        while not (settled := self.first_settled(cells)) and stalls != most_findings:
            findings = self._find(distance, is_one_enough=True)[:1] if distance else self.findings()
            if not findings:
                break
            for finding in findings:
                self.accept(finding)
            stalls += 1
        return settled

    def findings(self) -> list[Finding]:
        """Return the easiest patterns or what-ifs. The four rules must have stopped."""
        return self._find(int, is_one_enough=False)

    def nearest_finding(self, distance: Callable[[Cell], int]) -> Finding | None:
        return next(iter(self._find(distance, is_one_enough=True)), None)

    def accept(self, finding: Finding) -> None:
        if finding.facts & ~self.deducer.known[finding.cell]:
            self._proof.findings[len(self.deducer.trail)] = finding
            self.deducer.learn(finding.cell, finding.facts, Cause.WHAT_IF)

    def _find(self, order: Callable[[Cell], int], is_one_enough: bool) -> list[Finding]:
        """Return nothing if the allowance runs out, just as if there were nothing to find."""
        deducer = self.deducer
        try:
            self._between_tries()
            cells = sorted(self._in_region(deducer.unsettled()), key=order)
            found = by_pattern(deducer, cells, PATTERNS, self._between_tries, is_one_enough)
            if found or self._region is not None or not cells:
                return sorted(found, key=lambda finding: order(finding.cell))
            return by_what_if(
                deducer, cells, self._chain_length, self._between_tries, is_one_enough
            )
        except Spent:
            return []

    def _between_tries(self) -> None:
        """Stop if the caller has given up or the allowance is spent."""
        self._heartbeat()
        self.deducer.spend(1)

    def _chain_length(self, refutation: Refutation) -> int:
        self.deducer.spend(COST_OF_TELLING_A_STEP * len(refutation.steps))
        return self.proof.chain_length(refutation)

    def _in_region(self, cells: list[Cell]) -> list[Cell]:
        return cells if self._region is None else [cell for cell in cells if cell in self._region]

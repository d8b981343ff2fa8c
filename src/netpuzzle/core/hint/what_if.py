"""Where the four rules stop, a person tries a pattern, or else the shortest what-if.

Many suppositions fail sooner or later, and a hint should show the one that fails soonest. So all of
them are followed for one wave, the survivors for two, and so on. Each refutation is weighed by the
tiles that it takes to tell. For example, supposing that an elbow points up may force one neighbour
and leave the next one stuck, which costs one tile. Once the best cost is no more than the depth
reached, a deeper look cannot beat it, and the search stops. Suppositions that decide a side by
failing are tried first. Those that decide one only together cost extra for each further argument.

The work of looking is limited. It is counted in steps rather than seconds, so a board gets the same
hints on every machine.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.patterns import (
    BLOCK,
    CAPPED,
    CAPPED_BLOCK,
    CAPPED_STRAIGHTS,
    RING,
    TWICE,
    Pattern,
)
from netpuzzle.core.solver.deduce import Bookmark, Deducer
from netpuzzle.core.solver.probe import (
    ENDLESS,
    Finding,
    Refutation,
    Supposition,
    finding_from,
    probe,
)
from netpuzzle.core.solver.sides import Knowledge
from netpuzzle.core.work import Heartbeat, carry_on

STEPS_FOR_A_HINT = 200_000
STEPS_FOR_A_WALKTHROUGH = 1_500_000
COST_OF_A_PROBE = 5  # It is paid on top of the steps that the probe takes.
# The easiest to see come first.
PATTERNS = CAPPED, TWICE, CAPPED_STRAIGHTS, BLOCK, CAPPED_BLOCK, RING
DEPTHS = 1, 2, 3, 5, 8, ENDLESS  # These are counted in waves.
MOST_WEIGHED = 30  # No more findings than this are weighed at one depth.
COST_OF_A_SECOND_ARGUMENT = 2  # It costs as much as this many tiles of a chain.
SHORT_ENOUGH = 2  # No finding of several arguments could beat a chain of this many tiles.


class Spent(Exception):
    """The allowance has run out, so the caller falls back on the solution that search found."""


class MeteredDeducer(Deducer):
    """This deducer charges for what is only tried. The steps that it keeps are free."""

    def __init__(self, board: Board, allowance: int) -> None:
        super().__init__(board)
        self.allowance = allowance

    def allows(self, cell: Cell, facts: Knowledge) -> bool:
        self.allowance -= 1
        return super().allows(cell, facts)

    def rewind(self, bookmark: Bookmark) -> None:
        step_count, _ = bookmark
        self.allowance -= COST_OF_A_PROBE + len(self.trail) - step_count
        super().rewind(bookmark)

    def spend(self, steps: int) -> None:
        """Charge for more work, and raise Spent if nothing is left."""
        self.allowance -= steps
        if self.allowance < 0:
            raise Spent


def by_pattern(
    deducer: Deducer,
    cells: Sequence[Cell],
    patterns: Sequence[Pattern] = PATTERNS,
    heartbeat: Heartbeat = carry_on,
    is_one_enough: bool = False,
) -> list[Finding]:
    """Return the findings of the easiest pattern that gives any, helped by those before it."""
    refuted: dict[Cell, list[Refutation]] = {}
    for pattern in patterns:
        for cell in cells:
            heartbeat()
            regions = list(pattern.regions(deducer, cell))
            if not regions:
                continue
            ruled_out = {each.supposed.turn for each in refuted.get(cell, ())}
            for turn in set(deducer.turns(cell)) - ruled_out:
                if found := pattern.refute(deducer, Supposition(cell, turn), regions):
                    refuted.setdefault(cell, []).append(found)
            is_single = len(refuted.get(cell, ())) == 1
            if is_one_enough and is_single and (one := finding_from(deducer, cell, refuted[cell])):
                return [one]
        findings = (finding_from(deducer, cell, each) for cell, each in refuted.items())
        if found_now := sorted(filter(None, findings), key=lambda each: len(each.refutations)):
            return [f for f in found_now if len(f.refutations) == len(found_now[0].refutations)]
    return []


def by_what_if(
    deducer: Deducer,
    cells: Sequence[Cell],
    chain_length: Callable[[Refutation], int],
    heartbeat: Heartbeat,
    is_one_enough: bool = False,
) -> list[Finding]:
    """Return the findings with the shortest chain, in the order of `cells`."""
    decisive = cache(lambda cell: dict.fromkeys(_decisive(deducer, cell)))
    turns = (Supposition(cell, turn) for cell in cells for turn in deducer.turns(cell))
    singly = _Sieve(deducer, (each for cell in cells for each in decisive(cell)), heartbeat)
    jointly = _Sieve(
        deducer, (each for each in turns if each not in decisive(each.cell)), heartbeat
    )
    refuted: dict[Cell, list[Refutation]] = {}
    shortest = _Shortest(chain_length)
    for depth in DEPTHS:
        found = []
        for each in singly.sift(depth):
            finding = finding_from(deducer, each.supposed.cell, [each])
            if finding and is_one_enough and depth == 1 and chain_length(each) == 0:
                return [finding]  # None could be shorter.
            found.append(finding)
        shortest.weigh(found)
        if depth >= SHORT_ENOUGH and shortest.cost > SHORT_ENOUGH:
            for each in jointly.sift(depth):
                refuted.setdefault(each.supposed.cell, []).append(each)
            shortest.weigh(finding_from(deducer, cell, [*case]) for cell, case in refuted.items())
        if shortest.cost <= depth:  # A later wave could only follow from a longer chain.
            break
    order = {cell: place for place, cell in enumerate(cells)}
    return sorted(shortest.findings, key=lambda finding: order[finding.cell])


class _Sieve:
    """A sieve holds the suppositions that a deeper look might refute, and draws them lazily."""

    def __init__(
        self, deducer: Deducer, suppositions: Iterable[Supposition], heartbeat: Heartbeat
    ) -> None:
        self._deducer, self._untried, self._heartbeat = deducer, suppositions, heartbeat

    def sift(self, depth: int) -> Iterator[Refutation]:
        left = []
        for supposed in self._untried:
            self._heartbeat()
            outcome = probe(self._deducer, supposed, most_waves=depth)
            if isinstance(outcome, Refutation):
                yield outcome
            elif outcome:
                left.append(supposed)
        self._untried = left


class _Shortest:
    """This keeps, of the findings weighed so far, those that take the fewest tiles to tell."""

    def __init__(self, chain_length: Callable[[Refutation], int]) -> None:
        self._chain_length = chain_length
        self.cost = ENDLESS
        self.findings: list[Finding] = []

    def weigh(self, findings: Iterable[Finding | None]) -> None:
        for finding in sorted(filter(None, findings), key=_steps)[:MOST_WEIGHED]:
            if any(each.waves > max(self.cost, 1) for each in finding.refutations):
                continue  # It has taken as many waves as the best, so it could only tie.
            cost = COST_OF_A_SECOND_ARGUMENT * (len(finding.refutations) - 1)
            for each in finding.refutations:
                if cost <= self.cost:  # A chain is slow to measure.
                    cost += self._chain_length(each)
            if cost < self.cost:
                self.cost, self.findings = cost, []
            if cost == self.cost:
                self.findings.append(finding)


def _decisive(deducer: Deducer, cell: Cell) -> Iterator[Supposition]:
    """Yield the suppositions that would decide a side by failing, with no second argument."""
    grid, tables, turns = deducer.board.grid, deducer.tables, deducer.turns(cell)
    for side in tables.undecided[deducer.known[cell]]:
        other, back = grid.far_end((cell, side))
        for is_pipe in 0, 1:
            ours = [turn for turn in turns if turn >> side & 1 == is_pipe]
            if len(ours) == 1:
                yield Supposition(cell, ours[0])
            elif deducer.forced[cell][deducer.known[cell] | tables.fact(side, bool(is_pipe))] > 0:
                theirs = [turn for turn in deducer.turns(other) if turn >> back & 1 == is_pipe]
                if len(theirs) > 1:
                    yield Supposition(cell, ours[0], side)


def _steps(finding: Finding) -> int:
    return sum(each.waves * 4 + len(each.steps) for each in finding.refutations)

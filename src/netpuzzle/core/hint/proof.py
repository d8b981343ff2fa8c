"""A proof reads deductions out of a solver's trail, each with the least evidence that forces it."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from netpuzzle.core.board import Board
from netpuzzle.core.grid import NOWHERE, Cell, Link, Side, Tile
from netpuzzle.core.hint.patterns import ELBOWS, STRAIGHTS, parts_two_ends
from netpuzzle.core.hint.reasons import Basis, DeadEnd, Deduction, Fact, Premise, Trial
from netpuzzle.core.hint.trail import Trail
from netpuzzle.core.solver.deduce import Cause, Step
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.probe import Finding, Refutation
from netpuzzle.core.solver.sides import Knowledge, side_tables

# It costs a reader this much to check each kind of evidence.
EFFORT = {
    Basis.BORDER: 1,
    Basis.WALL: 1,
    Basis.LOCKED: 3,
    Basis.VOUCHED: 4,
    Basis.SUPPOSED: 1,
    Basis.MARKED: 2,
    Basis.ENDS: 4,
    Basis.SETTLED: 5,
    Basis.BOUND: 8,
    Basis.STRAIGHTS: 8,
    Basis.ELBOWS: 8,
    Basis.ISLAND: 25,
    Basis.LOOP: 26,
}
TRIAL_EFFORT = 100
IN_THE_PICTURE = Basis.BORDER, Basis.WALL, Basis.LOCKED, Basis.VOUCHED, Basis.MARKED
RUNS = {Basis.ELBOWS: ELBOWS, Basis.STRAIGHTS: STRAIGHTS}
NO_TURN: Knowledge = -1  # No turn meets this goal.

Claim = tuple[Cell, Side | None]  # A claim is about a tile's whole turn, or one side of it.


class Proof:
    """A proof is told about `board`, which is the picture before the reader."""

    def __init__(self, board: Board, vouched: Container[Cell] = ()) -> None:
        self._board, self._vouched = board, vouched
        self.findings: dict[int, Finding] = {}  # The key is a place in the trail.
        self._tables = side_tables(board.grid.tiling)
        self._trail = Trail(board, [], vouched=vouched)
        self._trials: dict[Refutation, Trial] = {}

    def extend(self, steps: list[Step]) -> None:
        self._trail.extend(steps)

    def chain_length(self, refutation: Refutation) -> int:
        return self.trial(refutation).length

    def of_step(self, step: Step) -> Deduction:
        side, _ = self._tables.crossings[self._board.grid.parts[step.cell]][step.news][0]
        return next(self._behind(self._trail, ((step, side),), set()))

    def settling(self, cell: Cell, turn: Tile, time: int) -> Deduction:
        """Explain why the steps before `time` leave the cell this one turn."""
        return self._deduce(self._trail, (cell, None), self._tables.picture(turn), time)

    def by_ends(self, deduction: Deduction) -> Deduction | None:
        """Prove the same by the ends round the tile, which a reader sees before the solver does."""
        cell, board = deduction.cell, self._board
        facts = {
            side: Fact(side, False, Basis.ENDS)
            for side, other in enumerate(board.grid.neighbours[cell])
            if other != NOWHERE and parts_two_ends(board, (cell, side))
        }
        known = self._trail.facts(cell, deduction.time)
        facts |= {fact.side: fact for fact in known if fact.basis in IN_THE_PICTURE}
        bits = sum(self._tables.fact(side, fact.pipe) for side, fact in facts.items())
        if self._trail.fitting(cell)[bits] != deduction.turns:
            return None
        return replace(deduction, facts=tuple(facts.values()), trials=(), premises=())

    def behind(self, deduction: Deduction, seen: set[Claim]) -> Iterator[Deduction]:
        """Yield every deduction that this one rests on and that is not yet `seen`, depth first."""
        return self._behind(self._trail, deduction.premises, seen)

    def _behind(
        self, trail: Trail, premises: tuple[Premise, ...], seen: set[Claim]
    ) -> Iterator[Deduction]:
        stack = list(reversed(premises))
        while stack:
            step, side = stack.pop()
            if step.time < trail.start:
                continue
            turn, *others = trail.turns_after(step)
            if others:
                claim: Claim = step.cell, side
                goal = self._tables.fact(side, bool(turn >> side & 1))
            else:
                claim, goal = (step.cell, None), self._tables.picture(turn)
            if claim not in seen:
                seen.add(claim)
                yield (earlier := self._deduce(trail, claim, goal, step.time))
                stack += reversed(earlier.premises)

    def _deduce(self, trail: Trail, claim: Claim, goal: Knowledge, time: int) -> Deduction:
        cell, side = claim
        if side is None and goal != NO_TURN:
            time = trail.first_relied_on(cell, time)
        refutations = {
            turn: refutation
            for _, step in trail.steps_at(cell, time + 1)
            if step.cause is Cause.WHAT_IF and step.cell == cell
            for refutation in self.findings[step.time].refutations
            for turn in filter(refutation.supposed.covers, trail.fitting(cell)[0])
        }
        chosen, turns = self._least(cell, list(trail.facts(cell, time)), refutations, goal)
        rivals = self._rivals(turns, goal)
        facts = tuple(self._with_links(trail, cell, fact) for fact in chosen)
        trials = tuple(map(self.trial, dict.fromkeys(refutations[turn] for turn in rivals)))
        hardest_first = sorted(facts, key=lambda fact: -EFFORT[fact.basis])
        links = [link for fact in hardest_first for link in _grounds(cell, fact)]
        premises = self._premises(trail, links)
        for trial in trials:
            premises += trial.premises
        left = tuple(t for t in turns if not any(trial.supposed.covers(t) for trial in trials))
        return Deduction(cell, facts, trials, left, side, time, premises)

    def _least(
        self, cell: Cell, facts: list[Fact], refuted: Iterable[Tile], goal: Knowledge
    ) -> tuple[tuple[Fact, ...], tuple[Tile, ...]]:
        """Return the facts that reach the goal with the least effort, and the turns that fit."""
        fitting = self._trail.fitting(cell)
        rivals = set(self._rivals(fitting[0], goal))
        unrefuted = rivals.difference(refuted)
        bits = [self._tables.fact(fact.side, fact.pipe) for fact in facts]
        cases = []
        for count in range(len(facts) + 1):
            choices = zip(combinations(facts, count), combinations(bits, count), strict=True)
            for chosen, known in choices:
                if unrefuted.isdisjoint(turns := fitting[sum(known)]):
                    effort = sum([EFFORT[fact.basis] for fact in chosen])
                    effort += TRIAL_EFFORT * len(rivals.intersection(turns))
                    cases.append((effort, (chosen, turns)))
        return min(cases, key=lambda case: case[0])[1]

    def _rivals(self, turns: tuple[Tile, ...], goal: Knowledge) -> list[Tile]:
        return [turn for turn in turns if goal & ~self._tables.picture(turn)]

    def _with_links(self, trail: Trail, cell: Cell, fact: Fact) -> Fact:
        step = trail.step(cell, fact.side)
        if step and fact.basis is Basis.LOOP:
            return replace(fact, links=trail.way_round(cell, fact.side, step.time))
        if step and fact.basis is Basis.ISLAND:
            other = self._board.grid.neighbours[cell][fact.side]
            return replace(fact, links=trail.group(cell, step.time) + trail.group(other, step.time))
        if fact.basis in (Basis.SETTLED, Basis.BOUND) and trail is self._trail:
            grid, tile = self._board.grid, self._board.tiles[cell]
            for basis, run in RUNS.items():
                links = trail.run_behind((cell, fact.side), run)
                if links and len(links) + run.is_made_of(tile, grid.polygons[cell]) > 1:
                    return replace(fact, basis=basis, links=links)
        return fact

    def _premises(self, trail: Trail, links: Iterable[Link]) -> tuple[Premise, ...]:
        """Return the steps that decided these links. Borders and locks need none."""
        facing = self._board.grid.facing
        return tuple(
            (step, side if step.cell == cell else facing[cell][side])
            for cell, side in links
            if (step := trail.step(cell, side)) and step.is_about_its_tile
        )

    def trial(self, refutation: Refutation) -> Trial:
        """Tell a refutation as a chain of deductions."""
        if refutation not in self._trials:
            trail = Trail(self._board, refutation.steps, self._trail, self._vouched)
            dead_end, premises = self._dead_end(trail, refutation)
            chain = sorted(self._behind(trail, premises, set()), key=lambda link: link.time)
            premises += tuple(premise for link in chain for premise in link.premises)
            earlier = tuple((step, side) for step, side in premises if step.time < trail.start)
            self._trials[refutation] = Trial(
                refutation.supposed, tuple(chain), dead_end, earlier, refutation.pattern
            )
        return self._trials[refutation]

    def _dead_end(
        self, trail: Trail, refutation: Refutation
    ) -> tuple[DeadEnd, tuple[Premise, ...]]:
        flaw, cell = refutation.contradiction.flaw, refutation.contradiction.cell
        time = refutation.steps[-1].time + 1
        if flaw is Flaw.STUCK:
            stuck = self._deduce(trail, (cell, None), NO_TURN, time)
            return DeadEnd(flaw, cell, stuck.facts, stuck.trials), stuck.premises
        if flaw is Flaw.LOOP:
            side = trail.last_pipe(cell, refutation.contradiction.other, time)
            links = (*trail.way_round(cell, side, time), (cell, side))
        else:
            links = trail.group(cell, time)
        return DeadEnd(flaw, cell, links=links), self._premises(trail, links)


def _grounds(cell: Cell, fact: Fact) -> tuple[Link, ...]:
    """Return the sides that a fact takes as known."""
    if fact.basis is Basis.ENDS:
        return ()
    return fact.links[-1:] if fact.basis in RUNS else fact.links or ((cell, fact.side),)

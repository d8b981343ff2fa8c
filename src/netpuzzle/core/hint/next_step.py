"""A hint for a player who locks is the next step that follows from their locks and marks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from heapq import nsmallest
from itertools import islice

from netpuzzle.core.board import Board
from netpuzzle.core.commands import Command, FollowHint, SetMark, Withdraw
from netpuzzle.core.flow import spread
from netpuzzle.core.game import Game, Marks
from netpuzzle.core.grid import Cell, Grid
from netpuzzle.core.hint.check import check
from netpuzzle.core.hint.proof import Claim, Proof
from netpuzzle.core.hint.reasons import Choice, Deduction, Mistake, Reason
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.hint.what_if import STEPS_FOR_A_WALKTHROUGH
from netpuzzle.core.moves import Change
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.work import Heartbeat, carry_on

MOST_PAGES = 3  # Of a longer proof, the hint is only the first step.
NEAR = 4  # A hint is first sought within this many tiles of the focus.
SMALL_BOARD = 11 * 11  # All of such a board counts as near.
SHORTLIST = 24  # This many of the nearest steps are weighed against each other.
EFFORT_A_TILE_AWAY = 3
EFFORT_A_WAVE = 2
EFFORT_A_PREMISE = 6  # A premise is something that the player would have to ask "Why?" about.


@dataclass(frozen=True)
class Hint:
    reason: Reason
    wrongly_locked: bool
    proof: Proof

    def is_under_way(self, game: Game, changes: list[Change]) -> bool:
        """Say whether these changes only turn the hint's tile, which has not yet arrived."""
        cell = self.reason.cell
        only_turn_it = all(each.cell == cell and each.turns for each in changes)
        has_arrived = (game.flow.tiles[cell],) == self.reason.turns
        return only_turn_it and not (has_arrived or self.wrongly_locked or game.locks[cell])

    def rests_on(self, steps: int) -> bool:
        """Say whether the reason needs at least this many steps before it."""
        return any(islice(self.behind(), steps - 1, None))

    def behind(self) -> Iterator[Deduction]:
        """Yield the deductions that "Why?" steps back through."""
        if isinstance(self.reason, Deduction):
            yield from self.proof.behind(self.reason, set())


def command_for(hint: Hint) -> Command:
    """Return the command that takes a hint's step."""
    cell, side, turn = hint.reason.cell, hint.reason.side, hint.reason.turns[0]
    if isinstance(hint.reason, Mistake):
        return Withdraw(cells=(cell,)) if side is None else Withdraw(links=((cell, side),))
    if side is None:
        return FollowHint(cell, turn)
    return SetMark((cell, side), bool(turn >> side & 1), by_hint=True)


def next_hint(
    board: Board,
    locks: Iterable[Cell],
    focus: Cell,
    heartbeat: Heartbeat = carry_on,
    marks: Marks | None = None,
    in_view: Iterable[Cell] | None = None,
    most_pages: int = MOST_PAGES,
) -> Hint | None:
    """Return an easy step near `focus`, or None if the board is solved.

    It raises NoSolution or TooHard where `check` does.
    """
    grid, locks, marks = board.grid, set(locks), marks or {}
    verdict = check(board, locks, heartbeat, marks)
    solution, distance = verdict.solution, cache(partial(grid.distance, focus))
    wrong = set(verdict.wrong_locks) or {c for c in grid.cells if board.tiles[c] != solution[c]}
    if not wrong:
        return None
    if verdict.wrong_marks:
        cell, side = min(verdict.wrong_marks, key=lambda link: distance(link[0]))
        return Hint(Mistake(cell, (solution[cell],), side), False, Proof(board))
    for region in regions(grid, focus, in_view):
        if region is None or region & wrong:
            solver = StepwiseSolver(board, sorted(locks - wrong), marks, heartbeat, region)
            if hint := _step(
                solver, solution, wrong, distance, bool(verdict.wrong_locks), most_pages
            ):
                return hint
    cell = min(sorted(wrong), key=distance)
    if verdict.wrong_locks:
        return Hint(Mistake(cell, (solution[cell],)), True, Proof(board))
    return Hint(Choice(cell, (solution[cell],), cell in verdict.undecided), False, Proof(board))


def regions(grid: Grid, focus: Cell, in_view: Iterable[Cell] | None) -> list[set[Cell] | None]:
    """List where to look, from the nearest region outwards. None is the whole board."""
    seen = set(grid.cells if in_view is None else in_view)
    near = grid.around(focus, NEAR) & seen if len(seen) > SMALL_BOARD else set()
    return [*(each for each in (near, seen) if 0 < len(each) < len(grid.cells)), None]


def _step(
    solver: StepwiseSolver,
    solution: bytes,
    wrong: set[Cell],
    distance: Callable[[Cell], int],
    are_locked: bool,
    most_pages: int,
) -> Hint | None:
    """Explain a wrong tile if that is short, and otherwise the first step on the way to one."""
    goal = explain_one_of(wrong, solver, solution, distance, most_findings=0)
    if not goal:  # The hint is then a pattern or a what-if, whatever that goes on to settle.
        if are_locked or not (found := solver.nearest_finding(distance)):
            return None
        solver.accept(found)
        goal = solver.proof.of_step(solver.deducer.steps(len(solver.deducer.trail) - 1)[0])
    proof = solver.proof
    if _is_short(goal, proof, most_pages):
        return Hint(goal, are_locked, proof)
    if are_locked:
        return None
    return Hint(next(step for step in proof.behind(goal, set()) if not step.premises), False, proof)


def explain_one_of(
    cells: set[Cell],
    solver: StepwiseSolver,
    solution: bytes,
    distance: Callable[[Cell], int],
    most_findings: int | None = None,
) -> Deduction | None:
    """Return the reason that is easiest to follow for how any of these tiles must lie.

    Hints, lessons, reviews and practice all explain by this. It gives None if no reason can be had
    with `most_findings` patterns and what-ifs.
    """
    settled = solver.settle(cells, distance, most_findings)
    if not settled:
        return None
    (grid, tiles), proof = solver.deducer.board, solver.proof

    def remoteness(cell: Cell) -> int:
        return EFFORT_A_TILE_AWAY * distance(cell) + EFFORT_A_WAVE * settled[cell][0]

    def edge_decides(cell: Cell) -> bool:
        turns = grid.polygons[cell].turns[tiles[cell]]
        return sum(not turn & grid.closed_sides[cell] for turn in turns) == 1

    def difficulty(step: Deduction) -> tuple[bool, int]:
        effort = remoteness(step.cell) + len(step.facts) + EFFORT_A_PREMISE * len(step.premises)
        return not _is_short(step, proof), effort

    plainest = sorted(filter(edge_decides, settled)) or sorted(settled)
    shortlist = nsmallest(SHORTLIST, plainest, key=remoteness)
    steps = (proof.settling(cell, solution[cell], settled[cell][1]) for cell in shortlist)
    easiest = min(steps, key=difficulty)
    return easiest if _is_short(easiest, proof) else proof.by_ends(easiest) or easiest


def _is_short(deduction: Deduction, proof: Proof, most_pages: int = MOST_PAGES) -> bool:
    """Say whether a proof fits in `most_pages`.

    A trial has pages of its own, so it must rest on nothing but the picture.
    """
    most = 0 if deduction.trials else most_pages - 1
    return not list(islice(proof.behind(deduction, set()), most, most + 1))


def whole_reason(board: Board, locks: list[Cell], marks: Marks, cell: Cell) -> Hint | None:
    """Explain why a tile lies as it does in the solution, however many pages that takes."""
    verdict = check(board, locks, marks=marks)
    trusted = sorted(set(locks) - {*verdict.wrong_locks, cell})
    right = {link: mark for link, mark in marks.items() if link not in verdict.wrong_marks}
    solver = StepwiseSolver(board, trusted, right, carry_on)
    reason = explain_one_of({cell}, solver, verdict.solution, partial(board.grid.distance, cell))
    return Hint(reason, cell in verdict.wrong_locks, solver.proof) if reason else None


def walkthrough(board: Board, solution: bytes, several: bool) -> Iterator[Deduction | Choice]:
    """Yield every step from a bare board to this solution, each after those that it rests on."""
    solved = Board(board.grid, solution)
    solver = StepwiseSolver(solved, [], {}, carry_on, allowance=STEPS_FOR_A_WALKTHROUGH)
    deducer = solver.deducer
    settled_at: dict[Cell, int] = {}
    chosen = set()
    still_open = (cell for cell in board.grid.cells if len(deducer.turns(cell)) > 1)
    while len(settled_at) < len(solution):
        for settled in solver.waves():
            for cell in settled:
                settled_at.setdefault(cell, len(deducer.trail))
        if solver.forbid():
            continue
        findings = solver.findings()
        for finding in findings:
            solver.accept(finding)
        if findings:
            continue
        # With the allowance spent, even finding the patches again and again would take too long.
        for cell in islice(still_open, 1) if deducer.allowance < 0 else _one_a_patch(deducer):
            deducer.suppose(cell, solution[cell])
            chosen.add(cell)
    proof = solver.proof
    seen: set[Claim] = set()
    for cell, time in settled_at.items():
        if cell in chosen:
            yield Choice(cell, (solution[cell],), several)
        elif (cell, None) not in seen:
            seen.add((cell, None))
            deduction = proof.settling(cell, solution[cell], time)
            yield from sorted(proof.behind(deduction, seen), key=lambda earlier: earlier.time)
            yield deduction


def _one_a_patch(deducer: Deducer) -> list[Cell]:
    """Pick a cell in each unsettled patch, which spares a large board a search for each."""
    unseen, firsts = set(unsettled := deducer.unsettled()), []
    for first in filter(unseen.__contains__, unsettled):
        firsts.append(first)
        unseen.difference_update(spread(deducer.board.grid, [first], unseen))
    return firsts

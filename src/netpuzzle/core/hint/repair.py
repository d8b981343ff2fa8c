"""For a player who locks nothing, every hint is about a tile that lies wrong.

Such a player has no use for a proof that a tile is correct already. So the hint looks at the
solution, vouches for the tiles that lie as they should, and reasons from those as if they were
locked. Among the tiles that mend something in plain sight, it takes the one whose reason is the
simplest. For example, an elbow may have a loose end on its left, while the tiles above it and on
its right are correct and both send it a pipe. The hint rings the loose end, ticks those two
neighbours, and says which way the elbow must point.
"""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass
from functools import cache, partial

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow, spread
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.check import check
from netpuzzle.core.hint.next_step import SMALL_BOARD, Hint, explain_one_of, regions
from netpuzzle.core.hint.proof import Proof
from netpuzzle.core.hint.reasons import Basis, Choice, Deduction
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.hint.symptoms import Sign, Symptom, Symptoms
from netpuzzle.core.moves import Kind
from netpuzzle.core.work import Heartbeat, carry_on

STRAY = 4  # This many locks and marks may be slips of the hand, or have come with a link.
BY_HINTS = Kind.HINT, Kind.SOLUTION
MOST_WHAT_IFS = 2  # A tile that needs more is simply read from the solution.
SMALLEST_BREAK = 2  # A turn that puts out fewer live tiles than this needs no warning.
PROOF_REACH = 6  # On a large board, a vouched tile is proved from those this many steps around.


def works_with_locks(game: Game) -> bool:
    """Say whether more than a stray few of the locks and marks are the player's own.

    Locks that a setting makes for the player are their own: they chose to work that way, and the
    assistant's locks follow from theirs.
    """
    own_locks: dict[Cell, bool] = {}
    own_marks: dict[Cell, bool] = {}
    for move in game.moves[game.given : game.done]:
        if move.kind in (Kind.RESTART, Kind.BACK):  # These only bring back what was there.
            continue
        for change in move.changes:
            if change.flips_lock:
                own_locks[change.cell] = move.kind not in BY_HINTS
            if change.flips_marks:
                own_marks[change.cell] = move.kind not in BY_HINTS
    locks = [cell for cell in game.locked_cells() if own_locks.get(cell)]
    marks = [cell for cell, _ in game.marks() if own_marks.get(cell)]
    return len(locks) + len(marks) > STRAY


@dataclass(frozen=True)
class Repair(Hint):
    """A repair is a hint that starts from a symptom, and turns a wrong tile to mend it."""

    symptom: Symptom
    vouched: frozenset[Cell]  # The reason may take these unlocked tiles as correct.
    # These are the vouched neighbours that it cites, each with its own proof if one is at hand.
    neighbours: dict[Cell, Hint | None]
    # If the turn puts live tiles out, this many wrong ones lie together here. Otherwise it is 0.
    knot: int = 0


def next_repair(
    board: Board,
    locks: Iterable[Cell],
    focus: Cell,
    heartbeat: Heartbeat = carry_on,
    in_view: Collection[Cell] | None = None,
    warned: Container[Cell] = (),
    source: Cell | None = None,
    checked: Container[Cell] = (),
) -> Repair | None:
    """Return a hint about a wrong tile near `focus`, or None if the board is solved.

    It turns a tile of a loop or an island in view, if the player is `warned` of those tiles, and
    otherwise one of the mistakes that have just been `checked`.
    It raises NoSolution or TooHard where `check` does.
    """
    grid, locks = board.grid, set(locks)
    verdict = check(board, locks, heartbeat)
    solution, distance = verdict.solution, cache(partial(grid.distance, focus))
    if solution == board.tiles:
        return None
    right = {cell for cell in grid.cells if board.tiles[cell] == solution[cell]}
    trusted, vouched = sorted(locks & right), frozenset(right - locks - verdict.undecided)
    symptoms = Symptoms(board, solution, warned)
    urgent = {c for c in in_view or grid.cells if c in warned and symptoms.mends_a_warning(c)}
    urgent = urgent or {c for c in in_view or grid.cells if c in checked and symptoms.can_mend(c)}

    def menders(cells: Iterable[Cell]) -> set[Cell]:
        if verdict.wrong_locks:
            return set(verdict.wrong_locks).intersection(cells)
        if urgent:
            return urgent.intersection(cells)
        return {cell for cell in cells if cell not in right and symptoms.can_mend(cell)}

    reason: Deduction | Choice | None = None
    for region in regions(grid, focus, in_view):
        if cells := menders(region or grid.cells):
            near = vouched & region if region else vouched
            solver = StepwiseSolver(board, trusted, {}, heartbeat, region, near)
            if reason := explain_one_of(cells, solver, solution, distance, MOST_WHAT_IFS):
                break
    if reason:
        proof = solver.proof
    else:
        cell = min(sorted(cells), key=distance)
        reason, proof = Choice(cell, (solution[cell],), cell in verdict.undecided), Proof(board)

    cell, facts = reason.cell, reason.facts if isinstance(reason, Deduction) else ()
    if verdict.wrong_locks:
        symptom = Symptom(Sign.LOCK)
    else:
        symptom = symptoms.mended_by(cell, cited=sum(1 << fact.side for fact in facts))
    cited = [grid.neighbours[cell][fact.side] for fact in facts if fact.basis is Basis.VOUCHED]
    neighbours = _proofs(board, trusted, cited, cell, heartbeat)
    breaks = _cuts_the_flow(board, cell, solution, source)
    knot = len(spread(grid, [cell], set(grid.cells) - right)) if breaks else 0
    return Repair(reason, bool(verdict.wrong_locks), proof, symptom, vouched, neighbours, knot)


def _cuts_the_flow(board: Board, cell: Cell, solution: bytes, source: Cell | None) -> bool:
    flow = Flow(board)
    if source is not None:
        flow.move_source(source)
    before = flow.live_count
    flow.set_tiles({cell: solution[cell]})
    return before - flow.live_count >= SMALLEST_BREAK


def _proofs(
    board: Board, locks: list[Cell], cited: list[Cell], target: Cell, heartbeat: Heartbeat
) -> dict[Cell, Hint | None]:
    """Prove the cited tiles by the four rules, with nothing vouched and without the target."""
    proofs: dict[Cell, Hint | None] = dict.fromkeys(cited)
    if not cited:
        return proofs
    region = board.grid.around(target, PROOF_REACH) if len(board.tiles) > SMALL_BOARD else None
    near = [cell for cell in locks if region is None or cell in region]
    solver = StepwiseSolver(board, near, {}, heartbeat, region)
    times: dict[Cell, int] = {}
    while True:
        for settled in solver.waves(held={target}):
            for cell in proofs.keys() & settled:
                times.setdefault(cell, len(solver.deducer.trail))
        if len(times) == len(proofs) or not solver.forbid():
            break
    for cell, time in times.items():
        reason = solver.proof.settling(cell, board.tiles[cell], time)
        proofs[cell] = Hint(reason, False, solver.proof)
    return proofs

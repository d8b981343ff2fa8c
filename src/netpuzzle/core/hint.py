"""The next step for this player's position."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import nsmallest

from netpuzzle.core.board import Board
from netpuzzle.core.game import Change, Game, Kind, Marks
from netpuzzle.core.grid import Cell
from netpuzzle.core.proof import Claim, Proof
from netpuzzle.core.reasons import Choice, Deduction, Mistake, Reason
from netpuzzle.core.review import NoSolution, Review, review
from netpuzzle.core.tutor import StepwiseSolver
from netpuzzle.core.work import Checkpoint, carry_on

__all__ = ["Hint", "NoSolution", "Review", "next_hint", "review", "walkthrough"]

SHORTLIST = 24  # how many of the nearest steps are weighed against each other
EFFORT_A_TILE_AWAY = 3
EFFORT_A_WAVE = 2
EFFORT_A_PREMISE = 6  # each thing that the player would have to ask "Why?" about


@dataclass(frozen=True)
class Hint:
    reason: Reason
    wrongly_locked: bool
    proof: Proof

    def follow(self, game: Game) -> list[Change]:
        """Take the step."""
        cell, side, turn = self.reason.cell, self.reason.side, self.reason.turns[0]
        if isinstance(self.reason, Mistake):
            return game.withdraw([cell], []) if side is None else game.withdraw([], [(cell, side)])
        if side is None:
            return game.follow_hint(cell, turn)
        return game.set_mark((cell, side), bool(turn >> side & 1), Kind.HINT)

    def is_under_way(self, game: Game, changes: list[Change]) -> bool:
        """Whether these changes only turn its tile, which has not yet arrived."""
        cell = self.reason.cell
        only_turn_it = all(each.cell == cell and each.turns for each in changes)
        has_arrived = (game.flow.tiles[cell],) == self.reason.turns
        return only_turn_it and not (has_arrived or self.wrongly_locked or game.locks[cell])

    def behind(self) -> Iterator[Deduction]:
        """What "Why?" steps back through."""
        if isinstance(self.reason, Deduction):
            yield from self.proof.behind(self.reason, set())


def next_hint(
    board: Board,
    locks: Iterable[Cell],
    focus: Cell,
    checkpoint: Checkpoint = carry_on,
    marks: Marks | None = None,
) -> Hint | None:
    """The simplest step near `focus`; None on a solved board. Raises NoSolution or TooHard."""
    locks = set(locks)
    verdict = review(board, locks, checkpoint, marks)
    tiles, solution = board.tiles, verdict.solution
    wrong = set(verdict.wrong_locks) or {c for c in board.grid.cells if tiles[c] != solution[c]}
    if not wrong:
        return None
    if verdict.wrong_marks:
        cell, side = verdict.wrong_marks[0]
        return Hint(Mistake(cell, (solution[cell],), side), False, Proof(board, [], {}))
    solver = StepwiseSolver(board, sorted(locks - wrong), marks or {}, checkpoint)
    ripe = _first_ripe(solver, wrong)
    proof = solver.proof(board)
    reason: Reason
    if ripe:
        reason = _simplest(board, solution, proof, ripe, focus)
    else:
        cell = min(wrong, key=lambda cell: (board.grid.distance(cell, focus), cell))
        reason = Choice(cell, (solution[cell],), verdict.several)
    return Hint(reason, bool(verdict.wrong_locks), proof)


def _first_ripe(solver: StepwiseSolver, wrong: set[Cell]) -> dict[Cell, tuple[int, int]]:
    """The wrong cells that the plainest sufficient rules settle, each with its wave and time."""
    ripe: dict[Cell, tuple[int, int]] = {}
    while True:
        for wave, settled in enumerate(solver.waves(held=wrong)):
            for cell in wrong.intersection(settled):
                ripe.setdefault(cell, (wave, len(solver.deducer.trail)))
        if ripe or not solver.reach_further():
            return ripe


def _simplest(
    board: Board, solution: bytes, proof: Proof, ripe: dict[Cell, tuple[int, int]], focus: Cell
) -> Deduction:
    grid = board.grid

    def remoteness(cell: Cell) -> int:
        return EFFORT_A_TILE_AWAY * grid.distance(cell, focus) + EFFORT_A_WAVE * ripe[cell][0]

    def edge_decides(cell: Cell) -> bool:
        turns = grid.polygons[cell].turns[board.tiles[cell]]
        return sum(not turn & grid.closed_sides[cell] for turn in turns) == 1

    def difficulty(step: Deduction) -> int:
        return remoteness(step.cell) + len(step.facts) + EFFORT_A_PREMISE * len(step.premises)

    cells = sorted(filter(edge_decides, ripe)) or sorted(ripe)
    shortlist = nsmallest(SHORTLIST, cells, key=remoteness)
    return min(
        (proof.settling(cell, solution[cell], ripe[cell][1]) for cell in shortlist), key=difficulty
    )


def walkthrough(board: Board, solution: bytes, several: bool) -> Iterator[Deduction | Choice]:
    """Every step from a bare board to this solution, each after those that it rests on."""
    solver = StepwiseSolver(board, [], {}, carry_on)
    deducer = solver.deducer
    settled_at: dict[Cell, int] = {}
    chosen = set()
    while len(settled_at) < len(solution):
        for settled in solver.waves():
            for cell in settled:
                settled_at.setdefault(cell, len(deducer.trail))
        if not solver.reach_further():
            for cell in deducer.unsettled()[:1]:
                deducer.suppose(cell, solution[cell])
                chosen.add(cell)
    proof = solver.proof(Board(board.grid, solution))
    seen: set[Claim] = set()
    for cell, time in settled_at.items():
        if cell in chosen:
            yield Choice(cell, (solution[cell],), several)
        elif (cell, None) not in seen:
            seen.add((cell, None))
            deduction = proof.settling(cell, solution[cell], time)
            yield from sorted(proof.behind(deduction, seen), key=lambda earlier: earlier.time)
            yield deduction

"""The plainest steps of a position are the tiles that can be decided before any other."""

from collections.abc import Iterable
from itertools import islice

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.next_step import Hint
from netpuzzle.core.hint.reasons import Deduction
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.work import carry_on

LONG = 4  # A reason that rests on so many others is not read any further.


def plainest_steps(
    board: Board, locks: Iterable[Cell], marks: Marks, solution: bytes, among: set[Cell]
) -> list[Hint]:
    """Return a hint for each such tile among these, the one with the shortest reason first.

    Where the four rules decide none, the easiest pattern or the shortest what-if is brought in.
    """
    solver = StepwiseSolver(board, sorted(locks), marks, carry_on)
    settled = solver.settle(among)
    proof = solver.proof
    reasons = [proof.settling(cell, solution[cell], time) for cell, (_, time) in settled.items()]
    reasons.sort(key=lambda each: (len(each.trials), len(each.facts), each.cell))
    return sorted((Hint(each, False, proof) for each in reasons), key=lambda h: len(grounds(h)))


def grounds(step: Hint) -> list[Deduction]:
    """Return the first few deductions that a step rests on."""
    return list(islice(step.behind(), LONG))

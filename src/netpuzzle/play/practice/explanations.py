"""The plainest steps of a position, and the pages that say why one holds or an answer fails."""

from collections.abc import Iterable
from itertools import islice

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell, Grid
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.next_step import Hint, whole_reason
from netpuzzle.core.hint.reasons import Deduction
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.work import carry_on
from netpuzzle.play.learn.objections import objection_pages, objection_to
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import Page, hint_pages

LONG = 4  # A reason that rests on this many others is not read any further.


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


def step_pages(step: Hint, grid: Grid, words: Words) -> list[Page]:
    """Return a step's pages. If it only follows from a pattern next door, the pattern leads."""
    pages, behind = hint_pages(step, grid, words), grounds(step)
    is_plain = isinstance(step.reason, Deduction) and not step.reason.trials
    if is_plain and len(behind) == 1 and behind[0].trials:
        consequence, crux, *playback = pages
        text = f"{crux.text} {words('practice.decides')}"
        pages = [Page(crux.title, text, crux.marks), *playback, consequence]
    pages[0].marks.vouched = [step.reason.cell]
    return pages


def wrong_answer_pages(
    board: Board, locks: list[Cell], marks: Marks, cell: Cell, words: Words
) -> list[Page]:
    """Say what is wrong with a tile as it lies, if possible without giving the right way away."""
    grid = board.grid
    if objection := objection_to(board, cell, locks, marks):
        return objection_pages(objection, grid, words, grid.source)
    if reason := whole_reason(board, locks, marks, cell):
        return hint_pages(reason, grid, words)
    return [Page(words("rule.correction"), words("remark.hidden"), Evidence(cell))]

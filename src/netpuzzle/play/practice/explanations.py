"""The plainest steps of a position, and the pages that say why one holds or an answer fails."""

from collections.abc import Iterable
from itertools import islice

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game, Marks
from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.next_step import Hint, whole_reason
from netpuzzle.core.hint.patterns import parts_two_ends
from netpuzzle.core.hint.reasons import Deduction, Trial
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.solver.probe import Refutation, Supposition, probe
from netpuzzle.core.work import carry_on
from netpuzzle.play.learn.teacher import Remark, RemarkKind
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import Page, PageWriter, hint_pages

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
    if remark := _plain_to_see(board, set(locks), cell):
        evidence = Evidence(cell, barred=[(cell, remark.side)])
        return [Page(words("rule.correction"), remark.text(Game(board), words), evidence)]
    if trial := _refutation(board, locks, marks, cell):
        return PageWriter(grid, words, grid.source).refutation_pages(trial)
    if reason := whole_reason(board, locks, marks, cell):
        return hint_pages(reason, grid, words)
    return [Page(words("rule.correction"), words("remark.hidden"), Evidence(cell))]


def _plain_to_see(board: Board, locks: set[Cell], cell: Cell) -> Remark | None:
    """Find a side on which the tile is at odds with the edge, a locked tile or another end."""
    grid, tiles = board
    for side, other in enumerate(grid.neighbours[cell]):
        is_pipe = tiles[cell] >> side & 1
        if other == NOWHERE:
            if is_pipe and grid.beside(cell, side) == NOWHERE:
                return Remark(cell, RemarkKind.EDGE, side)
        elif other in locks and is_pipe != tiles[other] >> grid.facing[cell][side] & 1:
            return Remark(cell, RemarkKind.BLANK if is_pipe else RemarkKind.UNMET, side)
        elif is_pipe and parts_two_ends(board, (cell, side)):
            return Remark(cell, RemarkKind.ENDS, side)
    return None


def _refutation(board: Board, locks: list[Cell], marks: Marks, cell: Cell) -> Trial | None:
    """Suppose that the tile lies right, and follow that to a contradiction if the rules can."""
    solver = StepwiseSolver(board, locks, marks, carry_on)
    deducer = solver.deducer
    if board.tiles[cell] not in deducer.turns(cell):  # A wall or a mark is against it.
        return None
    deducer.pending.clear()  # Only what the supposition leads to belongs in the chain.
    found = probe(deducer, Supposition(cell, board.tiles[cell]))
    return solver.proof.trial(found) if isinstance(found, Refutation) else None

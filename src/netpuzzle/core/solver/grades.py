"""A board's grade is the plainest reasoning that finishes it.

Graded seed codes depend on what each kind of reasoning settles, so that must never change. Each is
run to a fixed point, which no order of firing can alter, and none uses the hints' patterns.
"""

from enum import StrEnum, auto

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell
from netpuzzle.core.solver.deduce import Cause, Deducer, stalled_cells
from netpuzzle.core.solver.probe import Refutation, Supposition, probe
from netpuzzle.core.work import Heartbeat, carry_on

REACH = 2  # A short what-if is followed only by the tiles within this many steps.


class Grade(StrEnum):
    SIMPLE = auto()  # The edge and neighbour rules are enough.
    TRICKY = auto()  # It takes all four rules.
    EXPERT = auto()  # It takes short what-ifs too.
    FIENDISH = auto()  # It takes long what-ifs, or search.


def grade_of(solvable: Board, heartbeat: Heartbeat = carry_on) -> Grade:
    if not left_by(Grade.SIMPLE, solvable):
        return Grade.SIMPLE
    if not left_by(Grade.TRICKY, solvable):
        return Grade.TRICKY
    return Grade.FIENDISH if left_by(Grade.EXPERT, solvable, heartbeat) else Grade.EXPERT


def left_by(grade: Grade, solvable: Board, heartbeat: Heartbeat = carry_on) -> list[Cell]:
    """Return the cells that this grade's reasoning leaves unsettled."""
    if grade is Grade.TRICKY:
        return stalled_cells(solvable)
    deducer = Deducer(solvable)
    deducer.follow_neighbours(leave_trail=False)
    if grade is Grade.EXPERT and deducer.unsettled():
        deducer.forbid_loops_and_islands()
        deducer.settle()
        while sum(_try_turns(deducer, cell) for cell in deducer.unsettled()):
            heartbeat()
    return deducer.unsettled()


def _try_turns(deducer: Deducer, cell: Cell) -> bool:
    """Try a short what-if on each turn of a tile, and say whether anything was learnt."""
    if len(turns := deducer.turns(cell)) == 1:
        return False
    near = deducer.board.grid.around(cell, REACH)
    outcomes = ((turn, probe(deducer, Supposition(cell, turn), within=near)) for turn in turns)
    left = tuple(turn for turn, outcome in outcomes if not isinstance(outcome, Refutation))
    news = deducer.tables.agreed(left) & ~deducer.known[cell]
    deducer.learn(cell, news, Cause.WHAT_IF)
    deducer.settle()
    return bool(news)

"""A question asks the player to find the next step in a position, and judges the answer.

An answer is one tile, turned some way. Clicks pass through wrong ways to reach the right one, so
nothing is judged until the player says so. The game here is a throwaway, which nothing saves.
"""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game, Marks
from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.check import check
from netpuzzle.core.hint.next_step import Hint, whole_reason
from netpuzzle.core.hint.proof import Proof
from netpuzzle.core.hint.reasons import Choice, Deduction, Rule
from netpuzzle.core.moves import Change
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.play.practice.explanations import (
    grounds,
    plainest_steps,
    step_pages,
    wrong_answer_pages,
)
from netpuzzle.play.session.signal import Signal
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import Pager


class Stage(Enum):
    ASKING = auto()
    WRONG = auto()
    AHEAD = auto()  # The tile lies right, but only another step could have shown that.
    FOUND = auto()
    SHOWN = auto()  # The player gave up.


class Question:
    """`steps` are the answers that are known to be good, the plainest first."""

    def __init__(self, board: Board, locks: list[Cell], marks: Marks, steps: list[Hint]) -> None:
        self.game = Game(board)
        self.game.set_locks(locks, True)
        for link, is_pipe in marks.items():
            self.game.set_mark(link, is_pipe)
        self.stage, self.step = Stage.ASKING, steps[0]
        self.chosen: Cell | None = None
        self.is_pointed_at = False  # The step's tile is outlined.
        self.is_missed = False  # There has been a wrong answer, or help.
        self.pager: Pager | None = None  # It explains the last answer.
        self.turned: Signal[list[Change]] = Signal()
        self.decided: Signal[bool] = Signal()  # It says once whether the player found the step.
        self._locks, self._marks = locks, marks
        self._steps = {step.reason.cell: step for step in steps}

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FOUND, Stage.SHOWN)

    def turn(self, cell: Cell, by: int) -> None:
        """Turn an open tile. Any other that was turned goes back, since an answer is one tile."""
        if self.is_over or self.game.locks[cell]:
            return
        if cell != self.chosen:
            self.take_back()
        self.stage, self.chosen, self.pager = Stage.ASKING, cell, None
        self.turned.emit(self.game.turn(cell, by))

    def take_back(self) -> None:
        """Return to the position as it was given."""
        if self.is_over:
            return
        if self.chosen is not None:
            self._lay(self.chosen, self.game.start.tiles[self.chosen])
        self.stage, self.chosen, self.pager = Stage.ASKING, None, None

    def answer(self, words: Words) -> None:
        cell, board = self.chosen, self.game.board
        if cell is None or self.stage is not Stage.ASKING:
            return
        verdict = check(board, [*self._locks, cell], marks=self._marks)
        if verdict.wrong_locks or verdict.wrong_marks:
            write = partial(wrong_answer_pages, board, self._locks, self._marks, cell)
            self.stage, self.pager = Stage.WRONG, Pager(write, words)
            self._miss()
        elif step := self._step_at(cell):
            self.step = step
            self._explain_the_step(Stage.FOUND, words)
            if not self.is_missed:
                self.decided.emit(True)
        else:
            self.stage = Stage.AHEAD

    def help(self, words: Words) -> None:
        """The first call points at the tile, and the second takes the step."""
        if self.is_over:
            return
        self.take_back()
        if self.is_pointed_at:
            self.chosen = self.step.reason.cell
            self._lay(self.chosen, self.step.reason.turns[0])
            self._explain_the_step(Stage.SHOWN, words)
        self.is_pointed_at = True
        self._miss()

    def why(self, by: int = 1) -> None:
        if self.pager:
            self.pager.step(by)

    def _step_at(self, cell: Cell) -> Hint | None:
        """Return the reason for a tile that lies right, if it is a fair answer."""
        known = self._steps.get(cell)
        if known and known.reason.turns == (self.game.flow.tiles[cell],):
            return known
        step = _reason_for(self.game.board, self._locks, self._marks, cell)
        # A what-if may be begun from any tile, so no right answer is too far ahead of one.
        is_open = known or _rule_of(self.step) is Rule.WHAT_IF
        return step if is_open or _effort(step) <= _effort(self.step) else None

    def _lay(self, cell: Cell, tile: int) -> None:
        by = self.game.grid.polygons[cell].shortest_way(self.game.flow.tiles[cell], tile)
        if by:
            self.turned.emit(self.game.turn(cell, by))

    def _explain_the_step(self, stage: Stage, words: Words) -> None:
        self.stage, self.pager = stage, Pager(partial(step_pages, self.step, self.game.grid), words)

    def _miss(self) -> None:
        if not self.is_missed:
            self.is_missed = True
            self.decided.emit(False)


def drill_question(board: Board, locks: Iterable[Cell]) -> Question | None:
    """Ask for any of the plainest steps. Return None if the position has none."""
    locks = list(locks)
    verdict = check(board, locks)
    if verdict.wrong_locks:
        return None
    left = set(board.grid.cells).difference(locks)
    steps = plainest_steps(board, locks, {}, verdict.solution, left)
    return Question(board, locks, {}, steps) if steps else None


def question_about(
    board: Board, locks: Iterable[Cell], marks: Marks, cell: Cell, heartbeat: Heartbeat = carry_on
) -> Question:
    """Ask for the step that decides this tile, or one as plain. Wrong locks and marks go.

    A tile that lies right already is turned away, so that there is something to do.
    """
    given = set(locks) - {cell}
    verdict = check(board, given, heartbeat, marks)
    locks = sorted(given.difference(verdict.wrong_locks))
    marks = {link: mark for link, mark in marks.items() if link not in verdict.wrong_marks}
    if board.tiles[cell] == verdict.solution[cell]:
        game = Game(board)
        game.turn(cell, 1)
        board = game.board
    return Question(board, locks, marks, [_reason_for(board, locks, marks, cell)])


def _reason_for(board: Board, locks: list[Cell], marks: Marks, cell: Cell) -> Hint:
    if step := whole_reason(board, locks, marks, cell):
        return step
    verdict = check(board, locks, marks=marks)
    return Hint(Choice(cell, (verdict.solution[cell],), verdict.several), False, Proof(board))


def _rule_of(step: Hint) -> Rule:
    return step.reason.rule if isinstance(step.reason, Deduction) else Rule.WHAT_IF


def _effort(step: Hint) -> tuple[bool, int]:
    return _rule_of(step) is Rule.WHAT_IF, len(grounds(step))

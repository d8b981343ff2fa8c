"""The ways into practice. Each lays a screen over the caller's."""

from collections.abc import Iterable
from functools import partial

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell
from netpuzzle.play.practice.question import Question, question_about
from netpuzzle.play.practice.rounds import Round
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.storage.store import Store
from netpuzzle.ui.practice.round_screen import RoundScreen
from netpuzzle.ui.practice.try_screen import TryScreen
from netpuzzle.ui.shell.shell import Shell


def practise(shell: Shell, idea: str | None, store: Store) -> None:
    """Start a round on one idea or, given None, a mixed round."""
    shell.stack.open(RoundScreen(shell, Round(store, idea)))


def try_step(
    shell: Shell,
    position: Board,
    locks: Iterable[Cell],
    marks: Marks,
    cell: Cell,
    is_pointed_at: bool = False,
) -> None:
    """Let the player look for the step that decides `cell`, reasoning from the locks and marks.

    Point at the tile if the position may have plainer steps, which would otherwise do as well.
    """

    def ask(question: Question) -> None:
        question.is_pointed_at = is_pointed_at
        shell.stack.open(TryScreen(shell, question))

    work = partial(question_about, position, list(locks), marks, cell)
    shell.games.jobs.start(Purpose.HINTING, work, ask)

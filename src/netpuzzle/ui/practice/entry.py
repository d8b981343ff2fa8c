"""Other screens lead into practice through these calls. Each lays a screen over the caller's."""

from collections.abc import Iterable
from functools import partial

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell
from netpuzzle.play.coach.practice import Round
from netpuzzle.play.coach.question import question_about
from netpuzzle.play.jobs import Purpose
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.practice.round_screen import RoundScreen
from netpuzzle.ui.practice.try_screen import TryScreen


def practise(context: AppContext, idea: str | None) -> None:
    """Start a round on one idea or, given None, a mixed round."""
    context.lay_over(RoundScreen(context, Round(context.games.store, idea)))


def try_step(
    context: AppContext, position: Board, locks: Iterable[Cell], marks: Marks, cell: Cell
) -> None:
    """Let the player look for the step that decides `cell`, reasoning from the locks and marks."""
    context.games.jobs.start(
        Purpose.HINTING,
        partial(question_about, position, list(locks), marks, cell),
        lambda question: context.lay_over(TryScreen(context, question)),
    )

"""What the ready screen and the play screen both offer."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from pygame import Rect

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.controls import Command
from netpuzzle.ui.kit.widgets import Button, Option, Widgets


def shared_keys(context: AppContext) -> dict[str, Command]:
    keys: dict[str, Command] = {
        "n": context.games.new,
        "m": partial(_show, context, "phone", "PhoneSheet"),
        "f1": partial(_show, context, "help", "HelpSheet"),
        "escape": partial(_show, context, "menu", "MenuSheet"),
        "b": partial(_show, context, "more_boards", "MoreBoardsSheet"),
        "ctrl+o": partial(_show, context, "open_board", "OpenSheet"),
    }
    for number, difficulty in enumerate(DIFFICULTIES, 1):
        keys[str(number)] = partial(context.games.choose_difficulty, difficulty)
    return keys


def _show(context: AppContext, module: str, sheet: str) -> None:
    """A sheet is loaded when it is first asked for: see launch.py."""
    getattr(import_module(f"netpuzzle.ui.screens.{module}"), sheet).show(context)


def show_course(context: AppContext) -> None:
    _show(context, "learn", "LearnSheet")


def sheet_buttons(context: AppContext) -> list[Button]:
    keys = shared_keys(context)
    return [
        context.button("phone", keys["m"], "M"),
        context.button("help", keys["f1"], "F1"),
        context.button("menu", keys["escape"], "Esc"),
    ]


def draw_difficulty(
    context: AppContext, widgets: Widgets, rect: Rect, pick: Callable[[str], object]
) -> None:
    games = context.games
    options = [
        Option(name, games.size_of(name).label, context.words(f"difficulty.{name}"))
        for name in DIFFICULTIES
    ]
    widgets.choice(rect, "difficulty", options, games.difficulty or "", pick)

"""What the ready screen and the play screen both offer."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.ui.kit.controls import Command
from netpuzzle.ui.kit.widgets import Button, Option, Widgets
from netpuzzle.ui.screens.menu import MenuSheet
from netpuzzle.ui.screens.open_board import OpenSheet
from netpuzzle.ui.screens.phone import PhoneSheet
from netpuzzle.ui.shell import Shell


def shared_keys(shell: Shell) -> dict[str, Command]:
    keys: dict[str, Command] = {
        "n": shell.session.new,
        "m": partial(PhoneSheet.show, shell),
        "f1": partial(_show_help, shell),
        "escape": partial(MenuSheet.show, shell),
        "ctrl+o": partial(OpenSheet.show, shell),
    }
    for number, difficulty in enumerate(DIFFICULTIES, 1):
        keys[str(number)] = partial(shell.session.choose_difficulty, difficulty)
    return keys


def _show_help(shell: Shell) -> None:
    from netpuzzle.ui.screens.help import HelpSheet  # needs numpy: see launch.py

    HelpSheet.show(shell)


def sheet_buttons(shell: Shell) -> list[Button]:
    keys = shared_keys(shell)
    return [
        shell.button("phone", keys["m"], "M"),
        shell.button("help", keys["f1"], "F1"),
        shell.button("menu", keys["escape"], "Esc"),
    ]


def draw_difficulty(
    shell: Shell, widgets: Widgets, rect: Rect, pick: Callable[[str], object]
) -> None:
    session = shell.session
    options = [
        Option(name, session.size_of(name).label, shell.words(f"difficulty.{name}"))
        for name in DIFFICULTIES
    ]
    widgets.choice(rect, "difficulty", options, session.difficulty or "", pick)

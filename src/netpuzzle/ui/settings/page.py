"""The settings, in groups."""

from functools import partial

from pygame import Rect

from netpuzzle.storage.settings import CHOICES
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Option
from netpuzzle.ui.settings.backups import back_up
from netpuzzle.ui.shell.controls import draw_switch
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.catalogue import LANGUAGES, language_name

LABEL_WIDTH = 140
GROUPS = {
    "look": ["language", "theme", "text_size", "animation", "sound"],
    "play": ["hints", "warnings", "show_clock", "larger_boards", "group_colours"],
    "mouse": ["click_turns", "right_click", "wheel"],
    "quicker": ["control", "assistant", "strokes", "locks_behind"],
}
EXPLAINED = "control", "assistant"  # A line says what each of their options does, once it is on.


class SettingsPage(PageScreen):
    title_key = "action.settings"
    width = 640

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        for group in GROUPS:
            _draw_group(shell, column, group)
        column.heading(words("settings.data"))
        column.text(words("settings.data_about"), SMALL, column.palette.muted)
        column.buttons(
            shell.button("back_up", partial(back_up, shell, self._store)),
            shell.button("restore_backup", partial(shell.show, Destination.RESTORE)),
        )


def _draw_group(shell: Shell, column: Column, group: str) -> None:
    """Draw one group under its heading: the choices first, and then the switches."""
    column.heading(shell.words(f"settings.{group}"))
    for name in GROUPS[group]:
        if name in CHOICES:
            _draw_choice(shell, column, name)
    _draw_switches(shell, column, [name for name in GROUPS[group] if name not in CHOICES])


def _draw_choice(shell: Shell, column: Column, name: str) -> None:
    row, indent = column.row(38), column.widgets.px(LABEL_WIDTH)
    label, chosen = Rect(row.topleft, (indent, row.height)), getattr(shell.settings, name)
    column.canvas.text(shell.words(f"setting.{name}"), BODY, column.palette.muted, label)
    options = [Option(value, _option_label(shell, name, value)) for value in CHOICES[name]]
    cells = Rect(label.topright, (row.w - indent, row.h))
    column.widgets.choice(cells, name, options, chosen, partial(shell.change, name))
    if name in EXPLAINED and chosen != CHOICES[name][0]:
        column.text(shell.words(f"{name}.{chosen}.about"), SMALL, column.palette.muted)


def _draw_switches(shell: Shell, column: Column, names: list[str]) -> None:
    names = [name for name in names if name != "larger_boards" or shell.games.has_room]
    for first in range(0, len(names), 2):
        cells = column.widgets.split(column.row(38), 2)
        for name, cell in zip(names[first:], cells, strict=False):
            draw_switch(shell, column.widgets, cell, name)


def _option_label(shell: Shell, name: str, value: str) -> str:
    if name == "language" and value in LANGUAGES:
        return language_name(value)
    return f"{value}%" if name == "text_size" else shell.words(f"{name}.{value}")

"""The settings, in groups."""

from functools import partial

from pygame import Rect

from netpuzzle.storage.settings import CHOICES
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Button, Option, Widgets
from netpuzzle.ui.screens.page import Page
from netpuzzle.ui.screens.restore import RestoreSheet, back_up
from netpuzzle.words.catalogue import LANGUAGES, words_in

LABEL_WIDTH = 140
GROUPS = {
    "look": ["language", "theme", "animation", "sound"],
    "play": ["hints", "warnings", "show_clock", "larger_boards", "group_colours"],
    "mouse": ["click_turns", "right_click", "wheel"],
}


def draw_switch(context: AppContext, widgets: Widgets, rect: Rect, name: str) -> None:
    button = Button(name, context.words(f"setting.{name}"), partial(context.toggle, name))
    widgets.switch(rect, button, getattr(context.settings, name))


class SettingsPage(Page):
    title_key = "action.settings"
    width = 640

    def content(self, column: Column) -> None:
        context, words = self.context, self.context.words
        for group, names in GROUPS.items():
            column.heading(words(f"settings.{group}"))
            for name in names:
                if name in CHOICES:
                    self._draw_choice(column, name)
            self._draw_switches(column, [name for name in names if name not in CHOICES])
        column.heading(words("settings.data"))
        column.text(words("settings.data_about"), SMALL, column.palette.muted)
        column.buttons(
            context.button("back_up", partial(back_up, context)),
            context.button("restore_backup", partial(RestoreSheet.show, context)),
        )

    def _draw_choice(self, column: Column, name: str) -> None:
        context, row, indent = self.context, column.row(38), column.widgets.px(LABEL_WIDTH)
        label = Rect(row.topleft, (indent, row.height))
        column.canvas.text(context.words(f"setting.{name}"), BODY, column.palette.muted, label)
        options = [Option(value, self._option_label(name, value)) for value in CHOICES[name]]
        cells, chosen = (
            Rect(label.topright, (row.w - indent, row.h)),
            getattr(context.settings, name),
        )
        column.widgets.choice(cells, name, options, chosen, partial(context.change, name))

    def _draw_switches(self, column: Column, names: list[str]) -> None:
        names = [name for name in names if name != "larger_boards" or self.games.has_room]
        for first in range(0, len(names), 2):
            cells = column.widgets.split(column.row(38), 2)
            for name, cell in zip(names[first:], cells, strict=False):
                draw_switch(self.context, column.widgets, cell, name)

    def _option_label(self, name: str, value: str) -> str:
        if name == "language" and value in LANGUAGES:
            return words_in(value)("app.language")
        return self.context.words(f"{name}.{value}")

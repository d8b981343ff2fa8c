"""Every setting, on one screen."""

from functools import partial

from pygame import Rect

from netpuzzle.problem import Problem
from netpuzzle.storage.settings import CHOICES, MAX_ADDRESS_LENGTH, is_valid
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.kit.widgets import Button, Option, Widgets
from netpuzzle.ui.screens.sheet import Sheet
from netpuzzle.words.catalogue import LANGUAGES, words_in

LABEL_WIDTH = 140


def draw_switch(context: AppContext, widgets: Widgets, rect: Rect, name: str) -> None:
    on = getattr(context.settings, name)
    flip = partial(context.toggle, name)
    widgets.switch(rect, Button(name, context.words(f"setting.{name}"), flip), on)


class SettingsSheet(Sheet):
    title_key = "action.settings"
    width = 620

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._address = TextField(context.settings.page_address, self._submit_address)
        self._refused: str | None = None

    def content(self, column: Column) -> None:
        context, words, widgets = self.context, self.context.words, column.widgets
        for name in "language", "theme", "click_turns", "right_click", "wheel", "animation":
            row, indent = column.row(38), widgets.px(LABEL_WIDTH)
            label = Rect(row.topleft, (indent, row.height))
            column.canvas.text(words(f"setting.{name}"), BODY, column.palette.text, label)
            options = [Option(value, self._option_label(name, value)) for value in CHOICES[name]]
            cells = Rect(label.topright, (row.width - indent, row.height))
            widgets.choice(
                cells, name, options, getattr(context.settings, name), partial(context.change, name)
            )
        column.space(8)
        switches = ["hints", "warnings", "show_clock", "sound", "group_colours"]
        switches += ["larger_boards"] * self.games.has_room
        for first in range(0, len(switches), 2):
            for name, cell in zip(switches[first:], widgets.split(column.row(38), 2), strict=False):
                draw_switch(context, widgets, cell, name)
        column.heading(words("setting.page_address"))
        widgets.field(column.row(), "page_address", self._address, "https://…")
        column.text(words("setting.page_address_about"), SMALL, column.palette.muted)

    def close(self) -> None:
        """An address that is refused holds the sheet open once, so that it can be mended."""
        if self._address.text != self._refused:
            self._keep_address()
        super().close()

    def _option_label(self, name: str, value: str) -> str:
        if name == "language" and value in LANGUAGES:
            return words_in(value)("app.language")
        return self.context.words(f"{name}.{value}")

    def _submit_address(self) -> None:
        self._keep_address()
        self.games.notices.confirm("note.saved")

    def _keep_address(self) -> None:
        address = self._address.text.strip()
        if "." in address and "://" not in address:
            address = f"https://{address}"
        if not is_valid("page_address", address):
            self._refused = self._address.text
            raise Problem("setting.bad_address", most=MAX_ADDRESS_LENGTH)
        self.context.change("page_address", address)

"""Controls that several screens show: a row of icons, the sizes, a switch, and the labels' form."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from netpuzzle.codes import harmless
from netpuzzle.codes.labels import MOST_CHARACTERS, Labels
from netpuzzle.play.session.switcher import SizeOffer
from netpuzzle.ui.kit.canvas import BODY, SMALL, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import TextField
from netpuzzle.ui.kit.icons import icon, pictured
from netpuzzle.ui.kit.widgets import Button, Option, Widgets
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.catalogue import Words


def draw_icons(shell: Shell, widgets: Widgets, row: Rect, names: str, align: int = 0) -> Rect:
    """Draw these actions' icons at the left of a row or, if `align` is 1, at its right.

    Returns what is left of the row.
    """
    pitch, count = row.height + widgets.px(2), len(names.split())
    overhang = widgets.px(6)  # It lines the pictures up with the row's edge.
    left = row.right - count * pitch + overhang if align else row.left - overhang
    for number, name in enumerate(names.split()):
        rect = Rect(left + number * pitch, row.top, row.height, row.height)
        is_on = name == "tools" and shell.settings.tools
        widgets.icon_button(rect, pictured(shell.action(name)), is_on)
    return Rect(
        row.left if align else left + count * pitch,
        row.top,
        row.w - count * pitch + overhang,
        row.h,
    )


def draw_sizes(
    shell: Shell,
    widgets: Widgets,
    rect: Rect,
    offers: list[SizeOffer],
    pick: Callable[[str], object],
    named: bool = False,
) -> None:
    options = [
        Option(
            each.difficulty,
            each.size.label,
            shell.words(f"difficulty.{each.difficulty}") if named else "",
            str(key),
            icon("tick") if each.is_solved else None,
        )
        for key, each in enumerate(offers, 1)
    ]
    chosen = next((each.difficulty for each in offers if each.is_open), None)
    widgets.choice(rect, "difficulty", options, chosen, pick)


def draw_switch(shell: Shell, widgets: Widgets, rect: Rect, name: str) -> None:
    button = Button(name, shell.words(f"setting.{name}"), partial(shell.toggle, name))
    widgets.switch(rect, button, getattr(shell.settings, name))


class LabelsForm:
    """Its screen calls `keep_to_the_limits` before each frame."""

    def __init__(self, labels: Labels, submit: Callable[[], object]) -> None:
        self._fields = {name: TextField(getattr(labels, name), submit) for name in MOST_CHARACTERS}
        self._drawing = labels.drawing

    def keep_to_the_limits(self) -> None:
        for name, field in self._fields.items():
            # What does not fit is the end of what was just typed, and not the end of the field.
            after = field.text[field.caret :][: MOST_CHARACTERS[name]]
            field.caret = min(field.caret, MOST_CHARACTERS[name] - len(after))
            field.text = harmless(field.text[: field.caret] + after)

    def read(self) -> Labels:
        self.keep_to_the_limits()
        return (
            Labels(*(field.text for field in self._fields.values()))
            ._replace(drawing=self._drawing)
            .tidied()
        )

    def draw(self, column: Column, words: Words) -> None:
        for name, field in self._fields.items():
            length, most = len(field.text), MOST_CHARACTERS[name]
            caption, palette = column.row(20, gap=3), column.palette
            column.canvas.text(words(f"editor.label.{name}"), SMALL, palette.muted, caption)
            colour = palette.hint if length == most else palette.muted
            column.canvas.text(f"{length} / {most}", SMALL, colour, caption, align=1)
            column.widgets.field(column.row(), name, field)
        note, canvas = self._fields["note"].text, column.canvas
        if canvas.width(note, BODY) > column.width - canvas.px(24):  # Its field cannot show it all.
            column.text(note, SMALL, column.palette.muted)


class LabelsSheet(Sheet):
    """This sheet asks for the labels of a pack or of a board, and hands them to `done`."""

    def __init__(
        self, shell: Shell, title_key: str, labels: Labels, done: Callable[[Labels], object]
    ) -> None:
        super().__init__(shell)
        self.title_key, self._done = title_key, done
        self._form = LabelsForm(labels, self._submit)
        self.controls.focus = "title"

    def prepare(self, canvas: Canvas) -> None:
        self._form.keep_to_the_limits()

    def content(self, column: Column) -> None:
        self._form.draw(column, self.shell.words)
        column.space(6)
        column.buttons(self.shell.button("done", self._submit, "Enter", primary=True))

    def _submit(self) -> None:
        labels = self._form.read()
        self.close()
        self._done(labels)

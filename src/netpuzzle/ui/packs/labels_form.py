"""The fields in which a title, an author and a note are typed."""

from collections.abc import Callable

from netpuzzle.codes.labels import MOST_CHARACTERS, Labels, checked, one_line
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.screens.sheet import Sheet
from netpuzzle.words.catalogue import Words


class LabelsForm:
    def __init__(self, labels: Labels, submit: Callable[[], object]) -> None:
        self._fields = {name: TextField(text, submit) for name, text in labels._asdict().items()}

    def read(self) -> Labels:
        """Return what was typed, or raise a Problem if some of it is too long."""
        return Labels(*(checked(name, field.text) for name, field in self._fields.items()))

    def draw(self, column: Column, words: Words) -> None:
        for name, field in self._fields.items():
            length, most = len(one_line(field.text)), MOST_CHARACTERS[name]
            caption, palette = column.row(20, gap=3), column.palette
            column.canvas.text(words(f"pack.field.{name}"), SMALL, palette.muted, caption)
            colour = palette.warning if length > most else palette.muted
            column.canvas.text(f"{length} / {most}", SMALL, colour, caption, align=1)
            column.widgets.field(column.row(), name, field)


class LabelsSheet(Sheet):
    """This sheet asks for the labels of a pack or of a board, and hands them to `done`."""

    def __init__(
        self, context: AppContext, title_key: str, labels: Labels, done: Callable[[Labels], object]
    ) -> None:
        super().__init__(context)
        self.title_key, self._done = title_key, done
        self._form = LabelsForm(labels, self._submit)
        self.controls.focus = "title"

    def content(self, column: Column) -> None:
        self._form.draw(column, self.context.words)
        column.space(6)
        column.buttons(self.context.button("done", self._submit, "Enter", primary=True))

    def _submit(self) -> None:
        labels = self._form.read()
        self.close()
        self._done(labels)

"""The fields in which a title, an author and a note are typed."""

from collections.abc import Callable

from netpuzzle.codes import harmless
from netpuzzle.codes.labels import MOST_CHARACTERS, Labels
from netpuzzle.ui.kit.canvas import BODY, SMALL, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.catalogue import Words


class LabelsForm:
    """Its screen calls `keep_to_the_limits` before each frame."""

    def __init__(self, labels: Labels, submit: Callable[[], object]) -> None:
        self._fields = {name: TextField(text, submit) for name, text in labels._asdict().items()}

    def keep_to_the_limits(self) -> None:
        for name, field in self._fields.items():
            # What does not fit is the end of what was just typed, and not the end of the field.
            after = field.text[field.caret :][: MOST_CHARACTERS[name]]
            field.caret = min(field.caret, MOST_CHARACTERS[name] - len(after))
            field.text = harmless(field.text[: field.caret] + after)

    def read(self) -> Labels:
        self.keep_to_the_limits()
        return Labels(*(field.text for field in self._fields.values())).tidied()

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

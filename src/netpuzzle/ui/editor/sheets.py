"""The editor's two small sheets: the board's title, author and note, and the list of keys."""

from netpuzzle.codes import harmless
from netpuzzle.codes.labels import MOST_CHARACTERS, Labels
from netpuzzle.play.editor.editor import Editor
from netpuzzle.ui.context import AppContext, Scope
from netpuzzle.ui.kit.canvas import BODY, SMALL, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.keys import chord_label
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.screens.sheet import Sheet

KEY_COLUMN = 0.32


class LabelsSheet(Sheet):
    """What is typed is kept at once, however the sheet is closed."""

    title_key, scope, width = "editor.action.labels", Scope.EDITOR, 520

    def __init__(self, context: AppContext, editor: Editor) -> None:
        super().__init__(context)
        self._editor = editor
        texts = editor.draft.labels._asdict()
        self._fields = {name: TextField(text, self.close) for name, text in texts.items()}
        self.controls.focus = "title"

    def prepare(self, canvas: Canvas) -> None:
        self._keep()

    def close(self) -> None:
        self._keep()
        super().close()

    def content(self, column: Column) -> None:
        words, canvas, palette = self.context.words, column.canvas, column.palette
        for name, field in self._fields.items():
            row, most = column.row(20, gap=3), MOST_CHARACTERS[name]
            canvas.text(words(f"editor.label.{name}"), SMALL, palette.muted, row)
            colour = palette.hint if len(field.text) == most else palette.muted
            canvas.text(f"{len(field.text)} / {most}", SMALL, colour, row, align=1)
            column.widgets.field(column.row(gap=10), name, field)
        note = self._fields["note"].text
        if canvas.width(note, BODY) > column.width - canvas.px(24):  # Its field cannot show it all.
            column.text(note, SMALL, palette.muted)
        column.buttons(self.context.button("done", self.close, "Enter", primary=True))
        column.space(4)

    def _keep(self) -> None:
        for name, field in self._fields.items():
            # What does not fit is the end of what was just typed, and not the end of the field.
            after = field.text[field.caret :][: MOST_CHARACTERS[name]]
            field.caret = min(field.caret, MOST_CHARACTERS[name] - len(after))
            field.text = harmless(field.text[: field.caret] + after)
        self._editor.set_labels(Labels(*(field.text.strip() for field in self._fields.values())))


class KeysSheet(Sheet):
    title_key, scope, width = "editor.action.keys", Scope.EDITOR, 620
    arrows_scroll, own_key = True, "f1"

    def __init__(self, context: AppContext, chords: dict[str, list[str]]) -> None:
        """`chords` has the keys of each action, under its name."""
        super().__init__(context)
        self._chords = chords

    def content(self, column: Column) -> None:
        words, split = self.context.words, round(column.width * KEY_COLUMN)
        column.text(words("editor.mouse"), gap=12)
        for name, chords in self._chords.items():
            first, *others = map(chord_label, chords)
            # The keys of one action share their modifier, which is written once.
            keys = " ".join([first, *(each.rpartition("+")[2] for each in others)])
            left = Column(column.widgets, column.left, column.y, split)
            right = Column(column.widgets, column.left + split, column.y, column.width - split)
            left.text(keys.replace("Space", words("help.space")), BODY, column.palette.muted, gap=2)
            right.text(words(f"editor.action.{name}"), gap=2)
            column.y = max(left.y, right.y)
        column.space(8)

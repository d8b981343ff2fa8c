"""The editor's two small sheets: the board's title, author and note, and the list of keys."""

from netpuzzle.play.editor.editor import Editor
from netpuzzle.ui.context import AppContext, Scope
from netpuzzle.ui.kit.canvas import BODY, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.keys import chord_label
from netpuzzle.ui.packs.labels_form import LabelsForm
from netpuzzle.ui.screens.sheet import Sheet

KEY_COLUMN = 0.32


class DraftLabelsSheet(Sheet):
    """What is typed is kept at once, however the sheet is closed."""

    title_key, scope, width = "editor.action.labels", Scope.EDITOR, 520

    def __init__(self, context: AppContext, editor: Editor) -> None:
        super().__init__(context)
        self._editor = editor
        self._form = LabelsForm(editor.draft.labels, self.close)
        self.controls.focus = "title"

    def prepare(self, canvas: Canvas) -> None:
        self._editor.set_labels(self._form.read())

    def close(self) -> None:
        self._editor.set_labels(self._form.read())
        super().close()

    def content(self, column: Column) -> None:
        self._form.draw(column, self.context.words)
        column.space(6)
        column.buttons(self.context.button("done", self.close, "Enter", primary=True))
        column.space(4)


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

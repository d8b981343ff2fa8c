"""The editor's two small sheets: the board's title, author and note, and the list of keys."""

from netpuzzle.play.editor.editor import Editor
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.shell.actions import EVERYWHERE
from netpuzzle.ui.shell.keys import draw_key_rows
from netpuzzle.ui.shell.labels_form import LabelsForm
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell

KEY_COLUMN = 0.32


class DraftLabelsSheet(Sheet):
    """What is typed is kept at once, however the sheet is closed."""

    title_key, window_keys, width = "editor.action.labels", EVERYWHERE, 520

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self._editor = editor
        self._form = LabelsForm(editor.draft.labels, self.close)
        self.controls.focus = "title"

    def prepare(self, canvas: Canvas) -> None:
        self._editor.set_labels(self._form.read())

    def close(self) -> None:
        self._editor.set_labels(self._form.read())
        super().close()

    def content(self, column: Column) -> None:
        self._form.draw(column, self.shell.words)
        column.space(6)
        column.buttons(self.shell.button("done", self.close, "Enter", primary=True))
        column.space(4)


class KeysSheet(Sheet):
    title_key, window_keys, width = "editor.action.keys", EVERYWHERE, 620
    arrows_scroll, own_key = True, "f1"

    def __init__(self, shell: Shell, rows: list[list[str]]) -> None:
        super().__init__(shell)
        self._rows = rows

    def content(self, column: Column) -> None:
        column.text(self.shell.words("editor.mouse"), gap=12)
        draw_key_rows(column, self._rows, KEY_COLUMN)

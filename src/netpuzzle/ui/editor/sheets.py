"""The editor's sheets: the board's labels, the list of keys, and the ways to hand a board on."""

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.core.game import Game
from netpuzzle.play.editor.editor import Editor
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.render.position import draw_board
from netpuzzle.ui.kit.canvas import SMALL, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.actions import EVERYWHERE
from netpuzzle.ui.shell.controls import LabelsForm
from netpuzzle.ui.shell.keys import draw_key_rows
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.sharing import ShareSheet
from netpuzzle.ui.shell.shell import Shell

KEY_COLUMN = 0.32
PICTURE_HEIGHT = 220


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


class DraftShareSheet(ShareSheet):
    title_key, window_keys, own_key = "editor.action.share", EVERYWHERE, "s"

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self._editor, self._game = editor, Game(editor.hand_on())

    @property
    def board(self) -> tuple[codes.Puzzle, Labels]:
        return codes.Puzzle(self._game.start), self._editor.draft.all_labels

    def content(self, column: Column) -> None:
        words, room = self.shell.words, column.row(PICTURE_HEIGHT)
        camera = Camera(self._game.grid, zooms=False)
        camera.place(room, column.canvas.scale)
        draw_board(column.canvas, camera, self._game)
        again = Button("scramble", words("editor.scramble"), self._scramble_again)
        column.buttons(pictured(again, "play_again"))
        copy_code, *others = self.ways()
        column.buttons(copy_code._replace(primary=True))
        for button in others:
            column.buttons(button)
        column.text(words("editor.no_record"), SMALL, column.palette.muted)

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.chord == "ctrl+c":
            self.copy_code()
        else:
            super().handle(event)

    def _scramble_again(self) -> None:
        self._editor.scramble_again()
        self._game = Game(self._editor.hand_on())

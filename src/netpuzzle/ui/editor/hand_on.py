"""The sheet that shows a finished board scrambled, and the ways to hand it on."""

import json

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.core.game import Game
from netpuzzle.play.editor.editor import Editor
from netpuzzle.ui.actions import EVERYWHERE
from netpuzzle.ui.board.geometry.camera import Camera
from netpuzzle.ui.board.render.position import draw_board
from netpuzzle.ui.context import AppContext, Destination
from netpuzzle.ui.icons import pictured
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.screens.share import print_board, save_to_downloads
from netpuzzle.ui.screens.sheet import Sheet

PICTURE_HEIGHT = 220


class HandOnSheet(Sheet):
    title_key, window_keys, width, own_key = "editor.action.share", EVERYWHERE, 440, "s"

    def __init__(self, context: AppContext, editor: Editor) -> None:
        super().__init__(context)
        self._editor, self._labels = editor, editor.draft.labels
        self._game = Game(editor.hand_on())
        self._file_name = f"net-{self._labels.title or editor.draft.size}"

    def content(self, column: Column) -> None:
        words, room = self.context.words, column.row(PICTURE_HEIGHT)
        camera = Camera(self._game.grid, zooms=False)
        camera.place(room, column.canvas.scale)
        draw_board(column.canvas, camera, self._game)
        again = Button("scramble", words("editor.scramble"), self._scramble_again)
        column.buttons(pictured(again, "play_again"))
        for button in self._ways():
            column.buttons(button)
        column.text(words("editor.no_record"), SMALL, column.palette.muted)

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.chord == "ctrl+c":
            self._copy()
        else:
            super().handle(event)

    def _ways(self) -> list[Button]:
        button = self.context.button
        return [
            button("copy_code", self._copy, "Ctrl+C", primary=True),
            button("add_to_pack", self._add_to_pack),
            button("print", self._print),
            button("export", self._export),
        ]

    def _scramble_again(self) -> None:
        self._editor.scramble_again()
        self._game = Game(self._editor.hand_on())

    def _copy(self) -> None:
        self.context.copy(codes.game_id(self._game.start))

    def _export(self) -> None:
        fields = as_hexapipes(self._game.start)
        if any(self._labels):
            fields["comment"] = " · ".join(filter(None, self._labels))
        content = json.dumps(fields, ensure_ascii=False).encode()
        save_to_downloads(self.context, self._file_name, ".json", content)

    def _add_to_pack(self) -> None:
        self.context.show(Destination.ADD_TO_PACK, codes.Puzzle(self._game.start), self._labels)

    def _print(self) -> None:
        print_board(self.context, codes.Puzzle(self._game.start), self._file_name, self._labels)

"""Ways to hand the open board to somebody else."""

import json
from functools import partial

from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.play.jobs import Purpose
from netpuzzle.storage.exports import export
from netpuzzle.ui.actions import action_button
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.screens.sheet import Sheet
from netpuzzle.ui.screens.win import result_line


class ShareSheet(Sheet):
    title_key = "action.share"
    width = 440

    def content(self, column: Column) -> None:
        context, result = self.context, self.games.active.result
        buttons = [
            action_button(context, "copy_code"),
            action_button(context, "copy_position"),
            context.button("print", self._print),
            context.button("export", self._export),
        ]
        if result:
            copy = partial(context.copy, result_line(context, result))
            buttons.insert(0, context.button("copy_result", copy))
        for button in buttons:
            column.widgets.buttons(column.row(gap=3), button)
            column.text(context.words(f"share.{button.name}"), SMALL, column.palette.muted, gap=12)

    def _export(self) -> None:
        self._hand_over(".json", json.dumps(as_hexapipes(self.games.active.puzzle.board)).encode())

    def _print(self) -> None:
        puzzle, words = self.games.active.puzzle, self.context.words

        def work(heartbeat: Heartbeat) -> bytes:
            from netpuzzle.paper.pages import as_pdf  # The PDF library is slow to load.

            return as_pdf([puzzle], words, heartbeat=heartbeat)

        self.games.jobs.start(Purpose.FILING, work, partial(self._hand_over, ".pdf"))

    def _hand_over(self, suffix: str, content: bytes) -> None:
        active = self.games.active
        path = export(f"net-{active.puzzle.code or active.size}", suffix, content)
        self.games.notices.explain(Message("note.exported", path=path))

"""Ways to hand the open board to somebody else."""

import json
from functools import partial

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.labels import NO_LABELS, Labels
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.play.jobs import Purpose
from netpuzzle.storage.folders import export
from netpuzzle.ui.context import AppContext, Destination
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
            context.action("copy_code"),
            context.action("copy_position"),
            context.button("print", self._print),
            context.button(
                "add_to_pack",
                partial(
                    context.show,
                    Destination.ADD_TO_PACK,
                    self.games.active.puzzle,
                    context.shelf.labels,
                ),
            ),
            context.button("export", self._export),
        ]
        if result:
            copy = partial(context.copy, result_line(context, result))
            buttons.insert(0, context.button("copy_result", copy))
        for button in buttons:
            column.widgets.buttons(column.row(gap=3), button)
            column.text(context.words(f"share.{button.name}"), SMALL, column.palette.muted, gap=12)

    def _export(self) -> None:
        content = json.dumps(as_hexapipes(self.games.active.puzzle.board)).encode()
        save_to_downloads(self.context, self._name, ".json", content)

    def _print(self) -> None:
        print_board(self.context, self.games.active.puzzle, self._name, self.context.shelf.labels)

    @property
    def _name(self) -> str:
        return f"net-{self.games.active.puzzle.code or self.games.active.size}"


def print_board(
    context: AppContext, puzzle: codes.Puzzle, name: str, labels: Labels = NO_LABELS
) -> None:
    words, address = context.words, context.settings.page_address

    def work(heartbeat: Heartbeat) -> bytes:
        from netpuzzle.paper.pages import as_pdf  # The PDF library is slow to load.

        return as_pdf([puzzle], words, labels=[labels], address=address, heartbeat=heartbeat)

    context.games.jobs.start(
        Purpose.FILING, work, partial(save_to_downloads, context, name, ".pdf")
    )


def save_to_downloads(context: AppContext, name: str, suffix: str, content: bytes) -> None:
    context.games.notices.explain(Message("note.exported", path=export(name, suffix, content)))

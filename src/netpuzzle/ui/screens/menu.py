"""The menu: daily boards, other boards, records, settings, and the games left unfinished."""

import json
from collections.abc import Callable
from datetime import date
from functools import partial

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.play.commands import (
    Restart,
)
from netpuzzle.play.dailies import CHALLENGE, daily_sizes
from netpuzzle.play.jobs import Purpose
from netpuzzle.storage.exports import export
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.widgets import Option
from netpuzzle.ui.screens.common import shared_keys
from netpuzzle.ui.screens.game_list import GameList
from netpuzzle.ui.screens.more_boards import MoreBoardsSheet
from netpuzzle.ui.screens.open_board import OpenSheet
from netpuzzle.ui.screens.records import RecordsSheet
from netpuzzle.ui.screens.settings import SettingsSheet
from netpuzzle.ui.screens.sheet import Sheet
from netpuzzle.words.kinds import kind_text


class MenuSheet(Sheet):
    title_key = "action.menu"

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._game_list = GameList(context, partial(self._then_play, self.games.resume))
        self._daily = [self._daily_option(*each) for each in daily_sizes(date.today()).items()]

    def content(self, column: Column) -> None:
        context, words, button = self.context, self.context.words, self.context.button
        restart = (
            partial(self._then_play, self.games.active.play, Restart())
            if context.controller.game.done
            else None
        )
        column.buttons(
            button("open", partial(OpenSheet.show, context), "Ctrl+O"),
            button("more_boards", partial(MoreBoardsSheet.show, context), "B"),
        )
        column.buttons(
            button("copy_code", context.copy_code, "Ctrl+C"),
            button("copy_position", context.copy_position),
        )
        column.buttons(
            button("records", partial(RecordsSheet.show, context)),
            button("settings", partial(SettingsSheet.show, context)),
        )
        column.buttons(button("restart", restart), button("export", self._export))
        column.buttons(button("print", self._print), button("quit", context.quit, "Ctrl+Q"))
        column.heading(words("menu.daily"))
        open_daily = partial(self._then_play, self.games.open_daily)
        column.widgets.choice(column.row(52), "daily", self._daily, None, open_daily)
        challenge = kind_text(daily_sizes(date.today())[CHALLENGE], words)
        column.text(words("menu.challenge", kind=challenge), SMALL, column.palette.muted)
        self._game_list.draw(column)

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.chord in ("ctrl+o", "b"):
            shared_keys(self.context)[event.chord]()
        else:
            super().handle(event)

    def _export(self) -> None:
        self._hand_over(".json", json.dumps(as_hexapipes(self.games.active.puzzle.board)).encode())

    def _print(self) -> None:
        puzzle, words = self.games.active.puzzle, self.context.words

        def work(heartbeat: Heartbeat) -> bytes:
            from netpuzzle.paper.pages import as_pdf  # The PDF library is slow to load.

            return as_pdf([puzzle], words, heartbeat=heartbeat)

        self.games.jobs.start(Purpose.PRINTING, work, partial(self._hand_over, ".pdf"))

    def _hand_over(self, suffix: str, content: bytes) -> None:
        active = self.games.active
        path = export(f"net-{active.puzzle.code or active.size}", suffix, content)
        self.games.notices.explain(Message("note.exported", path=path))

    def _daily_option(self, name: str, size: codes.Size) -> Option:
        words = self.context.words
        done = self.games.store.records.solved_daily(str(size), date.today())
        return Option(name, size.label + " ✓" * done, words(f"difficulty.{name}"))

    def _then_play(self, command: Callable[..., object], *arguments: object) -> None:
        try:
            command(*arguments)
        finally:
            self.context.play()

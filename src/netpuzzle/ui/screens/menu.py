"""The menu: daily boards, other boards, records, settings, and the games left unfinished."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import islice

from netpuzzle import codes
from netpuzzle.ui.kit.canvas import BODY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Button, Option
from netpuzzle.ui.play.sitting import label_of
from netpuzzle.ui.screens.open_board import CustomSheet, OpenSheet
from netpuzzle.ui.screens.records import RecordsSheet
from netpuzzle.ui.screens.settings import SettingsSheet
from netpuzzle.ui.screens.sheet import Sheet
from netpuzzle.ui.shell import Shell
from netpuzzle.words.catalogue import clock_text

GAMES_AT_A_TIME = 5


class MenuSheet(Sheet):
    title_key = "action.menu"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unread = self.session.unfinished()
        self._games = list(islice(self._unread, GAMES_AT_A_TIME + 1))
        self._shown = GAMES_AT_A_TIME
        self.session.records.refresh()
        self._summaries = self.session.records.summaries()

    def content(self, column: Column) -> None:
        shell, words, button = self.shell, self.shell.words, self.shell.button
        restart = partial(self._then_play, shell.table.restart) if shell.table.game.done else None
        column.buttons(
            button("open", partial(OpenSheet.show, shell), "Ctrl+O"),
            button("custom", partial(CustomSheet.show, shell)),
        )
        column.buttons(
            button("copy_code", shell.copy_code, "Ctrl+C"),
            button("copy_position", shell.copy_position),
        )
        column.buttons(
            button("records", partial(RecordsSheet.show, shell)),
            button("settings", partial(SettingsSheet.show, shell)),
        )
        column.buttons(button("restart", restart), button("quit", shell.quit, "Ctrl+Q"))
        column.heading(words("menu.daily"))
        options = [self._daily_option(name) for name in codes.DIFFICULTIES]
        open_daily = partial(self._then_play, self.session.open_daily)
        column.widgets.choice(column.row(52), "daily", options, None, open_daily)
        column.heading(words("menu.unfinished"))
        self._list_games(column)

    def _daily_option(self, difficulty: str) -> Option:
        size, words = codes.Size.of_difficulty(difficulty), self.shell.words
        summary = self._summaries.get(size)
        done = summary and any(record.daily == date.today() for record in summary.solved)
        return Option(difficulty, size.label + " ✓" * bool(done), words(f"difficulty.{difficulty}"))

    def _list_games(self, column: Column) -> None:
        words = self.shell.words
        if not self._games:
            column.text(words("menu.none_unfinished"), BODY, column.palette.muted)
        for number, (attempt, slot) in enumerate(self._games[: self._shown]):
            progress = words(
                "menu.progress",
                connected=attempt.connected,
                total=len(attempt.puzzle.board.tiles),
                time=clock_text(attempt.seconds),
            )
            resume = partial(self._then_play, self.session.resume, attempt, slot)
            column.buttons(Button(f"game.{number}", label_of(attempt.puzzle), resume, progress))
        if len(self._games) > self._shown:
            column.buttons(self.shell.button("older", self._show_older))

    def _show_older(self) -> None:
        if self.controls.focus:
            self.controls.focus = f"game.{self._shown}"
        self._games += islice(self._unread, GAMES_AT_A_TIME)
        self._shown += GAMES_AT_A_TIME

    def _then_play(self, command: Callable[..., object], *arguments: object) -> None:
        try:
            command(*arguments)
        finally:
            self.shell.play()

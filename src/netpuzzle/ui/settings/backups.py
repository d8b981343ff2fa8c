"""Backing up, restoring, and the question before quitting with work that is not saved."""

from functools import partial
from pathlib import Path

from netpuzzle import codes
from netpuzzle.codes.listing import file_named
from netpuzzle.message import Message
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.storage.backup import (
    SUFFIX,
    export_backup,
    folders_besides,
    read_backup,
    restore,
    write_unsaved,
)
from netpuzzle.storage.folders import downloads_folder
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Fact
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import TextField
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell

BACKUPS_LISTED = 4


def back_up(shell: Shell, store: Store) -> None:
    games = shell.games
    games.active.save_clock()
    games.jobs.start(Purpose.FILING, partial(export_backup, store), games.notices.explain)


class RestoreSheet(Sheet):
    """It offers a file that was dropped on the window, or else the backups among the downloads."""

    title_key = "restore.title"

    def __init__(self, shell: Shell, dropped: Path | None = None, *, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self._path = TextField(str(dropped or ""), self._restore_typed)
        found = [] if dropped else sorted(downloads_folder().glob(f"*{SUFFIX}"), reverse=True)
        self._found = found[:BACKUPS_LISTED]

    def content(self, column: Column) -> None:
        words = self.shell.words
        column.text(words("restore.about"), BODY, column.palette.muted)
        for number, path in enumerate(self._found):
            name = codes.excerpt(path.name, 48)
            column.buttons(Button(f"backup.{number}", name, partial(self._restore, path)))
        column.text(words("restore.path"), SMALL, column.palette.muted, gap=4)
        column.widgets.field(column.row(), "path", self._path)
        callback = self._restore_typed if self._path.text.strip() else None
        column.buttons(self.shell.button("merge", callback, "Enter", primary=True))

    def _restore_typed(self) -> None:
        if name := codes.unwrap(self._path.text):
            self._restore(file_named(name) or Path(codes.harmless(name)))

    def _restore(self, path: Path) -> None:
        self.games.jobs.start(Purpose.FILING, partial(read_backup, self._store, path), self._merge)

    def _merge(self, facts: list[Fact]) -> None:
        self.games.jobs.start(Purpose.MERGING, lambda _: restore(self._store, facts), self._report)

    def _report(self, news: Message) -> None:
        self.games.notices.explain(news)
        self.close()


class UnsavedSheet(Sheet):
    title_key = "unsaved.title"

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        elsewhere = folders_besides(self._store.database.path.parent)[0]
        self._folder = TextField(str(elsewhere), self._back_up)
        self._written: Message | None = None

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        if self._written:
            column.text(words.say(self._written), BODY)
            column.text(words("unsaved.restore_it"), BODY, column.palette.muted)
            column.buttons(shell.button("quit", shell.quit_regardless, "Enter", primary=True))
        elif self._store.database.failure:
            column.text(words("unsaved.about"), BODY)
            column.text(words("unsaved.folder"), SMALL, column.palette.muted, gap=4)
            column.widgets.field(column.row(), "folder", self._folder)
            column.buttons(shell.button("back_up", self._back_up, "Enter", primary=True))
            column.buttons(
                shell.button("stay", self.close, "Esc"),
                shell.button("quit_unsaved", shell.quit_regardless),
            )
        else:
            column.text(words("unsaved.saved_now"), BODY)
            column.buttons(shell.button("quit", shell.quit, "Enter", primary=True))

    def _back_up(self) -> None:
        folder = Path(codes.harmless(codes.unwrap(self._folder.text))).expanduser()
        work = partial(write_unsaved, self._store, folder)
        self.games.jobs.start(Purpose.FILING, work, self._note_as_written)

    def _note_as_written(self, news: Message) -> None:
        self._written, self.controls.focus = news, None
        self.games.notices.clear_note()

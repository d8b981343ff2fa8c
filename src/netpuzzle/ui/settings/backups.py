"""Backing up to a file, and taking a backup in."""

from functools import partial
from pathlib import Path

from netpuzzle import codes
from netpuzzle.codes.files import file_named
from netpuzzle.message import Message
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.storage.backup import SUFFIX, export_backup, read_backup, restore
from netpuzzle.storage.folders import downloads_folder
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Fact
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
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

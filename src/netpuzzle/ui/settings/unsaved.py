"""Asks before the window closes on work that the disk has refused."""

from functools import partial
from pathlib import Path

from netpuzzle import codes
from netpuzzle.message import Message
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.storage.backup import folders_besides, write_unsaved
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell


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

"""Handing boards to somebody else: the Share sheet, and the files that it writes."""

import json
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.labels import Labels
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message, summed_up
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.storage.folders import export
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Destination, Shell


class ShareSheet(Sheet):
    """The ways to hand one board on. The game and the editor each say which board that is."""

    title_key, width = "action.share", 440

    @property
    @abstractmethod
    def board(self) -> tuple[codes.Puzzle, Labels]: ...

    def ways(self) -> list[Button]:
        button = self.shell.button
        return [
            button("copy_code", self.copy_code, "Ctrl+C"),
            button("print", self._print),
            button("add_to_pack", lambda: self.shell.show(Destination.ADD_TO_PACK, *self.board)),
            button("export", self._export),
        ]

    def copy_code(self) -> None:
        puzzle, _ = self.board
        self.shell.copy(str(puzzle.code or codes.game_id(puzzle.board)))

    @property
    def _file_name(self) -> str:
        puzzle, labels = self.board
        return f"net-{puzzle.code or labels.title or puzzle.size}"

    def _print(self) -> None:
        print_boards(self.shell, self._file_name, [self.board])

    def _export(self) -> None:
        puzzle, labels = self.board
        fields = as_hexapipes(puzzle.board)
        if any(labels):
            fields["comment"] = " · ".join(filter(None, labels))
        content = json.dumps(fields, ensure_ascii=False).encode()
        save_to_downloads(self.shell, self._file_name, ".json", content)


def copy_result(shell: Shell, text: str) -> None:
    clipboard.copy(text)
    shell.games.notices.explain(Message("win.shared"))


def print_boards(
    shell: Shell,
    name: str,
    boards: Iterable[tuple[codes.Puzzle, Labels]],
    cover: Labels | None = None,
) -> None:
    """Write a PDF where downloads go. With a `cover`, it is a booklet."""
    words, address = shell.words, shell.settings.page_address
    remarks: list[Message] = []

    def work(heartbeat: Heartbeat) -> bytes:
        from netpuzzle.paper.pages import as_pdf  # The PDF library is slow to load.

        puzzles, labels = zip(*boards, strict=True)
        return as_pdf(
            puzzles,
            words,
            labels=labels,
            cover=cover,
            address=address,
            warn=remarks.append,
            heartbeat=heartbeat,
        )

    save = partial(save_to_downloads, shell, name, ".pdf", remarks=remarks)
    shell.games.jobs.start(Purpose.FILING, work, save)


def save_to_downloads(
    shell: Shell, name: str, suffix: str, content: bytes, remarks: Sequence[Message] = ()
) -> None:
    saved = Message("note.exported", path=export(name, suffix, content))
    if remarks:
        saved = Message("pack.saved_but", saved=saved, remark=summed_up(remarks))
    shell.games.notices.explain(saved)

"""Handing boards to somebody else: the Share sheet, and the files that it writes."""

import json
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.labels import Labels
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.paper.layouts import PrintJob
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.problem import Problem
from netpuzzle.storage.folders import export
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.sdl import open_outside
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.actions import EVERYWHERE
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
        print_boards(self.shell, [self.board], {self._file_name: PrintJob()})

    def _export(self) -> None:
        puzzle, labels = self.board
        fields = as_hexapipes(puzzle.board)
        extras = {"comment": " · ".join(filter(None, labels.words)), "drawing": labels.drawing}
        fields |= {name: text for name, text in extras.items() if text}
        content = json.dumps(fields, ensure_ascii=False).encode()
        save_to_downloads(self.shell, ".json", {self._file_name: content})


def copy_result(shell: Shell, text: str) -> None:
    clipboard.copy(text)
    shell.games.notices.explain(Message("win.shared"))


def print_boards(
    shell: Shell, boards: Iterable[tuple[codes.Puzzle, Labels]], jobs: Mapping[str, PrintJob]
) -> None:
    """Write a PDF for each name where downloads go. The first one's remarks do for all."""
    words, address = shell.words, shell.settings.page_address
    remarks: dict[str, list[Message]] = {name: [] for name in jobs}

    def work(heartbeat: Heartbeat) -> dict[str, bytes]:
        from netpuzzle.paper.pages import as_pdf  # The PDF library is slow to load.

        puzzles, labels = zip(*boards, strict=True)
        return {
            name: as_pdf(
                puzzles,
                words,
                job._replace(address=address),
                labels,
                remarks[name].append,
                heartbeat,
            )
            for name, job in jobs.items()
        }

    save = partial(save_to_downloads, shell, ".pdf", remarks=next(iter(remarks.values())))
    shell.games.jobs.start(Purpose.FILING, work, save)


def save_to_downloads(
    shell: Shell, suffix: str, files: Mapping[str, bytes], remarks: Sequence[Message] = ()
) -> None:
    paths = [export(name, suffix, content) for name, content in files.items()]
    ReportSheet.show(shell, remarks, paths)


class ReportSheet(Sheet):
    """This tells what was saved, with the way to it, and whatever was left out or cut."""

    window_keys, arrows_scroll = EVERYWHERE, True

    def __init__(
        self, shell: Shell, remarks: Sequence[Message], paths: Sequence[Path] = ()
    ) -> None:
        super().__init__(shell)
        self._remarks, self._paths = remarks, paths
        self.title_key = "report.saved" if paths else "report.remarks"

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        for number, path in enumerate(self._paths, 1):
            open_it = partial(_open, path)
            column.buttons(Button(f"file.{number}", path.name, open_it, words("report.open")))
        if self._paths:
            folder = self._paths[0].parent
            column.text(words("report.folder", path=folder), SMALL, column.palette.muted)
            column.buttons(shell.button("open_folder", partial(_open, folder)))
        for remark in self._remarks:
            column.text(words.say(remark))
        column.buttons(shell.button("done", self.close, "Enter", primary=True))
        column.space(4)


def _open(path: Path) -> None:
    if not open_outside(path.as_uri()):
        raise Problem("report.cannot_open")

"""Reads and writes a pack's file, which is a list of boards with its labels in comments.

    # Pack: Friday puzzles
    # Author: Class 5

    # Title: A warm-up
    # Note: Start in a corner.
    5x5-friday

Labels belong to the pack from `# Pack:` until the first `# Title:` or board, and after that to the
board below them. Whatever reads a list therefore reads a pack's boards, and skips the rest.
"""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple

from netpuzzle.codes.labels import Labels
from netpuzzle.codes.lines import DELIMITERS, quoted
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.size import Size
from netpuzzle.codes.text import trim

SUFFIX = ".txt"
MOST_BOARDS = 1000
MOST_TILES = 1_000_000  # Making that many takes about a quarter of a minute.
_FIELDS = {
    "pack": "pack",
    "title": "title",
    "author": "author",
    "note": "note",
    "drawing": "drawing",
    "сборник": "pack",
    "название": "title",
    "автор": "author",
    "заметка": "note",
}
# A chat may have put the sender's name in front.
_LABEL = re.compile(r"(?:[^#:]{1,40}: (?=#))?(#*+)\s*+([^\W\d]{1,20})\s*+:(?!//)(.*)", re.DOTALL)
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')


class LabelLine(NamedTuple):
    is_comment: bool
    name: str
    value: str

    @property
    def field(self) -> str:
        """This is empty if no label has that name."""
        return _FIELDS.get(self.name.casefold(), "")


def label_line_in(line: str) -> LabelLine | None:
    """Split `# Name: value`, which a spreadsheet may have quoted or put after empty cells."""
    line = trim(line.lstrip(DELIMITERS))
    cell = _QUOTED_CELL.match(line)
    match = _LABEL.fullmatch(cell[1].replace('""', '"') if cell else line)
    return LabelLine(bool(match[1]), match[2], match[3]) if match else None


def seeded(size: Size, pack: Labels, number: int) -> SeedCode:
    """Give a bare size its seed in a pack, so that all who open the pack get the same board."""
    return SeedCode(size, hashlib.sha256(f"{number} {pack.title}".encode()).hexdigest()[:6])


def pack_text(labels: Labels, boards: Iterable[tuple[str, Labels]]) -> str:
    """Write a pack's file. Each board is given as its code and its labels."""
    return "\n".join([_label_lines("Pack", labels), *(board_text(*board) for board in boards)])


def board_text(code: str, labels: Labels) -> str:
    """A seed that could pass for a shorter one with a remark is written in quotes."""
    is_plain = re.fullmatch(r"[\w.+:-]*[^\W_]", code)
    return f"{_label_lines('Title', labels) * any(labels)}{code if is_plain else quoted(code)}\n"


def _label_lines(heading: str, labels: Labels) -> str:
    """The first line is written even if it is empty, because it says whose the others are."""
    title, *others = labels.tidied()
    named = zip(("Author", "Note", "Drawing"), others, strict=True)
    pairs = [(heading, title), *(pair for pair in named if pair[1])]
    return "".join(_label_line(name, value) + "\n" for name, value in pairs)


def _label_line(name: str, value: str) -> str:
    line = f"# {name}: {value}".rstrip()
    is_misleading = line.endswith((*DELIMITERS, "```", "~~~"))  # A cell or a fence ends like that.
    return quoted(line) if is_misleading else line

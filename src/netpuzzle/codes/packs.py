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
from collections import deque
from collections.abc import Iterable, Iterator

from netpuzzle.codes.columns import DELIMITERS
from netpuzzle.codes.hexapipes import comment_in
from netpuzzle.codes.labels import MOST_CHARACTERS, Labels, one_line
from netpuzzle.codes.mentions import starts_with_code
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.size import Size
from netpuzzle.codes.text import trim
from netpuzzle.message import Message

SUFFIX = ".txt"
MOST_BOARDS = 1000
MOST_LABEL_LINES = 100  # No board needs more, and an endless stream of them must not fill memory.
_FIELDS = {
    "pack": "pack",
    "title": "title",
    "author": "author",
    "note": "note",
    "сборник": "pack",
    "название": "title",
    "автор": "author",
    "заметка": "note",
}
_LABEL = re.compile(r"(#*+)\s*+([^\s:]{1,20})\s*+:(.*)", re.DOTALL)
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_UNDECODED = re.compile("[\ud800-\udfff]")  # These stand for bytes that were not UTF-8.


class LabelReader:
    """Gathers the labels of a list while another reader finds its boards.

    That reader takes its lines through `watch`, and `reach` is called for each board it finds.
    """

    def __init__(self) -> None:
        self.pack: Labels | None = None  # It stays None unless a line says `# Pack:`.
        self.board = Labels()  # These belong to the board that was reached last.
        self.remarks: list[Message] = []
        self._has_begun = False
        self._waiting: deque[tuple[int, str, str]] = deque(maxlen=MOST_LABEL_LINES)

    def watch(self, lines: Iterable[str]) -> Iterator[str]:
        for number, line in enumerate(_unpadded(lines), 1):
            is_comment, name, value = _parts(line)
            is_meant = is_comment and (name in _FIELDS or _UNDECODED.search(name))
            if is_meant and _UNDECODED.search(line):
                self._remark(number, Message("pack.encoding"))
            elif is_meant:
                self._waiting.append((number, _FIELDS[name], value))
            elif name in _FIELDS and not self._has_begun:  # It would be skipped as a header.
                self._remark(number, Message("pack.needs_hash"))
            yield line

    def reach(self, number: int, text: str) -> None:
        """Take the labels that stand above the board with this line's number and this text."""
        self._has_begun = True
        of_pack: dict[str, str] = {}
        of_board: dict[str, str] = {}
        owner, title_line = of_board, 0
        while self._waiting and self._waiting[0][0] < number:
            line, field, value = self._waiting.popleft()
            if field == "pack":
                owner, field = of_pack, "title"
            elif field == "title":
                if title_line:  # The earlier title's board is missing, or too mistyped to be one.
                    self._remark(title_line, Message("pack.label_below"))
                    of_board.clear()
                owner, title_line = of_board, line
            self._add(owner, field, value, line)
        if of_pack and self.pack is None:  # Where two packs are joined, the first gives the name.
            self.pack = Labels(**of_pack).tidied()
        self.board = Labels(**{"note": comment_in(text), **of_board}).tidied()

    def finish(self) -> None:
        """Call this at the end of a list, to remark on labels that no board has followed."""
        if self._waiting:
            self._remark(self._waiting[0][0], Message("pack.label_below"))
        self._waiting.clear()
        self._has_begun = False

    def _add(self, labels: dict[str, str], field: str, value: str, line: int) -> None:
        """A label that is given twice runs on, so that a long note may take several lines."""
        before, most = labels.get(field, ""), MOST_CHARACTERS[field]
        labels[field] = one_line(f"{before} {value}")
        if len(before) <= most < len(labels[field]):
            self._remark(line, Message(f"pack.cut.{field}", most=most))

    def _remark(self, line: int, remark: Message) -> None:
        if len(self.remarks) < MOST_LABEL_LINES:
            self.remarks.append(Message("pack.at_line", number=line, remark=remark))


def is_label(line: str) -> bool:
    is_comment, name, _ = _parts(line)
    return is_comment and name in _FIELDS


def lacks_its_hash(line: str) -> bool:
    """Tell whether a line would be a label, had it been written as a comment."""
    is_comment, name, _ = _parts(line)
    return name in _FIELDS and not is_comment


def seeded(size: Size, pack: Labels, number: int) -> SeedCode:
    """Give a bare size its seed in a pack, so that all who open the pack get the same board."""
    return SeedCode(size, hashlib.sha256(f"{number} {pack.title}".encode()).hexdigest()[:6])


def pack_text(labels: Labels, boards: Iterable[tuple[str, Labels]]) -> str:
    """Write a pack's file. Each board is given as its code and its labels."""
    return "\n".join([_label_lines("Pack", labels), *(board_text(*board) for board in boards)])


def board_text(code: str, labels: Labels) -> str:
    return f"{_label_lines('Title', labels) if any(labels) else ''}{code}\n"


def _label_lines(heading: str, labels: Labels) -> str:
    """The first line is written even if it is empty, because it says whose the others are."""
    title, author, note = labels.tidied()
    others = [("Author", author), ("Note", note)]
    pairs = [(heading, title), *(pair for pair in others if pair[1])]
    return "".join(_label_line(name, value) + "\n" for name, value in pairs)


def _label_line(name: str, value: str) -> str:
    line = f"# {name}: {value}".rstrip()
    if line.endswith((*DELIMITERS, "```", "~~~")):  # Bare, it would pass for a cell's or a fence's.
        return '"' + line.replace('"', '""') + '"'
    return line


def _unpadded(lines: Iterable[str]) -> Iterator[str]:
    """Take off the empty cells with which a spreadsheet ends every row, as the first label shows.

    Any other comma at the end of a line is part of its note or its seed.
    """
    padding = None
    for line in lines:
        text = trim(line)
        if padding is None and is_label(line):
            padding = text.removeprefix(text.rstrip(DELIMITERS))
        if padding and (is_label(line) or starts_with_code(text)):
            yield text.removesuffix(padding) + "\n"
        else:
            yield line


def _parts(line: str) -> tuple[bool, str, str]:
    """Split `# Name: value`, which a spreadsheet may have quoted or put after empty cells."""
    line = trim(trim(line).lstrip(DELIMITERS))
    quoted = _QUOTED_CELL.match(line)
    match = _LABEL.fullmatch(quoted[1].replace('""', '"') if quoted else line)
    if not match:
        return False, "", ""
    return bool(match[1]), match[2].casefold(), match[3]

"""Reads and writes a pack's file, which is a list of boards with its labels in `#` comments.

Labels belong to the pack from `# Pack:` until the first `# Title:` or board, and after that to the
board below them. Whatever reads a list therefore reads a pack's boards, and skips the rest.
"""

import re
from collections.abc import Callable, Iterable

from netpuzzle.codes.labels import MOST_CHARACTERS, Labels, one_line
from netpuzzle.codes.lines import DELIMITERS, in_quotes, quoted
from netpuzzle.codes.text import BLANKS, excerpt, trim
from netpuzzle.message import Message

MOST_BOARDS = 1000
_IN_RUSSIAN = {"сборник": "pack", "название": "title", "автор": "author", "заметка": "note"}
_LABEL = re.compile(r"(#*+)\s*+([^\W\d]{1,20})\s*+:(?!//)(.*)", re.DOTALL)


class LabelReader:
    """This gathers a list's labels, each until the board that it belongs to comes."""

    def __init__(self, remark: Callable[[int, Message], None]) -> None:
        self.pack: Labels | None = None
        self._remark = remark
        self._of_pack: dict[str, str] = {}
        self._owner = self._of_board = dict[str, str]()
        self._line = self._first_line = self._line_after_note = 0
        self._padding: str | None = None  # A spreadsheet ends every row with the same empty cells.

    @property
    def is_in_a_note(self) -> bool:
        return self._line == self._line_after_note and "note" in self._owner

    def take(self, number: int, text: str) -> bool:
        """Take a line if it is a label, a comment or an empty row, and tell whether it was."""
        self._line, rest = number, text.lstrip(f'{BLANKS}{DELIMITERS}"')
        if not rest.startswith("#") or re.match(f'#[0-9]*"?[{DELIMITERS}]+\\S', rest):
            return not rest.strip("|-: ")
        if ":" in rest and (label := self._label_in(text)):
            self._take_label(*label)
        elif self.is_in_a_note:
            self._remark(number, Message("list.comment_after_note"))
        return True

    def take_prose(self, text: str) -> bool:
        """Take a line that names no board, if it carries a note on or lacks only its `#`."""
        if (label := self._label_in(text)) and label[1]:
            self._remark(self._line, Message("pack.needs_hash"))
        elif self.is_in_a_note:
            self._add("note", text.removesuffix(self._padding or ""))
        else:
            return False
        return True

    def for_board(self, own: Labels) -> Labels:
        """Return a board's labels. Those in the comments come before any on its own line."""
        self._owner = self._of_board
        for field, text in own._asdict().items():
            if field == "note" or not self._of_board.get(field):
                self._add(field, text)
        self.pack = Labels(**self._of_pack).tidied() if self._of_pack else None
        found = Labels(**self._of_board).tidied()
        self._of_pack.clear()
        self._of_board.clear()
        return found

    def finish(self) -> None:
        if self._of_board:
            self._remark(self._first_line, Message("pack.label_below"))
        self._of_board.clear()

    def _label_in(self, text: str) -> tuple[str, str, str] | None:
        """Split `# Name: value` into its name, the field that this means, if any, and its value."""
        cell = trim(text.lstrip(DELIMITERS))
        if cell.lstrip('"').startswith("#") and self._padding is None:
            self._padding = text.removeprefix(text.rstrip(DELIMITERS))
        cell, _ = in_quotes(cell) or (cell.removesuffix(self._padding or ""), "")
        if not (match := _LABEL.fullmatch(cell)):
            return None
        field = _IN_RUSSIAN.get(match[2].casefold(), match[2].casefold())
        return match[2], field if field in ("pack", *Labels._fields) else "", match[3]

    def _take_label(self, name: str, field: str, value: str) -> None:
        if field == "title" and "title" in self._of_board:
            self.finish()  # The earlier title's board is missing, or too mistyped to be one.
        if field in ("pack", "title", "drawing"):
            self._owner = self._of_pack if field == "pack" else self._of_board
        if field:
            self._add(field.replace("pack", "title"), value)
        else:
            self._remark(self._line, Message("list.unknown_label", name=excerpt(name)))

    def _add(self, field: str, value: str) -> None:
        """A label that is given twice runs on, so that a long note may take several lines."""
        before, most = self._owner.get(field, ""), MOST_CHARACTERS.get(field)
        if not self._of_board:
            self._first_line = self._line
        if field == "note":
            self._line_after_note = self._line + 1
        if not most:
            self._owner[field] = before or value
        elif len(before) <= most:
            self._owner[field] = one_line(f"{before} {value}")
            if len(self._owner[field]) > most:
                self._remark(self._line, Message(f"pack.cut.{field}", most=most))


def pack_text(labels: Labels, boards: Iterable[tuple[str, Labels]]) -> str:
    """Write a pack's file. Each board is given as its code and its labels."""
    lines = _label_lines("Pack", labels)
    for code, own in boards:
        # A seed that could pass for a shorter one with a remark is written in quotes.
        line = code if re.fullmatch(r"[\w.+:-]*[^\W_]", code) else quoted(code)
        lines += ["", *(_label_lines("Title", own) if any(own) else []), line]
    return "\n".join(lines) + "\n"


def _label_lines(heading: str, labels: Labels) -> list[str]:
    """The first line is written even if it is empty, because it says whose the others are."""
    named = zip((heading, "Author", "Note", "Drawing"), labels.tidied(), strict=True)
    lines = [f"# {name}: {value}".rstrip() for name, value in named if value or name == heading]
    # Without quotes, these endings would pass for a cell's or a fence's.
    return [quoted(line) if line.endswith((*DELIMITERS, "```", "~~~")) else line for line in lines]

"""Finds the board in a line of a list, which may be a spreadsheet's row."""

import csv
import re
from enum import IntEnum, auto
from typing import NamedTuple

from netpuzzle.codes.mentions import mentions, starts_with_code, without_marker
from netpuzzle.codes.reader import parse_whole
from netpuzzle.codes.results import result_start
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.text import MAX_TEXT_LENGTH, trim, unwrap
from netpuzzle.problem import Unreadable

DELIMITERS = "\t;,"


class Likeness(IntEnum):
    """This says how much a text looks like a board. A mistyped one counts, so as to be reported."""

    NONE = auto()
    NUMBER = auto()  # It may be a size, but also a row's number, a date or a time.
    SIZE = auto()
    SEED_CODE = auto()
    TILES = auto()


_SIZE = r"[a-z]{0,12}\s?[0-9]+\s?[x×*х]\s?[0-9]+[\w.+]*"
_SHORT_SIZE = r"(?:[a-z]{3,6}[0-9]+w?|[0-9]+w|[0-9]+(?=\+))(?:\+\w*)*"
_DASH = "[-‐-―−#]"
_LOOKS = {
    Likeness.TILES: rf"\{{|<?https?://\S*(?:#|[0-9]x[0-9]\S*(?::|%3A))|sgtpuzzles:|{_SIZE}:\S|\S*:\s*[0-9a-fvh]{{9}}|(?=.*[a-f])[0-9a-fvh]{{9,}}$",
    Likeness.SEED_CODE: rf"(?:{_SIZE}|{_SHORT_SIZE})\s*{_DASH}|[0-9]+{_DASH}(?![0-9]+(?:-|$))",
    Likeness.SIZE: rf"(?:{_SIZE}:?|{_SHORT_SIZE})$",
    Likeness.NUMBER: r"[0-9]\S*$",
}


class Candidate(NamedTuple):
    likeness: Likeness
    text: str
    delimiter: str = ""
    column: int = 0


def likeness(text: str) -> Likeness:
    start = unwrap(text[:MAX_TEXT_LENGTH])[:200]
    found = (like for like, look in _LOOKS.items() if re.match(look, start, re.IGNORECASE))
    return next(found, Likeness.NONE)


class Columns:
    """This learns a list's delimiter, and the column that its boards are in, as it goes."""

    def __init__(self) -> None:
        self._delimiters = {"\t"}
        self._column: int | None = None

    def note_header(self, line: str) -> None:
        self._delimiters.update(each for each in DELIMITERS if each in line)

    def entry(self, line: str) -> Candidate:
        line = line.rstrip("\n")
        if self._is_result(line) or _is_marked_up_board(line):
            return Candidate(Likeness.SEED_CODE, line)
        return self._plain_entry(line)

    def _is_result(self, line: str) -> bool:
        """Tell whether a line has a shared result, with no board in a column before it."""
        start = result_start(line)
        return start is not None and self._plain_entry(line[:start]).likeness <= Likeness.NUMBER

    def _plain_entry(self, line: str) -> Candidate:
        json = re.fullmatch(r'[^{"]*(\{(?!\s*"").*\})[^}]*', line)
        if json:
            return Candidate(Likeness.TILES, json[1])
        whole = Candidate(likeness(line), line)
        if len(line) > MAX_TEXT_LENGTH or not re.search(r'[\t;,#]|""', line):
            return whole
        best = max(self._entries(line), key=self._merit, default=whole)
        if self._reads_whole(whole, best):
            return whole
        if best.likeness is Likeness.NONE:
            return whole._replace(likeness=Likeness.NONE)
        if best.likeness > Likeness.NUMBER:
            self._delimiters.add(best.delimiter)
            self._column = best.column
        return best

    def _entries(self, line: str) -> list[Candidate]:
        line = re.split(r"\s#(?:\s|$)", line)[0]
        entries = []
        for delimiter in [each for each in DELIMITERS if each in line] or ["\t"]:
            cells = _cells(line, delimiter)
            entries += [
                Candidate(likeness(c), c, delimiter, n) for n, c in enumerate(cells) if trim(c)
            ]
        # Where the boards' column holds none, a row's number must not pass for a size.
        if self._column is not None and all(e.likeness <= Likeness.NUMBER for e in entries):
            expected = [each for each in entries if each.column == self._column]
            return [each._replace(likeness=Likeness.NUMBER) for each in expected]
        return entries

    def _merit(self, entry: Candidate) -> tuple[object, ...]:
        is_usual = entry.delimiter in self._delimiters, entry.column == self._column
        # Tiles that still hold a delimiter were split by the wrong one, such as a tab in a note.
        is_missplit = entry.likeness is Likeness.TILES and any(d in entry.text for d in DELIMITERS)
        return entry.likeness, not is_missplit, is_usual, -entry.column, -len(entry.text)

    def _reads_whole(self, whole: Candidate, best: Candidate) -> bool:
        """A seed may hold a comma, so it is split only in a list that is known to have columns."""
        try:
            opening = parse_whole(whole.text)
        except Unreadable:
            return False
        if not isinstance(opening, SeedCode):
            return True
        is_split = any(each and each in whole.text for each in self._delimiters)
        return not (is_split or best.column or trim(whole.text).startswith(f'"{best.text}"'))


def _is_marked_up_board(line: str) -> bool:
    """Tell whether a line is a board in a Markdown list, quotation or table."""
    if line.startswith("|") and trim(line).endswith("|"):
        return any(mentions(line))
    item = without_marker(line)
    is_row = any(each in line for each in DELIMITERS)
    is_board = starts_with_code(unwrap(item[:MAX_TEXT_LENGTH])) or likeness(item) is Likeness.TILES
    return item != line and is_board and not is_row


def _cells(line: str, delimiter: str) -> list[str]:
    csv.field_size_limit(MAX_TEXT_LENGTH)
    return next(csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True), [])

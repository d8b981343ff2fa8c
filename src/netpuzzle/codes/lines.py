"""Finds the board that one line of a list names, be it a bare code, a table's row or a sentence.

A line that could name either of two boards is refused, and never guessed at.
"""

import csv
import re
from contextlib import suppress
from enum import IntEnum, auto
from typing import NamedTuple

from netpuzzle.codes.labels import NO_LABELS, Labels
from netpuzzle.codes.mentions import CLOSING_SIGNS, mentions, without_marker
from netpuzzle.codes.reader import parse_whole
from netpuzzle.codes.results import result_start
from netpuzzle.codes.size import TILING_NAMES
from netpuzzle.codes.text import MAX_TEXT_LENGTH, excerpt, trim
from netpuzzle.core.board import Board
from netpuzzle.problem import Unreadable

DELIMITERS = "\t;,"
MOST_COLUMNS = 1000


class Look(IntEnum):
    """A text starts like one of these, even if it is mistyped. In a row, the highest is taken."""

    PROSE = auto()
    NUMBER = auto()  # It may be a size or bare tiles, but in a row it is more likely a figure.
    SIZE = auto()
    SEED_CODE = auto()
    TILES = auto()


_SIDES = rf"(?:(?:{TILING_NAMES}) |[a-z]{{0,12}})[0-9]+ ?[x×*х] ?[0-9]+[\w.+]*"
_ONE_SIDE = rf"(?:(?:{TILING_NAMES}) ?)?[0-9]{{1,3}}w?(?:\+\w*)*"
_SIZE = f"(?:{_SIDES}|{_ONE_SIDE})"
_THEN_NO_WORD = r"(?=[.,;:!]*$|[,;]\s|\s+[-‐-―−#(])"
_LOOKS = {
    rf"\{{|<?https?://\S*(?:#|[0-9]x[0-9]\S*(?::|%3A))|sgtpuzzles:|{_SIDES}(?::|%3A)\S": Look.TILES,
    rf"{_SIZE}:\s*[0-9a-fvh]{{9}}": Look.TILES,
    r"[0-9]+-[0-9]+-[0-9]+$": Look.PROSE,  # It is a date.
    r"(?:[0-9]{1,3}(?:-[0-9]+)?|[0-9a-f][0-9a-fvh]{8,})$": Look.NUMBER,
    rf"{_SIZE}[-‐-―−#]|{_SIZE}\.?[,;](?!\s|$)\D": Look.SEED_CODE,
    rf"{_SIZE}{_THEN_NO_WORD}": Look.SIZE,
}
_QUOTED = re.compile(r"\"((?:[^\"]|\"\")++)\"|`([^`]++)`|«([^»]++)»|[“„]([^”“]++)[”“]|'([^']++)'")
_REMARK = re.compile(r"\s(?:#|//)|(?P<note>\s[-‐-―−]++\s|\s(?=\()|[,;:.!?]\s)")
_LEAD = re.compile(r"([^:]{1,60}?)(?::|\s[-–—])\s++(.+)", re.DOTALL)
_COLUMNS = {
    "board": "board|code|puzzle|game id|поле|код",
    "size": "size|размер",
    "seed": "seed|зерно",
    "title": "title|name|название|имя",
    "author": "author|автор",
    "note": "notes?|comments?|заметка|примечание|комментарий",
    "number": r"#|№|n|no\.?|number|номер",
}


class Named(NamedTuple):
    text: str  # This is for `parse_any`.
    labels: Labels = NO_LABELS
    is_in_a_sentence: bool = False
    lead: str = ""  # These words stood before it, as in `Warm-up: 5x5-friday`.


class Lines:
    """This learns from a header, or from a first row, that a list is a table."""

    def __init__(self) -> None:
        self.unused_columns: list[str] = []
        self._delimiter, self._has_codes = "", False
        self._columns: dict[str, int] = {}

    def named_in(self, line: str) -> Named | None:
        """Return the line's board, or None if it names none. Raise Unreadable if it is unclear."""
        start = result_start(line)
        if len(line) > MAX_TEXT_LENGTH or not (start is None or any(mentions(line[:start]))):
            return Named(line)
        item = without_marker(line)
        if named := self._in_a_row(item) or _at_the_start(item):
            return named
        if (lead := _LEAD.fullmatch(item)) and (named := _at_the_start(lead[2])):
            is_sure = look_of(named.text) > Look.NUMBER and not any(mentions(lead[1]))
            if is_sure:
                return named._replace(lead=lead[1], is_in_a_sentence=True)
        is_mentioned = any(look_of(each) > Look.SIZE for _, each in mentions(item))
        return Named(item, is_in_a_sentence=True) if is_mentioned or '"tiles"' in item else None

    def take_header(self, line: str) -> bool:
        """Learn the columns from a line that may name them. Tell whether it did."""
        for delimiter, cells in self._readings(line):
            columns = {
                field: index
                for index, cell in reversed(list(enumerate(cells)))
                for field, names in _COLUMNS.items()
                if re.fullmatch(names, cell, re.IGNORECASE)
            }
            if columns.keys() - {"number"} and all(look_of(c) is Look.PROSE for c in cells):
                self._delimiter, self._columns = delimiter, columns
                others = [
                    cell for n, cell in enumerate(cells) if cell and n not in columns.values()
                ]
                self.unused_columns = others if self._board_column() is not None else []
                return True
        return False

    def _readings(self, line: str) -> list[tuple[str, list[str]]]:
        """List the ways in which a line splits into cells, the likeliest first."""
        csv.field_size_limit(MAX_TEXT_LENGTH)
        readings = []
        likely = self._delimiter + "|" * line.startswith("|") + DELIMITERS
        for delimiter in dict.fromkeys(each for each in likely if each in line):
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                readings.append((delimiter, list(map(trim, cells[:MOST_COLUMNS]))))
        return [each for each in readings if len(each[1]) > 1]

    def _board_column(self) -> int | None:
        return self._columns.get("board", self._columns.get("size"))

    def _in_a_row(self, line: str) -> Named | None:
        uncommented = line if self._columns else re.split(r"\s#\s", line)[0]
        for delimiter, cells in [] if line.startswith("{") else self._readings(uncommented):
            column = self._column_of_the_board(cells, delimiter)
            is_a_table = delimiter in (self._delimiter, "\t", "|") or '"' in line
            if column is None and delimiter == self._delimiter and cells[0].isdecimal():
                return Named(line)  # Its board is missing, and its number is no size.
            if column is None or not (column or is_a_table):
                continue  # A comma after a first cell may be a sentence's, or a seed's.
            self._delimiter = delimiter if any(cells[:column] + cells[column + 1 :]) else ""
            return self._row(line, cells, column)
        return None

    def _column_of_the_board(self, cells: list[str], delimiter: str) -> int | None:
        labelled = [self._columns.get(field) for field in ("title", "author", "note", "seed")]
        looks = [Look.PROSE if n in labelled else look_of(cell) for n, cell in enumerate(cells)]
        best, headed = max(looks), self._board_column() if delimiter == self._delimiter else None
        if headed is not None and headed < len(cells) and best <= max(Look.SIZE, looks[headed]):
            return headed
        found = [index for index, look in enumerate(looks) if look is best]
        self._has_codes |= best > Look.NUMBER
        if best <= Look.NUMBER:  # A row's only figure is a size, unless it numbers the row.
            is_a_size = best is Look.NUMBER and len(found) == 1 and not self._has_codes
            return found[0] if is_a_size and found[0] else None
        if not _are_one_puzzle([cells[index] for index in found]):
            raise _several(cells[found[0]], cells[found[-1]])
        return found[0]

    def _row(self, line: str, cells: list[str], column: int) -> Named:
        row = {field: cells[index] for field, index in self._columns.items() if index < len(cells)}
        text = cells[column]
        if look_of(text) <= Look.SIZE and row.get("seed"):
            named = Named(f"{text}-{row['seed']}")
        elif look_of(text) is Look.SIZE and not row and any(cells[column + 1 : column + 2]):
            raise Unreadable("list.size_and_more", size=excerpt(text))
        elif quoted(text) in line:
            named = Named(text)
        else:
            named = _at_the_start(text) or Named(text)
        note = row.get("note") or named.labels.note
        return Named(named.text, Labels(row.get("title", ""), row.get("author", ""), note))


def look_of(text: str) -> Look:
    start = text[:200].lstrip("*_`'«“„")
    looks = (look for pattern, look in _LOOKS.items() if re.match(pattern, start, re.IGNORECASE))
    return next(looks, Look.PROSE)


def quoted(text: str) -> str:
    """In a list, only a text in quotes is taken exactly as it stands."""
    return '"' + text.replace('"', '""') + '"'


def _at_the_start(text: str) -> Named | None:
    """Read a text that starts with a board. What follows a dash or a comma is its note."""
    if quotation := _QUOTED.match(text):
        code = quotation[quotation.lastindex or 0]
        code = code.replace('""', '"') if quotation[1] else code
        return _remarked(code, text[quotation.end() :]) if look_of(code) > Look.PROSE else None
    look = look_of(text)
    if look is Look.PROSE:
        return None
    with suppress(Unreadable):
        if (look is Look.TILES and parse_whole(text)) or isinstance(parse_whole(text), Board):
            return Named(text)
    remark = None if text.startswith("{") else _REMARK.search(text)
    code, rest = (text[: remark.start()], text[remark.start() :]) if remark else (text, "")
    if look is Look.TILES:
        return _remarked(re.split("[,;]", code)[0] if code[0].isalnum() else code, rest)
    code = trim(code.lstrip("*_").rstrip(CLOSING_SIGNS + " "))
    unremarked = text if remark and remark["note"] and "(" not in rest[:3] else code
    if size := re.match(rf"(?i)((?>{_SIZE}))[,;:\s]++\S", unremarked):
        raise Unreadable("list.size_and_more", size=excerpt(size[1]))
    if short := re.match(rf"(?i)(?>{_SIZE}).[^\s,;]++(?=[\s,;])", code):
        raise Unreadable("list.seed_and_more", short=excerpt(short[0]), whole=excerpt(code, 80))
    return _remarked(code, rest)


def _remarked(code: str, rest: str) -> Named:
    note = trim(re.split(r"\s(?:#|//)", rest)[0].lstrip(" ,;:.!?-‐‑‒–—―−").rstrip(" ,;"))
    for _, other in mentions(note):
        if look_of(other) >= look_of(code) > Look.SIZE:
            raise _several(code, other)
    return Named(code, Labels(note=re.sub(r"\A\((.*)\)\.?\Z", r"\1", note)))


def _are_one_puzzle(cells: list[str]) -> bool:
    """A row may have a board's solution beside it, which is the same pieces."""
    with suppress(Unreadable):
        pieces = {
            (each.grid, bytes(map(int.bit_count, each.tiles))) if isinstance(each, Board) else each
            for each in map(parse_whole, cells[:4])
        }
        return len(pieces) == 1
    return len(cells) == 1


def _several(first: str, second: str) -> Unreadable:
    return Unreadable("code.several", first=excerpt(first), second=excerpt(second))

"""Finds the board that one line of a list names, be it a bare code, a table's row or a sentence.

A line that could name either of two boards raises Unreadable, and is never guessed at.
"""

import csv
import re
from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from netpuzzle.codes.hexapipes import labels_in
from netpuzzle.codes.labels import NO_LABELS, Labels
from netpuzzle.codes.mentions import CLOSING_SIGNS, QUOTATION, mentions, without_marker
from netpuzzle.codes.reader import Opening, parse_any, whole_or_none
from netpuzzle.codes.results import result_start
from netpuzzle.codes.size import TILING_NAMES
from netpuzzle.codes.tatham import SAVE_START
from netpuzzle.codes.text import MAX_TEXT_LENGTH, excerpt, trim
from netpuzzle.core.board import Board
from netpuzzle.message import Message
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
_SIZE = rf"(?:{_SIDES}|(?:(?:{TILING_NAMES}) ?)?[0-9]{{1,3}}w?(?:\+\w*)*)"
_THEN_NO_WORD = r"(?:[.,;:!]*$|[,;]\s|\s+[-‐-―−#(])"
_LOOKS = {
    r"\{|<?https?://\S*(?:#|[0-9]x[0-9]\S*(?::|%3A))|sgtpuzzles:": Look.TILES,
    rf"{_SIDES}(?::|%3A)\S|{_SIZE}:\s*[0-9a-fvh]{{9}}": Look.TILES,
    r"[0-9]+-[0-9]+-[0-9]+$": Look.PROSE,  # It is a date.
    rf"[0-9]{{1,3}}(?:-[0-9]+)?$|[0-9a-f][0-9a-fvh]{{8,}}{_THEN_NO_WORD}": Look.NUMBER,
    rf"{_SIZE}[-‐-―−#]|{_SIZE}\.?[,;](?!\s|$)\D": Look.SEED_CODE,
    rf"{_SIZE}{_THEN_NO_WORD}": Look.SIZE,
}
_COMMENT = re.compile(r"\s(?:#|//)")
_NOTE = re.compile(r"\s[-‐-―−]++\s|\s\(|[,;:.!?]\s|\Z")
_LEAD = re.compile(r"([^:]{1,60}?)(?::|\s[-–—])\s++")
_COLUMN = re.compile(
    r"(?i)(?P<board>board|code|puzzle|game id|поле|код)|(?P<size>size|размер)|(?P<seed>seed|зерно)"
    r"|(?P<title>title|name|название|имя)|(?P<author>author|автор)"
    r"|(?P<note>notes?|comments?|заметка|примечание|комментарий)"
    r"|(?P<number>[#№]|no?\.?|number|номер)"
)


class ListPlace(NamedTuple):
    number: int = 0  # Lines are numbered from 1. A code that was given alone stands on none.
    file: str = ""  # This is named only if it is one of a folder's.

    def telling(self, remark: Message, key: str = "pack.at_line") -> Message:
        told = Message(key, number=self.number, remark=remark) if self.number else remark
        return Message("pack.in_file", name=self.file, remark=told) if self.file else told


class Listed(NamedTuple):
    """An entry of a list is a board, or what should have been one."""

    text: str
    reading: Opening | Unreadable
    place: ListPlace = ListPlace()
    labels: Labels = NO_LABELS
    is_in_a_sentence: bool = False

    @classmethod
    def of(cls, text: str) -> "Listed":
        try:
            return cls(text, parse_any(text), labels=labels_in(text))
        except Unreadable as refusal:
            return cls(text, refusal)

    def labelled(self, title: str = "", author: str = "", note: str = "") -> "Listed":
        """Give it the labels that it lacks. A second note runs on from the first."""
        own = self.labels
        words = own.title or title, own.author or author, trim(f"{own.note} {note}")
        return self._replace(labels=Labels(*words, own.drawing))

    def opening(self) -> Opening:
        if isinstance(self.reading, Unreadable):
            raise self.reading
        return self.reading


class LineReader:
    """This learns from a header, or from a first row, that a list is a table."""

    def __init__(self, remark: Callable[[int, Message], None]) -> None:
        self._remark, self._delimiter = remark, ""
        self._columns: dict[str, int] = {}

    def take_header(self, number: int, line: str) -> bool:
        """Learn the columns from a line that may name them. Tell whether it did."""
        delimiter, cells = self._split(line[:MAX_TEXT_LENGTH])
        names = [(_COLUMN.fullmatch(cell), n) for n, cell in enumerate(cells)]
        columns = {str(name.lastgroup): n for name, n in reversed(names) if name}
        names_a_board = any(look_of(cell) > Look.PROSE for cell in cells) or any(mentions(line))
        if len(cells) < 2 or not columns or names_a_board:
            return False
        self._delimiter, self._columns = delimiter, columns
        for n, cell in enumerate(cells):
            if cell and n not in columns.values() and columns.keys() & {"board", "size"}:
                self._remark(number, Message("list.unused_column", name=excerpt(cell)))
        return True

    def entry_in(self, line: str) -> Listed | None:
        """Return the line's board, or None if it names none."""
        start = result_start(line)
        is_a_result = start is not None and not any(mentions(line[:start]))
        is_a_file = line.startswith(("{", SAVE_START)) or re.search(r'"tiles"\s*:', line)
        if is_a_result or is_a_file or len(line) > MAX_TEXT_LENGTH:
            return Listed.of(line)
        line = without_marker(line)
        delimiter, cells = self._split(line if self._columns else re.split(r"\s#\s", line)[0])
        is_a_table = delimiter in f"{self._delimiter}\t|" or f'{delimiter}"' in delimiter + line
        # Otherwise a comma after a first cell may be a sentence's, or a seed's.
        if len(cells) < 2 or (not is_a_table and max(cells, key=look_of) == cells[0]):
            return _at_the_start(line) or _in_a_sentence(line)
        entry = _in_a_row(line, cells, self._columns if delimiter == self._delimiter else {})
        if entry and not self._columns and sum(map(bool, cells)) > 1:
            self._delimiter = delimiter
        return entry or _in_a_sentence(line)

    def _split(self, line: str) -> tuple[str, list[str]]:
        unquoted = re.sub('"[^"]*"', "", line)
        likely = self._delimiter + "|" * line.startswith("|") + DELIMITERS
        delimiter = next((each for each in likely if each in unquoted), "\t")
        csv.field_size_limit(MAX_TEXT_LENGTH)
        (cells,) = csv.reader([line.replace("\n", " ")], delimiter=delimiter, skipinitialspace=True)
        return delimiter, [trim(cell) for cell in cells[:MOST_COLUMNS]]


def look_of(text: str) -> Look:
    start = text[:200].lstrip("*_`'«“„\"")
    looks = (look for pattern, look in _LOOKS.items() if re.match(pattern, start, re.IGNORECASE))
    return next(looks, Look.PROSE)


def quoted(text: str) -> str:
    """In a list, only a text in quotes is taken exactly as it stands."""
    return '"' + text.replace('"', '""') + '"'


def in_quotes(text: str) -> tuple[str, str] | None:
    """Split a text that starts with a quotation into that and the rest."""
    match = re.match(f"{QUOTATION}|'[^']++'", text)
    return (match[0][1:-1].replace('""', '"'), text[match.end() :]) if match else None


def _in_a_row(line: str, cells: list[str], columns: dict[str, int]) -> Listed | None:
    row = {name: cells[n] for name, n in columns.items() if n < len(cells)}
    others = [cell for n, cell in enumerate(cells) if n not in columns.values()]
    text = row.get("board", row.get("size"))
    if text is None or any(look_of(cell) > max(Look.SIZE, look_of(text)) for cell in others):
        text = _likeliest(cells if text is None else others)
    if text is None:
        return None
    if look_of(text) <= Look.SIZE and row.get("seed"):
        entry = Listed.of(f"{text}-{row['seed']}")
    else:
        entry = (quoted(text) not in line and _at_the_start(text)) or Listed.of(text)
    return entry.labelled(row.get("title", ""), row.get("author", ""), row.get("note", ""))


def _likeliest(cells: list[str]) -> str | None:
    """Pick the board from cells that have no heading."""
    best = max(map(look_of, cells))
    if best is Look.PROSE:
        return None
    text, *rivals = [cell for cell in cells if look_of(cell) is best]
    if best is Look.NUMBER:
        raise Unreadable("list.board_or_figure", text=excerpt([text, *rivals][-1]))
    if rivals and _pieces(text) != _pieces(rivals[0]):
        raise _several(text, rivals[0])
    if best is Look.SIZE and any(cells[cells.index(text) + 1 :][:1]):
        raise Unreadable("list.size_and_more", size=excerpt(text))
    return text


def _at_the_start(text: str) -> Listed | None:
    """Read a text that starts with a board. What follows a dash or a comma is its note."""
    if quotation := in_quotes(text):
        return _noted(*quotation) if look_of(quotation[0]) > Look.PROSE else None
    look, uncommented = look_of(text), trim(_COMMENT.split(text)[0])
    if look is Look.PROSE:
        return None
    if isinstance(board := whole_or_none(uncommented), Board):
        return Listed(uncommented, board)
    code = _NOTE.split(uncommented)[0]
    rest, code = uncommented[len(code) :], trim(code.lstrip("*_").rstrip(CLOSING_SIGNS + " "))
    if look is Look.TILES:
        return _noted(re.split("[,;]", code)[0], rest)
    if size := re.match(rf"(?i)((?>{_SIZE}))[,;:\s]++[^\s(]", uncommented):
        raise Unreadable("list.size_and_more", size=excerpt(size[1]))
    if short := re.match(rf"(?i)(?>{_SIZE}).[^\s,;]++(?=[\s,;])", code):
        raise Unreadable("list.seed_and_more", short=excerpt(short[0]), whole=excerpt(code, 80))
    return _noted(code, rest)


def _in_a_sentence(text: str) -> Listed | None:
    """Words that lead up to a code, as in `Warm-up: 5x5-friday`, are its title."""
    first = next((place for place, each in mentions(text) if look_of(each) > Look.SIZE), None)
    lead = _LEAD.match(text[:first])
    entry = _at_the_start(text[lead.end() :]) if lead else None
    if lead and entry and look_of(entry.text) > Look.NUMBER:
        return entry.labelled(lead[1])._replace(is_in_a_sentence=True)
    return None if first is None else Listed.of(text)._replace(is_in_a_sentence=True)


def _noted(code: str, rest: str) -> Listed:
    note = trim(_COMMENT.split(rest)[0].lstrip(" ,;:.!?-‐‑‒–—―−").rstrip(" ,;"))
    for _, other in mentions(note):
        if look_of(other) >= look_of(code) > Look.SIZE:
            raise _several(code, other)
    return Listed.of(code).labelled(note=re.sub(r"\A\((.*)\)\.?\Z", r"\1", note))


def _pieces(cell: str) -> object:
    """A row may have a board's solution beside it, which is the same pieces."""
    board = whole_or_none(cell)
    return (board.grid, *map(int.bit_count, board.tiles)) if isinstance(board, Board) else cell


def _several(first: str, second: str) -> Unreadable:
    return Unreadable("code.several", first=excerpt(first), second=excerpt(second))

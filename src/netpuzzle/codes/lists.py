"""Lists of boards as people save them, with comments, titles, headers and other columns."""

import re
from collections.abc import Iterable, Iterator

from netpuzzle.codes.columns import DELIMITERS, Columns, Likeness, likeness
from netpuzzle.codes.tatham import SAVE_LINE, SAVE_START
from netpuzzle.codes.text import BLANKS, MAX_FILE_LENGTH, MAX_TEXT_LENGTH, trim

Line = tuple[int, str]  # with its number, from 1


def listed_boards(lines: Iterable[str]) -> Iterator[Line]:
    """The text of each board, or of what should have been one, as soon as it has arrived."""
    columns = Columns()
    title: Line | None = None
    has_begun = False
    for number, text in _records(lines):
        if text.startswith(("{", SAVE_START)) and "\n" in text.strip():
            board = text
        else:
            entry = columns.entry(text)
            if not (has_begun or entry.likeness > Likeness.NONE or len(text) > MAX_TEXT_LENGTH):
                columns.note_header(text)
                title = title or (number, text)
                continue
            board = entry.text
        has_begun = True
        yield number, board
    if title and not has_begun:
        yield title


def _records(lines: Iterable[str]) -> Iterator[Line]:
    """The lines that say something. Indented JSON counts as one, and so does a save file."""
    block: list[str] = []
    first = length = 0
    for number, line in enumerate(lines, 1):
        if block and not _continues(block[0], line):
            yield first, "".join(block)
            block = []
        if not block:
            if _says_nothing(line):
                continue
            first, length, line = number, 0, line.lstrip(" \ufeff")
        if length <= MAX_FILE_LENGTH:
            block.append(line)
            length += len(line)
        is_open_json = block[0].startswith("{") and not _closes_json(line)
        if not (is_open_json or block[0].startswith(SAVE_START)):
            yield first, "".join(block)
            block = []
    if block:
        yield first, "".join(block)


def _says_nothing(line: str) -> bool:
    """A blank line, an empty row or a comment; but `#1` may be the number of a row."""
    rest = line.lstrip(f'{BLANKS}{DELIMITERS}"')
    return not rest or (rest.startswith("#") and not re.match(f'#[0-9]+"?[{DELIMITERS}]', rest))


def _closes_json(line: str) -> bool:
    return "}" in re.sub(r'"(?:[^"\\]|\\.)*+"?', "", line)


def _continues(start: str, line: str) -> bool:
    line = trim(line)
    if start.startswith(SAVE_START):
        return not line or (bool(SAVE_LINE.match(line)) and not line.startswith(SAVE_START))
    return line.startswith('"') or likeness(line) <= Likeness.NUMBER

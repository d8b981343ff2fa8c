"""Reads lists of boards as people save them, with comments, titles, headers and other columns."""

import re
from collections.abc import Iterable, Iterator

from netpuzzle.codes.columns import DELIMITERS, Columns, Likeness, likeness
from netpuzzle.codes.mentions import mentions
from netpuzzle.codes.tatham import SAVE_LINE, SAVE_START
from netpuzzle.codes.text import BLANKS, MAX_FILE_LENGTH, MAX_TEXT_LENGTH, trim

Line = tuple[int, str]  # Lines are numbered from 1.

MOST_TITLES = 1000  # Later lines count as bad boards, so that endless rubbish comes to an end.
FENCE = "```"  # Markdown puts this before and after a block of code.


def listed_boards(lines: Iterable[str]) -> Iterator[Line]:
    """Yield the text of each board, or of what should have been one, as soon as it has arrived.

    The lines before the first board are titles, and so is the prose after a Markdown fence. If no
    board ever comes, the titles that mention one are yielded, or failing those the first title.
    """
    columns = Columns()
    titles: list[Line] = []
    has_begun = expects_boards = False
    for number, text in _records(_unfenced(lines)):
        if text == FENCE:
            expects_boards = False
            continue
        if text.startswith(("{", SAVE_START)) and "\n" in text.strip():
            board = text
        else:
            entry = columns.entry(text)
            is_prose = entry.likeness is Likeness.NONE and len(text) <= MAX_TEXT_LENGTH
            if is_prose and not expects_boards and len(titles) < MOST_TITLES:
                if not has_begun:
                    columns.note_header(text)
                titles.append((number, text))
                continue
            board = entry.text
        has_begun = expects_boards = True
        yield number, board
    if not has_begun:
        yield from [title for title in titles if any(mentions(title[1]))] or titles[:1]


def _unfenced(lines: Iterable[str]) -> Iterator[str]:
    """Take Markdown's fences off the lines. A line that only closes a fence becomes FENCE."""
    is_inside = False
    for line in lines:
        text = trim(line)
        if is_inside and text.endswith((FENCE, "~~~")):
            is_inside = False
            yield text.rstrip("`~") + "\n" if text.strip("`~") else FENCE
        elif text.startswith((FENCE, "~~~")) and FENCE not in text.lstrip("`"):
            is_inside = True
            after = text.lstrip("`~ ")
            names_a_language = after[:1].isalpha() and not any(mentions(after))
            yield "\n" if names_a_language else after + "\n"
        else:
            yield line


def _records(lines: Iterable[str]) -> Iterator[Line]:
    """Yield the lines that say something. Indented JSON counts as one, and so does a save file."""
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
    """Tell whether a line is blank, an empty row or a comment. `#1` may be the number of a row."""
    rest = line.lstrip(f'{BLANKS}{DELIMITERS}"')
    return not rest or (rest.startswith("#") and not re.match(f'#[0-9]+"?[{DELIMITERS}]', rest))


def _closes_json(line: str) -> bool:
    return "}" in re.sub(r'"(?:[^"\\]|\\.)*+"?', "", line)


def _continues(start: str, line: str) -> bool:
    if line == FENCE:
        return False
    line = trim(line)
    if start.startswith(SAVE_START):
        return not line or (bool(SAVE_LINE.match(line)) and not line.startswith(SAVE_START))
    return line.startswith('"') or likeness(line) <= Likeness.NUMBER

"""Boards from a file, a pipe or the clipboard: UTF-8 or UTF-16, with any line ending."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from netpuzzle.codes.columns import Likeness, likeness
from netpuzzle.codes.lists import Line, listed_boards
from netpuzzle.codes.reader import Opening, parse_any
from netpuzzle.codes.text import MAX_FILE_LENGTH, excerpt, unwrap
from netpuzzle.problem import Unreadable, reason_of

SNIFFED = 512
LONGEST_PATH = 4096
_NOT_TEXT = re.compile("\0|[\x01-\x08\x0e-\x19](?s:.*)[\x01-\x08\x0e-\x19]|^%PDF-")
_NEXT_BOARD = re.compile(r"\n(?=[a-z]*[0-9]+x[0-9]+|https?://)", re.IGNORECASE)


def streamed_boards(source: io.BufferedReader) -> Iterator[Line]:
    """As they arrive. An endless line is cut just past the limit. Raises Unreadable."""
    text = _as_text(source, Unreadable("file.input_not_text"))

    def lines() -> Iterator[str]:
        while line := text.readline(MAX_FILE_LENGTH + 1):
            yield line
            while line and not line.endswith("\n"):
                line = text.readline(MAX_FILE_LENGTH)

    yield from listed_boards(lines())
    text.detach()  # or it would close the source


def boards_in_file(path: Path) -> Iterator[Line]:
    """At least one. Raises Unreadable."""
    name = excerpt(path.name, 60)
    try:
        if not path.is_file():
            raise Unreadable("code.not_a_file", path=name)
        with path.open("rb") as source:
            text = _as_text(source, Unreadable("file.not_text", path=name)).read(
                MAX_FILE_LENGTH + 1
            )
    except OSError as error:
        raise Unreadable("code.unreadable_file", path=name, reason=reason_of(error)) from error
    if len(text) > MAX_FILE_LENGTH:
        raise Unreadable("file.too_large", path=name)
    boards = _boards_in(text)
    first = next(boards, (1, ""))
    if not (likeness(first[1]) > Likeness.NONE or _is_readable(first[1]) or "\n" in first[1][:-1]):
        raise Unreadable("file.no_board", path=name)
    yield first
    yield from boards


def file_named(text: str) -> Path | None:
    """A valid code wins over a file of that name."""
    if len(text) > LONGEST_PATH or _is_readable(text):
        return None
    for name in filter(None, (text, unwrap(text))):
        with suppress(OSError, RuntimeError, ValueError):  # no file could have such a name
            if (path := Path(name).expanduser()).exists():
                return path
    return None


def first_board(given: str | Path) -> Opening:
    """Of a file, or of a text, which may be a file's path. Raises Unreadable."""
    source = given if isinstance(given, Path) else file_named(given) or given
    if isinstance(source, Path):
        return parse_any(next(boards_in_file(source))[1])
    if len(source) > MAX_FILE_LENGTH:
        raise Unreadable("code.too_long")
    return parse_any(next(_boards_in(source), (1, ""))[1])


def _boards_in(text: str) -> Iterator[Line]:
    """In a whole text, a game ID or a link may run over several lines."""
    lines: list[str] = []
    for part in _NEXT_BOARD.split(text.replace("\r\n", "\n").replace("\r", "\n")):
        first, *others = part.split("\n")
        if any(others) and likeness(part) is Likeness.TILES and _is_one_board(part):
            first, others = " ".join([first, *others]), [""] * len(others)
        lines += [f"{line}\n" for line in (first, *others)]
    return listed_boards(lines)


def _is_one_board(text: str) -> bool:
    return not re.search(r"[{}]", text) and _is_readable(text)


def _is_readable(text: str) -> bool:
    with suppress(Unreadable):
        parse_any(text)
        return True
    return False


def _as_text(source: io.BufferedReader, if_binary: Unreadable) -> io.TextIOWrapper:
    start = source.peek(SNIFFED)[:SNIFFED]
    encoding = _encoding(start)
    if _NOT_TEXT.search(start.decode(encoding, "ignore")):
        raise if_binary
    # Bytes that are not UTF-8 stay recognisable, so a seed in another encoding is refused
    # instead of quietly naming another board.
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return io.TextIOWrapper(source, encoding, errors)


def _encoding(start: bytes) -> str:
    marks = {
        codecs.BOM_UTF32_LE: "utf-32-le",
        codecs.BOM_UTF16_LE: "utf-16-le",
        codecs.BOM_UTF16_BE: "utf-16-be",
    }
    if marked := next((name for mark, name in marks.items() if start.startswith(mark)), None):
        return marked
    # Without a mark, UTF-16 shows by its zeros, which fall on one side of each pair.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if min(even, odd) or 16 * max(even, odd) <= len(start):
        return "utf-8"
    return "utf-16-le" if odd else "utf-16-be"

"""Text as people really save it: UTF-8 or UTF-16, with or without a BOM, any line ending."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path

from netpuzzle.codes.text import MAX_TEXT_LENGTH
from netpuzzle.problem import Unreadable, reason_of

_NEXT_BOARD = re.compile(r"[^\s\ufeff]\s*\n(?:[0-9]+x[0-9]+|https?://)")


def numbered_lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, as they arrive. An endless one is cut just past the limit."""
    text, number = _as_text(source), 0
    while line := text.readline(MAX_TEXT_LENGTH + 1):
        number += 1
        if line.replace("\ufeff", "").strip():
            yield number, line
        while line and not line.endswith("\n"):
            line = text.readline(MAX_TEXT_LENGTH)
    text.detach()  # or it would close the source


def board_in_file(path: Path) -> str:
    """The text of the file's first board, which may run over several lines. Raises Unreadable."""
    try:
        if not path.is_file():
            raise Unreadable("code.not_a_file", path=path.name)
        with path.open("rb") as source:
            text = _as_text(source).read(MAX_TEXT_LENGTH + 1)
    except OSError as error:
        raise Unreadable("code.unreadable_file", path=path.name, reason=reason_of(error)) from error
    next_board = _NEXT_BOARD.search(text)
    return text[: next_board.start() + 1] if next_board else text


def _as_text(source: io.BufferedReader) -> io.TextIOWrapper:
    start = source.peek(2)[:2]
    if start == codecs.BOM_UTF16_LE or start[1:] == b"\0":
        return io.TextIOWrapper(source, "utf-16-le", errors="replace")
    if start == codecs.BOM_UTF16_BE or start[:1] == b"\0":
        return io.TextIOWrapper(source, "utf-16-be", errors="replace")
    # Bytes that are not UTF-8 stay recognisable, so a seed in another encoding is refused
    # instead of quietly naming another board.
    return io.TextIOWrapper(source, "utf-8", errors="surrogateescape")

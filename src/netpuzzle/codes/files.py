"""Reads boards from a file, a pipe or the clipboard, in Unicode with any line ending."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from netpuzzle.codes.columns import Likeness, likeness
from netpuzzle.codes.lists import Line, listed_boards
from netpuzzle.codes.packs import is_label
from netpuzzle.codes.reader import Opening, parse_any, parse_whole
from netpuzzle.codes.results import result_start, with_days_on_one_line
from netpuzzle.codes.text import MAX_FILE_LENGTH, excerpt, unwrap
from netpuzzle.problem import Unreadable, reason_of

LineWatcher = Callable[[Iterable[str]], Iterator[str]]  # It passes on the lines that it sees.

SNIFFED = 512
LONGEST_PATH, LONGEST_QUOTED_PATH = 4096, 200
_FILE_NAME = re.compile(r"(?!.*://).*\.(txt|csv|tsv|md|jsonl?|sav)", re.IGNORECASE)
_NOT_TEXT = re.compile("\0|[\x01-\x08\x0e-\x19](?s:.*)[\x01-\x08\x0e-\x19]|^%PDF-")
_NEXT_BOARD = re.compile(r"\n(?=[a-z]*[0-9]+x[0-9]+|https?://)", re.IGNORECASE)


def streamed_boards(source: io.BufferedReader, watch: LineWatcher = iter) -> Iterator[Line]:
    """Yield boards as they arrive, or raise Unreadable. An endless line is cut past the limit."""
    text = _as_text(source, Unreadable("file.input_not_text"))

    def lines() -> Iterator[str]:
        while line := text.readline(MAX_FILE_LENGTH + 1):
            yield line
            while line and not line.endswith("\n"):
                line = text.readline(MAX_FILE_LENGTH)

    try:
        yield from listed_boards(watch(lines()))
    finally:
        text.detach()  # Otherwise it would close the source.


def boards_in_file(path: Path, watch: LineWatcher = iter) -> Iterator[Line]:
    """Yield at least one board's text, or raise Unreadable."""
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
    boards = _boards_in(text, watch)
    first = next(boards, (1, ""))
    if not (_was_meant_as_a_board(first[1]) or "\n" in first[1][:-1]):
        raise Unreadable("file.no_board", path=name)
    yield first
    yield from boards


def file_named(text: str) -> Path | None:
    """Return the file that a text names, if any. A valid code wins over a file of that name.

    Raise Unreadable if the text can only be a file's name, and there is no such file.
    """
    if len(text) > LONGEST_PATH or _is_readable(text):
        return None
    for name in filter(None, (text, unwrap(text))):
        with suppress(OSError, RuntimeError, ValueError):  # No file has such a name.
            path = Path(name).expanduser()
            if path.exists():
                return path
    if _FILE_NAME.fullmatch(text) and not _is_readable(text, parse_any):
        raise Unreadable("file.missing", path=excerpt(text, LONGEST_QUOTED_PATH))
    return None


def first_board(given: str | Path) -> Opening:
    """Read the first board of a file or of a text, which may be a path, or raise Unreadable."""
    source = given if isinstance(given, Path) else file_named(given) or given
    if isinstance(source, Path):
        return parse_any(next(boards_in_file(source))[1])
    first = next(boards_given(source), (1, ""))[1]
    # A pasted chat may start with a line such as a date, which a list would take for a bad board.
    is_false_start = likeness(first) is Likeness.NUMBER and not _is_readable(first)
    return parse_any(source if is_false_start else first)


def boards_given(source: str | Path, watch: LineWatcher = iter) -> Iterator[Line]:
    """Yield the boards of a file or of a pasted text, or raise Unreadable."""
    if isinstance(source, Path):
        return boards_in_file(source, watch)
    if len(source) > MAX_FILE_LENGTH:
        raise Unreadable("code.too_long")
    return _boards_in(source, watch)


def boards_in_argument(text: str, watch: LineWatcher = iter) -> Iterator[Line]:
    """Yield the boards of a command's argument. If it is not a list, its line's number is 0."""
    is_list = "\n" in text.strip() and not _is_readable(text)
    return _boards_in(text, watch) if is_list and any(_boards_in(text)) else iter([(0, text)])


def _boards_in(text: str, watch: LineWatcher = iter) -> Iterator[Line]:
    """Yield the boards of a whole text, in which a game ID or a link may run over several lines."""
    lines: list[str] = []
    text = with_days_on_one_line(text.replace("\r\n", "\n").replace("\r", "\n"))
    for part in _NEXT_BOARD.split(text):
        first, *others = part.split("\n")
        run_on = list(takewhile(lambda line: not is_label(line), others))
        board = "\n".join([first, *run_on])
        if any(run_on) and likeness(board) is Likeness.TILES and _is_one_board(board):
            first = " ".join([first, *run_on])
            others[: len(run_on)] = [""] * len(run_on)
        lines += [f"{line}\n" for line in (first, *others)]
    return listed_boards(watch(lines))


def _is_one_board(text: str) -> bool:
    return not re.search(r"[{}]", text) and _is_readable(text)


def _was_meant_as_a_board(text: str) -> bool:
    if likeness(text) > Likeness.NONE or result_start(text) is not None:
        return True
    return _is_readable(text, parse_any)


def _is_readable(text: str, read: Callable[[str], Opening] = parse_whole) -> bool:
    with suppress(Unreadable):
        read(text)
        return True
    return False


def _as_text(source: io.BufferedReader, if_binary: Unreadable) -> io.TextIOWrapper:
    start = source.peek(SNIFFED)[:SNIFFED]
    encoding = json.detect_encoding(start)
    if _NOT_TEXT.search(start.decode(encoding, "ignore")):
        raise if_binary
    # Bytes that are not UTF-8 stay recognisable, so a seed in another encoding is refused
    # instead of quietly naming another board.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(source, encoding, errors)

"""Takes a list of boards from a file, a folder, a pipe or a pasted text."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from netpuzzle.codes.lists import Listed, ListPlace, ListReader
from netpuzzle.codes.reader import parse_whole
from netpuzzle.codes.results import with_days_on_one_line
from netpuzzle.codes.text import MAX_FILE_LENGTH, excerpt, trim, unwrap
from netpuzzle.problem import Unreadable, reason_of

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1251", "cp1252"]
MOST_BYTES = 4 * (MAX_FILE_LENGTH + 2)
LONGEST_PATH, LONGEST_QUOTED_PATH = 4096, 200
_FILE_NAME = re.compile(r"(?!.*://).*\.(txt|csv|tsv|md|jsonl?|sav)", re.IGNORECASE)
_NOT_PLAIN_TEXT = re.compile(r"\0|[\x01-\x08\x0e-\x19](?s:.*)[\x01-\x08\x0e-\x19]|^%PDF-|^\{\\rtf")
_RUN_ON = re.compile(
    r"^(?:[a-z]*+[0-9]++x[0-9][\w.]*+:|https?://)\S*+"
    r"(?:[ \t]*+\n[ \t]*+(?![a-z]*+[0-9]++x[0-9]|https?://)[\w&=%.:+-]++[ \t]*+$)++",
    re.IGNORECASE | re.MULTILINE,
)


def entries_of(given: str | Path, reader: ListReader) -> Iterator[Listed]:
    """Yield at least one entry of a file, a folder or a text, or raise Unreadable.

    A text of one line is no list, so its code stays exactly as it is.
    """
    if isinstance(given, Path):
        return _in_folder(given, reader) if given.is_dir() else _in_file(given, reader)
    if len(given) > MAX_FILE_LENGTH:
        raise Unreadable("code.too_long")
    if len(trim(given).splitlines()) < 2 or _is_one_board(given):
        return iter([Listed.of(given)])
    return _or_else(reader.entries(_lines_of(given)), Unreadable("code.empty"))


def streamed_entries(source: io.BufferedReader, reader: ListReader) -> Iterator[Listed]:
    """Yield entries as they arrive, or raise Unreadable. An endless line is cut past the limit."""
    # What has arrived may end in the middle of a letter.
    start = source.peek().rstrip(bytes(range(128, 256)))
    encoding = _encoding_of(start, Unreadable("file.input_not_text"))
    text = io.TextIOWrapper(source, encoding, "replace")

    def lines() -> Iterator[str]:
        while line := text.readline(MAX_FILE_LENGTH + 1):
            yield from line.splitlines()
            while line and not line.endswith("\n"):
                line = text.readline(MAX_FILE_LENGTH)

    try:
        yield from reader.entries(lines(), is_unicode=encoding.startswith("utf"))
    finally:
        text.detach()  # Otherwise it would close the source.


def file_named(text: str) -> Path | None:
    """Return the file that a text names, if any. A valid code wins over a file of that name.

    Raise Unreadable if the text can only be a file's name, and there is no such file.
    """
    if len(text) > LONGEST_PATH or _is_one_board(text):
        return None
    for name in filter(None, (text, unwrap(text))):
        with suppress(OSError, RuntimeError, ValueError):  # No file has such a name.
            path = Path(name).expanduser()
            if path.exists():
                return path
    if _FILE_NAME.fullmatch(text) and isinstance(Listed.of(text).reading, Unreadable):
        raise Unreadable("file.missing", path=excerpt(text, LONGEST_QUOTED_PATH))
    return None


def _in_file(path: Path, reader: ListReader, label: str = "") -> Iterator[Listed]:
    name = excerpt(path.name, 60)
    try:
        if not path.is_file():
            raise Unreadable("code.not_a_file", path=name)
        with path.open("rb") as source:
            content = source.read(MOST_BYTES)
    except OSError as error:
        raise Unreadable("code.unreadable_file", path=name, reason=reason_of(error)) from error
    encoding = _encoding_of(content, Unreadable("file.not_text", path=name))
    text = content.decode(encoding)
    if len(text) > MAX_FILE_LENGTH:
        raise Unreadable("file.too_large", path=name)
    entries = reader.entries(_lines_of(text), label, is_unicode=encoding.startswith("utf"))
    return _or_else(entries, Unreadable("file.no_board", path=name))


def _in_folder(folder: Path, reader: ListReader) -> Iterator[Listed]:
    """A file's lone board takes its name, unless it has a title."""
    name = excerpt(folder.resolve().name, 60)
    try:
        paths = [each for each in folder.iterdir() if _FILE_NAME.fullmatch(each.name)]
    except OSError as error:
        raise Unreadable("code.unreadable_file", path=name, reason=reason_of(error)) from error
    paths = [each for each in paths if not each.name.startswith(".")]
    if not paths:
        raise Unreadable("file.no_board", path=name)
    # Numbers are padded, so that 2 comes before 10.
    paths.sort(key=lambda path: re.sub("[0-9]+", lambda n: n[0].zfill(9), path.name.casefold()))
    for path in paths:
        label = excerpt(path.name, 60)
        try:
            first, *others = _in_file(path, reader, label)
        except Unreadable as refusal:
            first, others = Listed("", refusal, ListPlace(1, label)), []
        if not (others or first.labels.title):
            first = first._replace(labels=first.labels._replace(title=path.stem).tidied())
        yield from (first, *others)


def _encoding_of(content: bytes, if_not_text: Unreadable) -> str:
    from charset_normalizer import from_bytes  # A launch with no file need not wait for it.

    # However odd a text looks, it is Unicode if it can be: game IDs look very odd.
    fits = from_bytes(content, cp_isolation=ENCODINGS, threshold=99, preemptive_behaviour=False)
    best = min(fits, key=lambda fit: not fit.encoding.startswith("utf"), default=None)
    if best is None or _NOT_PLAIN_TEXT.search(str(best)[:512]):
        raise if_not_text
    return best.encoding


def _lines_of(text: str) -> list[str]:
    """Split a whole text, in which a game ID, a link or a day's result may take several lines."""

    def joined(run: re.Match[str]) -> str:
        return (
            "".join(run[0].split()) + "\n" * run[0].count("\n") if _is_one_board(run[0]) else run[0]
        )

    return _RUN_ON.sub(joined, with_days_on_one_line("\n".join(text.splitlines()))).split("\n")


def _or_else(entries: Iterator[Listed], if_none: Unreadable) -> Iterator[Listed]:
    first = next(entries, None)
    if first is None or first.is_prose:
        raise if_none
    yield first
    yield from entries


def _is_one_board(text: str) -> bool:
    with suppress(Unreadable):
        parse_whole(text)
        return True
    return False

"""Reads all that a file, a folder, a pipe or a pasted text offers to play: a board, or a pack."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from netpuzzle.codes.labels import Labels
from netpuzzle.codes.lines import Listed, ListPlace
from netpuzzle.codes.lists import ListReader
from netpuzzle.codes.packs import MOST_BOARDS
from netpuzzle.codes.reader import whole_or_none
from netpuzzle.codes.results import with_days_on_one_line
from netpuzzle.codes.text import MAX_FILE_LENGTH, excerpt, trim, unwrap
from netpuzzle.message import Message
from netpuzzle.problem import Unreadable, reason_of

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1251", "cp1252"]
MOST_BYTES = 4 * (MAX_FILE_LENGTH + 2)
MOST_BAD_LINES = 100
LONGEST_PATH, LONGEST_QUOTED_PATH = 4096, 200
_FILE_NAME = re.compile(r"(?!.*://).*\.(txt|csv|tsv|md|jsonl?|sav)", re.IGNORECASE)
_NOT_PLAIN_TEXT = re.compile(r"\0|[\x01-\x08\x0e-\x19](?s:.*)[\x01-\x08\x0e-\x19]|^%PDF-|^\{\\rtf")
_RUN_ON = re.compile(
    r"^(?:[a-z]*+[0-9]++x[0-9][\w.]*+:|https?://)\S*+"
    r"(?:[ \t]*+\n[ \t]*+(?![a-z]*+[0-9]++x[0-9]|https?://)[\w&=%.:+-]++[ \t]*+$)++",
    re.IGNORECASE | re.MULTILINE,
)


class Listing(NamedTuple):
    boards: tuple[Listed, ...]  # There is at least one, and each can be read.
    pack: Labels | None = None  # A lone board is no pack.
    remarks: tuple[Message, ...] = ()  # They say what was left out or cut short.


def read_listing(given: str | Path) -> Listing:
    """Read a path, or a text that may be one. Raise Unreadable if it has no board.

    Several boards make a pack even if no line names one. It is then called after its file.
    """
    source = given if isinstance(given, Path) else file_named(given) or given
    reader, boards, remarks = ListReader(), list[Listed](), []
    bad: list[tuple[ListPlace, Unreadable]] = []
    for entry in entries_of(source, reader):
        if len(boards) == MOST_BOARDS or len(bad) == MOST_BAD_LINES:
            key = "pack.too_many" if len(boards) == MOST_BOARDS else "pack.too_many_bad"
            remarks.append(Message(key, most=MOST_BOARDS, number=entry.place.number))
            break
        if isinstance(entry.reading, Unreadable):
            bad.append((entry.place, entry.reading))
        else:
            boards.append(entry)
    if not boards:
        refusal = ListPlace.telling(*bad[0])
        raise Unreadable(refusal.key, **refusal.values)
    name = Labels(source.resolve().stem if isinstance(source, Path) else "").tidied()
    pack = reader.pack or (name if len(boards) > 1 else None)
    for place, cause in bad:
        if pack or cause.key != "list.no_board":  # A lone board may stand among other words.
            remarks.append(place.telling(cause, "pack.left_out"))
    return Listing(tuple(boards), pack, (*remarks, *reader.remarks))


def entries_of(given: str | Path, reader: ListReader) -> Iterator[Listed]:
    """Yield at least one entry of a file, a folder or a text, or raise Unreadable.

    A text of one line is no list, so its code stays exactly as it is.
    """
    if isinstance(given, Path):
        return _in_path(given, reader)
    if len(given) > MAX_FILE_LENGTH or len(trim(given).splitlines()) < 2 or whole_or_none(given):
        return iter([Listed.of(given)])
    return reader.entries(_lines_of(given), Unreadable("code.empty"))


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
        if source.peek():
            yield from reader.entries(lines(), Unreadable("code.empty"), "", "utf" in encoding)
    finally:
        text.detach()  # Otherwise it would close the source.


def file_named(text: str) -> Path | None:
    """Return the file that a text names, if any. A valid code wins over a file of that name.

    Raise Unreadable if the text can only be a file's name, and there is no such file.
    """
    if len(text) > LONGEST_PATH or whole_or_none(text):
        return None
    for name in filter(None, (text, unwrap(text))):
        with suppress(OSError, RuntimeError, ValueError):  # No file has such a name.
            path = Path(name).expanduser()
            if path.exists():
                return path
    if _FILE_NAME.fullmatch(text) and isinstance(Listed.of(text).reading, Unreadable):
        raise Unreadable("file.missing", path=excerpt(text, LONGEST_QUOTED_PATH))
    return None


def _in_path(path: Path, reader: ListReader, is_in_a_folder: bool = False) -> Iterator[Listed]:
    name = excerpt(path.absolute().name, 60)
    if_none = Unreadable("file.no_board", path=name)
    try:
        if path.is_dir() and not is_in_a_folder:
            return _in_folder(list(path.iterdir()), reader, if_none)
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
    return reader.entries(_lines_of(text), if_none, name * is_in_a_folder, "utf" in encoding)


def _in_folder(paths: list[Path], reader: ListReader, if_none: Unreadable) -> Iterator[Listed]:
    """A file's lone board takes its name, unless it has a title."""
    paths = [each for each in paths if _FILE_NAME.fullmatch(each.name) and each.name[0] != "."]
    if not paths:
        raise if_none
    # Numbers are padded, so that 2 comes before 10.
    paths.sort(key=lambda path: re.sub("[0-9]+", lambda n: n[0].zfill(9), path.name.casefold()))
    for path in paths:
        try:
            entries = list(_in_path(path, reader, is_in_a_folder=True))
        except Unreadable as refusal:
            entries = [Listed("", refusal, ListPlace(1, excerpt(path.name, 60)))]
        title = Labels(path.stem).tidied().title if len(entries) == 1 else ""
        yield from (entry.labelled(title) for entry in entries)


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
        text = run[0]
        return "".join(text.split()) + "\n" * text.count("\n") if whole_or_none(text) else text

    return _RUN_ON.sub(joined, with_days_on_one_line("\n".join(text.splitlines()))).split("\n")

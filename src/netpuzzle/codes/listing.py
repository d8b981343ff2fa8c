"""Reads all that a file, a folder or a pasted text offers to play: one board, or a pack of them."""

from pathlib import Path
from typing import NamedTuple

from netpuzzle.codes.files import entries_of, file_named
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.lists import Listed, ListReader
from netpuzzle.codes.packs import MOST_BOARDS
from netpuzzle.codes.reader import Opening
from netpuzzle.message import Message
from netpuzzle.problem import Unreadable

MOST_BAD_LINES = 100


class Listing(NamedTuple):
    boards: tuple[Listed, ...]  # There is at least one, and each can be read.
    pack: Labels | None = None  # A lone board is no pack.
    remarks: tuple[Message, ...] = ()  # They say what was left out or cut short.


def lone(opening: Opening) -> Listing:
    return Listing((Listed("", opening),))


def read_listing(given: str | Path) -> Listing:
    """Read a path, or a text that may be one. Raise Unreadable if it has no board.

    Several boards make a pack even if no line names one. It is then called after its file.
    """
    source = given if isinstance(given, Path) else file_named(given) or given
    reader, remarks = ListReader(), []
    boards: list[Listed] = []
    bad: list[Listed] = []
    for entry in entries_of(source, reader):
        if len(boards) == MOST_BOARDS or len(bad) == MOST_BAD_LINES:
            key = "pack.too_many" if len(boards) == MOST_BOARDS else "pack.too_many_bad"
            remarks.append(Message(key, most=MOST_BOARDS, number=entry.place.number))
            break
        (bad if isinstance(entry.reading, Unreadable) else boards).append(entry)
    if not boards:
        refusal = _refusal(bad[0], "pack.at_line")
        raise Unreadable(refusal.key, **refusal.values)
    is_pack = len(boards) > 1 or reader.pack is not None
    # A lone board may stand among other words, which are then no mistakes.
    remarks += [_refusal(each, "pack.left_out") for each in bad if is_pack or not each.is_prose]
    name = Labels(source.resolve().stem if isinstance(source, Path) else "").tidied()
    pack = (reader.pack or name) if is_pack else None
    return Listing(tuple(boards), pack, (*remarks, *reader.remarks))


def _refusal(entry: Listed, key: str) -> Message:
    assert isinstance(entry.reading, Unreadable)
    return entry.place.telling(entry.reading, key) if entry.place.number else entry.reading

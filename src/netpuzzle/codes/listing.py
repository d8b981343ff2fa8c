"""Reads all that a file, a folder or a pasted text offers to play: one board, or a pack of them."""

from pathlib import Path
from typing import NamedTuple

from netpuzzle.codes.files import entries_of, file_named
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.lines import Listed, ListPlace
from netpuzzle.codes.lists import ListReader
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

"""Reads all that a file or a pasted text offers to play: one board, or a pack of them."""

from pathlib import Path
from typing import NamedTuple

from netpuzzle.codes.files import boards_given, file_named, first_board
from netpuzzle.codes.labels import NO_LABELS, Labels
from netpuzzle.codes.packs import MOST_BOARDS, LabelReader, lacks_its_hash
from netpuzzle.codes.reader import Opening, parse_any
from netpuzzle.message import Message
from netpuzzle.problem import Unreadable

MOST_BAD_LINES = 100


class Listed(NamedTuple):
    opening: Opening
    labels: Labels = NO_LABELS
    line: int = 0


class Listing(NamedTuple):
    boards: tuple[Listed, ...]  # There is at least one.
    pack: Labels | None = None  # A lone board is no pack.
    remarks: tuple[Message, ...] = ()  # They say what was left out or cut short.


def lone(opening: Opening, labels: Labels = NO_LABELS) -> Listing:
    return Listing((Listed(opening, labels),))


def read_listing(given: str | Path) -> Listing:
    """Read a file, or a text that may be a path. Raise Unreadable if it has no board.

    Several boards make a pack even if no line names one. It is then called after its file.
    """
    source = given if isinstance(given, Path) else file_named(given) or given
    labels = LabelReader()
    boards, refusals = _read_boards(source, labels)
    remarks = (*refusals, *labels.remarks)
    if len(boards) > 1 or (boards and labels.pack):
        file_name = Labels(source.stem if isinstance(source, Path) else "").tidied()
        return Listing(tuple(boards), labels.pack or file_name, remarks)
    if labels.pack:
        raise Unreadable(refusals[0].key, **refusals[0].values)
    # A lone board may stand among other words, which are then no mistakes.
    return lone(first_board(source), boards[0].labels if boards else NO_LABELS)


def parse_listed(text: str) -> Opening:
    """Read a list's line as `parse_any` does, but tell a label that lacks its `#` from rubbish."""
    try:
        return parse_any(text)
    except Unreadable:
        if lacks_its_hash(text):
            raise Unreadable("pack.needs_hash") from None
        raise


def _read_boards(source: str | Path, labels: LabelReader) -> tuple[list[Listed], list[Message]]:
    """Return the boards that can be read, and the reasons why the others cannot."""
    boards: list[Listed] = []
    refusals: list[Message] = []
    for number, text in boards_given(source, labels.watch):
        labels.reach(number, text)
        if len(boards) == MOST_BOARDS or len(refusals) == MOST_BAD_LINES:
            key = "pack.too_many" if len(boards) == MOST_BOARDS else "pack.too_many_bad"
            return boards, [Message(key, most=MOST_BOARDS, number=number), *refusals]
        try:
            boards.append(Listed(parse_listed(text), labels.board, number))
        except Unreadable as refusal:
            refusals.append(Message("pack.left_out", number=number, remark=refusal))
    labels.finish()
    return boards, refusals

"""The player's packs, and the labels of boards that came alone."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from netpuzzle.codes.labels import Labels
from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Damaged, Table
from netpuzzle.storage.works import table_of_works


class PackBoard(NamedTuple):
    start: str  # This is the first scramble, as a game ID.
    code: str  # This is the seed code, if there is one.
    fingerprint: str
    labels: Labels


class SavedPack(NamedTuple):
    title: str = ""
    author: str = ""
    note: str = ""
    boards: str = "[]"  # It is JSON, with a row of texts for each board: see `encoded`.


class Labelling(NamedTuple):
    """A board came with these labels, outside any pack. The latest stand."""

    board: str  # This is the fingerprint, as in a record.
    at: int
    title: str = ""
    author: str = ""
    note: str = ""
    drawing: str = ""


PACKS = table_of_works("packs")
LABELLINGS = Table("labellings", Labelling, "board, at", is_work=False)


def encoded(boards: Iterable[PackBoard]) -> str:
    """A drawing is written only where there is one, since a pack's ID follows from this text."""
    rows = [
        [*each[:3], *each.labels.words, *filter(None, [each.labels.drawing])] for each in boards
    ]
    return json.dumps(rows, ensure_ascii=False)


def unpack(saved: SavedPack) -> tuple[PackBoard, ...]:
    """Return a pack's boards, or raise Damaged."""
    try:
        rows = json.loads(saved.boards)
        "".join(text for row in rows for text in row).encode()  # Each must be a storable text.
        boards = tuple(
            PackBoard(start, code, fingerprint, Labels(title, author, note, *drawing).tidied())
            for start, code, fingerprint, title, author, note, *drawing in rows
        )
    except (TypeError, ValueError, RecursionError) as error:
        raise Damaged("a pack's boards") from error
    if not boards:
        raise Damaged("an empty pack")
    return boards


class LoneLabels:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, board: str, labels: Labels) -> None:
        if labels != self.of(board):
            at = self._database.next_time(LABELLINGS)
            self._database.put((LABELLINGS, Labelling(board, at, *labels)))

    def of(self, board: str) -> Labels:
        for row in self._database.rows(LABELLINGS, "WHERE board = ? ORDER BY at DESC", board):
            return Labels(row.title, row.author, row.note, row.drawing).tidied()
        return Labels()

"""The player's packs, and the labels of boards that came alone."""

import hashlib
import json
import os
from collections.abc import Iterable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from netpuzzle.codes.labels import Labels
from netpuzzle.storage.database import Database
from netpuzzle.storage.revisions import (
    drop_long_deleted,
    later,
    lineage,
    mark_deleted,
    with_ancestor,
)
from netpuzzle.storage.table import REMOVALS, Damaged, Table


class PackBoard(NamedTuple):
    start: str  # This is the first scramble, as a game ID.
    code: str  # This is the seed code, if there is one.
    fingerprint: str
    labels: Labels


class SavedPack(NamedTuple):
    id: str
    title: str = ""
    author: str = ""
    note: str = ""
    boards: str = "[]"  # It is JSON, with six texts for each board: see `encoded`.
    deleted: date | None = None
    revision: int = 0
    ancestors: str = ""  # It carries on from these saves: `id:revision`, between spaces.


class LoneLabels(NamedTuple):
    board: str  # This is the fingerprint, as in a record.
    title: str = ""
    author: str = ""
    note: str = ""


def encoded(boards: Iterable[PackBoard]) -> str:
    rows = [[each.start, each.code, each.fingerprint, *each.labels] for each in boards]
    return json.dumps(rows, ensure_ascii=False)


def unpack(saved: SavedPack) -> tuple[PackBoard, ...]:
    """Return a pack's boards, or raise Damaged."""
    try:
        rows = json.loads(saved.boards)
        "".join(text for row in rows for text in row).encode()  # Each must be a storable text.
        boards = tuple(
            PackBoard(start, code, fingerprint, Labels(title, author, note))
            for start, code, fingerprint, title, author, note in rows
        )
    except (TypeError, ValueError, RecursionError) as error:
        raise Damaged("a pack's boards") from error
    if not boards:
        raise Damaged("an empty pack")
    return boards


def _lineage(saved: SavedPack) -> dict[str, int]:
    return lineage(saved.ancestors, saved.id, saved.revision)


def _check(saved: SavedPack) -> None:
    unpack(saved)
    _lineage(saved)


PACKS = Table(
    "packs",
    SavedPack,
    "id",
    merge=later,
    lineage=_lineage,
    check=_check,
    counted_as=lambda saved: None if saved.deleted else "pack.count",
)
LONE_LABELS = Table("labels", LoneLabels, "board")


class SavedPacks:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._own: set[str] = set()  # Only this window writes to the rows with these keys.

    def latest_first(self) -> list[SavedPack]:
        """List every pack, including those that are deleted but can still be restored."""
        return self._database.rows(PACKS, "ORDER BY stamp DESC")

    def add(self, labels: Labels, boards: Iterable[PackBoard]) -> SavedPack:
        """Save a new pack. Its key follows from its contents, so a file is never here twice."""
        contents = *labels, encoded(boards)
        key = hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:16]
        row = SavedPack(key, *contents, revision=self._next_revision(key))
        self._database.write(("pack", row.id), partial(PACKS.put, row=row))
        return row

    def change(self, old: SavedPack, labels: Labels, boards: Iterable[PackBoard]) -> SavedPack:
        """Save a pack with other contents, and return its row, which may have another key."""
        row = SavedPack(old.id, *labels, encoded(boards), None, old.revision + 1, old.ancestors)
        if old.id not in self._own:
            ancestors = with_ancestor(old.ancestors, old.id, old.revision)
            row = row._replace(id=os.urandom(8).hex(), ancestors=ancestors)
            self._own.add(row.id)

        def change(connection: Connection) -> None:
            connection.execute(
                "DELETE FROM packs WHERE id = ? AND revision = ?", (old.id, old.revision)
            )
            PACKS.put(connection, row)

        self._database.write(("pack", row.id, old.id), change)
        return row

    def set_deleted(self, pack: SavedPack, deleted: bool) -> None:
        mark_deleted(self._database, PACKS, pack.id, deleted)

    def tidy(self) -> None:
        drop_long_deleted(self._database, PACKS)

    def label(self, board: str, labels: Labels) -> None:
        row = LoneLabels(board, *labels)
        self._database.write(("labels", board), partial(LONE_LABELS.put, row=row))

    def labels_of(self, board: str) -> Labels:
        for row in self._database.rows(LONE_LABELS, "WHERE board = ?", board):
            return Labels(row.title, row.author, row.note).tidied()
        return Labels()

    def _next_revision(self, key: str) -> int:
        """Go past every revision that a key has had, or a merge would take its row for stale."""
        condition = "WHERE table_name = ? AND row_key = ?"
        removed = [each.revision for each in self._database.rows(REMOVALS, condition, "packs", key)]
        kept = [_lineage(saved).get(key, -1) for saved in self.latest_first()]
        return max([-1, *removed, *kept]) + 1

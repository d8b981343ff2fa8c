"""Boards that the player is making."""

import os
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.patch import patch_of
from netpuzzle.problem import Unreadable
from netpuzzle.storage.database import Database
from netpuzzle.storage.revisions import (
    drop_long_deleted,
    later,
    lineage,
    mark_deleted,
    with_ancestor,
)
from netpuzzle.storage.table import Damaged, Table


class SavedDraft(NamedTuple):
    """One draft as it is stored. Each of its four layers has two hex digits for every slot."""

    size: str
    shape: str
    drawn: str
    grown: str
    walls: str
    title: str = ""
    author: str = ""
    note: str = ""
    scrambles: int = 0
    deleted: date | None = None
    id: str = ""
    revision: int = 0
    ancestors: str = ""  # It carries on from these saves: `id:revision`, between spaces.


def unpack(saved: SavedDraft) -> tuple[codes.Size, list[bytes]]:
    """Return a draft's size and its four layers, or raise Damaged."""
    try:
        size = codes.parse_size(saved.size)
        texts = saved.shape, saved.drawn, saved.grown, saved.walls
        layers = [bytes.fromhex(text) for text in texts]
    except (Unreadable, ValueError) as error:
        raise Damaged("draft") from error
    patch = patch_of(TILINGS[size.tiling], size.width, size.height, size.wrap)
    if any(len(layer) != patch.slot_count for layer in layers):
        raise Damaged("the length of a layer")
    for place, is_there, *sides in zip(patch.places, *layers, strict=True):
        most = patch.tiling.polygons[place.part].all_sides if is_there else 0
        if is_there > 1 or max(sides) > most:
            raise Damaged("a side that no tile has")
    return size, layers


def _lineage(saved: SavedDraft) -> dict[str, int]:
    return lineage(saved.ancestors, saved.id, saved.revision)


def _check(saved: SavedDraft) -> None:
    unpack(saved)
    _lineage(saved)


DRAFTS = Table(
    "drafts",
    SavedDraft,
    "id",
    merge=later,
    lineage=_lineage,
    check=_check,
    counted_as=lambda saved: None if saved.deleted else "editor.draft_count",
)


class DraftWriter:
    """Saves one window's work on one draft."""

    def __init__(self, database: Database, resumed: SavedDraft | None = None) -> None:
        self._database, self._id, self._revision = database, os.urandom(8).hex(), 0
        self._resumed = (resumed.id, resumed.revision) if resumed else ("", 0)
        self._ancestors = with_ancestor(resumed.ancestors, *self._resumed) if resumed else ""

    def save(self, draft: SavedDraft) -> None:
        self._revision += 1
        row = draft._replace(id=self._id, revision=self._revision, ancestors=self._ancestors)

        def change(connection: Connection) -> None:
            connection.execute("DELETE FROM drafts WHERE id = ? AND revision = ?", self._resumed)
            DRAFTS.put(connection, row)

        self._database.write(self._id, change)


class SavedDrafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def writer(self, resumed: SavedDraft | None = None) -> DraftWriter:
        return DraftWriter(self._database, resumed)

    def latest_first(self) -> list[SavedDraft]:
        """List every draft, including those that are deleted but can still be restored."""
        return self._database.rows(DRAFTS, "ORDER BY stamp DESC")

    def set_deleted(self, draft: SavedDraft, deleted: bool) -> None:
        mark_deleted(self._database, DRAFTS, draft.id, deleted)

    def tidy(self) -> None:
        drop_long_deleted(self._database, DRAFTS)

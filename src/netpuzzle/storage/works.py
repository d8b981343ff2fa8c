"""Drafts and packs. Each save holds the whole work and names the save that it follows."""

import base64
import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Damaged, Row, Table, digest, new_id, row_of
from netpuzzle.storage.tips import DELETED, DELETIONS, OUTDATED, set_deleted

LARGEST_WORK = 100_000_000  # This is in bytes, once unpacked.


class Save(NamedTuple):
    id: str
    follows: str
    at: int
    contents: str  # These are the work's fields as JSON, packed with zlib, in Base64.


class Work(NamedTuple, Generic[Row]):
    """A draft or a pack, as one save has it."""

    id: str
    contents: Row
    is_deleted: bool = False


def table_of_works(name: str) -> Table[Save]:
    return Table(name, Save, "id", "follows")


def tips_of(table: Table[Save]) -> str:
    """Return a condition that a table's save is a tip."""
    return f"id NOT IN (SELECT follows FROM {table.name}) AND id NOT IN {OUTDATED}"


def living_in(table: Table[Save]) -> str:
    return f"SELECT id FROM {table.name} WHERE {tips_of(table)} AND id NOT IN {DELETED}"


def packed(contents: Sequence[object]) -> str:
    return base64.b64encode(zlib.compress(json.dumps(contents).encode())).decode()


class Works(Generic[Row]):
    """The player's works of one kind."""

    def __init__(self, database: Database, table: Table[Save], kind: type[Row]) -> None:
        self._database, self._table, self._kind = database, table, kind
        self._listed: list[Work[Row]] = []
        self._listed_in: object = None

    def latest_first(self) -> list[Work[Row]]:
        """List every work, deleted ones included. The very same list comes until one changes."""
        state = self._database.state_of(self._table, DELETIONS)
        if state != self._listed_in:
            self._listed = self._find(f"{tips_of(self._table)} ORDER BY at DESC, id")
            self._listed_in = state
        return self._listed

    def save(self, contents: Row, follows: str = "", name: str = "") -> Work[Row]:
        at = self._database.next_time(self._table)
        save = Save(name or new_id(), follows, at, packed(contents))
        self._database.put((self._table, save))
        return Work(save.id, contents)

    def take_in(self, contents: Row) -> Work[Row]:
        """Save a work under an ID that follows from it, so that it is one work on any computer."""
        name, tips = digest(*contents).hex(), {work.id: work for work in self.latest_first()}
        while name not in tips and self._find("id = ?", name):  # It has been changed since.
            name = digest(name).hex()
        if name in tips and tips[name].is_deleted:
            self.set_deleted(tips[name], False)
        return self.save(contents, name=name)

    def set_deleted(self, work: Work[Row], deleted: bool) -> None:
        set_deleted(self._database, work.id, deleted)

    def before(self, name: str) -> Work[Row] | None:
        """Return the save that this one follows."""
        found = self._find(f"id = (SELECT follows FROM {self._table.name} WHERE id = ?)", name)
        return next(iter(found), None)

    def as_it_stands(self, name: str) -> Work[Row] | None:
        """Return the latest tip that a save has led to, which is the save itself if it is one."""
        query = f"""WITH RECURSIVE line (id) AS (VALUES (?) UNION SELECT later.id
            FROM line JOIN {self._table.name} AS later ON later.follows = line.id)
            SELECT id FROM line"""
        line = {each for (each,) in self._database.read(query, name)}
        return next((work for work in self.latest_first() if work.id in line), None)

    def _find(self, condition: str, *values: object) -> list[Work[Row]]:
        deleted = {thing for (thing,) in self._database.read(f"SELECT * FROM {DELETED}")}
        works = []
        for save in self._database.rows(self._table, f"WHERE {condition}", *values):
            with suppress(Damaged):  # Its checksum is right, so no copy would be any better.
                works.append(Work(save.id, self._unpacked(save), save.id in deleted))
        return works

    def _unpacked(self, save: Save) -> Row:
        try:
            text = zlib.decompressobj().decompress(base64.b64decode(save.contents), LARGEST_WORK)
            return row_of(self._kind, json.loads(text))
        except (ValueError, RecursionError, zlib.error) as error:
            raise Damaged(self._table.name) from error

"""Progress that only ever grows, such as the lessons learnt, kept as one row for each name."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from netpuzzle.storage.connections import Report
from netpuzzle.storage.database import Database
from netpuzzle.storage.mirror import Changes
from netpuzzle.storage.settings import decoded
from netpuzzle.storage.table import Table


class Achieved(NamedTuple):
    name: str


LESSONS_LEARNT = Table("lessons_learnt", Achieved, "name", counted_as=lambda _: "store.lessons")
WARNINGS_EXPLAINED = Table("warnings_explained", Achieved, "name")
BOARDS_RACED = Table("boards_raced", Achieved, "name")
SOLUTIONS_SHOWN = Table("solutions_shown", Achieved, "name")  # A name is a board's fingerprint.


class NameSet:
    """A set of names that is remembered. Two windows can add to it without losing each other's."""

    def __init__(self, database: Database, table: Table[Achieved]) -> None:
        self._database, self._table = database, table

    def __contains__(self, name: str) -> bool:
        query = f"SELECT 1 FROM {self._table.name} WHERE name = ?"
        return bool(self._database.read(query, str(name)))

    def __iter__(self) -> Iterator[str]:
        return (row.name for row in self._database.rows(self._table, "ORDER BY name"))

    def add(self, name: str) -> None:
        if name not in self:
            row = Achieved(str(name))
            self._database.write((self._table.name, row), partial(self._table.put, row=row))


def import_format_2_progress(_folder: Path, database: Connection, _report: Report) -> Changes:
    return {take_in_settings: take_in_settings} if _progress_in_settings(database) else {}


def take_in_settings(connection: Connection) -> None:
    """Make rows of the progress that format 2 kept as settings, with spaces between the names."""
    for table, names in _progress_in_settings(connection).items():
        for name in names:
            table.put(connection, Achieved(name))
        connection.execute("DELETE FROM settings WHERE name = ?", [table.name])


def _progress_in_settings(connection: Connection) -> dict[Table[Achieved], list[str]]:
    found = {}
    for table in LESSONS_LEARNT, WARNINGS_EXPLAINED:
        query = "SELECT value FROM settings WHERE name = ?"
        for (text,) in connection.execute(query, [table.name]).fetchall():
            value = decoded(text)
            names = value.split() if isinstance(value, str) else []
            found[table] = [name for name in names if name.isprintable()]
    return found

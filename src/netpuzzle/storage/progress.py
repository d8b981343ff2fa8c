"""Progress that only ever grows, such as the lessons learnt, kept as one row for each name."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.settings import SETTINGS
from netpuzzle.storage.table import Table


class Achieved(NamedTuple):
    name: str


LESSONS_LEARNT = Table("lessons_learnt", Achieved, "name")
BOARDS_RACED = Table("boards_raced", Achieved, "name")
WARNINGS_EXPLAINED = Table("warnings_explained", Achieved, "name")


class Progress:
    """A set of names that is remembered. Two windows can add to it without losing each other's."""

    def __init__(self, database: Database, table: Table[Achieved]) -> None:
        self._database, self._table = database, table
        self._names = {row.name for row in database.rows(table)}
        for setting in database.rows(SETTINGS, "WHERE name = ?", table.name):
            with suppress(ValueError):
                for name in str(json.loads(setting.value)).split():
                    self.add(name)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._names))

    def add(self, name: str) -> None:
        if name not in self._names:
            self._names.add(name)
            row = Achieved(str(name))
            self._database.write((self._table.name, name), partial(self._table.put, row=row))

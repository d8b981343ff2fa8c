"""What a window could not save before it closed. It waits in a file for the next launch."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from netpuzzle.storage.connections import Report
from netpuzzle.storage.merge import merge_into
from netpuzzle.storage.mirror import Changes
from netpuzzle.storage.salvage import salvage
from netpuzzle.storage.schema import Schema
from netpuzzle.storage.table import Contents, Table
from netpuzzle.whole_files import write_whole


class TakenIn(NamedTuple):
    """A note that a file in the data folder has been copied into the database."""

    name: str


TAKEN_IN = Table("imported", TakenIn, "name", travels=lambda _: False)


class Unsaved:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._name = f"unsaved-{os.urandom(4).hex()}.sqlite3"

    def keep(self, folder: Path, image: bytes) -> None:
        with suppress(OSError):  # The player has been told already that nothing can be saved.
            write_whole(folder / self._name, image)

    def take_in(self, folder: Path, database: Connection, _report: Report) -> Changes:
        """Return a merge for each such file, and delete those that an earlier launch took in."""
        changes: Changes = {}
        for path in sorted(folder.glob("unsaved-????????.sqlite3")):
            with suppress(OSError):
                if database.execute(
                    "SELECT 1 FROM imported WHERE name = ?", [path.name]
                ).fetchall():
                    path.unlink()
                else:
                    contents = salvage(self._schema, path.read_bytes())
                    contents[TAKEN_IN.name].append(TakenIn(path.name))
                    changes[path] = partial(self._merge, contents)
        return changes

    def _merge(self, contents: Contents, connection: Connection) -> None:
        merge_into(connection, self._schema, contents)

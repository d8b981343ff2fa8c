"""The stored data, read and written without ever waiting for the disk.

Queries and changes go to a copy in memory (`mirror.py`). A thread of its own carries the changes
to the file, and brings in those of other windows (`keeper.py`).
"""

import sqlite3
import threading
from collections.abc import Hashable, Sequence
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from netpuzzle.problem import Problem
from netpuzzle.storage.connections import Write
from netpuzzle.storage.keeper import Importer, Keeper
from netpuzzle.storage.mirror import Mirror
from netpuzzle.storage.recovery import RECOVERY_NOTES
from netpuzzle.storage.salvage import salvage
from netpuzzle.storage.schema import Schema
from netpuzzle.storage.table import REMOVALS, Contents, Damaged, Row, Table
from netpuzzle.storage.unsaved import TAKEN_IN, Unsaved

ROUND_SECONDS = 1.0  # This often, a refused change is tried again and other windows are heard.


class Database:
    """A failing disk raises nothing here: what the player should hear goes to `problems`.

    Opening waits for the file for `patience` seconds at most, or if that is None until the first
    attempt at it is over. After that only `flush`, `contents`, `merge` and `close` wait.
    """

    def __init__(
        self,
        folder: Path,
        tables: Sequence[Table[Any]],
        importers: Sequence[Importer] = (),
        patience: float | None = None,
    ) -> None:
        self.path = folder / "net.sqlite3"
        self.schema = Schema([*tables, REMOVALS, RECOVERY_NOTES, TAKEN_IN])
        self.problems: SimpleQueue[Problem] = SimpleQueue()
        self._unsaved = Unsaved(self.schema)
        self._mirror = Mirror(self.schema, self.suspect)
        importers = [*importers, self._unsaved.take_in]
        self._keeper = Keeper(self.path, self.schema, self._mirror, importers, self.problems.put)
        self._disk_lock = threading.Lock()
        self._has_work = threading.Event()
        self._is_closed = False
        if patience is None:
            self.flush()
        else:
            self._has_work.set()
        threading.Thread(target=self._keep, name="keeper", daemon=True).start()
        self._keeper.has_tried.wait(patience)

    @property
    def is_loaded(self) -> bool:
        """Say whether the stored data has been read. Until then, only this run's is seen."""
        return self._keeper.is_loaded

    @property
    def generation(self) -> int:
        """Return a number that changes whenever data arrives other than through `write`."""
        return self._mirror.generation

    @property
    def failure(self) -> Problem | None:
        """Say why the disk is refusing, for as long as it is."""
        return self._keeper.failure

    def write(self, key: Hashable, change: Write) -> None:
        """Make a change, which reads see at once and the disk soon.

        Changes land in order. Of those still waiting under one key, only the latest does.
        """
        self._mirror.write(key, change)
        if not self.failure:
            self._has_work.set()

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._mirror.read(query, values)

    def rows(self, table: Table[Row], condition: str = "", *values: object) -> list[Row]:
        """Read a table's rows. A damaged one is left out, and sets off a recovery."""
        rows = []
        for stored in self.read(f"SELECT * FROM {table.name} {condition}", *values):
            try:
                rows.append(table.row(dict(stored)))
            except Damaged:
                self.suspect()
        return rows

    def suspect(self) -> None:
        """Have the whole file inspected soon, and rebuilt if it is damaged."""
        self._keeper.wants_inspection = True

    def flush(self) -> None:
        """Offer the disk all that is waiting, and take in what other windows have written."""
        with self._disk_lock:
            if not self._is_closed or self._mirror.waiting():
                self._keeper.do_round()
            if self._is_closed:
                self._keeper.disconnect()

    def contents(self) -> Contents:
        """Return every row, saved yet or not. Raise a Problem if the file cannot be read."""
        self.suspect()
        self.flush()
        if self.failure and not self.is_loaded:
            raise self.failure
        return salvage(self.schema, self._mirror.image())

    def merge(self, theirs: Contents) -> Contents:
        """Merge rows in and return the new ones. If the disk refuses, raise a Problem."""
        with self._disk_lock:
            return self._keeper.merge(theirs)

    def close(self) -> None:
        """Save what is waiting: in the file or, if that is refused, beside it."""
        self._is_closed = True
        self._has_work.set()
        self.flush()
        if self.failure and self.failure.key != "store.newer" and self._mirror.waiting():
            self._unsaved.keep(self.path.parent, self._mirror.image())

    def _keep(self) -> None:
        while True:
            self._has_work.wait(ROUND_SECONDS)
            self._has_work.clear()
            with self._disk_lock:
                if self._is_closed:
                    return
                self._keeper.do_round()

"""The open database, as the game reads and writes it.

A fact goes straight into the file's write-ahead log, where it outlives a kill. A thread then waits
for the disk, so that it outlives a power cut too. If the file refuses, the fact waits in memory and
is tried again. Queries see it meanwhile: a temporary view takes its table's name, and adds the
waiting rows to the file's.

`keeper.py` decides which file this is connected to, and does all that takes long.
"""

import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from sqlite3 import Connection
from typing import Any

from netpuzzle.problem import Problem
from netpuzzle.storage import connections
from netpuzzle.storage.connections import (
    DATA_ERRORS,
    STORE_ERRORS,
    inode_of,
    is_busy,
    is_damage,
    journal_of,
    pragma,
    put_all,
    reason_for,
    stand_in,
)
from netpuzzle.storage.table import LARGEST, Damaged, Fact, Row, Table, blanks, row_of

ROUND_SECONDS = 1.0  # This often, other windows are heard and a refused write is tried again.
BUSY_RETRY_SECONDS = 0.03  # A file that is only busy is tried sooner.


class Database:
    """A failing disk raises nothing here: what the player should hear goes to `problems`."""

    def __init__(self, path: Path, tables: Sequence[Table[Any]]) -> None:
        self.path, self._tables = path, tables
        self.is_loaded = False  # Until the stored data has been read, only this run's is seen.
        self.generation = 0  # It goes up whenever facts arrive other than through `put`.
        self.failure: Problem | None = None  # It says why nothing is saved, while that lasts.
        self.problems: SimpleQueue[Problem] = SimpleQueue()
        self.wants_inspection = self.wants_spare = False
        self.wants_keeper = threading.Event()
        self._lock, self._syncing = threading.RLock(), threading.Lock()
        self._connection = stand_in(tables)
        self._inode: int | None = None  # This is None unless the connection may be written to.
        self._data_version: int | None = None
        self._waiting: dict[tuple[Table[Any], object], Any] = {}
        self._overlaid: set[Table[Any]] = set()
        self._refused_since: float | None = None
        self._puts: Counter[Table[Any]] = Counter()
        self._latest_times: dict[Table[Any], int] = {}
        self._is_synced, self._is_closed = True, False
        self._has_work = threading.Event()
        threading.Thread(target=self._keep_writing, name="writer", daemon=True).start()

    @property
    def is_writable(self) -> bool:
        """Say whether the connection is to the very file that lies at the path."""
        with suppress(OSError):
            return self._inode is not None and self._inode == inode_of(self.path)
        return False

    def put(self, *facts: Fact) -> None:
        """Store facts, all of them or none. Queries see them at once, whatever the disk does."""
        for table, row in facts:
            table.checked(row)  # One that can never be read must not block the others.
        with self._lock:
            is_first_in_line, keys = not self._waiting, []
            for table, row in facts:
                keys.append(key := (table, table.key_of(row)))
                self._waiting[key] = table.merge(self._waiting.get(key, row), row)
                self._puts[table] += 1
            if not (is_first_in_line and self._write_waiting()):
                self._overlay([(key[0], self._waiting[key]) for key in keys])
        self._has_work.set()

    def waiting(self) -> list[Fact]:
        """List the facts that the file has not taken."""
        with self._lock:
            return [(table, row) for (table, _), row in self._waiting.items()]

    def read(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        """Run a query. If the file is too damaged to answer, the answer is that of an empty one."""
        with self._lock:
            try:
                return self._connection.execute(query, values).fetchall()
            except DATA_ERRORS:
                self.suspect()
                self._data_version = None  # Whoever keeps the answer will then ask again.
        with closing(stand_in(self._tables)) as empty:
            return empty.execute(query, values).fetchall()

    def rows(self, table: Table[Row], condition: str = "", *values: object) -> list[Row]:
        """Read a table's rows. A damaged one is left out, and sets off a recovery."""
        return self._sound(table.row, self.read(f"SELECT * FROM {table.name} {condition}", *values))

    def select(self, row_type: type[Row], query: str, *values: object) -> list[Row]:
        """Run a query whose columns are the fields of `row_type`."""
        return self._sound(lambda found: row_of(row_type, found), self.read(query, *values))

    def state_of(self, *tables: Table[Any]) -> object:
        """Return a value that stays the same for as long as these tables do."""
        return self.generation, *(self._puts[table] for table in tables)

    def next_time(self, table: Table[Any]) -> int:
        """Return the `at` for a table's new row: now, in milliseconds, but after every other row.

        So rows keep their order when the computer's clock is wrong, or is put right again.
        """
        with self._lock:
            if table not in self._latest_times:
                query = f"SELECT max(at) FROM {table.name} WHERE typeof(at) = 'integer'"
                self._latest_times[table] = self.read(query)[0][0] or 0
            at = min(LARGEST, max(round(1000 * time.time()), self._latest_times[table] + 1))
            self._latest_times[table] = at
            return at

    def suspect(self) -> None:
        """Have the whole file inspected soon, and rebuilt if it is damaged."""
        self.wants_inspection = True

    def ask_for_spare(self) -> None:
        """Have the spare copy brought up to date now."""
        self.wants_spare = True
        self.wants_keeper.set()

    def flush(self) -> None:
        """Offer the file all that is waiting, hear of other windows, and wait for the disk."""
        with self._syncing:
            with self._lock:
                if self._waiting or self._refused_since:
                    self._write_waiting()
                with suppress(*DATA_ERRORS):
                    if self._data_version != pragma(self._connection, "data_version"):
                        self._note_news()
                was_synced, self._is_synced = self._is_synced, True
            if not was_synced:
                with suppress(FileNotFoundError), journal_of(self.path).open("r+b") as journal:
                    os.fsync(journal.fileno())

    def hold_writes(self) -> None:
        """Let facts wait until the next `reconnect`."""
        with self._lock:
            self._inode = None

    def reconnect(self, open_next: Callable[[], Connection], is_file: bool = False) -> None:
        """Close the connection and open the next, with no query in between.

        Only with `is_file` is it written to. If it cannot be opened, the error is passed on.
        """
        with self._syncing, self._lock:
            self._connection.close()
            self._inode, self._overlaid = None, set()
            try:
                self._connection = open_next()
            except BaseException:
                self._connection, is_file = stand_in(self._tables), False
                raise
            finally:
                if is_file:
                    self._inode, self._refused_since = inode_of(self.path), None
                if not (is_file and self._write_waiting()):
                    self._overlay(self.waiting())
                self._note_news()
        self._has_work.set()

    def note_failure(self, problem: Problem) -> None:
        """Tell the player once for each spell of failures."""
        if not self.failure:
            self.failure = problem
            self.problems.put(problem)

    def failure_of(self, error: Exception) -> Problem:
        key = "store.cannot_save" if self.is_loaded else "store.cannot_open"
        return Problem(key, path=self.path.parent, reason=reason_for(error))

    def close(self) -> None:
        self._is_closed = True
        self._has_work.set()
        self.reconnect(lambda: stand_in(self._tables))

    def _keep_writing(self) -> None:
        while not self._is_closed:
            is_pressing = self._refused_since and not self.failure
            self._has_work.wait(BUSY_RETRY_SECONDS if is_pressing else ROUND_SECONDS)
            self._has_work.clear()
            try:
                self.flush()
            except Exception as error:  # noqa: BLE001 - The thread must go on, and the player know.
                self.note_failure(self.failure_of(error))

    def _write_waiting(self) -> bool:
        if not self.is_writable:
            if not self.failure:
                self.wants_keeper.set()
            return False
        try:
            put_all(self._connection, self.waiting())
        except STORE_ERRORS as error:
            self._note_refusal(error)
            return False
        self._waiting.clear()
        self._refused_since, self.failure, self._is_synced = None, None, False
        while self._overlaid:
            name = self._overlaid.pop().name
            self._connection.executescript(f"DROP VIEW temp.{name}; DROP TABLE waiting_{name}")
        return True

    def _note_refusal(self, error: Exception) -> None:
        """A busy file and a damaged one usually mend at once, so the player hears of them later."""
        self._refused_since = self._refused_since or time.monotonic()
        if is_damage(error):
            self.suspect()
            self.wants_keeper.set()
        has_lasted = time.monotonic() - self._refused_since >= connections.BUSY_SECONDS
        if has_lasted or not (is_busy(error) or is_damage(error)):
            self.note_failure(self.failure_of(error))

    def _overlay(self, facts: Iterable[Fact]) -> None:
        with suppress(*DATA_ERRORS):  # The file's schema is damaged, so no query works anyway.
            for table, row in facts:
                name, key, values = table.name, table.key, table.stored(row)
                if table not in self._overlaid:
                    self._connection.executescript(
                        f"""PRAGMA temp_store = MEMORY;
                        CREATE TEMP TABLE waiting_{name} {table.layout};
                        CREATE TEMP VIEW {name} AS SELECT * FROM waiting_{name} UNION ALL
                        SELECT * FROM main.{name}
                        WHERE ({key}) NOT IN (SELECT {key} FROM waiting_{name})"""
                    )
                    self._overlaid.add(table)
                statement = f"REPLACE INTO waiting_{name} VALUES ({blanks(values)})"
                self._connection.execute(statement, values)

    def _note_news(self) -> None:
        self.generation += 1
        self._latest_times.clear()
        self._data_version = pragma(self._connection, "data_version")

    def _sound(self, read: Callable[[Any], Row], found: Iterable[object]) -> list[Row]:
        rows = []
        for values in found:
            try:
                rows.append(read(values))
            except Damaged:
                self.suspect()
        return rows

"""One SQLite file, written on a thread of its own so that the window never waits for the disk.

A change stays in a queue until the disk has taken it, and is tried again for as long as it is
refused. Reading always sees the queue's changes, so nothing else needs to know of a failing disk.
"""

import os
import sqlite3
import threading
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from queue import SimpleQueue
from sqlite3 import Connection
from typing import Any

from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.table import Damaged, Row, Table

FORMAT = 2
RETRY_SECONDS = 1.0
BUSY_SECONDS = 2.0  # how long another window may hold the file

Change = Callable[[Connection], object]  # may run more than once, so it changes nothing else
_FAULTS = sqlite3.DatabaseError, OSError, Problem
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
_REASONS = {
    sqlite3.SQLITE_FULL: "reason.full",
    sqlite3.SQLITE_READONLY: "reason.read_only",
    sqlite3.SQLITE_BUSY: "reason.busy",
    sqlite3.SQLITE_CANTOPEN: "reason.no_access",
}


class Database:
    """Never raises over the disk: what the player should hear goes to `problems`."""

    def __init__(self, folder: Path, tables: Sequence[Table[Any]]) -> None:
        self.path = folder / "net.sqlite3"
        self.problems: SimpleQueue[Problem] = SimpleQueue()
        self.failure: Problem | None = None  # why the disk is refusing, for as long as it is
        self._tables = tables
        self._queue: dict[Hashable, Change] = {}
        self._queue_changed = threading.Condition()
        self._disk_lock = threading.Lock()
        self._connection: Connection | None = None
        self._closed = self._met_damaged_row = False
        threading.Thread(target=self._keep_writing, name="writer", daemon=True).start()

    def write(self, key: Hashable, change: Change) -> None:
        """Changes land in order. Of those still waiting under one key, only the latest does."""
        with self._queue_changed:
            self._queue.pop(key, None)
            self._queue[key] = change
            self._queue_changed.notify()

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._disk_lock:
            if not self.failure:
                self._commit()
            try:
                if not self._queue and self.path.exists():
                    return self._disk().execute(query, values).fetchall()
            except _FAULTS as error:
                self._note(error)
            return self._read_from_memory(query, values)

    def rows(self, table: Table[Row], condition: str = "", *values: object) -> list[Row]:
        """A damaged row is mentioned, and left where it is."""
        rows = []
        for stored in self.read(f"SELECT * FROM {table.name} {condition}", *values):
            try:
                rows.append(table.row(dict(stored)))
            except Damaged:
                if not self._met_damaged_row:
                    self.problems.put(Problem("store.damaged_entry", path=self.path))
                self._met_damaged_row = True
        return rows

    def flush(self) -> None:
        """Offer the disk all that waits, now."""
        with self._disk_lock:
            self._commit()

    def close(self) -> None:
        with self._queue_changed:
            self._closed = True
            self._queue_changed.notify()
        with self._disk_lock:
            self._commit()
            self._disconnect()
            if empty := vars(self).pop("_empty", None):
                empty.close()

    def _keep_writing(self) -> None:
        while True:
            with self._queue_changed:
                self._queue_changed.wait_for(lambda: self._queue or self._closed)
                if self.failure:
                    self._queue_changed.wait_for(lambda: self._closed, RETRY_SECONDS)
            with self._disk_lock:
                if self._closed:
                    return
                self._commit()

    def _waiting(self) -> dict[Hashable, Change]:
        with self._queue_changed:
            return self._queue.copy()

    def _commit(self) -> None:
        if not (batch := self._waiting()):
            return
        try:
            with self._disk() as disk:
                disk.execute("BEGIN IMMEDIATE")
                for change in batch.values():
                    change(disk)
        except _FAULTS as error:
            self._note(error)
            return
        self.failure = None
        with self._queue_changed:
            self._queue = {k: each for k, each in self._queue.items() if batch.get(k) is not each}

    def _read_from_memory(self, query: str, values: Sequence[object]) -> list[sqlite3.Row]:
        """From a copy of what the disk holds, if it can be had, with the queue played onto it."""
        try:
            if self.path.exists():
                with closing(_connect(":memory:")) as copy, self._disk() as disk:
                    disk.execute("BEGIN")
                    _format_of(disk)  # takes the lock, which `backup` would wait for without end
                    disk.backup(copy)
                    return self._read_with_queue(copy, query, values)
        except _FAULTS as error:
            self._note(error)
        self._empty.execute("BEGIN")
        try:
            return self._read_with_queue(self._empty, query, values)
        finally:
            self._empty.rollback()

    @cached_property
    def _empty(self) -> Connection:
        """Kept, since a first launch reads it many times before there is a file."""
        self._lay_out(empty := _connect(":memory:"))
        return empty

    def _read_with_queue(
        self, copy: Connection, query: str, values: Sequence[object]
    ) -> list[sqlite3.Row]:
        for change in self._waiting().values():
            change(copy)
        return copy.execute(query, values).fetchall()

    def _disk(self) -> Connection:
        if not self._connection:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            disk = self._connection = _connect(self.path)
            if _format_of(disk) > FORMAT:
                raise Problem("store.newer", path=self.path)
            disk.execute("PRAGMA fullfsync = ON")  # on macOS, fsync alone keeps no order
            # The journal is emptied, not deleted: on Windows a virus scanner may be holding it.
            disk.execute("PRAGMA journal_mode = TRUNCATE")
            self._lay_out(disk)
        return self._connection

    def _lay_out(self, connection: Connection) -> None:
        with connection:
            is_new = _format_of(connection) < FORMAT
            if is_new:
                connection.execute("BEGIN IMMEDIATE")
                connection.execute(f"PRAGMA user_version = {FORMAT}")
            for table in self._tables:
                table.create(connection)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _note(self, error: Exception) -> None:
        """Speaks up once for each spell of failures."""
        self._disconnect()
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE and self._start_afresh():
            return
        if isinstance(error, Problem):
            failure = error
        elif code in _DAMAGE:
            failure = Problem("store.damaged", path=self.path)
        else:
            known = Problem(_REASONS.get(code, "reason.refused"))
            reason = reason_of(error) if isinstance(error, OSError) else known
            failure = Problem("store.cannot_save", path=self.path.parent, reason=reason)
        if not self.failure:
            self.failure = failure
            self.problems.put(failure)

    def _start_afresh(self) -> bool:
        """Set a damaged file aside, and queue every row that can still be read from it."""
        aside = self.path.parent / "damaged" / f"net.{os.urandom(3).hex()}.sqlite3"
        try:
            aside.parent.mkdir(exist_ok=True)
            self.path.rename(aside)
        except OSError:
            return False
        rescued = [(table, row) for table in self._tables for row in _readable_rows(aside, table)]

        def restore(connection: Connection) -> None:
            for table, row in rescued:
                table.put(connection, row)

        with self._queue_changed:
            self._queue = {aside: restore, **self._queue}
            self._queue_changed.notify()
        self.problems.put(Problem("store.damaged", path=aside))
        return True


def _connect(path: Path | str) -> Connection:
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection


def _format_of(connection: Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def _readable_rows(path: Path, table: Table[Row]) -> list[Row]:
    """Read from each end until the damage is met."""
    rows = {}
    for order in "ASC", "DESC":
        with suppress(sqlite3.DatabaseError), closing(_connect(path)) as damaged:
            for stored in damaged.execute(f"SELECT * FROM {table.name} ORDER BY stamp {order}"):
                with suppress(Damaged):
                    rows[stored["stamp"]] = table.row(dict(stored))
    return [rows[stamp] for stamp in sorted(rows)]

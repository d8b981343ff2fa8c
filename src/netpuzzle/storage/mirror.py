"""The database as the game sees it: a copy in memory, with the changes that the disk still lacks.

Nothing here touches the disk, and the lock is held only for one query or change.
"""

import sqlite3
import threading
import weakref
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import closing
from sqlite3 import Connection

from netpuzzle.storage.connections import Write, in_memory, result_code, transaction
from netpuzzle.storage.schema import Schema

Changes = dict[Hashable, Write]


class Mirror:
    """`suspect` is called whenever the copy shows a sign of damage."""

    def __init__(self, schema: Schema, suspect: Callable[[], None]) -> None:
        self.generation = 0  # It counts the times that the copy has been replaced.
        self._schema, self._suspect = schema, suspect
        self._lock = threading.Lock()
        self._waiting: Changes = {}
        self._hold(self._empty())

    def read(self, query: str, values: Sequence[object]) -> list[sqlite3.Row]:
        try:
            with self._lock:
                return self._copy.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._note_if_damage(error)
        with closing(self._empty()) as empty:  # A query that counts still gets its one row.
            return empty.execute(query, values).fetchall()

    def write(self, key: Hashable, change: Write) -> None:
        with self._lock:
            self._apply(self._copy, [change])
            self._waiting.pop(key, None)
            self._waiting[key] = change

    def waiting(self) -> Changes:
        """Return the changes that the disk has not taken, in their order."""
        with self._lock:
            return self._waiting.copy()

    def note_saved(self, saved: Changes) -> None:
        with self._lock:
            self._waiting = self._waiting_besides(saved)

    def replace(self, copy: Connection, earlier: Changes) -> None:
        """Take a new copy of the disk. `earlier` changes go before those that are waiting."""
        with transaction(copy):
            self._schema.lay_out(copy)
        applied = earlier | self.waiting()
        self._apply(copy, applied.values())
        with self._lock:
            self._apply(copy, self._waiting_besides(applied).values())
            self._waiting = earlier | self._waiting
            self._close_copy()
            self._hold(copy)
            self.generation += 1

    def image(self) -> bytes:
        """Return all that is in memory as the bytes of a database file."""
        with self._lock:
            return self._copy.serialize()

    def _hold(self, copy: Connection) -> None:
        copy.text_factory = self._decode
        self._copy = copy
        self._close_copy = weakref.finalize(self, copy.close)

    def _empty(self) -> Connection:
        empty = in_memory()
        self._schema.lay_out(empty)
        return empty

    def _waiting_besides(self, others: Changes) -> Changes:
        return {key: each for key, each in self._waiting.items() if others.get(key) is not each}

    def _apply(self, copy: Connection, changes: Iterable[Write]) -> None:
        for change in changes:
            try:
                with transaction(copy):
                    change(copy)
            except sqlite3.DatabaseError as error:
                self._note_if_damage(error)

    def _note_if_damage(self, error: sqlite3.DatabaseError) -> None:
        if result_code(error) != sqlite3.SQLITE_CORRUPT:
            raise error
        self._suspect()

    def _decode(self, raw: bytes) -> str:
        try:
            return raw.decode()
        except UnicodeDecodeError:
            self._suspect()
            return raw.decode(errors="replace")

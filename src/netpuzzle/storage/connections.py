"""How SQLite is opened, and what its errors mean."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any
from urllib.parse import quote

from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.table import Damaged, Fact, Table

BUSY_SECONDS = 2.0  # Another window may hold a file for this long before the player is told.

# SQLite reports a damaged schema as a Unicode error.
DATA_ERRORS = sqlite3.Error, UnicodeDecodeError, Damaged
STORE_ERRORS = OSError, MemoryError, *DATA_ERRORS

_REFUSALS = {
    sqlite3.SQLITE_FULL: "reason.full",
    sqlite3.SQLITE_READONLY: "reason.read_only",
    sqlite3.SQLITE_BUSY: "reason.busy",
    sqlite3.SQLITE_LOCKED: "reason.busy",
    sqlite3.SQLITE_PROTOCOL: "reason.busy",
    sqlite3.SQLITE_CANTOPEN: "reason.no_access",
    sqlite3.SQLITE_PERM: "reason.no_access",
    sqlite3.SQLITE_IOERR: "reason.refused",
}


def connect(path: Path, patience: float | None = None) -> Connection:
    """Open a file that exists. It is waited for `patience` seconds, or else BUSY_SECONDS."""
    return _connect(path, "mode=rw", BUSY_SECONDS if patience is None else patience)


def connect_as_it_lies(path: Path) -> Connection:
    """Open a file for reading, with no regard to its locks or its journal, and writing nothing."""
    return _connect(path, "mode=ro&immutable=1", 0)


def stand_in(tables: Iterable[Table[Any]]) -> Connection:
    """Return an empty database in memory, which answers queries while there is no file to ask."""
    connection = _connect(Path("stand-in"), "mode=memory", 0)
    lay_out(connection, tables)
    return connection


def lay_out(connection: Connection, tables: Iterable[Table[Any]]) -> None:
    for table in tables:
        for definition in table.definitions:
            connection.execute(definition)


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """Make all of the block's changes, or none of them."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def put_all(connection: Connection, facts: Iterable[Fact]) -> None:
    with transaction(connection):
        for table, row in facts:
            table.put(connection, row)


def pragma(connection: Connection, statement: str) -> Any:
    return connection.execute(f"PRAGMA {statement}").fetchone()[0]


def journal_of(path: Path) -> Path:
    """Return the write-ahead log, which holds a database's latest changes while it is open."""
    return path.with_name(f"{path.name}-wal")


def journal_beside(path: Path) -> bytes:
    return journal_of(path).read_bytes() if size_of(journal_of(path)) else b""


def status_of(path: Path) -> os.stat_result | None:
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.stat()
    return None


def size_of(path: Path) -> int:
    return status.st_size if (status := status_of(path)) else 0


def inode_of(path: Path) -> int | None:
    """Return a number that tells a file from another that is put in its place."""
    return status.st_ino if (status := status_of(path)) else None


def refusal_in(error: Exception) -> Problem | str | None:
    """Say why the system refused, or return None if the fault may be in the data itself."""
    if isinstance(error, OSError):
        return reason_of(error)
    if isinstance(error, MemoryError):
        return Problem("reason.memory")
    key = _REFUSALS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return Problem(key) if key else None


def is_damage(error: Exception) -> bool:
    return isinstance(error, DATA_ERRORS) and not refusal_in(error)


def is_busy(error: Exception) -> bool:
    refusal = refusal_in(error)
    return isinstance(refusal, Problem) and refusal.key == "reason.busy"


def reason_for(error: Exception) -> Problem | str:
    """Say why anything at all has failed."""
    if is_damage(error):
        return Problem("reason.damaged")
    return refusal_in(error) or f"{type(error).__name__}: {error}"


def _connect(path: Path, options: str, patience: float) -> Connection:
    address = f"file:{quote(os.fsencode(path))}?{options}"
    return sqlite3.connect(
        address, patience, isolation_level=None, check_same_thread=False, uri=True
    )

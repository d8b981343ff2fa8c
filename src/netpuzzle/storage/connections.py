"""How SQLite is opened, and what its errors mean."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.table import Damaged

BUSY_SECONDS = 2.0  # Another window may hold the file for this long before the player is told.

Write = Callable[[Connection], object]  # It runs more than once, so it changes nothing else.
Report = Callable[[Problem], object]  # It passes a problem on to the player.

# SQLite reports a damaged schema as a Unicode error, and an absurd length as a lack of memory.
DATA_ERRORS = sqlite3.Error, UnicodeDecodeError, MemoryError, Damaged

_REFUSALS = {
    sqlite3.SQLITE_FULL: "reason.full",
    sqlite3.SQLITE_READONLY: "reason.read_only",
    sqlite3.SQLITE_BUSY: "reason.busy",
    sqlite3.SQLITE_LOCKED: "reason.busy",
    sqlite3.SQLITE_CANTOPEN: "reason.no_access",
    sqlite3.SQLITE_PERM: "reason.no_access",
    sqlite3.SQLITE_IOERR: "reason.refused",
}


def connect(path: Path | str) -> Connection:
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection


def in_memory(image: bytes = b"") -> Connection:
    """Open a database in memory: an empty one, or the one that has these bytes as its file."""
    connection = connect(":memory:")
    if image:
        connection.deserialize(image)
    return connection


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """Make all of the block's changes, or none of them."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def pragma(connection: Connection, name: str) -> int:
    number: int = connection.execute(f"PRAGMA {name}").fetchone()[0]
    return number


def result_code(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 for an error that has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def refusal_in(error: Exception) -> Problem | str | None:
    """Say why the system refused, or return None if the fault may be in the data itself."""
    if isinstance(error, OSError):
        return reason_of(error)
    key = _REFUSALS.get(result_code(error))
    return Problem(key) if key else None

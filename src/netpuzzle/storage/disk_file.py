"""The database file itself. Anything here may wait for the disk, or raise."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from netpuzzle.storage.connections import connect, in_memory, pragma, transaction
from netpuzzle.storage.schema import Schema, refuse_newer


class DiskFile:
    def __init__(self, path: Path, schema: Schema) -> None:
        self.path, self._schema = path, schema
        self.has_existed = False
        self._connection: Connection | None = None
        self._inode: int | None = None  # It tells the open file from one put in its place.
        self._version_seen: int | None = None

    @property
    def size(self) -> int:
        """Return the file's length in bytes, which is 0 if there is no file."""
        return self.path.stat().st_size if self.path.exists() else 0

    def has_changed(self) -> bool:
        """Say whether anyone else may have written to the file since it was last seen."""
        if self._connection and self._inode != self.path.stat().st_ino:
            self.disconnect()
        return pragma(self._connect(), "data_version") != self._version_seen

    def note_as_seen(self) -> None:
        self._version_seen = pragma(self._connect(), "data_version")

    def copy(self) -> Connection:
        """Copy the file into memory as it is, with SQLite's own backup."""
        disk = self._connect()
        with disk:
            disk.execute("BEGIN")
            refuse_newer(disk)  # This takes the lock, for which `backup` would wait without end.
            copy = in_memory()
            disk.backup(copy)
        self.has_existed = True
        return copy

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Open a transaction on the file, which is first made or brought up to this format."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        disk = self._connect()
        with transaction(disk):
            refuse_newer(disk)
            self._schema.lay_out(disk)
            yield disk
        self.has_existed = True

    def disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._version_seen = None

    def _connect(self) -> Connection:
        if not self._connection:
            disk = self._connection = connect(self.path)
            self._inode = self.path.stat().st_ino
            refuse_newer(disk)
            disk.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone keeps no order.
            # The journal is emptied, not deleted: on Windows a virus scanner may be holding it.
            disk.execute("PRAGMA journal_mode = TRUNCATE")
        return self._connection

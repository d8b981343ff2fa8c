"""The database as a whole: its format, its tables, and whether a copy of it is sound."""

from collections.abc import Iterable
from contextlib import closing
from sqlite3 import Connection
from typing import Any

from netpuzzle.storage.connections import in_memory, pragma, transaction
from netpuzzle.storage.table import Contents, Damaged, Table

FORMAT = 3
_APPLICATION_ID = int.from_bytes(b"Net" + bytes([FORMAT]))
_WRITE_VERSION = 18  # If this byte of a file is above 2, SQLite reads it but never writes to it.


class NewerFormat(Exception):
    """The data was written by a later version of Net."""


def refuse_newer(connection: Connection) -> None:
    """Raise NewerFormat for a later version's data, or Damaged if a flipped bit only says so."""
    version = pragma(connection, "user_version")
    if version <= FORMAT:
        return
    is_one_bit_off = (version ^ FORMAT).bit_count() == 1
    if is_one_bit_off and pragma(connection, "application_id") == _APPLICATION_ID:
        raise Damaged("format")
    raise NewerFormat


class Schema:
    def __init__(self, tables: Iterable[Table[Any]]) -> None:
        self.tables = tuple(tables)

    def lay_out(self, connection: Connection) -> None:
        """Bring an empty or older database up to this format."""
        if pragma(connection, "user_version") != FORMAT:
            connection.execute(f"PRAGMA user_version = {FORMAT}")
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        for table in self.tables:
            table.create(connection)

    def check(self, connection: Connection) -> None:
        """Raise one of DATA_ERRORS unless the pages and the tables' definitions are sound."""
        if connection.execute("SELECT 1 FROM sqlite_master WHERE NOT rootpage").fetchall():
            raise Damaged("a view or trigger")  # Net makes none, and one could run for ever.
        _run_check(connection, "quick_check")
        for table in self.tables:
            if table.columns_in(connection) and not is_as_declared(connection, table):
                raise Damaged(table.name)

    def inspect(self, connection: Connection) -> Contents:
        """Read a whole database, and raise one of DATA_ERRORS if any index or row is damaged."""
        self.check(connection)
        _run_check(connection, "integrity_check")
        if connection.serialize()[_WRITE_VERSION] > 2:
            raise Damaged("header")
        self.lay_out(connection)
        return {
            table.name: [table.checked_row(each) for each in _stored_rows(connection, table)]
            for table in self.tables
        }

    def read(self, connection: Connection) -> Contents:
        """Read a whole database that has been inspected already."""
        return {
            table.name: [table.row(each) for each in _stored_rows(connection, table)]
            for table in self.tables
        }

    def write(self, connection: Connection, contents: Contents) -> None:
        """Replace the rows of each table that `contents` names."""
        for table in self.tables:
            if table.name in contents:
                connection.execute(f"DELETE FROM {table.name}")
                for row in contents[table.name]:
                    table.put(connection, row)

    def image_of(self, contents: Contents) -> bytes:
        """Return the bytes of a new database file, which has never held anything else."""
        with closing(in_memory()) as fresh:
            with transaction(fresh):
                self.lay_out(fresh)
                self.write(fresh, contents)
            return fresh.serialize()


def is_as_declared(connection: Connection, table: Table[Any]) -> bool:
    """Say whether the table is there, keyed by its stamp, with no column that is unknown."""
    columns = connection.execute(f"PRAGMA table_xinfo({table.name})").fetchall()
    found = {(each["name"], each["type"], each["pk"], each["hidden"]) for each in columns}
    stamp = "stamp", "INTEGER", 1, 0
    return stamp in found and found <= {stamp, *((field, "", 0, 0) for field in table.fields)}


def _run_check(connection: Connection, name: str) -> None:
    (verdict,) = connection.execute(f"PRAGMA {name}(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict)


def _stored_rows(connection: Connection, table: Table[Any]) -> list[dict[str, Any]]:
    cursor = connection.execute(f"SELECT * FROM {table.name} ORDER BY stamp")
    columns = [description[0] for description in cursor.description]
    return [dict(zip(columns, stored, strict=True)) for stored in cursor]

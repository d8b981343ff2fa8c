"""Reads every row that a damaged database still holds."""

import sqlite3
from contextlib import closing, suppress
from sqlite3 import Connection
from typing import Any

from netpuzzle.storage.connections import DATA_ERRORS, in_memory
from netpuzzle.storage.schema import Schema, is_as_declared
from netpuzzle.storage.table import LARGEST, Contents, Damaged, Row, Table

_HEADER_BYTES = 100
_PAGE_COUNT = slice(28, 32)  # While the header holds 0 here, SQLite goes by the file's length.

StoredRows = dict[int, sqlite3.Row]  # They are keyed by their stamps.


def salvage(schema: Schema, image: bytes) -> Contents:
    """Return the sound rows among these bytes, however badly the rest is damaged."""
    # Nothing in the header is needed, and any fault there would bar the whole file.
    header = bytearray(schema.image_of({})[:_HEADER_BYTES])
    header[_PAGE_COUNT] = bytes(4)
    mended = bytes(header) + image[_HEADER_BYTES:]
    return {table.name: _sound_rows(mended, table) for table in schema.tables}


def _sound_rows(image: bytes, table: Table[Row]) -> list[Row]:
    stored: StoredRows = {}
    with suppress(*DATA_ERRORS), closing(_open(_with_sound_definition(image, table))) as damaged:
        if not _read_while_possible(damaged, f"SELECT * FROM {table.name}", stored):
            _read_between_gaps(damaged, table, stored)
    rows = {}
    for stamp in sorted(stored):
        with suppress(Damaged):
            row = table.checked_row(dict(stored[stamp]))
            rows[table.key_of(row)] = row
    return list(rows.values())


def _open(image: bytes) -> Connection:
    connection = in_memory(image)
    connection.execute("PRAGMA writable_schema = ON")  # It makes SQLite skip a bad definition.
    connection.text_factory = lambda raw: raw.decode(errors="surrogateescape")
    return connection


def _with_sound_definition(image: bytes, table: Table[Any]) -> bytes:
    """Put the table's declared definition in place of a stored one that is garbled."""
    with closing(_open(image)) as damaged:
        with suppress(*DATA_ERRORS):
            if is_as_declared(damaged, table):
                return image
        damaged.execute(
            "UPDATE sqlite_master SET sql = ? WHERE name = ?", (table.definition, table.name)
        )
        return damaged.serialize()


def _read_while_possible(connection: Connection, query: str, stored: StoredRows) -> bool:
    """Add the query's rows to `stored`, and say whether it ran to its end."""
    try:
        for row in connection.execute(query):
            stored[row["stamp"]] = row
    except DATA_ERRORS:
        return False
    return True


def _read_between_gaps(connection: Connection, table: Table[Any], stored: StoredRows) -> None:
    """Read a row at a time, leaping over each stretch that cannot be read.

    Stamps may be far apart, so the leaps grow. Say that the page with stamps 50 to 900 is lost. We
    read up to 49, fail at 50, 51, 52 and ever further on, and first succeed at 960. From there we
    walk back to 901, and then go on forwards.
    """
    stamp, leap = 0, 0
    while stamp < LARGEST:
        try:
            row = _nearest_row(connection, table, f"stamp >= {stamp} ORDER BY stamp")
        except DATA_ERRORS:
            leap += 1 + leap // 16
            stamp += leap
            continue
        if leap:
            _walk_back(connection, table, stamp, stored)
        if not row:
            return
        stored[row["stamp"]] = row
        stamp, leap = max(stamp, row["stamp"]) + 1, 0


def _walk_back(connection: Connection, table: Table[Any], stamp: int, stored: StoredRows) -> None:
    with suppress(*DATA_ERRORS):
        while True:
            row = _nearest_row(connection, table, f"stamp < {stamp} ORDER BY stamp DESC")
            if not row or row["stamp"] in stored:
                return
            stamp = row["stamp"]
            stored[stamp] = row


def _nearest_row(connection: Connection, table: Table[Any], clause: str) -> sqlite3.Row | None:
    query = f"SELECT * FROM {table.name} WHERE {clause} LIMIT 1"
    row: sqlite3.Row | None = connection.execute(query).fetchone()
    return row

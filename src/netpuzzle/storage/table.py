"""A kind of fact is declared once. Its columns, its checks and its merging follow from that.

To store something new, declare its row and its table, and list the table in `schema.py`:

    class Score(NamedTuple):
        id: str
        points: int

    SCORES = Table("scores", Score, "id")

It then travels with backups and comes back in a recovery. No row is ever removed.

Every row ends in a checksum of its table's name and its values. That shows up any damage, tells two
files which rows each of them lacks, and lets a row be recognised among the pages of a broken file.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from functools import cache
from itertools import zip_longest
from sqlite3 import Connection
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from netpuzzle.problem import Problem

Row = TypeVar("Row", bound=NamedTuple)
LARGEST = 10**15


class Damaged(Exception):
    """Stored data is not what its format says."""


class Table(Generic[Row]):
    """`key` names the fields that tell rows apart on any computer. `indexes` are searched by.

    - `merge` makes one row of two with the same key, and must not care for their order. Most rows
      never change, and need none.
    - `check` raises Damaged or a Problem if a row makes no sense, though its types are right.
    - `is_work` is False if losing a row would cost the player nothing that they did.
    """

    def __init__(
        self,
        name: str,
        row_type: type[Row],
        key: str,
        *indexes: str,
        merge: Callable[[Row, Row], Row] = lambda one, other: max(one, other, key=ascii),
        check: Callable[[Row], object] = lambda _: None,
        is_work: bool = True,
    ) -> None:
        self.name, self.key, self.merge, self.is_work = name, key, merge, is_work
        self.columns = *row_type._fields, "checksum"
        self._row_type, self._check = row_type, check
        self._key_places = [self.columns.index(field) for field in key.split(", ")]
        self._has_key = f"({key}) = ({blanks(self._key_places)})"
        self.layout = f"({', '.join(self.columns)}, UNIQUE ({key}))"
        self.definitions = [f"CREATE TABLE {name} {self.layout}"] + [
            f"CREATE INDEX {name}_{number} ON {name} ({fields})"
            for number, fields in enumerate(indexes)
        ]

    def key_of(self, values: Sequence[Any]) -> tuple[Any, ...]:
        return tuple([values[place] for place in self._key_places])

    def stored(self, row: Row) -> list[Any]:
        """Return the values that a row is stored as."""
        values = [_stored_value(value) for value in row]
        return [*values, self._checksum(values)]

    def verify(self, stored: Sequence[Any]) -> None:
        """Raise Damaged unless stored values are just as they were written."""
        if len(stored) != len(self.columns) or stored[-1] != self._checksum(stored[:-1]):
            raise Damaged(self.name)

    def row(self, stored: Sequence[Any]) -> Row:
        """Make a row of stored values, or raise Damaged."""
        self.verify(stored)
        return self.checked(stored[:-1])

    def checked(self, values: Iterable[object]) -> Row:
        """Return the row that these values would be read back as, or raise Damaged."""
        row = row_of(self._row_type, map(_stored_value, values))
        try:
            self._check(row)
        except Problem as problem:
            raise Damaged(self.name) from problem
        return row

    def is_news_in(self, connection: Connection, row: Row) -> bool:
        """Say whether putting a row into a database would change anything there."""
        old = self._with_the_key_of(connection, row)
        return not old or self.stored(self.merge(self.row(old), row)) != list(old)

    def put(self, connection: Connection, row: Row) -> None:
        """Add a row, or merge it with the one that has its key."""
        new, table = self.stored(row), f"main.{self.name}"
        if connection.execute(
            f"INSERT OR IGNORE INTO {table} VALUES ({blanks(new)})", new
        ).rowcount:
            return
        old = self._with_the_key_of(connection, row)
        merged = self.stored(self.merge(self.row(old), row))
        # To set a column to the value that it has would still rewrite a page of its indexes.
        if changed := [place for place, value in enumerate(merged) if value != old[place]]:
            settings = ", ".join(f"{self.columns[place]} = ?" for place in changed)
            values = *(merged[place] for place in changed), *self.key_of(new)
            connection.execute(f"UPDATE {table} SET {settings} WHERE {self._has_key}", values)

    def _with_the_key_of(self, connection: Connection, row: Row) -> Sequence[Any]:
        query = f"SELECT * FROM main.{self.name} WHERE {self._has_key}"
        return connection.execute(query, [*map(_stored_value, self.key_of(row))]).fetchone() or ()

    def _checksum(self, values: Sequence[Any]) -> int:
        try:
            return int.from_bytes(digest(self.name, *values), signed=True)
        except TypeError as error:  # No row holds bytes.
            raise Damaged(self.name) from error


Fact = tuple[Table[Any], Any]  # This is a row with its table.


def new_id() -> str:
    return os.urandom(8).hex()


def digest(*values: object) -> bytes:
    """Return eight bytes that follow from these numbers and texts, on any computer."""
    return hashlib.blake2b(json.dumps(values).encode(), digest_size=8).digest()


def blanks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def row_of(row_type: type[Row], values: Iterable[object]) -> Row:
    """Make a row of plain values, or raise Damaged. One that is missing takes its default."""
    defaults = row_type._field_defaults
    try:
        return row_type._make(
            defaults[field] if value is None else read(value)
            for field, read, value in zip_longest(row_type._fields, _readers(row_type), values)
        )
    except (KeyError, TypeError, ValueError) as error:
        raise Damaged(row_type.__name__) from error


def _stored_value(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    return int(value) if isinstance(value, bool) else value


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value <= LARGEST:
        raise ValueError(value)
    return value


def _flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError(value)
    return bool(value)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    value.encode()  # Half a surrogate pair cannot be stored.
    return value


def local_time(value: str) -> datetime:
    """Read a date and time with its offset from UTC, or raise ValueError."""
    time = datetime.fromisoformat(value)
    if time.tzinfo is None:
        raise ValueError(value)
    return time


_READERS: dict[type, Callable[[Any], object]] = {
    int: _number,
    bool: _flag,
    str: _text,
    date: date.fromisoformat,
    datetime: local_time,
}


@cache
def _readers(row_type: type) -> list[Callable[[Any], object]]:
    # The first of a union's arguments is the X of `X | None`.
    return [_READERS[(get_args(kind) or [kind])[0]] for kind in row_type.__annotations__.values()]

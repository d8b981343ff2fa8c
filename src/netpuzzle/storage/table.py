"""A stored row is declared once, as a NamedTuple. Its columns and its checks follow from that."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any, Generic, NamedTuple, TypeVar, get_args

Row = TypeVar("Row", bound=NamedTuple)
LARGEST = 10**12


class Damaged(Exception):
    """Stored data is not what its format says."""


class Table(Generic[Row]):
    """`key` names the field that tells rows apart, and `indexes` those that are searched by."""

    def __init__(self, name: str, row_type: type[Row], key: str, *indexes: str) -> None:
        self.name, self._row_type, self._key, self._indexes = name, row_type, key, indexes
        self._columns = ", ".join(row_type._fields)
        self._readers = {field: _reader(kind) for field, kind in row_type.__annotations__.items()}

    def create(self, connection: Connection) -> None:
        """Makes the table, or adds the columns that it lacks. `stamp` is the order of writing."""
        present = {column[1] for column in connection.execute(f"PRAGMA table_info({self.name})")}
        if not present:
            columns = f"stamp INTEGER PRIMARY KEY, {self._columns}, UNIQUE ({self._key})"
            connection.execute(f"CREATE TABLE {self.name} ({columns})")
            for number, fields in enumerate(self._indexes):
                connection.execute(f"CREATE INDEX {self.name}_{number} ON {self.name} ({fields})")
            return
        for field in self._row_type._fields:
            if field not in present:
                connection.execute(f"ALTER TABLE {self.name} ADD COLUMN {field}")

    def put(self, connection: Connection, row: Row) -> None:
        """As the latest row, in place of any that has its key."""
        values = [value.isoformat() if isinstance(value, date) else value for value in row]
        blanks = ", ".join("?" * len(values))
        connection.execute(f"REPLACE INTO {self.name} ({self._columns}) VALUES ({blanks})", values)

    def row(self, stored: Mapping[str, Any]) -> Row:
        """A field that is missing takes its default. Raises Damaged."""
        defaults, values = self._row_type._field_defaults, []
        for field, read in self._readers.items():
            value = stored.get(field)
            try:
                values.append(defaults[field] if value is None else read(value))
            except (KeyError, TypeError, ValueError) as error:
                raise Damaged(field) from error
        return self._row_type._make(values)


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
    value.encode()  # half a surrogate pair cannot be stored
    return value


def _moment(value: str) -> datetime:
    if (moment := datetime.fromisoformat(value)).tzinfo is None:
        raise ValueError(value)
    return moment


_READERS: dict[type, Callable[[Any], object]] = {
    int: _number,
    bool: _flag,
    str: _text,
    date: date.fromisoformat,
    datetime: _moment,
}


def _reader(kind: type) -> Callable[[Any], object]:
    required, *_ = get_args(kind) or [kind]  # the X of `X | None`
    return _READERS[required]

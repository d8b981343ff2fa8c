"""A kind of stored row is declared once. Its columns, checks and merging follow from that.

To store something new, declare its row and its table, and list the table in `store.py`:

    class Score(NamedTuple):
        idea: str
        best: int = 0

    SCORES = Table("scores", Score, "idea", merge=max)

It then travels with backups and comes back in a recovery. A field that is added later goes last
and has a default.
"""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from netpuzzle.problem import Problem

Row = TypeVar("Row", bound=NamedTuple)
Contents = dict[str, list[Any]]  # These are each table's rows, oldest first, under its name.
LARGEST = 10**12


class Damaged(Exception):
    """Stored data is not what its format says."""


class Table(Generic[Row]):
    """A table of one type of row. Its `stamp` column holds the order of writing.

    `key` names the fields that tell rows apart, on any computer, and each of `indexes` names
    fields that are searched by. The other arguments say how rows are treated when data is moved:

    - `merge` makes one row of ours and theirs when they have the same key. Ours stands otherwise.
    - `order` gives the value by which rows from elsewhere are placed among ours.
    - `lineage` gives the revision of every key that a row has had, if its key ever changes.
    - `travels` says whether a row may go to another computer.
    - `check` raises Damaged or a Problem if a row makes no sense, though its types are right.
    - `counted_as` gives the message that counts a row when the player is told what has come.
    """

    def __init__(
        self,
        name: str,
        row_type: type[Row],
        key: str,
        *indexes: str,
        merge: Callable[[Row, Row], Row] = lambda ours, _theirs: ours,
        order: Callable[[Row], Any] | None = None,
        lineage: Callable[[Row], dict[str, int]] | None = None,
        travels: Callable[[Row], bool] = lambda _: True,
        check: Callable[[Row], object] = lambda _: None,
        counted_as: Callable[[Row], str | None] = lambda _: None,
    ) -> None:
        self.name, self.key, self.fields = name, key, row_type._fields
        self.merge, self.order, self.travels, self.counted_as = merge, order, travels, counted_as
        self.lineage = lineage or (lambda row: {self.key_of(row): 0})
        self._row_type, self._indexes, self._check = row_type, indexes, check
        self._key_fields = key.split(", ")
        self._readers = {field: _reader(kind) for field, kind in row_type.__annotations__.items()}
        columns, blanks = ", ".join(self.fields), ", ".join("?" for _ in self.fields)
        self.definition = (
            f"CREATE TABLE {name} (stamp INTEGER PRIMARY KEY, {columns}, UNIQUE ({key}))"
        )
        self._replacement = f"REPLACE INTO {name} ({columns}) VALUES ({blanks})"

    def key_of(self, row: Row) -> str:
        return "\t".join([str(getattr(row, field)) for field in self._key_fields])

    def columns_in(self, connection: Connection) -> list[str]:
        """List the columns that the table has in this database. A missing table has none."""
        return [column[1] for column in connection.execute(f"PRAGMA table_info({self.name})")]

    def create(self, connection: Connection) -> None:
        """Make the table, or add the columns that it lacks."""
        present = self.columns_in(connection)
        if not present:
            connection.execute(self.definition)
            for number, fields in enumerate(self._indexes):
                connection.execute(f"CREATE INDEX {self.name}_{number} ON {self.name} ({fields})")
            return
        for field in self.fields:
            if field not in present:
                connection.execute(f"ALTER TABLE {self.name} ADD COLUMN {field}")

    def put(self, connection: Connection, row: Row) -> None:
        """Write the row as the latest one, in place of any that has its key."""
        values = [value.isoformat() if isinstance(value, date) else value for value in row]
        connection.execute(self._replacement, values)

    def remove(self, connection: Connection, condition: str, *values: object) -> None:
        """Delete the rows that meet the condition, so that no older backup brings them back."""
        query = f"SELECT * FROM {self.name} WHERE {condition}"
        for stored in connection.execute(query, values).fetchall():
            try:
                lineage = self.lineage(self.row(dict(stored)))
            except Damaged:
                continue  # It may meet the condition only through its damage.
            connection.execute(f"DELETE FROM {self.name} WHERE stamp = ?", [stored["stamp"]])
            connection.executemany(_NOTE_REMOVAL, [(self.name, *each) for each in lineage.items()])

    def row(self, stored: Mapping[str, Any]) -> Row:
        """Make a row of stored values, or raise Damaged. A missing field takes its default."""
        defaults, values = self._row_type._field_defaults, []
        for field, read in self._readers.items():
            value = stored.get(field)
            try:
                values.append(defaults[field] if value is None else read(value))
            except (KeyError, TypeError, ValueError) as error:
                raise Damaged(field) from error
        return self._row_type._make(values)

    def checked_row(self, stored: Mapping[str, Any]) -> Row:
        """Make a row as `row` does, and also run the table's own check, which may be slow."""
        row = self.row(stored)
        try:
            self._check(row)
        except Problem as problem:
            raise Damaged(self.name) from problem
        return row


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


def _moment(value: str) -> datetime:
    moment = datetime.fromisoformat(value)
    if moment.tzinfo is None:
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
    required, *_ = get_args(kind) or [kind]  # This takes the X out of `X | None`.
    return _READERS[required]


class Removal(NamedTuple):
    """A note that a row was removed on purpose, up to and including this revision of it."""

    table_name: str
    row_key: str
    revision: int


REMOVALS = Table("removals", Removal, "table_name, row_key", merge=max)
_NOTE_REMOVAL = """INSERT INTO removals (table_name, row_key, revision) VALUES (?, ?, ?)
    ON CONFLICT (table_name, row_key) DO UPDATE SET revision = max(revision, excluded.revision)"""

"""Solved boards, and what they add up to."""

from datetime import date, datetime
from functools import cache, partial
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table


class Record(NamedTuple):
    id: str
    size: str
    code: str  # This is empty for a board that came as a game ID.
    board: str  # This fingerprint is the same for every position of a puzzle.
    finished: datetime
    milliseconds: int
    turns: int
    fewest: int
    hints: int
    checks: int
    head_start: bool  # The board came mostly solved.
    daily: date | None = None  # An earlier release counted the win for this day's streak.
    seen_before: bool = False  # The board had been seen in another game.
    deleted: bool = False  # It counts for no figure, but its board stays solved.
    assisted: bool = False

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.checks or self.assisted)


class Summary(NamedTuple):
    """What the records of one size add up to. Times are in seconds."""

    solved: int
    best: float | None
    median: float
    turns_per_fewest: float


_parse_size = cache(codes.parse_size)  # Thousands of records have a handful of sizes.
RECORDS = Table(
    "records",
    Record,
    "id",
    "size, milliseconds",
    "size",
    "board",
    "size, daily",
    order=lambda record: record.finished,
    check=lambda record: _parse_size(record.size),
    counted_as=lambda _: "store.records",
)
_KEPT = "NOT ifnull(deleted, 0)"
# A record may set a best time if it is the first look at its board, and had no help.
_RANKED = f"""{_KEPT} AND NOT (hints OR checks OR head_start OR ifnull(seen_before, 0))
    AND NOT ifnull(assisted, 0)
    AND NOT EXISTS (SELECT 1 FROM records AS earlier WHERE earlier.board = records.board
    AND earlier.stamp < records.stamp)"""


class Records:
    def __init__(self, database: Database) -> None:
        self._database, self._read = database, database.read

    def add(self, record: Record) -> None:
        self._database.write(record.id, partial(RECORDS.put, row=record))

    def set_deleted(self, record: Record, deleted: bool) -> None:
        values = deleted, record.id
        self._database.write(
            ("deleted", record.id),
            lambda disk: disk.execute("UPDATE records SET deleted = ? WHERE id = ?", values),
        )

    def with_id(self, name: str) -> Record | None:
        return next(iter(self._database.rows(RECORDS, f"WHERE id = ? AND {_KEPT}", name)), None)

    def latest(self, most: int, size: str = "", deleted: bool = False) -> list[Record]:
        """List the records of one kind of board or of all, the latest first. -1 lists them all."""
        condition = "WHERE ? IN ('', size) AND ifnull(deleted, 0) = ? ORDER BY stamp DESC LIMIT ?"
        return self._database.rows(RECORDS, condition, size, deleted, most)

    def ranked_times(self, size: str, most: int = -1) -> dict[str, int]:
        """Return the latest times that may set a best time, by record's ID, oldest first."""
        query = f"""SELECT id, milliseconds FROM records WHERE size = ? AND {_RANKED}
            ORDER BY stamp DESC LIMIT ?"""
        return {row["id"]: row["milliseconds"] for row in reversed(self._read(query, size, most))}

    def every_ranked_time(self, size: str) -> list[int]:
        """List all such times, oldest first. They come in one row, as 20,000 rows are slow."""
        times = f"SELECT milliseconds FROM records WHERE size = ? AND {_RANKED} ORDER BY stamp"
        ((listed,),) = self._read(f"SELECT group_concat(milliseconds) FROM ({times})", size)
        return [int(each) for each in listed.split(",")] if listed else []

    def has_solved(self, board: str) -> bool:
        return bool(self._read("SELECT 1 FROM records WHERE board = ? LIMIT 1", board))

    def first_on(self, board: str) -> Record | None:
        found = self._database.rows(RECORDS, "WHERE board = ? ORDER BY stamp LIMIT 1", board)
        return next(iter(found), None)

    def sizes(self) -> list[str]:
        return [size for (size,) in self._read("SELECT DISTINCT size FROM records")]

    def best(self, size: str) -> float | None:
        return next(iter(self._times(f"size = ? AND {_RANKED}", size, skip=0, most=1)), None)

    def summary(self, size: str) -> Summary:
        of_size = f"size = ? AND {_KEPT}"
        ((solved, turns, fewest),) = self._read(
            f"SELECT count(*), total(turns), total(fewest) FROM records WHERE {of_size}", size
        )
        middle = self._times(of_size, size, skip=(solved - 1) // 2, most=2 - solved % 2)
        median = sum(middle) / max(len(middle), 1)
        return Summary(solved, self.best(size), median, turns / max(fewest, 1))

    def _times(self, condition: str, size: str, skip: int, most: int) -> list[float]:
        query = f"""SELECT milliseconds / 1000.0 FROM records WHERE {condition}
            ORDER BY milliseconds LIMIT ? OFFSET ?"""
        return [seconds for (seconds,) in self._read(query, size, most, skip)]

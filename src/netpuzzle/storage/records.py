"""Wins, and the records that are worked out from them."""

import math
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table
from netpuzzle.storage.tips import DELETED, set_deleted


class Record(NamedTuple):
    id: str
    size: str
    code: str  # This is empty for a board that came as a game ID.
    board: str  # This fingerprint is the same for every position of a puzzle.
    finished: datetime  # This is by the clock of the computer or the phone where it was won.
    milliseconds: int
    turns: int
    fewest: int
    hints: int
    checks: int
    head_start: bool  # The board came mostly solved.
    daily: date | None = None  # An earlier release counted the win for this day's streak.
    seen_before: bool = False  # The board had been seen in another game.
    assisted: bool = False
    on_phone: bool = False
    at: int = 0  # Wins are in this order.
    game: str = ""
    point: str = ""  # The game's log leads to the win here. It is empty if there is no replay.
    # Earlier releases did not count these. The first includes turns that were taken back, and the
    # second is also None if there were none but Jumble was used.
    turns_made: int | None = None
    turns_wasted: int | None = None

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.checks or self.assisted)

    @property
    def is_wasteless(self) -> bool:
        """Say whether the player made every turn, and wasted none."""
        return self.turns_wasted == 0 and not (self.hints or self.assisted)


class DatedWin(NamedTuple):
    """This is as much of a win on a daily or weekly board as ticks and streaks need."""

    code: str
    milliseconds: int
    finished: datetime
    daily: date | None = None


class Summary(NamedTuple):
    """The records of one size, with the assistant or without, added up. Times are in seconds."""

    solved: int
    best: float | None
    median: float
    share_wasted: float | None  # This is the share of all turns, in the games that counted them.


_parse_size = cache(codes.parse_size)  # Thousands of records have a handful of sizes.
WINS = Table(
    "wins",
    Record,
    "id",
    "at",
    "size, at",
    "size, milliseconds",
    "board",
    check=lambda record: _parse_size(record.size),
)
_KEPT = f"id NOT IN {DELETED}"  # A deleted win counts for no figure, but its board stays solved.
SOLVED_BOARDS = f"SELECT id FROM wins WHERE {_KEPT}"
# A record may set a best time if it is the first look at its board, with no hint or check.
_RANKED = """NOT (hints OR checks OR head_start OR seen_before)
    AND NOT EXISTS (SELECT 1 FROM wins AS earlier WHERE earlier.board = wins.board
    AND (earlier.at, earlier.id) < (wins.at, wins.id))"""
_TIME = f"CASE WHEN {_KEPT} THEN milliseconds ELSE 'inf' END"
_DATED = "code LIKE '%-daily-%' OR code LIKE '%-weekly-%'"
_OLDEST_FIRST, _LATEST_FIRST = "ORDER BY at, id", "ORDER BY at DESC, id DESC"


class Records:
    def __init__(self, database: Database) -> None:
        self._database, self._read = database, database.read
        self._dated_count: tuple[object, int] = None, 0

    @property
    def state(self) -> object:
        """This stays the same until there is a new win."""
        return self._database.state_of(WINS)

    def set_deleted(self, record: Record, deleted: bool) -> None:
        set_deleted(self._database, record.id, deleted)

    def with_id(self, name: str) -> Record | None:
        return self._first(f"id = ? AND {_KEPT}", name)

    def first_on(self, board: str) -> Record | None:
        return self._first("board = ?", board)

    def first_with_code(self, code: str) -> Record | None:
        return self._first("code = ?", code)

    def times_before(self, size: str, assisted: bool, most: int, at: float = math.inf) -> list[int]:
        """List the milliseconds of the last whole games of a kind before a win, oldest first."""
        query = f"""SELECT milliseconds FROM wins WHERE size = ? AND assisted = ? AND at < ?
            AND NOT head_start AND {_KEPT} {_LATEST_FIRST} LIMIT ?"""
        return [time for (time,) in reversed(self._read(query, size, assisted, at, most))]

    def of_game(self, game: str, board: str) -> Record | None:
        return self._first("board = ? AND game = ?", board, game)

    def latest(self, most: int, size: str = "", deleted: bool = False) -> list[Record]:
        """List the records of one kind of board or of all, the latest first. -1 lists them all."""
        condition = f"WHERE ? IN ('', size) AND (id IN {DELETED}) = ? {_LATEST_FIRST} LIMIT ?"
        return self._database.rows(WINS, condition, size, deleted, most)

    def on_dated_boards(self) -> list[DatedWin]:
        """List the wins on daily and weekly boards, the latest first, deleted ones included."""
        query = f"SELECT code, milliseconds, finished, daily FROM wins WHERE {_DATED}"
        return self._database.select(DatedWin, f"{query} {_LATEST_FIRST}")

    def count_on_dated_boards(self) -> int:
        if self._dated_count[0] != self.state:
            self._dated_count = (
                self.state,
                self._read(f"SELECT count(*) FROM wins WHERE {_DATED}")[0][0],
            )
        return self._dated_count[1]

    def ranked_times(self, size: str, assisted: bool = False, most: int = -1) -> dict[str, float]:
        """Return the latest times that may set a best time, by record's ID, oldest first.

        A deleted game keeps its place with an infinite time, so that deleting improves no average.
        """
        query = f"""SELECT id, {_TIME} FROM wins WHERE size = ? AND assisted = ? AND {_RANKED}
            {_LATEST_FIRST} LIMIT ?"""
        rows = self._read(query, size, assisted, most)
        return {name: float(time) for name, time in reversed(rows)}

    def every_ranked_time(self, size: str, assisted: bool) -> list[float]:
        """List all such times, oldest first. They come in one row, as 20,000 rows are slow."""
        times = f"""SELECT {_TIME} AS time FROM wins WHERE size = ? AND assisted = ? AND {_RANKED}
            {_OLDEST_FIRST}"""
        ((listed,),) = self._read(f"SELECT group_concat(time) FROM ({times})", size, assisted)
        return [float(each) for each in listed.split(",")] if listed else []

    def ways_played(self, size: str) -> set[bool]:
        """Say whether there are wins without the assistant, with it, or both."""
        query = f"SELECT DISTINCT assisted FROM wins WHERE size = ? AND {_KEPT}"
        return {bool(assisted) for (assisted,) in self._read(query, size)}

    def has_solved(self, board: str) -> bool:
        return bool(self._read("SELECT 1 FROM wins WHERE board = ? LIMIT 1", board))

    def count(self) -> int:
        return int(self._read(f"SELECT count(*) FROM wins WHERE {_KEPT}")[0][0])

    def sizes(self) -> list[str]:
        return [size for (size,) in self._read("SELECT DISTINCT size FROM wins")]

    def best(self, size: str, assisted: bool = False) -> float | None:
        ranked = f"size = ? AND assisted = {assisted:d} AND {_KEPT} AND {_RANKED}"
        return next(iter(self._times(ranked, size, skip=0, most=1)), None)

    def summary(self, size: str, assisted: bool = False) -> Summary:
        of_size = f"size = ? AND assisted = {assisted:d} AND {_KEPT}"
        share = "total(turns_wasted) / total(turns_made * (turns_wasted IS NOT NULL))"
        ((solved, wasted),) = self._read(
            f"SELECT count(*), {share} FROM wins WHERE {of_size}", size
        )
        middle = self._times(of_size, size, skip=(solved - 1) // 2, most=2 - solved % 2)
        median = sum(middle) / max(len(middle), 1)
        return Summary(solved, self.best(size, assisted), median, wasted)

    def _first(self, condition: str, *values: object) -> Record | None:
        found = self._database.rows(WINS, f"WHERE {condition} {_OLDEST_FIRST} LIMIT 1", *values)
        return next(iter(found), None)

    def _times(self, condition: str, size: str, skip: int, most: int) -> list[float]:
        query = f"""SELECT milliseconds FROM wins WHERE {condition}
            ORDER BY milliseconds LIMIT ? OFFSET ?"""
        return [time / 1000 for (time,) in self._read(query, size, most, skip)]

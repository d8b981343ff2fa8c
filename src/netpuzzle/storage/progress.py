"""The small facts of a player's progress: what was learnt, seen, tried, helped and raced."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from netpuzzle.codes.links import parse_fragment
from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table, new_id

NO_GAME = ""  # The board was seen with no game's clock to count it, as in the editor.


class Name(NamedTuple):
    name: str


class Sighting(NamedTuple):
    board: str  # Here and below, a board is named by its fingerprint, as in a record.
    game: str


class Help(NamedTuple):
    id: str
    board: str
    hints: int
    checks: int


class Rival(NamedTuple):
    """A friend's result, from the second link or from a pasted line."""

    id: str
    board: str
    name: str
    seconds: int
    turns: int
    milliseconds: int = 0  # Only a pasted result gives its time this exactly.


class Attempt(NamedTuple):
    """One position tried in practice. Scores and levels are worked out from these."""

    id: str
    idea: str
    at: datetime
    found: bool  # The player found the step with no wrong answer and no help.
    position: str = ""  # It is written as in a link, and is kept only if it was ever missed.


LESSONS_LEARNT = Table("lessons_learnt", Name, "name")
WARNINGS_EXPLAINED = Table("warnings_explained", Name, "name", is_work=False)
BOARDS_RACED = Table("boards_raced", Name, "name", is_work=False)
SOLUTIONS_SHOWN = Table("solutions_shown", Name, "name", is_work=False)
SEEN = Table("seen", Sighting, "board, game", is_work=False)
HELP = Table("help", Help, "id", "board", is_work=False)
RIVALS = Table("rivals", Rival, "id", "board")
ATTEMPTS = Table(
    "practice_attempts",
    Attempt,
    "id",
    check=lambda row: row.position and parse_fragment(row.position),
)


class NameSet:
    """A set of names that is remembered."""

    def __init__(self, database: Database, table: Table[Name]) -> None:
        self._database, self._table = database, table

    def __contains__(self, name: str) -> bool:
        query = f"SELECT 1 FROM {self._table.name} WHERE name = ?"
        return bool(self._database.read(query, str(name)))

    def __iter__(self) -> Iterator[str]:
        return (row.name for row in self._database.rows(self._table, "ORDER BY name"))

    def add(self, name: str) -> None:
        if name not in self:
            self._database.put((self._table, Name(str(name))))


class BoardsSeen:
    """The boards that the player has seen, and in which games. Only a first look sets a record."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, board: str, game: str = NO_GAME) -> None:
        self._database.put((SEEN, Sighting(board, game)))

    def outside(self, board: str, game: str) -> bool:
        """Say whether the board was ever seen other than in this game."""
        query = "SELECT 1 FROM seen WHERE board = ? AND game != ? LIMIT 1"
        return bool(self._database.read(query, board, game))


class HelpUsed:
    """The hints and checks that were used on each board, over every attempt at it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, board: str, hints: int = 0, checks: int = 0) -> None:
        self._database.put((HELP, Help(new_id(), board, hints, checks)))

    def on(self, board: str, start: str) -> tuple[int, int]:
        """Count the hints and the checks used on a board.

        Those that came with a link or from format 1 are known only from the saved games, which
        are found by `start`, their first scramble.
        """
        ((hints, checks),) = self._database.read(
            """SELECT max(hints), max(checks) FROM (
                SELECT total(hints) AS hints, total(checks) AS checks FROM help WHERE board = ?
                UNION ALL SELECT hints + 0, checks + 0 FROM stretches
                WHERE game IN (SELECT id FROM deals WHERE start = ?))""",
            board,
            start,
        )
        return int(hints), int(checks)


class Rivals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, rival: Rival) -> None:
        self._database.put((RIVALS, rival))

    def on(self, board: str) -> list[Rival]:
        """List the friends' results on a board, the quickest first."""
        return self._database.rows(RIVALS, "WHERE board = ? ORDER BY seconds, turns, id", board)


class Attempts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, attempt: Attempt) -> None:
        self._database.put((ATTEMPTS, attempt))

    def count(self) -> int:
        return int(self._database.read("SELECT count(*) FROM practice_attempts")[0][0])

    def in_order(self) -> list[Attempt]:
        """List every attempt, the earliest first."""
        return sorted(self._database.rows(ATTEMPTS), key=lambda attempt: attempt.at)

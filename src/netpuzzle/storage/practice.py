"""Each position tried in practice leaves one row. Scores and levels are worked out from the rows.

Rows are only ever added, so those of two windows or two computers simply add up.
"""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from netpuzzle.codes.links import parse_fragment
from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table


class Attempt(NamedTuple):
    id: str
    idea: str
    at: datetime
    found: bool  # The player found the step with no wrong answer and no help.
    position: str = ""  # It is written as in a link, and is kept only if it was ever missed.


ATTEMPTS = Table(
    "practice_attempts",
    Attempt,
    "id",
    check=lambda row: row.position and parse_fragment(row.position),
)


class Attempts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, attempt: Attempt) -> None:
        self._database.write(("attempt", attempt.id), partial(ATTEMPTS.put, row=attempt))

    def count(self) -> int:
        return int(self._database.read("SELECT count(*) FROM practice_attempts")[0][0])

    def in_order(self) -> list[Attempt]:
        """List every attempt, the earliest first."""
        rows = self._database.rows(ATTEMPTS, "ORDER BY stamp")
        return sorted(rows, key=lambda attempt: attempt.at)

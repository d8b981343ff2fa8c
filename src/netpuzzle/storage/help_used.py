"""The hints and checks that were used on each board, over every attempt at it."""

import os
from functools import partial
from typing import NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table


class Help(NamedTuple):
    id: str
    board: str  # This is the board's fingerprint, as in a record.
    hints: int
    checks: int


HELP = Table("help", Help, "id", "board")


class HelpUsed:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, board: str, hints: int = 0, checks: int = 0) -> None:
        row = Help(os.urandom(8).hex(), board, hints, checks)
        self._database.write(row.id, partial(HELP.put, row=row))

    def on(self, board: str, start: str) -> tuple[int, int]:
        """Count the hints and the checks used on a board.

        Those that came with a link or from format 1 are known only from the saved games, which
        are found by `start`, their first scramble.
        """
        ((hints, checks),) = self._database.read(
            """SELECT max(hints), max(checks) FROM (
                SELECT total(hints) AS hints, total(checks) AS checks FROM help WHERE board = ?
                UNION ALL SELECT hints + 0, checks + 0 FROM games WHERE start = ?)""",
            board,
            start,
        )
        return int(hints), int(checks)

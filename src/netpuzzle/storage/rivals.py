"""The results that friends have sent in from the second link."""

from functools import partial
from typing import NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table


class Rival(NamedTuple):
    id: str
    board: str  # This is the board's fingerprint, as in a record.
    name: str
    seconds: int
    turns: int
    milliseconds: int = 0  # Only a pasted result gives its time this exactly.


RIVALS = Table("rivals", Rival, "id", "board")


class Rivals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, rival: Rival) -> None:
        self._database.write(("rival", rival.id), partial(RIVALS.put, row=rival))

    def on(self, board: str) -> list[Rival]:
        """List the friends' results on a board, the quickest first."""
        return self._database.rows(RIVALS, "WHERE board = ? ORDER BY seconds, stamp", board)

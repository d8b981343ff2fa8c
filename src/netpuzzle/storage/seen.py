"""The boards that the player has seen, and in which games. Only a first look can set a record."""

from functools import partial
from typing import NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table

NO_GAME = ""  # The board was seen with no game's clock to count it, as in the editor.


class Sighting(NamedTuple):
    board: str  # This is the fingerprint, as in a record.
    game: str


SEEN = Table("seen", Sighting, "board, game")


class BoardsSeen:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, board: str, game: str = NO_GAME) -> None:
        row = Sighting(board, game)
        self._database.write(("seen", row), partial(SEEN.put, row=row))

    def outside(self, board: str, game: str) -> bool:
        """Say whether the board was ever seen other than in this game."""
        query = "SELECT 1 FROM seen WHERE board = ? AND game != ? LIMIT 1"
        return bool(self._database.read(query, board, game))

"""Games in progress.

A window saves a game under a key of its own, and removes the row that it resumed from only if that
row has not moved on. Two windows that carry on from one save therefore end with a game each.
"""

import os
from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.game import Move
from netpuzzle.problem import Unreadable
from netpuzzle.storage.database import Database
from netpuzzle.storage.moves import decode_moves
from netpuzzle.storage.table import Damaged, Table

DAYS_KEPT_AFTER_DELETING = 30


class SavedGame(NamedTuple):
    start: str  # the first scramble, as a game ID
    tiles: int
    moves: str = ""  # see moves.py
    done: int = 0
    milliseconds: int = 0
    hints: int = 0
    checks: int = 0
    race: bool = False  # came by a link that gives no hints
    recorded: bool = False
    # These two follow from the moves; they let a list of games be shown without replaying each.
    solved: bool = False
    connected: int = 0
    code: str | None = None
    daily: date | None = None
    deleted: date | None = None
    source: int | None = None  # where the player has moved it
    view: str = ""  # the window's zoom and place
    exercise: str = ""  # of the course
    uid: str = ""  # how a phone knows the game
    heard: str = ""  # the last command taken from each phone: `name:number`, between spaces
    slot: str = ""
    revision: int = 0

    @classmethod
    def of(cls, puzzle: codes.Puzzle) -> "SavedGame":
        """Before the first move."""
        code = str(puzzle.code) if puzzle.code else None
        return cls(codes.game_id(puzzle.board), len(puzzle.board.tiles), code=code)

    @property
    def label(self) -> str:
        """What to call the board on screen."""
        return self.code or codes.excerpt(self.start, 32)


GAMES = Table("games", SavedGame, "slot")
_UNFINISHED = "(moves != '' OR hints) AND NOT solved AND ifnull(exercise, '') = ''"


def unpack(game: SavedGame) -> tuple[codes.Puzzle, tuple[Move, ...]]:
    """Raises Damaged."""
    try:
        start = codes.parse_game_id(game.start)
        code = codes.parse(game.code) if game.code else None
    except Unreadable as error:
        raise Damaged("start") from error
    moves = decode_moves(game.moves, start.grid)
    if not isinstance(code, codes.SeedCode | None) or game.done > len(moves):
        raise Damaged("code or done")
    return codes.Puzzle(start, code), moves


class SaveSlot:
    """Where one window keeps one game."""

    def __init__(self, database: Database, resumed: SavedGame | None = None) -> None:
        self._key = os.urandom(8).hex()
        self._database = database
        self._resumed = (resumed.slot, resumed.revision) if resumed else ("", 0)
        self._revision = 0

    def holds(self, game: SavedGame) -> bool:
        return game.slot == self._key or (game.slot, game.revision) == self._resumed

    def save(self, game: SavedGame) -> None:
        self._revision += 1
        self._hold(game._replace(slot=self._key, revision=self._revision))

    def discard(self) -> None:
        self._hold(None)

    def _hold(self, game: SavedGame | None) -> None:
        def change(connection: Connection) -> None:
            connection.execute(
                "DELETE FROM games WHERE slot = ? OR (slot = ? AND revision = ?)",
                (self._key, *self._resumed),
            )
            if game:
                GAMES.put(connection, game)

        self._database.write(self._key, change)


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def slot(self, resumed: SavedGame | None = None) -> SaveSlot:
        return SaveSlot(self._database, resumed)

    def latest(self) -> SavedGame | None:
        return next(iter(self._latest("deleted IS NULL", 1)), None)

    def unfinished(self, most: int) -> list[SavedGame]:
        return self._latest(f"{_UNFINISHED} AND deleted IS NULL", most)

    def unfinished_at(self, code: str, start: str = "") -> SavedGame | None:
        """On the board with this seed code, or with this first scramble."""
        condition = f"(code = ? OR start = ?) AND {_UNFINISHED} AND deleted IS NULL"
        return next(iter(self._latest(condition, 1, code, start)), None)

    def unfinished_in(self, slot: str) -> SavedGame | None:
        return next(
            iter(self._latest(f"slot = ? AND {_UNFINISHED} AND deleted IS NULL", 1, slot)), None
        )

    def deleted(self, most: int) -> list[SavedGame]:
        return self._latest("deleted IS NOT NULL", most)

    def set_deleted(self, game: SavedGame, deleted: bool) -> None:
        values = date.today().isoformat() if deleted else None, game.slot
        self._database.write(
            ("deleted", game.slot),
            lambda disk: disk.execute("UPDATE games SET deleted = ? WHERE slot = ?", values),
        )

    def tidy(self) -> None:
        """Drop what was deleted long ago, and the untouched or solved games of earlier runs."""
        long_ago = (date.today() - timedelta(DAYS_KEPT_AFTER_DELETING)).isoformat()
        statement = f"""DELETE FROM games WHERE deleted < ?
            OR NOT ({_UNFINISHED}) AND stamp < (SELECT max(stamp) FROM games)"""
        self._database.write("tidy", lambda disk: disk.execute(statement, [long_ago]))

    def _latest(self, condition: str, most: int, *values: object) -> list[SavedGame]:
        clause = f"WHERE {condition} ORDER BY stamp DESC LIMIT ?"
        return self._database.rows(GAMES, clause, *values, most)

"""Games in progress.

A window saves a game under a key of its own, and removes the row that it resumed from only if that
row has not moved on. Two windows that carry on from one save therefore end with a game each.
"""

import os
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.game import Move
from netpuzzle.problem import Unreadable
from netpuzzle.storage.database import Database
from netpuzzle.storage.moves import decode_moves
from netpuzzle.storage.revisions import (
    drop_long_deleted,
    later,
    lineage,
    mark_deleted,
    with_ancestor,
)
from netpuzzle.storage.table import Damaged, Table


class SavedGame(NamedTuple):
    """One game as it is stored. docs/formats.md describes every field."""

    start: str  # This is the first scramble, as a game ID.
    tiles: int
    moves: str = ""
    done: int = 0
    milliseconds: int = 0
    hints: int = 0
    checks: int = 0
    race: bool = False  # It came by a link that gives no hints.
    recorded: bool = False
    # These two follow from the moves; they let a list of games be shown without replaying each.
    solved: bool = False
    connected: int = 0
    code: str | None = None
    daily: date | None = None
    deleted: date | None = None
    source: int | None = None  # This is None unless the player has moved the source.
    view: str = ""  # This holds the window's zoom and place.
    exercise: str = ""
    uid: str = ""  # A phone knows the game by this.
    heard: str = ""  # This holds the last command taken from each phone.
    slot: str = ""
    revision: int = 0
    ancestors: str = ""  # It carries on from these saves: `slot:revision`, between spaces.
    log: str = ""  # It holds every command with its time; `storage/game_log.py` reads it.
    assisted: bool = False  # The assistant has been at work, even if that was undone.

    @classmethod
    def of(cls, puzzle: codes.Puzzle) -> "SavedGame":
        """Return the game on this puzzle before its first move."""
        code = str(puzzle.code) if puzzle.code else None
        return cls(codes.game_id(puzzle.board), len(puzzle.board.tiles), code=code)

    @property
    def label(self) -> str:
        """Return what to call the board on screen."""
        return self.code or codes.excerpt(self.start, 32)


_UNFINISHED = "(moves != '' OR hints) AND NOT ifnull(solved, 0) AND ifnull(exercise, '') = ''"


def unpack(game: SavedGame) -> tuple[codes.Puzzle, tuple[Move, ...]]:
    """Return a saved game's puzzle and moves, or raise Damaged."""
    try:
        start = codes.parse_game_id(game.start)
        code = codes.parse(game.code) if game.code else None
    except Unreadable as error:
        raise Damaged("start") from error
    moves = decode_moves(game.moves, start.grid)
    if not isinstance(code, codes.SeedCode | None) or game.done > len(moves):
        raise Damaged("code or done")
    return codes.Puzzle(start, code), moves


def _lineage(game: SavedGame) -> dict[str, int]:
    return lineage(game.ancestors, game.slot, game.revision)


def _check(game: SavedGame) -> None:
    unpack(game)
    _lineage(game)
    # One flipped bit here would hide the game, and the next tidying would remove it.
    if game.solved and 0 < game.connected < game.tiles:
        raise Damaged("solved")


def _counted_as(game: SavedGame) -> str | None:
    is_listed = (game.moves or game.hints) and not (game.solved or game.exercise or game.deleted)
    return "store.games" if is_listed else None


GAMES = Table(
    "games",
    SavedGame,
    "slot",
    merge=later,
    lineage=_lineage,
    check=_check,
    counted_as=_counted_as,
)


class SaveSlot:
    """The place where one window keeps one game."""

    def __init__(self, database: Database, resumed: SavedGame | None = None) -> None:
        self._key = os.urandom(8).hex()
        self._database = database
        self._resumed = (resumed.slot, resumed.revision) if resumed else ("", 0)
        self._revision = 0
        self._ancestors = ""
        if resumed and resumed.slot:
            self._ancestors = with_ancestor(resumed.ancestors, *self._resumed)

    def holds(self, game: SavedGame) -> bool:
        return game.slot == self._key or (game.slot, game.revision) == self._resumed

    def save(self, game: SavedGame) -> None:
        self._revision += 1
        row = game._replace(slot=self._key, revision=self._revision, ancestors=self._ancestors)

        def change(connection: Connection) -> None:
            connection.execute("DELETE FROM games WHERE slot = ? AND revision = ?", self._resumed)
            GAMES.put(connection, row)

        self._database.write(self._key, change)

    def discard(self) -> None:
        condition, values = "slot = ? OR (slot = ? AND revision = ?)", (self._key, *self._resumed)
        self._database.write(self._key, lambda disk: GAMES.remove(disk, condition, *values))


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
        """Find the latest unfinished game that has this seed code or this first scramble."""
        condition = f"(code = ? OR start = ?) AND {_UNFINISHED} AND deleted IS NULL"
        return next(iter(self._latest(condition, 1, code, start)), None)

    def unfinished_in(self, slot: str) -> SavedGame | None:
        return next(
            iter(self._latest(f"slot = ? AND {_UNFINISHED} AND deleted IS NULL", 1, slot)), None
        )

    def deleted(self, most: int) -> list[SavedGame]:
        return self._latest("deleted IS NOT NULL", most)

    def set_deleted(self, game: SavedGame, deleted: bool) -> None:
        mark_deleted(self._database, GAMES, game.slot, deleted)

    def tidy(self) -> None:
        """Drop what was deleted long ago, and the untouched or solved games of earlier runs."""
        drop_long_deleted(self._database, GAMES)
        condition = f"NOT ({_UNFINISHED}) AND stamp < (SELECT max(stamp) FROM games)"
        self._database.write("tidy", lambda disk: GAMES.remove(disk, condition))

    def _latest(self, condition: str, most: int, *values: object) -> list[SavedGame]:
        clause = f"WHERE {condition} ORDER BY stamp DESC LIMIT ?"
        return self._database.rows(GAMES, clause, *values, most)

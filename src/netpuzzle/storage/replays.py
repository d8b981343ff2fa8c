"""The logs of solved games, each kept beside its record."""

from functools import partial
from typing import NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table


class Replay(NamedTuple):
    record: str  # This is the record's ID.
    start: str  # This is the first scramble, as a game ID.
    log: str


REPLAYS = Table("replays", Replay, "record")


class Replays:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, replay: Replay) -> None:
        self._database.write(("replay", replay.record), partial(REPLAYS.put, row=replay))

    def of(self, record: str) -> Replay | None:
        """A game that was won before logs were kept has none."""
        return next(iter(self._database.rows(REPLAYS, "WHERE record = ?", record)), None)

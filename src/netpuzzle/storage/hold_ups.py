"""The pauses of each game, by idea. They follow from its replay, and are kept to save the work."""

from functools import partial
from typing import NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table

NO_IDEA = ""  # Every game that was gone through has a row with this, even one with no pause.


class HoldUp(NamedTuple):
    record: str  # This is the record's ID.
    idea: str
    pauses: int = 0
    milliseconds: int = 0


HOLD_UPS = Table("hold_ups", HoldUp, "record, idea")


class HoldUps:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, row: HoldUp) -> None:
        self._database.write(("hold_up", row.record, row.idea), partial(HOLD_UPS.put, row=row))

    def of(self, record: str) -> list[HoldUp]:
        return self._database.rows(HOLD_UPS, "WHERE record = ?", record)

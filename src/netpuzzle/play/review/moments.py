"""A moment is a stretch of a game that cost time: a pause, or a mistake for as long as it stood."""

from dataclasses import dataclass
from enum import StrEnum, auto

from netpuzzle.core.grid import Cell, Side


class Trouble(StrEnum):
    PAUSE = auto()
    LOCK = auto()
    MARK = auto()
    TILE = auto()  # It was left wrong and unlocked, and a neighbour was turned to fit it.


@dataclass(frozen=True)
class Moment:
    trouble: Trouble
    position: int  # So many steps had been made when it began, a wrong one included.
    began: int  # This and `ended` are milliseconds on the game's clock.
    ended: int
    cell: Cell  # This is the wrong tile or, for a pause, where the player went on.
    side: Side | None = None  # A wrong mark was on this side of it.

    @property
    def milliseconds(self) -> int:
        return self.ended - self.began

    @property
    def is_pause(self) -> bool:
        return self.trouble is Trouble.PAUSE

"""Each month has a picture, through which every day solved carries the flow a little further.

Its shape is one of the Picture book's. Its network is grown from the month, so it gives nothing of
that pack away, and is another each year.
"""

import calendar
import math
from datetime import date
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from netpuzzle.codes import parse_game_id
from netpuzzle.core.board import Board
from netpuzzle.core.generate.trees import grow, shuffled
from netpuzzle.core.grid import EXITS, Cell
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.resources import ASSETS

BOOK = "house fish key mushroom boat snail cat butterfly heart castle owl star".split()  # noqa: SIM905
# These run from January. The house has only 29 tiles, so that of all months only February fits it.
SHAPES = (
    *("key", "house", "cat", "fish", "butterfly", "heart"),
    *("boat", "snail", "mushroom", "owl", "castle", "star"),
)


class MonthPicture(NamedTuple):
    month: date  # This is its first day.
    solved: int
    days: int

    @classmethod
    def of(cls, day: date, history: DailyHistory) -> "MonthPicture":
        days = calendar.monthrange(day.year, day.month)[1]
        solved = sum(history.has_solved(day.replace(day=each + 1)) for each in range(days))
        return cls(day.replace(day=1), solved, days)

    @property
    def network(self) -> Board:
        return _network(self.month)

    @property
    def unreached(self) -> list[Cell]:
        """The flow has yet to get to these. It fills whole branches, the shortest first."""
        grid, tiles = self.network

        def along(cell: Cell, before: Cell) -> list[Cell]:
            joined = (grid.neighbours[cell][side] for side in EXITS[tiles[cell]])
            branches = sorted((along(each, cell) for each in joined if each != before), key=len)
            return [cell, *chain(*branches)]

        order = along(grid.source, grid.source)
        return order[math.ceil(len(order) * self.solved / self.days) :]


@lru_cache(maxsize=12)
def _network(month: date) -> Board:
    book = (ASSETS / "packs" / "pictures.txt").read_text("utf-8").splitlines()
    boards = [line for line in book if line and not line.startswith("#")]
    grid = parse_game_id(boards[BOOK.index(SHAPES[month.month - 1])]).grid
    return grow(grid, shuffled(grid.joints, f"picture {month}"))

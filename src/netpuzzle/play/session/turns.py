"""Counts a game's turns, and judges them as the player plays.

Going round one way is no waste, so three clicks on a tile are as good as one turn back. What is
wasted is whatever goes beyond one trip home: passing the right position, or stopping at a wrong one
and turning back. So five clicks on an elbow that needed one waste four. Turns that Undo or Restart
took back were still made, and so were a hint's. A tile that Jumble turns starts afresh.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from netpuzzle.core.grid import Cell
from netpuzzle.core.moves import Change, Kind
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.storage.game_log import GameLog

TAKING_BACK = None, Kind.RESTART, Kind.BACK  # Undo has no kind, because it adds no move.


class TurnCount(NamedTuple):
    made: int
    wasted: Counter[Cell]
    was_jumbled: bool


@dataclass
class Trip:
    """This is one tile's way to its right position."""

    period: int  # The tile looks the same again after this many steps.
    made: int = 0
    clockwise: int = 0  # It has got this far from where the trip began.

    @property
    def wasted(self) -> int:
        return max(0, self.made - abs(self.clockwise) % self.period)

    def turn(self, by: int) -> None:
        self.made, self.clockwise = self.made + abs(by), self.clockwise + by

    def take_back(self, by: int) -> None:
        self.clockwise = self.clockwise + by if (self.clockwise + by) % self.period else 0


def count_turns(log: GameLog, heartbeat: Heartbeat = carry_on) -> TurnCount:
    """Judge the turns against the position that the log ends in."""
    (grid, tiles), made, was_jumbled = log.start, 0, False
    trips = [Trip(len(each.turns[tile])) for each, tile in zip(grid.polygons, tiles, strict=True)]
    wasted: Counter[Cell] = Counter()
    for kind, (cell, by, *_) in _turned_in(log.from_the_deal(), heartbeat):
        if kind in TAKING_BACK:
            trips[cell].take_back(by)
        elif kind is Kind.JUMBLE:
            wasted[cell] += trips[cell].wasted
            trips[cell], was_jumbled = Trip(trips[cell].period), True
        else:
            trips[cell].turn(by)
            made += abs(by)
    wasted += Counter({cell: trip.wasted for cell, trip in enumerate(trips)})
    return TurnCount(made, wasted, was_jumbled)


def _turned_in(log: GameLog, heartbeat: Heartbeat) -> Iterator[tuple[Kind | None, Change]]:
    """Yield each change that turned a tile, with its kind of move."""
    game = log.first_position()
    done = game.done
    for _, changes in log.played(game):
        heartbeat()
        kind = game.moves[game.done - 1].kind if game.done and game.done >= done else None
        yield from ((kind, change) for change in changes if change.turns)
        done = game.done

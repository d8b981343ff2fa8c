"""A moment is a stretch of a game that cost time. This module finds those that are pauses.

A wait runs from one move to the next. The player's pace is the median of the waits that led to
another tile, since the clicks that take one tile round involve no thought. A pause is a wait of at
least 7 s and three times the pace. So among waits of about 1 s, one of 8 s is a pause, but among
waits of about 4 s it is not. The opening look at the board is no wait at all.

Asking for a hint or a check ends a wait, and the time spent reading the answer is none. Neither is
the time of a phone that was out of reach, whose moves arrive all at once. What an aid does by
itself, such as locking the tile that the pointer has left, is no move of the player's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from statistics import median_low

from netpuzzle.core.grid import Cell, Side
from netpuzzle.play.review.playback import Playback
from netpuzzle.storage.game_log import Note

SHORTEST_PAUSE = 7000  # This is in milliseconds. A shorter wait is only a look round the board.
TIMES_THE_PACE = 3


class Trouble(StrEnum):
    PAUSE = auto()
    LOCK = auto()
    MARK = auto()
    TILE = auto()  # It was left wrong and unlocked, and a neighbour was turned to fit it.


@dataclass(frozen=True)
class Moment:
    trouble: Trouble
    position: int  # This many steps had been made when it began, a wrong one included.
    began: int  # This and `ended` are milliseconds on the game's clock.
    ended: int
    cell: Cell  # This is the wrong tile or, for a pause, where the player went on.
    side: Side | None = None  # A wrong mark was on this side of it.
    cost: int = 0  # These milliseconds went on it, and on no other moment.
    ends_in_help: bool = False  # The player gave this pause up for a hint or a check.
    tangle: frozenset[Cell] = frozenset()  # A mistake drew in these tiles.

    @property
    def is_pause(self) -> bool:
        return self.trouble is Trouble.PAUSE


@dataclass(frozen=True)
class Wait:
    position: int
    began: int
    ended: int
    cell: Cell  # The player went on from here.
    sets_pace: bool
    ends_in_help: bool

    @property
    def milliseconds(self) -> int:
        return self.ended - self.began

    def as_pause(self) -> Moment:
        times = self.began, self.ended
        return Moment(
            Trouble.PAUSE,
            self.position,
            *times,
            self.cell,
            None,
            self.milliseconds,
            self.ends_in_help,
        )


def waits_in(playback: Playback) -> Iterator[Wait]:
    first_note: dict[int, int] = {}
    for position, milliseconds, _ in playback.notes:
        first_note.setdefault(position, milliseconds)
    untimed = {position for position, _, note in playback.notes if note is Note.UNTIMED}
    helped = {position for position, _, note in playback.notes if note is not Note.UNTIMED}
    cell, last_cell, batch_time = playback.grid.source, None, None
    since = 0  # The player's last move led to this position.
    for position, step in enumerate(playback.steps):
        if step.is_automatic:
            continue
        cell, meanwhile = next(iter(step.after), cell), range(since, position + 1)
        if untimed.intersection(meanwhile):
            batch_time = step.milliseconds
        if since and step.milliseconds != batch_time:
            ended = min(first_note.get(each, step.milliseconds) for each in meanwhile)
            sets_pace = cell != last_cell and step.is_by_hand and not step.extends_drag
            yield Wait(
                position,
                playback.time_of(since),
                ended,
                cell,
                sets_pace,
                bool(helped.intersection(meanwhile)),
            )
        last_cell, since = cell, position + 1


def pauses_among(waits: Sequence[Wait]) -> list[Moment]:
    pace = median_low([wait.milliseconds for wait in waits if wait.sets_pace] or [0])
    shortest = max(SHORTEST_PAUSE, TIMES_THE_PACE * pace)
    return [wait.as_pause() for wait in waits if wait.milliseconds >= shortest]

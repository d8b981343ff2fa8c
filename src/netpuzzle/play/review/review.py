"""The review of a solved game depends only on the board and the log."""

from collections import Counter
from dataclasses import dataclass
from operator import attrgetter

from netpuzzle import codes
from netpuzzle.core.grid import Cell
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.play.review.insights import Insight, explain
from netpuzzle.play.review.mistakes import mistakes_in, overshot_tiles
from netpuzzle.play.review.moments import pauses_among, waits_in
from netpuzzle.play.review.playback import Playback
from netpuzzle.play.session.turns import count_turns
from netpuzzle.problem import Problem
from netpuzzle.storage.game_log import read_log
from netpuzzle.storage.games import Replay
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Damaged
from netpuzzle.words.phrases import whole_seconds

MOST_MOMENTS = 3


@dataclass(frozen=True)
class Review:
    playback: Playback
    insights: list[Insight]  # These are the costliest moments, in the order that they came.
    moment_count: int  # The game had this many moments, shown or not.
    time_spent: Counter[Cell]  # These are the milliseconds before the moves on each tile.
    turns_wasted: Counter[Cell]
    overshot: dict[Cell, int]  # Each went past its right position, which cost these milliseconds.

    @property
    def cost(self) -> int:
        """Add up the insights' milliseconds as they are shown, so that the figures agree."""
        return sum(1000 * whole_seconds(insight.moment.cost) for insight in self.insights)


def replay_of(store: Store, record: Record) -> Replay:
    """Return the record's replay, or raise Problem if it has none."""
    if not record.point:
        raise Problem("log.none")
    try:
        return store.games.replay_of(record)
    except Damaged as error:
        raise Problem("log.damaged") from error


def play_back(replay: Replay, heartbeat: Heartbeat = carry_on) -> Playback:
    """Read a stored replay. One that makes no sense raises Problem."""
    try:
        start = codes.parse_game_id(replay.start)
    except Problem as problem:
        raise Problem("log.damaged") from problem
    return Playback(read_log(start, replay.log, heartbeat), heartbeat)


def review(replay: Replay, heartbeat: Heartbeat = carry_on) -> Review:
    playback = play_back(replay, heartbeat)
    mistakes, other_waits = mistakes_in(playback, heartbeat)
    moments = [*pauses_among(other_waits), *mistakes] if playback.is_timed else []
    costliest = sorted(moments, key=attrgetter("cost"), reverse=True)[:MOST_MOMENTS]
    insights = [
        explain(moment, playback, heartbeat)
        for moment in sorted(costliest, key=attrgetter("began"))
    ]
    time_spent: Counter[Cell] = Counter()
    for wait in waits_in(playback) if playback.is_timed else ():
        time_spent[wait.cell] += wait.milliseconds
    wasted = count_turns(playback.log, heartbeat).wasted
    overshot = overshot_tiles(playback, mistakes)
    return Review(playback, insights, len(moments), time_spent, wasted, overshot)

"""The review of a solved game. It is a pure function of the board and the log."""

from collections import Counter
from dataclasses import dataclass
from operator import attrgetter

from netpuzzle import codes
from netpuzzle.core.grid import Cell, Tile
from netpuzzle.core.moves import Kind
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.play.review.insights import Insight, explain
from netpuzzle.play.review.mistakes import mistakes_in
from netpuzzle.play.review.moments_of_pause import pauses_in, waits_in
from netpuzzle.play.review.playback import Playback
from netpuzzle.problem import Problem
from netpuzzle.storage.game_log import read_log
from netpuzzle.storage.games import Replay
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Damaged

MOST_MOMENTS = 3
TAKING_BACK = None, Kind.RESTART, Kind.BACK  # What these undo was wasted.


@dataclass(frozen=True)
class Review:
    playback: Playback
    insights: list[Insight]  # These are the costliest moments, in the order that they came.
    moment_count: int  # The game had so many in all.
    time_spent: Counter[Cell]  # So many milliseconds passed before the moves on each tile.
    turns_wasted: Counter[Cell]

    @property
    def milliseconds_covered(self) -> int:
        """Add up the insights' time. A pause within a mistake is not counted twice."""
        total = reached = 0
        for insight in self.insights:
            total += max(0, insight.moment.ended - max(insight.moment.began, reached))
            reached = max(reached, insight.moment.ended)
        return total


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
    moments = [*pauses_in(playback), *mistakes_in(playback, heartbeat)]
    costliest = sorted(moments, key=attrgetter("milliseconds"), reverse=True)[:MOST_MOMENTS]
    insights = [
        explain(moment, playback, heartbeat)
        for moment in sorted(costliest, key=attrgetter("began"))
    ]
    time_spent: Counter[Cell] = Counter()
    for wait in waits_in(playback):
        time_spent[wait.cell] += wait.ended - wait.began
    return Review(playback, insights, len(moments), time_spent, _turns_wasted(playback))


def _turns_wasted(playback: Playback) -> Counter[Cell]:
    """Count the turns beyond those that take each tile home, even the long way round."""

    def way_home(cell: Cell, tile: Tile) -> int:
        rotations, goal = playback.grid.polygons[cell].rotations, playback.solution[cell]
        return max(rotations[tile].index(goal), rotations[goal].index(tile))

    made: Counter[Cell] = Counter()
    needed = Counter(
        {cell: way_home(cell, spot.tile) for cell, spot in enumerate(playback.spots_at(0))}
    )
    for step in playback.steps:
        if step.kind is Kind.TURN:
            made.update(step.turns)
        elif step.kind not in TAKING_BACK:  # The game moved these tiles, as a jumble does.
            needed.update({cell: way_home(cell, step.after[cell].tile) for cell in step.turns})
    return made - needed

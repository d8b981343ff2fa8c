"""A weak spot is an idea that costs this player more time each use than their others do.

A use is a move that put a tile right, with the wait before it. So an idea is no weakness for coming
up often, nor for one slow use, since its slowest is left out. So is the time that went on a trap or
on finding a wrong tile, as the review tells of that.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from netpuzzle.core.work import Heartbeat
from netpuzzle.play.review.insights import step_taken
from netpuzzle.play.review.mistakes import mistakes_in
from netpuzzle.play.review.review import play_back, replay_of
from netpuzzle.play.session.jobs import Jobs, Purpose
from netpuzzle.problem import Problem
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.words.ideas import IDEAS

LATELY = 20  # This many of the latest games count.
FEWEST_GAMES, FEWEST_USES = 5, 5  # With less than this to go by, nothing is said.
TIMES_THE_OTHERS, SECONDS_MORE = 1.5, 1  # A weak spot is at least this much slower, both ways.
LONGEST_USE = 60  # A wait of more seconds is more likely a break than a thought.
MOST_USES = 40  # A longer game is sampled evenly, so that one huge board decides little.
LONGEST_LOG = 50_000  # A log with more characters would hold up the others for many seconds.


class WeakSpot(NamedTuple):
    idea: str
    seconds: float  # This is its mean time a use.
    others: float  # This is the mean time of all other uses.

    @property
    def seconds_lost(self) -> float:
        return self.seconds - self.others


# Each game's uses follow from its replay. They are kept under its record's ID to save the work.
_USES_IN_GAME: dict[str, list[tuple[str, float]]] = {}


def latest_uses(store: Store) -> list[tuple[str, float]]:
    """List each use of an idea with its seconds, or none while there are too few games to go by."""
    games = [uses for each in store.records.latest(LATELY) if (uses := _USES_IN_GAME.get(each.id))]
    return list(chain(*games)) if len(games) >= FEWEST_GAMES else []


def weak_spots(store: Store) -> list[WeakSpot]:
    """List the weak spots of the latest games, the worst first, as far as `catch_up` has got."""
    uses, spots = latest_uses(store), []
    for idea in IDEAS:
        own = [seconds for used, seconds in uses if used == idea]
        others = [seconds for used, seconds in uses if used != idea]
        if min(len(own), len(others)) >= FEWEST_USES:
            spot = WeakSpot(idea, fmean(sorted(own)[:-1]), fmean(others))
            if spot.seconds >= max(TIMES_THE_OTHERS * spot.others, spot.others + SECONDS_MORE):
                spots.append(spot)
    return sorted(spots, key=attrgetter("seconds_lost"), reverse=True)


def catch_up(store: Store, jobs: Jobs, done: Callable[[], object] = lambda: None) -> None:
    """Go through the latest games that are new, on another thread, and then call `done`.

    Nobody waits for this. It gives way to any other job, and is taken up again at the next call.
    """
    latest = store.records.latest(LATELY)
    new = [record for record in latest if record.point and record.id not in _USES_IN_GAME]

    def work(heartbeat: Heartbeat) -> None:
        for record in new:
            _USES_IN_GAME[record.id] = _uses_in(store, record, heartbeat)

    if new and not jobs.current:
        jobs.start(Purpose.BACKGROUND, work, lambda _: done(), waits=False)


def _uses_in(store: Store, record: Record, heartbeat: Heartbeat) -> list[tuple[str, float]]:
    uses = []
    with suppress(Problem):  # A damaged log is reported to whoever opens its review.
        replay = replay_of(store, record)
        if len(replay.log) > LONGEST_LOG or not (playback := play_back(replay, heartbeat)).is_timed:
            return []
        waits = [wait for wait in mistakes_in(playback, heartbeat)[1] if wait.sets_pace]
        for wait in waits[:: 1 + len(waits) // (MOST_USES + 1)]:
            step = step_taken(wait.as_pause(), playback, heartbeat)
            if step and step.idea and not step.lapse:
                uses.append((step.idea, min(wait.milliseconds / 1000, LONGEST_USE)))
    return uses

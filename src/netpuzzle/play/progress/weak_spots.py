"""Adds up, over the latest games, which ideas the player paused on."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from netpuzzle.core.work import Heartbeat
from netpuzzle.play.review.insights import explain
from netpuzzle.play.review.moments import pauses_in
from netpuzzle.play.review.review import play_back, replay_of
from netpuzzle.play.session.jobs import Jobs, Purpose
from netpuzzle.problem import Problem
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.words.ideas import IDEAS

LATELY = 20  # This many of the latest games count.
MOST_PAUSES = 10  # Only the longest pauses of a game count, so that one huge board decides little.
LONGEST_LOG = 50_000  # A log with more characters would hold up the others for many seconds.


class WeakSpot(NamedTuple):
    idea: str
    pauses: int
    seconds: float


# Each game's pauses follow from its replay. They are kept under its record's ID to save the work.
_SPOTS_IN_GAME: dict[str, list[WeakSpot]] = {}


def weak_spots(store: Store) -> list[WeakSpot]:
    """List the ideas that cost time lately, the costliest first, as far as `catch_up` has got."""
    pauses: Counter[str] = Counter()
    seconds: dict[str, float] = defaultdict(float)
    for record in store.records.latest(LATELY):
        for spot in _SPOTS_IN_GAME.get(record.id, []):
            pauses[spot.idea] += spot.pauses
            seconds[spot.idea] += spot.seconds
    spots = (WeakSpot(idea, pauses[idea], seconds[idea]) for idea in pauses)
    return sorted(spots, key=attrgetter("seconds"), reverse=True)


def catch_up(store: Store, jobs: Jobs, done: Callable[[], object] = lambda: None) -> None:
    """Go through the latest games that are new, on another thread, and then call `done`.

    Nobody waits for this. It gives way to any other job, and is taken up again at the next call.
    """
    latest = store.records.latest(LATELY)
    new = [record for record in latest if record.point and record.id not in _SPOTS_IN_GAME]

    def work(heartbeat: Heartbeat) -> None:
        for record in new:
            _SPOTS_IN_GAME[record.id] = _spots_in(store, record, heartbeat)

    if new and not jobs.current:
        jobs.start(Purpose.BACKGROUND, work, lambda _: done(), waits=False)


def _spots_in(store: Store, record: Record, heartbeat: Heartbeat) -> list[WeakSpot]:
    spots = []
    with suppress(Problem):  # A damaged log is reported to whoever opens its review.
        replay = replay_of(store, record)
        if len(replay.log) > LONGEST_LOG:
            return []
        playback = play_back(replay, heartbeat)
        pauses = sorted(pauses_in(playback), key=attrgetter("milliseconds"), reverse=True)
        for pause in pauses[:MOST_PAUSES]:
            if (idea := explain(pause, playback, heartbeat).idea) and idea in IDEAS:
                spots.append(WeakSpot(idea, 1, pause.milliseconds / 1000))
    return spots

"""Adds up, over the latest games, which ideas the player paused on."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from netpuzzle.core.work import Heartbeat
from netpuzzle.play.coach.ideas import IDEAS
from netpuzzle.play.coach.moments_of_pause import pauses_in
from netpuzzle.play.coach.review import play_back
from netpuzzle.play.coach.review_steps import explain
from netpuzzle.play.jobs import Jobs, Purpose
from netpuzzle.problem import Problem
from netpuzzle.storage.hold_ups import NO_IDEA, HoldUp
from netpuzzle.storage.replays import Replay
from netpuzzle.storage.store import Store

LATELY = 20  # So many of the latest games count.
MOST_PAUSES = 10  # Only the longest pauses of a game count, so that one huge board decides little.
LONGEST_LOG = 50_000  # A log with more characters would hold up the others for many seconds.


class WeakSpot(NamedTuple):
    idea: str
    pauses: int
    seconds: float


def weak_spots(store: Store) -> list[WeakSpot]:
    """List the ideas that cost time lately, the costliest first, as far as `catch_up` has got."""
    pauses: Counter[str] = Counter()
    milliseconds: Counter[str] = Counter()
    for record in store.records.latest(LATELY):
        for row in store.hold_ups.of(record.id):
            if row.idea in IDEAS:
                pauses[row.idea] += row.pauses
                milliseconds[row.idea] += row.milliseconds
    return [
        WeakSpot(idea, pauses[idea], total / 1000) for idea, total in milliseconds.most_common()
    ]


def catch_up(store: Store, jobs: Jobs, done: Callable[[], object] = lambda: None) -> None:
    """Go through the latest games that are new, on another thread, and then call `done`.

    Nobody waits for this. It gives way to any other job, and is taken up again at the next call.
    """
    new = [record for record in store.records.latest(LATELY) if not store.hold_ups.of(record.id)]
    replays = list(filter(None, (store.replays.of(record.id) for record in new)))
    if jobs.current or not replays:
        return

    def work(heartbeat: Heartbeat) -> list[HoldUp]:
        return [row for replay in replays for row in hold_ups_in(replay, heartbeat)]

    def keep(rows: list[HoldUp]) -> None:
        for row in rows:
            store.hold_ups.add(row)
        done()

    jobs.start(Purpose.GRADING, work, keep, waits=False)


def hold_ups_in(replay: Replay, heartbeat: Heartbeat) -> list[HoldUp]:
    rows = {NO_IDEA: HoldUp(replay.record, NO_IDEA)}
    if len(replay.log) > LONGEST_LOG:
        return list(rows.values())
    with suppress(Problem):  # A damaged log is reported to whoever opens its review.
        playback = play_back(replay, heartbeat)
        pauses = sorted(pauses_in(playback), key=attrgetter("milliseconds"), reverse=True)
        for pause in pauses[:MOST_PAUSES]:
            idea = explain(pause, playback, heartbeat).idea or NO_IDEA
            row = rows.get(idea, HoldUp(replay.record, idea))
            rows[idea] = row._replace(
                pauses=row.pauses + 1, milliseconds=row.milliseconds + pause.milliseconds
            )
    return list(rows.values())

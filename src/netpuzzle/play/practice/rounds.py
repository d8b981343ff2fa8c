"""A round of practice deals one position after another, and records how each went.

A round on one idea has no end. A mixed round has ten positions, and favours the ideas that have
held the player up in games or been missed in practice. Either begins with what is due to come back.
"""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from random import Random

from netpuzzle.codes.links import Position, fragment, parse_fragment
from netpuzzle.play.practice.drills import fresh_drill
from netpuzzle.play.practice.question import Question, drill_question
from netpuzzle.play.practice.scores import Score, Scores
from netpuzzle.play.progress.weak_spots import weak_spots
from netpuzzle.problem import Problem
from netpuzzle.storage.progress import Attempt
from netpuzzle.storage.store import Store
from netpuzzle.words.ideas import IDEAS

MIXED_LENGTH = 10
EVERYDAY_IDEAS = "edge", "meet", "blank", "neighbour", "ends"  # A mixed round always has these.
# Against a weight of 1 for any idea in the mix, these are for one that accounts for all the time
# lost in games, and for one that is missed every time.
WEIGHT_OF_TIME_LOST, WEIGHT_OF_MISSES = 10, 5


def local_time() -> datetime:
    return datetime.now().astimezone()


@dataclass(frozen=True)
class Task:
    idea: str
    position: Position
    question: Question
    is_back: bool = False  # It was missed on an earlier day.


class Round:
    """With no `idea`, the round is mixed."""

    def __init__(
        self,
        store: Store,
        idea: str | None,
        random: Random | None = None,
        now: Callable[[], datetime] = local_time,
    ) -> None:
        self.idea, self._store, self._random, self._now = idea, store, random or Random(), now
        self.scores = Scores(store.attempts.in_order())
        self.outcomes: list[tuple[str, bool]] = []  # Each is an idea, and whether it was found.
        self.level_change = 0  # The last outcome moved its idea's level by this much.
        spots = [] if idea else weak_spots(store)
        self._seconds_lost = {spot.idea: spot.seconds for spot in spots}
        self.task = self._next_task()

    @property
    def is_complete(self) -> bool:
        return not self.idea and len(self.outcomes) >= MIXED_LENGTH

    @property
    def score(self) -> Score:
        return self.scores.by_idea[self.task.idea]

    def advance(self) -> None:
        self.task, self.level_change = self._next_task(), 0

    def _next_task(self) -> Task:
        task = self._task_that_is_due() or self._fresh_task()
        task.question.is_pointed_at = self.scores.by_idea[task.idea].level == 1
        task.question.decided.connect(self._record)
        return task

    def _task_that_is_due(self) -> Task | None:
        for missed in self.scores.due(self._now().date(), self.idea):
            with suppress(Problem):  # A stored position that makes no sense is passed over.
                position = parse_fragment(missed.position)
                question = drill_question(position.board, position.locks)
                if question and fragment(position) == missed.position:
                    return Task(missed.idea, position, question, is_back=True)
        return None

    def _fresh_task(self) -> Task:
        idea = self.idea or self._drawn_idea()
        position = fresh_drill(idea, self.scores.by_idea[idea].level, self._random)
        question = drill_question(position.board, position.locks)
        assert question, "Every drill has a step."
        return Task(idea, position, question)

    def _drawn_idea(self) -> str:
        weights = mixed_weights(self.scores, self._seconds_lost)
        return self._random.choices(list(weights), list(weights.values()))[0]

    def _record(self, found: bool) -> None:
        task, level = self.task, self.score.level
        position = fragment(task.position) if task.is_back or not found else ""
        attempt = Attempt(os.urandom(8).hex(), task.idea, self._now(), found, position)
        self._store.attempts.add(attempt)
        self.scores.add(attempt)
        self.outcomes.append((task.idea, found))
        self.level_change = self.score.level - level


def mixed_weights(scores: Scores, seconds_lost: Mapping[str, float]) -> dict[str, float]:
    """Weigh the ideas for a mixed round. One that the player has never met stays out of it."""
    all_lost = sum(seconds_lost.values()) or 1
    return {
        idea: 1
        + WEIGHT_OF_TIME_LOST * seconds_lost.get(idea, 0) / all_lost
        + WEIGHT_OF_MISSES * scores.by_idea[idea].share_missed_lately
        for idea in IDEAS
        if idea in EVERYDAY_IDEAS or idea in seconds_lost or scores.by_idea[idea].tried
    }

"""A round of practice deals one position after another, and records how each went.

A round on one idea has no end. A mixed round has ten positions. It goes round the ideas that the
player has met, and favours those that have held them up in games or been missed in practice. Either
begins with what is due to come back.

The attempts in practice give each idea a score and a level, and say what is due to come back.
Three positions found in a row go up a level, and two missed in a row go down one. A missed position
comes back the next day, and once more three days after it is found. A position that comes back has
been seen before, so it counts for the score but not for the level.
"""

import os
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from random import Random

from netpuzzle.codes.links import Position, fragment, parse_fragment
from netpuzzle.play.learn.course import lessons
from netpuzzle.play.practice.drills import TOP_LEVEL, fresh_drill
from netpuzzle.play.practice.question import Question, drill_question
from netpuzzle.play.progress.weak_spots import weak_spots
from netpuzzle.problem import Problem
from netpuzzle.storage.progress import Attempt
from netpuzzle.storage.store import Store
from netpuzzle.words.ideas import IDEAS

FOUND_TO_RISE, MISSED_TO_FALL = 3, 2
DAYS_AWAY = 1, 3  # A missed position stays away so long before each of its returns.
RECENT = 10
MIXED_LENGTH = 10
EVERYDAY_IDEAS = "edge", "meet", "blank", "neighbour", "ends"  # A mixed round always has these.
# Against a weight of 1 for any idea in the mix, these are for one that accounts for all the time
# lost in games, and for one that is missed every time.
WEIGHT_OF_TIME_LOST, WEIGHT_OF_MISSES = 10, 5


@dataclass
class Score:
    outcomes: list[bool] = field(default_factory=list)
    level: int = 1
    run: int = 0  # This many were found in a row on this level or, if it is negative, missed.

    @property
    def found(self) -> int:
        return sum(self.outcomes)

    @property
    def tried(self) -> int:
        return len(self.outcomes)

    @property
    def share_missed_lately(self) -> float:
        recent = self.outcomes[-RECENT:]
        return recent.count(False) / len(recent) if recent else 0

    def move_level(self, found: bool) -> None:
        self.run = max(self.run, 0) + 1 if found else min(self.run, 0) - 1
        if self.run >= FOUND_TO_RISE and self.level < TOP_LEVEL:
            self.level, self.run = self.level + 1, 0
        elif self.run <= -MISSED_TO_FALL and self.level > 1:
            self.level, self.run = self.level - 1, 0


@dataclass(frozen=True)
class Missed:
    idea: str
    position: str
    last_seen: date
    times_found: int = 0  # It has been found this many times since it was last missed.

    def is_due(self, today: date) -> bool:
        if self.times_found >= len(DAYS_AWAY):
            return False
        return today - self.last_seen >= timedelta(DAYS_AWAY[self.times_found])


class Scores:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.by_idea = {idea: Score() for idea in IDEAS}
        self._missed: dict[str, Missed] = {}  # They are filed by position.
        for attempt in attempts:
            if attempt.idea in IDEAS:  # A later release may know more.
                self.add(attempt)

    def add(self, attempt: Attempt) -> None:
        score, earlier = self.by_idea[attempt.idea], self._missed.get(attempt.position)
        score.outcomes.append(attempt.found)
        if not earlier:
            score.move_level(attempt.found)
        if attempt.position:
            times = earlier.times_found + 1 if earlier and attempt.found else 0
            missed = Missed(attempt.idea, attempt.position, attempt.at.date(), times)
            self._missed[attempt.position] = missed

    def due(self, today: date, idea: str | None = None) -> list[Missed]:
        """List the positions that should come back now, of one idea or of all, the oldest first."""
        wanted = (each for each in self._missed.values() if idea in (None, each.idea))
        return sorted((each for each in wanted if each.is_due(today)), key=lambda m: m.last_seen)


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
        self._seconds_lost = {spot.idea: spot.seconds_lost for spot in spots}
        learnt = (each.idea for each in lessons() if each.name in store.lessons_learnt)
        self._known = {*EVERYDAY_IDEAS, *learnt}
        self._dealt: list[str] = []  # These are the ideas of the round's positions so far.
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
        self._dealt.append(task.idea)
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
        """Go round the ideas, with two turns for a weak spot, and never one twice running."""
        weights, dealt = mixed_weights(self.scores, self._seconds_lost, self._known), self._dealt
        turns = {
            idea: dealt.count(idea) // (2 if idea in self._seconds_lost else 1)
            for idea in weights
            if idea not in dealt[-1:]
        }
        due = [idea for idea in turns if turns[idea] == min(turns.values())]
        return self._random.choices(due, [weights[idea] for idea in due])[0]

    def _record(self, found: bool) -> None:
        task, level = self.task, self.score.level
        position = fragment(task.position) if task.is_back or not found else ""
        attempt = Attempt(os.urandom(8).hex(), task.idea, self._now(), found, position)
        self._store.attempts.add(attempt)
        self.scores.add(attempt)
        self.outcomes.append((task.idea, found))
        self.level_change = self.score.level - level


def mixed_weights(
    scores: Scores, seconds_lost: Mapping[str, float], known: Container[str]
) -> dict[str, float]:
    """Weigh the ideas for a mixed round. One that the player has never met stays out of it."""
    all_lost = sum(seconds_lost.values()) or 1
    return {
        idea: 1
        + WEIGHT_OF_TIME_LOST * seconds_lost.get(idea, 0) / all_lost
        + WEIGHT_OF_MISSES * scores.by_idea[idea].share_missed_lately
        for idea in IDEAS
        if idea in known or idea in seconds_lost or scores.by_idea[idea].tried
    }

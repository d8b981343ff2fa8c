"""The attempts in practice give each idea a score and a level, and say what is due to come back.

Three positions found in a row go up a level, and two missed in a row go down one. A missed position
comes back the next day, and once more three days after it is found. A position that comes back has
been seen before, so it counts for the score but not for the level.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta

from netpuzzle.play.practice.drills import TOP_LEVEL
from netpuzzle.storage.progress import Attempt
from netpuzzle.words.ideas import IDEAS

FOUND_TO_RISE, MISSED_TO_FALL = 3, 2
DAYS_AWAY = 1, 3  # A missed position stays away so long before each of its returns.
RECENT = 10


@dataclass
class Score:
    outcomes: list[bool] = field(default_factory=list)
    level: int = 1
    run: int = 0  # So many were found in a row on this level or, if it is negative, missed.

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
    times_found: int = 0  # It has been found so many times since it was last missed.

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

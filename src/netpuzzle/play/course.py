"""The course: its lessons, which are data, and how far the player has come."""

import json
from functools import cache
from typing import NamedTuple

from netpuzzle.codes.links import Position, parse_fragment
from netpuzzle.resources import ASSETS
from netpuzzle.storage.settings import Preferences
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import Words

COURSE_FILE = ASSETS / "lessons" / "course.json"


class Lesson(NamedTuple):
    name: str
    boards: list[str]  # as in a link, with the tiles that earlier lessons would settle locked
    shown: int = 1  # on so many boards the idea is shown; on the next, the player finds it
    tools: bool = False
    unaided: bool = False

    def title(self, words: Words) -> str:
        return words(f"lesson.{self.name}").split("\n")[0]


class Progress(NamedTuple):
    learnt: int
    total: int
    next: Lesson | None  # It is the first that is not learnt yet.


class Exercise(NamedTuple):
    """One board of a lesson."""

    lesson: Lesson
    number: int = 0

    def __str__(self) -> str:
        return f"{self.lesson.name} {self.number}"

    @property
    def position(self) -> Position:
        return parse_fragment(self.lesson.boards[self.number])._replace(race=self.lesson.unaided)

    @property
    def is_shown(self) -> bool:
        return self.number < self.lesson.shown

    @property
    def place(self) -> int:
        """Of its lesson, from 1."""
        return lessons().index(self.lesson) + 1

    @property
    def another(self) -> "Exercise":
        number = self.number + 1
        return Exercise(
            self.lesson, number if number < len(self.lesson.boards) else self.lesson.shown
        )

    @property
    def onward(self) -> "Exercise | None":
        """None at the end of the course."""
        if self.is_shown:
            return self.another
        return next(map(Exercise, lessons()[self.place :]), None)


@cache
def lessons() -> list[Lesson]:
    return [Lesson(**fields) for fields in json.loads(COURSE_FILE.read_text("utf-8"))]


def exercise_named(text: str) -> Exercise | None:
    every = (
        Exercise(each, n) for each in (lessons() if text else ()) for n in range(len(each.boards))
    )
    return next((each for each in every if str(each) == text), None)


def is_learnt(lesson: Lesson, preferences: Preferences) -> bool:
    return lesson.name in preferences.now.lessons_learnt.split()


def note_solved(exercise: Exercise, preferences: Preferences) -> None:
    if not (exercise.is_shown or is_learnt(exercise.lesson, preferences)):
        learnt = f"{preferences.now.lessons_learnt} {exercise.lesson.name}"
        preferences.change("lessons_learnt", learnt.strip())


def progress(store: Store) -> Progress:
    left = [each for each in lessons() if not is_learnt(each, store.preferences)]
    return Progress(len(lessons()) - len(left), len(lessons()), next(iter(left), None))

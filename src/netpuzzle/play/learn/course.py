"""The course is a list of lessons, kept as data. This module also says how far the player has come.

A save names its exercise, such as "loops 1", and the store names the lessons learnt. So a lesson
may move or get other boards, but it keeps its name and its number of boards, and its boards come
with locks if they ever did.
"""

import json
from dataclasses import dataclass
from functools import cache

from netpuzzle.codes.links import Position, parse_fragment
from netpuzzle.resources import ASSETS
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import Words

COURSE_FILE = ASSETS / "lessons" / "course.json"
AFTER_THE_COURSE = "7+tricky"  # The course leads on to boards of this kind.


@dataclass(frozen=True)
class Lesson:
    name: str
    chapter: str
    boards: list[str]  # Each is written as in a link, with the tiles that are given locked.
    shown: int = 1  # This many boards each show an idea. On the next, the player finds it.
    tool: str = ""  # The lesson teaches this action too, once its idea has been shown.
    unaided: bool = False  # There is neither Hint nor teacher.
    idea: str = ""  # The lesson leads on to practice in this idea.

    @property
    def place(self) -> int:
        """Return the lesson's number in the course, counted from 1."""
        return lessons().index(self) + 1

    @property
    def length(self) -> int:
        """Return how many boards it takes to learn the lesson. The others are extra."""
        return self.shown + 1

    def title(self, words: Words) -> str:
        return Exercise(self).title_and_text(words)[0]


@dataclass(frozen=True)
class Exercise:
    """An exercise is one board of a lesson."""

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
    def tool(self) -> str:
        """Return the tool that this board teaches. It waits until the idea has had its own card."""
        return "" if self.is_shown else self.lesson.tool

    @property
    def place(self) -> int:
        return self.lesson.place

    @property
    def another(self) -> "Exercise":
        """Return the lesson's next board. After the last, the extra boards come round."""
        is_last = self.number + 1 == len(self.lesson.boards)
        return Exercise(self.lesson, self.lesson.shown if is_last else self.number + 1)

    @property
    def onward(self) -> "Exercise | None":
        """Return what the course has after this board, or None at its end."""
        if self.is_shown:
            return self.another
        later = lessons()[self.place :]
        return Exercise(later[0]) if later else None

    def title(self, words: Words) -> str:
        return words(f"learn.tool.{self.tool}") if self.tool else self.title_and_text(words)[0]

    def title_and_text(self, words: Words) -> tuple[str, str]:
        """Return the board's words. In a lesson with two ideas, the boards take them in turn."""
        is_second = self.lesson.shown == 2 and self.number % 2 == 1
        key = f"lesson.{self.lesson.name}.second" if is_second else f"lesson.{self.lesson.name}"
        title, _, text = words(key).partition("\n")
        return title, text


@dataclass(frozen=True)
class Progress:
    left: list[Lesson]  # These are yet to be learnt.

    @property
    def total(self) -> int:
        return len(lessons())

    @property
    def learnt(self) -> int:
        return self.total - len(self.left)

    @property
    def next(self) -> Lesson | None:
        return next(iter(self.left), None)


@cache
def lessons() -> list[Lesson]:
    return [Lesson(**fields) for fields in json.loads(COURSE_FILE.read_text("utf-8"))]


def exercise_named(text: str) -> Exercise | None:
    if not text:  # An ordinary game need not read the course.
        return None
    every = (Exercise(each, number) for each in lessons() for number in range(len(each.boards)))
    return next((each for each in every if str(each) == text), None)


def note_solved(exercise: Exercise, store: Store) -> None:
    """Count the lesson as learnt, if the player had to find its idea on this board."""
    if not exercise.is_shown:
        store.lessons_learnt.add(exercise.lesson.name)


def progress(store: Store) -> Progress:
    return Progress([each for each in lessons() if each.name not in store.lessons_learnt])

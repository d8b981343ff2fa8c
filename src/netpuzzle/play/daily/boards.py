"""The boards of a day and of a week, and their titles. They follow from the date, for everyone."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.codes import DIFFICULTIES, SeedCode, Size
from netpuzzle.codes.seeds import daily_number
from netpuzzle.problem import Unreadable
from netpuzzle.storage.games import SavedGame
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import day_text

CHALLENGE = "challenge"
CHALLENGES = (  # They run from Monday to Sunday.
    Size(9, 9, grade="tricky"),
    Size(7, 7, tiling="hex", grade="tricky"),
    Size(9, 9, wrap=True, tiling="tri", grade="tricky"),
    Size(6, 6, tiling="octa", grade="expert"),
    Size(9, 9, tiling="cube", grade="expert"),
    Size(9, 9, wrap=True, grade="expert"),
    Size(7, 7, wrap=True, tiling="hex", grade="expert"),
)
# Each has about 170 tiles. Where an expert board of that shape is slow to find, or cannot be had,
# it is a tricky one.
WEEKLIES = tuple(
    Size(side, side, tiling=tiling, holes=True, grade=grade)
    for tiling, side, grade in (
        ("hex", 15, "expert"),
        ("tri", 14, "tricky"),
        ("octa", 11, "expert"),
        ("square", 15, "expert"),
        ("etrat", 13, "tricky"),
        ("trihex", 15, "expert"),
        ("cube", 14, "expert"),
        ("snub", 16, "tricky"),
        ("rhombi", 13, "tricky"),
    )
)
FIRST_WEEK = date(2026, 12, 21)  # The round of tilings is counted from this Monday.


def daily_codes(day: date) -> dict[str, SeedCode]:
    """Return a day's four boards, by difficulty."""
    sizes = {name: Size.of_difficulty(name) for name in DIFFICULTIES}
    sizes[CHALLENGE] = CHALLENGES[day.weekday()]
    return {name: SeedCode.daily(size, day) for name, size in sizes.items()}


def weekly_code(day: date) -> SeedCode:
    """Return the board of the week that this day is in. Its seed names the Monday."""
    monday = day - timedelta(day.weekday())
    size = WEEKLIES[(monday - FIRST_WEEK).days // 7 % len(WEEKLIES)]
    return SeedCode(size, f"weekly-{monday.isoformat()}")


class Daily(NamedTuple):
    """This is one of a day's boards."""

    day: date
    name: str  # It is a difficulty, or the challenge.

    @classmethod
    def of(cls, code: SeedCode | None) -> "Daily | None":
        if not (day := _day_in(code)):
            return None
        return next(
            (cls(day, name) for name, each in daily_codes(day).items() if each == code), None
        )

    @property
    def code(self) -> SeedCode:
        return daily_codes(self.day)[self.name]

    def heading(self, words: Words) -> str:
        """Name the board by its day's number. Days before the first have none."""
        kind, number = "challenge" if self.name == CHALLENGE else "board", daily_number(self.day)
        return (
            words(f"daily.{kind}_number", number=number) if number > 0 else words(f"daily.{kind}")
        )

    def label(self, words: Words) -> str:
        """Name the board among its day's others."""
        return words("daily.challenge") if self.name == CHALLENGE else self.code.size.label


def dated_title(saved: SavedGame, words: Words) -> str:
    """A daily or weekly board is called by its date in words, and any other by its code."""
    try:
        code = codes.parse(saved.code or "")
    except Unreadable:
        return saved.label
    if not isinstance(code, SeedCode) or not (day := _day_in(code)):
        return saved.label
    if daily := Daily.of(code):
        return words("daily.title", date=day_text(day, words), size=daily.label(words))
    is_weekly = code == weekly_code(day)
    return words("daily.week_of", date=day_text(day, words)) if is_weekly else saved.label


def _day_in(code: SeedCode | None) -> date | None:
    named = re.fullmatch(
        r"(?:daily|weekly)-([0-9]{4}-[0-9]{2}-[0-9]{2})", code.seed if code else ""
    )
    with suppress(ValueError):  # Anyone may type a seed with no such date.
        return date.fromisoformat(named[1] if named else "")
    return None

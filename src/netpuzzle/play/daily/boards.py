"""The boards of a day and of a week, and their titles. They follow from the date, for everyone."""

import re
from contextlib import suppress
from datetime import date, timedelta

from netpuzzle import codes
from netpuzzle.codes import DIFFICULTIES, SeedCode, Size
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


def day_of(code: SeedCode | None) -> date | None:
    """Return the day of a daily board, the Monday of a weekly one, and None for any other."""
    named = re.fullmatch(
        r"(?:daily|weekly)-([0-9]{4}-[0-9]{2}-[0-9]{2})", code.seed if code else ""
    )
    with suppress(ValueError):  # Anyone may type a seed with no such date.
        day = date.fromisoformat(named[1] if named else "")
        if code in (*daily_codes(day).values(), weekly_code(day)):
            return day
    return None


def title_of(saved: SavedGame, words: Words) -> str:
    """A daily or weekly board is called by its date in words, and any other by its code."""
    try:
        code = codes.parse(saved.code or "")
    except Unreadable:
        return saved.label
    day = day_of(code) if isinstance(code, codes.SeedCode) else None
    if not day or not isinstance(code, codes.SeedCode):
        return saved.label
    if code == weekly_code(day):
        return words("daily.week_of", date=day_text(day, words))
    return words("daily.title", date=day_text(day, words), size=code.size.label)

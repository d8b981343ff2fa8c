"""Today's boards."""

from datetime import date

from netpuzzle.codes import DIFFICULTIES, Size
from netpuzzle.storage.records import Records

CHALLENGE = "challenge"
CHALLENGES = (  # from Monday
    Size(9, 9, grade="tricky"),
    Size(7, 7, tiling="hex", grade="tricky"),
    Size(9, 9, wrap=True, tiling="tri", grade="tricky"),
    Size(6, 6, tiling="octa", grade="expert"),
    Size(9, 9, tiling="cube", grade="expert"),
    Size(9, 9, wrap=True, grade="expert"),
    Size(7, 7, wrap=True, tiling="hex", grade="expert"),
)


def daily_sizes(day: date) -> dict[str, Size]:
    sizes = {name: Size.of_difficulty(name) for name in DIFFICULTIES}
    return sizes | {CHALLENGE: CHALLENGES[day.weekday()]}


def unsolved_dailies(records: Records, day: date) -> list[str]:
    sizes = daily_sizes(day).items()
    return [name for name, size in sizes if not records.solved_daily(str(size), day)]


def daily_run(records: Records, size: str, day: date) -> int:
    """The week's challenges make one run."""
    challenges = tuple(map(str, CHALLENGES))
    return records.daily_run(challenges if size in challenges else (size,), day)

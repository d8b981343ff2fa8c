"""Today's boards."""

from datetime import date

from netpuzzle import codes
from netpuzzle.storage.records import Records

CHALLENGE = "challenge"
CHALLENGES = (  # from Monday
    "9x9+tricky",
    "hex7x7+tricky",
    "tri9x9w+tricky",
    "octa6x6+expert",
    "cube9x9+expert",
    "9x9w+expert",
    "hex7x7w+expert",
)


def daily_sizes(day: date) -> dict[str, codes.Size]:
    sizes = {name: codes.Size.of_difficulty(name) for name in codes.DIFFICULTIES}
    return sizes | {CHALLENGE: codes.parse_size(CHALLENGES[day.weekday()])}


def unsolved_dailies(records: Records, day: date) -> list[str]:
    sizes = daily_sizes(day).items()
    return [name for name, size in sizes if not records.solved_daily(str(size), day)]


def daily_run(records: Records, size: str, day: date) -> int:
    """The week's challenges make one run."""
    return records.daily_run(CHALLENGES if size in CHALLENGES else (size,), day)

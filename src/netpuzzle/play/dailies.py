"""Today's boards."""

from datetime import date

from netpuzzle import codes
from netpuzzle.storage.records import Records


def daily_sizes(day: date) -> dict[str, codes.Size]:
    return {name: codes.Size.of_difficulty(name) for name in codes.DIFFICULTIES}


def unsolved_dailies(records: Records, day: date) -> list[str]:
    sizes = daily_sizes(day).items()
    return [name for name, size in sizes if not records.solved_daily(str(size), day)]

"""Which daily boards the player has solved, and the streaks that they make."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

from netpuzzle.codes import DIFFICULTIES, SeedCode
from netpuzzle.play.daily.boards import Daily
from netpuzzle.storage.records import DatedWin, Record, Records
from netpuzzle.storage.store import Store

ONE_DAY = timedelta(days=1)
_DAILY = re.compile(r"[^-]+-daily-([0-9]{4}-[0-9]{2}-[0-9]{2})")


def day_kept(code: str, finished: datetime) -> date | None:
    """Return the day of the streak that a win on this board keeps, if it keeps one.

    A daily board keeps its day if it is won on that day, the day before or the day after, by the
    clock where it was won. So a missed day can be made up tomorrow.
    """
    day = _day_of(code)
    return day if day and abs(day - finished.date()) <= ONE_DAY else None


def _day_of(code: str) -> date | None:
    named = _DAILY.fullmatch(code)
    with suppress(ValueError):  # Anyone may type a seed with no such date.
        return date.fromisoformat(named[1] if named else "")
    return None


def day_kept_by(record: Record | DatedWin) -> date | None:
    return record.daily or day_kept(record.code, record.finished)


class DailyHistory:
    """The wins on daily and weekly boards, as they stood when this was made."""

    def __init__(self, wins: list[DatedWin]) -> None:
        self._first_times = {win.code: win.milliseconds for win in wins}
        self._solved_days = {day for win in wins if (day := _day_of(win.code))}
        self._days = {day for win in wins if (day := day_kept_by(win))}

    @staticmethod
    def of(store: Store) -> "DailyHistory":
        return _history_in(store.records, store.records.count_on_dated_boards())

    def time_on(self, code: SeedCode) -> int | None:
        """Return the milliseconds of the first win on a board, or None if it is unsolved."""
        return self._first_times.get(str(code))

    def unsolved(self, day: date) -> list[Daily]:
        """List what is left of a day's three boards. Its challenge is an extra."""
        boards = (Daily(day, name) for name in DIFFICULTIES)
        return [each for each in boards if self.time_on(each.code) is None]

    def has_solved(self, day: date) -> bool:
        """Whether one of that day's boards was solved, however late."""
        return day in self._solved_days

    @property
    def is_empty(self) -> bool:
        return not self._solved_days

    def counts(self, day: date) -> bool:
        """Whether one of that day's boards was solved in time."""
        return day in self._days

    def streak(self, today: date) -> int:
        """Count the days in a row up to today. A day that is not over breaks no streak."""
        return self._run_up_to(today if self.counts(today) else today - ONE_DAY)

    def can_be_mended(self, today: date) -> bool:
        """Say whether yesterday was missed, and making it up would save a streak."""
        return not self.counts(today - ONE_DAY) and self.counts(today - 2 * ONE_DAY)

    def longest_streak(self) -> int:
        last_days = (day for day in self._days if not self.counts(day + ONE_DAY))
        return max(map(self._run_up_to, last_days), default=0)

    def _run_up_to(self, last: date) -> int:
        length = 0
        while self.counts(last - length * ONE_DAY):
            length += 1
        return length


@lru_cache(maxsize=1)
def _history_in(records: Records, _count: int) -> DailyHistory:
    """Home asks at every frame, so the answer is kept until there is one more win to count."""
    return DailyHistory(records.on_dated_boards())

"""Which daily boards the player has solved, and the streaks that they make."""

from datetime import date, datetime, timedelta

from netpuzzle.codes import SeedCode
from netpuzzle.play.dailies import daily_codes
from netpuzzle.storage.store import Store

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=1)  # A game that runs past midnight still counts for its day.


def streak_day(opened_on_its_day: date | None, finished: datetime) -> date | None:
    """Return the day whose streak a win keeps. A late one gets its tick, and nothing more."""
    is_in_time = opened_on_its_day and (finished - GRACE).date() <= opened_on_its_day
    return opened_on_its_day if is_in_time else None


class DailyHistory:
    """The records of daily and weekly boards, as they stand when this is made."""

    def __init__(self, store: Store) -> None:
        rows = store.database.read(
            """SELECT code, milliseconds, daily FROM records
            WHERE code LIKE '%-daily-%' OR code LIKE '%-weekly-%' ORDER BY stamp DESC"""
        )
        self._first_times: dict[str, int] = {code: time for code, time, _ in rows}
        self._days: set[str] = {day for _, _, day in rows if day}

    def time_on(self, code: SeedCode) -> int | None:
        """Return the milliseconds of the first win on a board, or None if it is unsolved."""
        return self._first_times.get(str(code))

    def unsolved(self, day: date) -> list[str]:
        return [name for name, code in daily_codes(day).items() if self.time_on(code) is None]

    def counts(self, day: date) -> bool:
        """Whether one of that day's boards was solved in time."""
        return day.isoformat() in self._days

    def streak(self, today: date) -> int:
        """Count the days in a row up to today. A day that is not over breaks no streak."""
        return self._run_up_to(today if self.counts(today) else today - ONE_DAY)

    def longest_streak(self) -> int:
        days = map(date.fromisoformat, self._days)
        last_days = (day for day in days if not self.counts(day + ONE_DAY))
        return max(map(self._run_up_to, last_days), default=0)

    def _run_up_to(self, last: date) -> int:
        length = 0
        while self.counts(last - length * ONE_DAY):
            length += 1
        return length

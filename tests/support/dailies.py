import os
from datetime import datetime, time, timedelta

from netpuzzle.play.daily.boards import daily_codes
from netpuzzle.storage.records import Record
from tests.support.saves import add_win


def solve_daily(store, day, name="easy", late=False, milliseconds=21_700):
    """Write the record that a win on that day's board would have left."""
    code = daily_codes(day)[name]
    finished = datetime.combine(day + timedelta(2 if late else 0), time(12)).astimezone()
    names = os.urandom(8).hex(), str(code.size), str(code), os.urandom(8).hex()
    add_win(store, Record(*names, finished, milliseconds, 30, 25, 0, 0, False))

import os
from datetime import datetime

from netpuzzle.play.dailies import daily_codes
from netpuzzle.storage.records import Record


def solve_daily(store, day, name="easy", late=False, milliseconds=21_700):
    """Write the record that a win on that day's board would have left."""
    code, finished = daily_codes(day)[name], datetime.now().astimezone()
    names = os.urandom(8).hex(), str(code.size), str(code), os.urandom(8).hex()
    store.records.add(
        Record(*names, finished, milliseconds, 30, 25, 0, 0, False, None if late else day)
    )

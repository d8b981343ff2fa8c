"""Games and records to store, and a disk that fails on demand."""

from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count

import pytest

from netpuzzle.storage.records import Record
from netpuzzle.storage.saves import SavedGame
from tests.support.boards import puzzle

_NUMBERS = count()


def played(*cells, code="5x5-a"):
    moves = " ".join(f"t{cell}+1" for cell in cells)
    return SavedGame.of(puzzle(code))._replace(moves=moves, done=len(cells))


def won(seconds=60, **details):
    name = f"{next(_NUMBERS):x}"
    plain = Record(name, "5x5", "", name, datetime.now(UTC), seconds * 1000, 30, 20, 0, 0, False)
    return plain._replace(**details)


def problems(store):
    store.database.flush()
    queue = store.database.problems
    return [queue.get() for _ in range(queue.qsize())]


@contextmanager
def writes_failing(beyond=0):
    """The system refuses to write any file past that many bytes, as `prlimit --fsize` makes it."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (beyond, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

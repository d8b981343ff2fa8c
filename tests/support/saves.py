"""Games and records to store, and a disk that fails on demand."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count

import pytest

from netpuzzle.play.notices import Notices
from netpuzzle.storage.records import Record
from netpuzzle.storage.saves import SavedGame
from netpuzzle.words.catalogue import words_in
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


def alert(store, language="en"):
    """Return the first alert that a window on this store would show, or an empty string."""
    notices = Notices(store.database)
    notices.update()
    return words_in(language).say(notices.alert) if notices.alert else ""


def moves(store):
    """List the moves of each unfinished game, the latest game first."""
    return [game.moves for game in store.games.unfinished(9999)]


@contextmanager
def locked(home):
    """Hold the database as another program might, so that it can be neither read nor written."""
    with closing(sqlite3.connect(home / "net.sqlite3")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        yield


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

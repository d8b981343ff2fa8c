"""Games and records to store, and a disk that fails on demand."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from netpuzzle import codes
from netpuzzle.core.commands import Turn
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from netpuzzle.play.session.notices import Notices
from netpuzzle.play.session.opening import from_board, from_save
from netpuzzle.storage.backup import read_backup, restore, write_backup
from netpuzzle.storage.records import WINS, Record
from netpuzzle.words.catalogue import words_in

_NUMBERS = count()


def turn(active, *cells):
    for cell in cells:
        active.play(Turn(cell, 1))
    return active


def begin(store, *cells, code="5x5-a"):
    """Deal a game, turn these tiles in it, and return it as it is open."""
    return turn(from_board(store, codes.parse(code), carry_on), *cells)


def play_on(store, *cells):
    """Do the same with the game that was open last."""
    return turn(from_save(store, store.games.latest()), *cells)


def finish(active):
    game = active.game
    for cell, goal in enumerate(solve(game.start)[0]):
        while game.flow.tiles[cell] != goal:
            turn(active, cell)
    return active


def won(seconds=60, **details):
    name = f"{next(_NUMBERS):x}"
    plain = Record(name, "5x5", "", name, datetime.now(UTC), seconds * 1000, 30, 20, 0, 0, False)
    return plain._replace(**details)


def add_win(store, record=None):
    """Store a win that has no replay."""
    record = (record or won())._replace(at=store.database.next_time(WINS))
    store.database.put((WINS, record))
    return record


def restore_from(store, path):
    return words_in("en").say(restore(store, read_backup(store, path)))


def carry(source, target):
    """Take a backup from one computer to another, and return what the player is told there."""
    with TemporaryDirectory() as stick:
        write_backup(source, path := Path(stick) / "carried")
        return restore_from(target, path)


def facts(store):
    store.flush()
    return {(table.name, row) for table, row in store.keeper.saved_facts(carry_on)}


def problems(store):
    store.flush()
    queue = store.database.problems
    return [queue.get() for _ in range(queue.qsize())]


def alert(store, language="en"):
    """Return the first alert that a window on this store would show, or an empty string."""
    notices = Notices(store)
    notices.update()
    return words_in(language).say(notices.alert) if notices.alert else ""


def history_of(store, saved):
    return from_save(store, saved).history


def moves(store):
    """List the moves of each unfinished game, the latest game first."""
    return [history_of(store, game) for game in store.games.unfinished(9999)]


@contextmanager
def locked(home, even_for_reading=False):
    """Hold the database as another program might. Readers get in if any has it open."""
    with closing(sqlite3.connect(home / "net.sqlite3")) as holder:
        if even_for_reading:
            holder.execute("PRAGMA locking_mode = EXCLUSIVE")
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

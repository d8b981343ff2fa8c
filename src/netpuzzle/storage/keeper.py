"""Looks after the file on a thread of its own, so that no move waits behind any of this.

The work comes in rounds. The file is opened and inspected at launch, and again whenever it has been
changed from outside or something in it looks wrong. If it is missing, damaged or of an earlier
format, it is rebuilt. Whatever the spare copy has that the file lacks is then merged back. Last,
the spare and the day's copy are brought up to date if they are due.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from netpuzzle.core.work import Heartbeat
from netpuzzle.problem import Problem
from netpuzzle.storage.connections import (
    DATA_ERRORS,
    STORE_ERRORS,
    connect,
    connect_as_it_lies,
    inode_of,
    is_busy,
    is_damage,
    journal_beside,
    journal_of,
    pragma,
    put_all,
    reason_for,
    size_of,
    stand_in,
    status_of,
)
from netpuzzle.storage.copies import DatedCopies, Spare, whole_contents
from netpuzzle.storage.database import Database
from netpuzzle.storage.earlier.json_files import take_in_json_files
from netpuzzle.storage.folders import former_folders
from netpuzzle.storage.rebuilding import (
    RecoveryNote,
    Remains,
    build_beside,
    remains_of,
    remove_journals,
    swap_in,
)
from netpuzzle.storage.rescue import rescue
from netpuzzle.storage.schema import (
    TABLES,
    NewerFormat,
    check_layout,
    facts_in,
    inspect,
    merge,
    news,
)
from netpuzzle.storage.table import Damaged, Fact, new_id

ROUND_SECONDS = 1.0
SETTLING_SECONDS = 1.0  # A window has so long to load before the first inspection slows it.
# The window's thread waits this many seconds for a lock. With a write-ahead log only a write can
# meet one, and that is tried again. Without it a query can too, and would go unanswered.
WINDOW_WAITS, WINDOW_WAITS_WITHOUT_JOURNAL = 0.003, 0.08
LONGEST_JOURNAL = 2_000_000  # Beyond this many bytes, the journal is moved into the file.


class Keeper:
    """Opening waits `patience` seconds at most, or if that is None until a whole round is over."""

    def __init__(self, database: Database, patience: float | None) -> None:
        self._database, self._path, folder = database, database.path, database.path.parent
        self.recovery_note = RecoveryNote(folder)
        self._spare, self._dated = Spare(folder), DatedCopies(folder)
        self._lock, self._has_tried = threading.Lock(), threading.Event()
        self._left_as: object = None  # The file looked like this after our last work on it.
        self._opened: tuple[int | None, int | None] | None = None  # See `_inodes`.
        self._remains: Remains | None = None  # They are kept for as long as the disk refuses them.
        self._has_complained = self._is_closed = False
        self._has_settled = threading.Event()
        if patience is None:
            self._has_settled.set()
            self.do_round()
        else:
            database.wants_keeper.set()
        threading.Thread(target=self._keep, name="keeper", daemon=True).start()
        self._has_tried.wait(patience)

    def do_round(self, needs_file: bool = False) -> None:
        """Unless it `needs_file`, a store that has nothing to save makes none."""
        with self._lock:
            try:
                if not self._is_closed:
                    self._look_after_the_file(needs_file)
            except Exception as error:  # noqa: BLE001 - The thread must go on, and the player know.
                self._report(error)
            self._has_tried.set()

    def saved_facts(self, heartbeat: Heartbeat) -> Iterator[Fact]:
        """Yield every fact that is on the disk, or raise one of STORE_ERRORS."""
        if self._database.is_writable:
            with closing(connect(self._path)) as file:
                yield from facts_in(file, heartbeat)
        elif remains := self._remains:
            yield from remains.facts
        else:
            yield from whole_contents(self._path, heartbeat)
            yield from rescue(b"", journal_beside(self._path))

    def spare_the_unsaved(self) -> bool:
        """Put what the file has refused into the spare copy. Say whether all work is now kept."""
        waiting, failure = self._database.waiting(), self._database.failure
        if waiting and not (failure and failure.key == "store.newer"):
            with suppress(NewerFormat, *STORE_ERRORS):
                self._spare.keep(waiting)
                return True
        return not any(table.is_work for table, _ in waiting)

    def close(self) -> None:
        self._has_settled.set()
        self._database.wants_spare = True
        self.do_round()
        with self._lock:
            if not self._is_closed:
                self._is_closed = True
                self.spare_the_unsaved()
        self._database.wants_keeper.set()

    def _keep(self) -> None:
        pause = ROUND_SECONDS
        while not self._is_closed:
            self._database.wants_keeper.wait(pause)
            self._database.wants_keeper.clear()
            began = time.monotonic()
            self.do_round()
            # A large file that the disk will not take is not rebuilt without a break.
            wasted = time.monotonic() - began if self._remains else 0
            pause = max(ROUND_SECONDS, 10 * wasted)

    def _look_after_the_file(self, needs_file: bool) -> None:
        database = self._database
        self._leave_a_replaced_file()
        is_as_left = self._left_as == _look_of(self._path)
        if not is_as_left:
            self._remains = None
        reopens = not (is_as_left and database.is_writable)
        if not self._remains and (reopens or database.wants_inspection or self._dated.is_due):
            self._examine(reopens)
        if self._remains:
            self._rebuild(self._remains, needs_file)
        is_journal_long = size_of(journal_of(self._path)) > LONGEST_JOURNAL
        if database.is_writable and (database.wants_spare or is_journal_long):
            self._update_the_spare()
            if is_journal_long:
                self._empty_the_journal()

    def _inodes(self) -> tuple[int | None, int | None]:
        return inode_of(self._path), inode_of(journal_of(self._path))

    def _leave_a_replaced_file(self) -> None:
        """Keep the last moves, which only our journal holds, and let it never meet the new file."""
        file, journal = self._inodes()
        if self._opened and self._opened[0] != file:
            if journal is not None and journal == self._opened[1]:
                self._spare.keep(rescue(b"", journal_beside(self._path)))
                remove_journals(self._path)
            self._opened = None

    def _examine(self, reopens: bool) -> None:
        """Open and complete the file if it is sound. Otherwise gather facts for a new one."""
        self._database.wants_inspection = False
        with ExitStack() as stack:
            if size_of(self._path):
                # This stays open throughout, as the last to close writes the journal to the file.
                file = stack.enter_context(closing(connect(self._path)))
                if self._is_sound(file, reopens):
                    self._complete_and_copy(file)
                    return
            self._database.hold_writes()
            self._opened, self._remains = None, remains_of(self._path)

    def _is_sound(self, file: Connection, reopens: bool) -> bool:
        try:
            check_layout(file)
            _check_the_header(self._path)
            if reopens:
                self._open(partial(_open_for_play, self._path))
                self._has_settled.wait(SETTLING_SECONDS)
                self._has_settled.set()
            inspect(file)
            _check_the_journal(self._path, file)
        except DATA_ERRORS as error:
            if is_damage(error):
                return False
            if not self._database.is_writable:
                self._open_for_reading()
            raise
        return True

    def _open(self, open_for_play: Callable[[], Connection]) -> None:
        self._database.reconnect(open_for_play, is_file=True)
        self._left_as, self._opened = _look_of(self._path), self._inodes()
        self._note_as_loaded()

    def _open_for_reading(self) -> None:
        """Show a file that cannot be written to, such as one on a full disk."""
        with suppress(*DATA_ERRORS):
            with closing(connect_as_it_lies(self._path)) as file:
                check_layout(file)
            self._database.reconnect(partial(connect_as_it_lies, self._path))
            self._note_as_loaded()

    def _note_as_loaded(self) -> None:
        database, folder = self._database, self._path.parent
        if not database.is_loaded:
            for each in folder, *former_folders(folder):
                take_in_json_files(each, database)
            database.is_loaded = True
            self._has_tried.set()

    def _complete_and_copy(self, file: Connection) -> None:
        """Merge back what the spare has and a sound file lacks, and make the day's copy."""
        facts, is_spare_sound = self._spare.news_for(file)
        if facts:
            if tally := merge(file, facts):
                self.recovery_note.leave("store.put_back", tally)
            self._database.flush()
        if not is_spare_sound:
            self._spare.path.unlink()
        self._database.wants_spare = True
        if self._dated.is_due:
            self._dated.add(file)

    def _rebuild(self, remains: Remains, needs_file: bool) -> None:
        database, path = self._database, self._path
        if not (remains.facts or remains.image):
            self._dated.skip_today()
            self._note_as_loaded()
            if not (needs_file or database.waiting()):
                self._left_as, database.failure = _look_of(path), None
                return
        rebuilt = path.with_name(f"rebuilt-{new_id()}.sqlite3")

        def swap_and_open() -> Connection:
            swap_in(path, remains, rebuilt)
            return _open_for_play(path)

        try:
            tally = build_beside(path, remains, rebuilt)
            self._open(swap_and_open)
        except STORE_ERRORS:
            self._stand_in_with(remains.facts)
            raise
        finally:
            with suppress(OSError):
                rebuilt.unlink()
        self._remains = None
        if remains.recovery:
            self.recovery_note.leave(remains.recovery, tally)
        with closing(connect(path)) as file:
            self._complete_and_copy(file)

    def _stand_in_with(self, facts: list[Fact]) -> None:
        """Show the facts that were gathered, though no file will take them yet."""
        connection = stand_in(TABLES)
        put_all(connection, facts)
        self._database.reconnect(lambda: connection)
        self._left_as = _look_of(self._path)
        self._note_as_loaded()

    def _update_the_spare(self) -> None:
        self._database.wants_spare = False
        try:
            with closing(connect(self._path)) as file:
                self._spare.catch_up_with(file)
        except STORE_ERRORS as error:
            self._report(error)
        self.spare_the_unsaved()

    def _empty_the_journal(self) -> None:
        # The first does the slow part while the game goes on writing. The second holds the game's
        # writes up, so it waits for nobody.
        with closing(connect(self._path, 0)) as file:
            file.execute("PRAGMA fullfsync = ON")
            for kind in "PASSIVE", "TRUNCATE":
                file.execute(f"PRAGMA wal_checkpoint({kind})").fetchall()
        self._left_as = _look_of(self._path)

    def _report(self, error: Exception) -> None:
        database = self._database
        if isinstance(error, NewerFormat) and not database.is_writable:
            database.note_failure(Problem("store.newer", path=self._path))
        elif not database.is_writable:
            database.note_failure(database.failure_of(error))
        elif is_damage(error) or is_busy(error):
            database.suspect()
        elif not (self._has_complained or database.waiting()):
            self._has_complained, reason = True, reason_for(error)
            database.problems.put(Problem("store.no_copy", path=self._path.parent, reason=reason))


def _check_the_header(path: Path) -> None:
    """One wrong byte there makes SQLite refuse every write to a file that the system would take."""
    with closing(connect(path, 0)) as file:
        try:
            file.executescript("BEGIN IMMEDIATE; ROLLBACK")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_READONLY and os.access(path, os.W_OK):
                raise Damaged("header") from error


def _check_the_journal(path: Path, file: Connection) -> None:
    """A journal only adds facts. If it hides any, it was left by a file that lay here before."""
    hidden: list[Fact] = []
    if size_of(journal_of(path)):
        with suppress(*DATA_ERRORS), closing(connect_as_it_lies(path)) as bare:
            check_layout(bare)
            hidden = news(bare, file)
    if hidden:
        raise Damaged("journal")


def _open_for_play(path: Path) -> Connection:
    with closing(connect(path)) as patient:
        # A network folder may refuse a write-ahead log. Each commit then waits for the disk itself.
        has_journal = pragma(patient, "journal_mode = WAL") == "wal"
        connection = connect(path, WINDOW_WAITS if has_journal else WINDOW_WAITS_WITHOUT_JOURNAL)
        connection.executescript(
            f"""PRAGMA synchronous = {"NORMAL" if has_journal else "FULL"};
            PRAGMA wal_autocheckpoint = 0;
            PRAGMA fullfsync = ON; -- On macOS, fsync alone keeps no order.
            SELECT count(*) FROM sqlite_master"""
        )
    return connection


def _look_of(path: Path) -> object:
    """Return a value that changes when the file does. A move changes only the journal."""
    status = status_of(path)
    return status and (status.st_ino, status.st_size, status.st_mtime_ns)

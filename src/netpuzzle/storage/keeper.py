"""Keeps the file and its copy in memory alike, and the file sound and backed up.

The work comes in rounds. A round takes in what other windows have written, inspects the file if
that is due, and then saves the changes that are waiting. If the disk refuses, they go on waiting.
If the file is damaged, it is rebuilt and the round starts again.
"""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from netpuzzle.problem import Problem
from netpuzzle.storage.connections import DATA_ERRORS, Report, in_memory, refusal_in
from netpuzzle.storage.daily_backups import DailyBackups
from netpuzzle.storage.disk_file import DiskFile
from netpuzzle.storage.merge import merge_into
from netpuzzle.storage.mirror import Changes, Mirror
from netpuzzle.storage.recovery import Recovery
from netpuzzle.storage.schema import NewerFormat, Schema
from netpuzzle.storage.table import Contents, Damaged

# A file up to this many bytes is inspected at every launch. A larger one takes too long for that,
# and is inspected before its daily backup and whenever something in it looks wrong.
SMALL_FILE = 1_000_000

# An importer finds data that is outside the tables, and returns the changes that take it in. It
# is given the data folder and a copy of the database.
Importer = Callable[[Path, Connection, Report], Changes]
_FAULTS = OSError, NewerFormat, *DATA_ERRORS


class Keeper:
    """One thread at a time may call its methods, and any of them may wait for the disk."""

    def __init__(
        self,
        path: Path,
        schema: Schema,
        mirror: Mirror,
        importers: Sequence[Importer],
        report: Report,
    ) -> None:
        self.failure: Problem | None = None
        self.is_loaded = False
        self.has_tried = threading.Event()  # The file has been loaded, or has failed to load.
        self.wants_inspection = False
        self._schema, self._mirror, self._report = schema, mirror, report
        self._file, self._backups = DiskFile(path, schema), DailyBackups(path.parent)
        self._importers = importers
        self._recovery: Recovery | None = None  # It is kept while the disk refuses it.

    def do_round(self) -> None:
        try:
            self._synchronise_or_recover()
        except _FAULTS as error:
            self._note_failure(error)
        else:
            self.failure = None
        self.has_tried.set()

    def merge(self, theirs: Contents) -> Contents:
        """Merge rows into the file and return the new ones, or raise a Problem."""
        self.wants_inspection = True
        self.do_round()
        if self.failure:
            raise self.failure
        try:
            with self._file.writing() as disk:
                new = merge_into(disk, self._schema, theirs)
        except _FAULTS as error:
            raise self._problem_of(error) from error
        finally:
            self._file.disconnect()  # The next round then copies the file afresh.
        self.do_round()
        return new

    def disconnect(self) -> None:
        self._file.disconnect()

    def _synchronise_or_recover(self) -> None:
        if not self._recovery:
            try:
                self._synchronise()
                return
            except DATA_ERRORS as error:
                if refusal_in(error) or self._is_sound():
                    raise
            self._file.disconnect()
            remembered = self._mirror.image() if self.is_loaded else b""
            self._recovery = Recovery(self._schema, self._file.path, remembered, self._backups)
            self._publish(in_memory(self._recovery.image))
        self._recovery.install()
        self._recovery = None
        self._synchronise()

    def _synchronise(self) -> None:
        if self._file.size:
            self.wants_inspection |= not self.is_loaded and self._file.size <= SMALL_FILE
            if self._file.has_changed():
                self._load()
            if self.wants_inspection or self._backups.is_due:
                self._inspect_and_back_up()
        else:
            self._do_without_file()
        changes = self._mirror.waiting()
        if changes:
            with self._file.writing() as disk:
                for change in changes.values():
                    change(disk)
            self._mirror.note_saved(changes)

    def _do_without_file(self) -> None:
        """Start empty at a first launch, but treat a file that has vanished as damaged."""
        if self._has_lost_file():
            raise Damaged("no file")
        if not self.is_loaded:
            self._backups.skip_today()
            self._publish(in_memory())

    def _has_lost_file(self) -> bool:
        if self.is_loaded:
            is_needed = self.wants_inspection or bool(self._mirror.waiting())
            return self._file.has_existed and is_needed
        return bool(self._backups.newest_first())

    def _load(self) -> None:
        self._file.note_as_seen()
        copy = self._file.copy()
        try:
            self._schema.check(copy)
            self._publish(copy)
        except _FAULTS:
            copy.close()
            raise

    def _publish(self, copy: Connection) -> None:
        imports: Changes = {}
        if not self.is_loaded:
            self._schema.lay_out(copy)
            for importer in self._importers:
                imports |= importer(self._file.path.parent, copy, self._report)
        self._mirror.replace(copy, imports)
        self.is_loaded = True
        self.has_tried.set()

    def _inspect_and_back_up(self) -> None:
        with closing(self._file.copy()) as copy:
            self._schema.inspect(copy)
            self.wants_inspection = False
            if self._backups.is_due:
                self._backups.add(copy.serialize())

    def _is_sound(self) -> bool:
        """Look again before blaming the file, since an error may have come from a change."""
        self._file.disconnect()
        if not self._file.size:
            return False
        try:
            with closing(self._file.copy()) as copy:
                self._schema.inspect(copy)
        except DATA_ERRORS as error:
            if refusal_in(error):
                raise
            return False
        return True

    def _note_failure(self, error: Exception) -> None:
        """Tell the player once for each spell of failures."""
        self._file.disconnect()
        if not self.failure:
            self.failure = self._problem_of(error)
            self._report(self.failure)

    def _problem_of(self, error: Exception) -> Problem:
        if isinstance(error, NewerFormat):
            return Problem("store.newer", path=self._file.path)
        reason = refusal_in(error) or Problem("reason.refused")
        key = "store.cannot_save" if self.is_loaded else "store.cannot_open"
        return Problem(key, path=self._file.path.parent, reason=reason)

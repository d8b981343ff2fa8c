"""Rebuilds a damaged database, and leaves a note in it for the player."""

import os
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from netpuzzle.message import Message
from netpuzzle.storage.daily_backups import DailyBackups
from netpuzzle.storage.merge import in_words, merged, tally
from netpuzzle.storage.salvage import salvage
from netpuzzle.storage.schema import Schema
from netpuzzle.storage.table import Damaged, Table
from netpuzzle.whole_files import write_whole


class RecoveryNote(NamedTuple):
    """What came back. It is stored until it is read, since damage may be met while quitting."""

    id: str
    kept_as: str  # This names the damaged file, and is empty if nothing was left of it.
    counts: str  # This is a tally, as `message=count` between spaces.

    def tally(self) -> dict[str, int]:
        try:
            pairs = (word.split("=") for word in self.counts.split())
            return {key: int(count) for key, count in pairs}
        except ValueError as error:
            raise Damaged("counts") from error

    def message(self, data_folder: Path) -> Message:
        counts = self.tally()
        things = in_words(counts) if counts else Message("store.nothing")
        if not self.kept_as:
            return Message("store.recovered_lost", things=things)
        return Message("store.recovered", things=things, path=data_folder / "damaged")


RECOVERY_NOTES = Table(
    "recovery_notes", RecoveryNote, "id", travels=lambda _: False, check=RecoveryNote.tally
)


def forget_note(note_id: str, connection: Connection) -> None:
    connection.execute("DELETE FROM recovery_notes WHERE id = ?", [note_id])


class Recovery:
    """A new database made of all that can be found, which is yet to replace the damaged one.

    The rows that can still be read come first. They are merged with `remembered`, which is what
    this window holds in memory, and then with the newest sound backup.
    """

    def __init__(
        self, schema: Schema, path: Path, remembered: bytes, backups: DailyBackups
    ) -> None:
        self._path = path
        self._damaged = path.read_bytes() if path.exists() else b""
        contents = merged(schema, salvage(schema, self._damaged), salvage(schema, remembered))
        backup = backups.newest_sound(schema)
        if backup:
            contents = merged(schema, contents, backup)
        note_id = os.urandom(3).hex()
        self._kept_as = f"net-{date.today()}-{note_id}.sqlite3" if self._damaged else ""
        counts = " ".join(f"{key}={count}" for key, count in tally(schema, contents).items())
        contents[RECOVERY_NOTES.name] = [RecoveryNote(note_id, self._kept_as, counts)]
        self.image = schema.image_of(contents)

    def install(self) -> None:
        """Swap the files. A kill or an OSError leaves either the old one in place or the new."""
        path = self._path
        if path.exists() and path.read_bytes() != self._damaged:
            return  # Another window has been quicker.
        path.parent.mkdir(parents=True, exist_ok=True)
        rebuilt = path.with_name(f"rebuilt-{os.getpid()}.sqlite3")
        try:
            write_whole(rebuilt, self.image)
            if self._kept_as:
                (path.parent / "damaged").mkdir(exist_ok=True)
                write_whole(path.parent / "damaged" / self._kept_as, self._damaged)
            # SQLite would play a journal of the old file onto the new one.
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            rebuilt.replace(path)
        finally:
            rebuilt.unlink(missing_ok=True)

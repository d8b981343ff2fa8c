"""One file with all that a player has stored, to keep or to take to another computer.

It is a database of its own, packed with gzip, whose checksum shows up any damage. Everything here
waits for the disk, so the window calls it on another thread.
"""

import gzip
import zlib
from contextlib import closing
from datetime import date
from pathlib import Path

from netpuzzle.message import Message
from netpuzzle.problem import Problem, Unreadable, reason_of
from netpuzzle.storage.connections import DATA_ERRORS, in_memory
from netpuzzle.storage.exports import export
from netpuzzle.storage.merge import in_words, tally
from netpuzzle.storage.progress import take_in_settings
from netpuzzle.storage.saves import GAMES
from netpuzzle.storage.schema import NewerFormat, Schema, refuse_newer
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Contents
from netpuzzle.whole_files import write_whole

SUFFIX = ".netbackup"
MEGABYTE = 1_000_000
LARGEST_MEGABYTES = 200  # This is the size once unpacked. 20,000 records take about 4.
_GZIP_SIGNATURE, _SQLITE_SIGNATURE = b"\x1f\x8b", b"SQLite format 3\0"
_UNPACKING_ERRORS = gzip.BadGzipFile, EOFError, zlib.error


def write_backup(store: Store, path: Path) -> Message:
    """Write a backup in place of any file at `path`, and say what it holds."""
    try:
        if path.resolve() == store.database.path.resolve():
            raise Problem("backup.is_live", path=path)
        packed, things = _pack(store)
        write_whole(path, packed)
    except OSError as error:
        raise Problem("file.cannot_write", path=path, reason=reason_of(error)) from error
    return _written(path, things)


def export_backup(store: Store) -> Message:
    """Write a backup under today's date where downloads go, and say what it holds."""
    packed, things = _pack(store)
    return _written(export(f"net-{date.today()}", SUFFIX, packed), things)


def restore(store: Store, path: Path) -> Message:
    """Merge a backup in, and say what came. After a Problem, nothing has changed."""
    schema = store.database.schema
    theirs = _travelling(schema, _read_backup(schema, path))
    try:
        new = store.database.merge(theirs)
    except Problem as failure:
        raise Problem("backup.cannot_restore", reason=_reason_for(failure)) from failure
    counts = tally(schema, new)
    if counts:
        return Message("backup.restored", things=in_words(counts))
    return Message("backup.nothing_new")


def is_backup(path: Path) -> bool:
    """Say from its name or first bytes whether a file is meant for `restore`."""
    try:
        return path.suffix == SUFFIX or _unpacked(path, len(_SQLITE_SIGNATURE)) == _SQLITE_SIGNATURE
    except (OSError, ValueError, Problem, *_UNPACKING_ERRORS):
        return False


def _pack(store: Store) -> tuple[bytes, dict[str, int]]:
    schema = store.database.schema
    try:
        contents = _travelling(schema, store.database.contents())
    except Problem as failure:
        raise Problem("backup.cannot_make", reason=_reason_for(failure)) from failure
    return gzip.compress(schema.image_of(contents), compresslevel=6), tally(schema, contents)


def _written(path: Path, counts: dict[str, int]) -> Message:
    if counts:
        return Message("backup.written", path=path, things=in_words(counts))
    return Message("backup.written_empty", path=path)


def _reason_for(failure: Problem) -> object:
    return failure.values.get("reason", Message("backup.saves_are_newer"))


def _travelling(schema: Schema, contents: Contents) -> Contents:
    """Leave out the rows that belong to one computer, such as the phone's tokens."""
    return {
        table.name: [row for row in contents[table.name] if table.travels(row)]
        for table in schema.tables
    }


def _read_backup(schema: Schema, path: Path) -> Contents:
    try:
        with closing(in_memory(_database_in(path))) as backup:
            refuse_newer(backup)
            if "slot" not in GAMES.columns_in(backup):
                raise Unreadable("backup.wrong", path=path)
            schema.inspect(backup)
            take_in_settings(backup)
            return schema.read(backup)
    except NewerFormat:
        raise Unreadable("backup.newer", path=path) from None
    except (*_UNPACKING_ERRORS, *DATA_ERRORS) as error:
        raise Unreadable("backup.damaged", path=path) from error
    except OSError as error:
        raise Unreadable("backup.unreadable", path=path, reason=reason_of(error)) from error


def _database_in(path: Path) -> bytes:
    if _unpacked(path, len(_SQLITE_SIGNATURE)) != _SQLITE_SIGNATURE:
        raise Unreadable("backup.wrong", path=path)
    most = LARGEST_MEGABYTES * MEGABYTE
    image = _unpacked(path, most + 1)
    if len(image) > most:
        raise Unreadable("backup.too_large", path=path, megabytes=LARGEST_MEGABYTES)
    return image


def _unpacked(path: Path, most: int) -> bytes:
    """Read up to so many bytes of a backup's database. A plain database file is read as it is."""
    if path.exists() and not path.is_file():  # Reading a pipe or a device might never end.
        raise Unreadable("backup.wrong", path=path)
    with path.open("rb") as file:
        is_packed = file.peek().startswith(_GZIP_SIGNATURE)
        return gzip.GzipFile(fileobj=file).read(most) if is_packed else file.read(most)

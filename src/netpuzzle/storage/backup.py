"""One file with all that a player has stored, to keep or to take to another computer.

It is a database of its own, packed with gzip, whose checksum shows up any damage. Everything here
waits for the disk, so the window calls it on another thread.
"""

import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import date
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.message import Message
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.storage.connections import (
    STORE_ERRORS,
    connect,
    connect_as_it_lies,
    is_damage,
    journal_beside,
    reason_for,
)
from netpuzzle.storage.copies import whole_contents
from netpuzzle.storage.folders import downloads_folder, export
from netpuzzle.storage.rescue import rescue
from netpuzzle.storage.schema import (
    NewerFormat,
    Tally,
    create,
    format_of,
    in_words,
    merge,
)
from netpuzzle.storage.settings import SETTINGS
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Fact
from netpuzzle.whole_files import write_whole

SUFFIX = ".netbackup"
MEGABYTE = 1_000_000
LARGEST_MEGABYTES = 400  # This is the size once unpacked. Five years of play take about 30.
_GZIP_SIGNATURE, _SQLITE_SIGNATURE = b"\x1f\x8b", b"SQLite format 3\0"
_UNPACKING_ERRORS = gzip.BadGzipFile, EOFError, zlib.error


def write_backup(store: Store, path: Path) -> Message:
    """Write a whole backup in place of any file at `path`, and say what it holds."""
    try:
        if _is_in_use(store, path):
            raise Problem("backup.is_live", path=path)
        packed, tally = _pack(_everything_in(store, carry_on), path.resolve().parent)
        write_whole(path, packed)
    except OSError as error:
        raise Problem("file.cannot_write", path=path, reason=reason_for(error)) from error
    return _written(path, tally)


def export_backup(store: Store, heartbeat: Heartbeat = carry_on) -> Message:
    """Write a whole backup under today's date where downloads go, and say what it holds."""
    return _export(_everything_in(store, heartbeat), downloads_folder(), heartbeat)


def write_unsaved(store: Store, folder: Path, heartbeat: Heartbeat = carry_on) -> Message:
    """Write a backup with the work that the store has refused. It is whole if that can be."""
    with suppress(Problem):
        return _export(_everything_in(store, heartbeat), folder, heartbeat)
    return _export(store.database.waiting(), folder, heartbeat)


def save_what_is_left(store: Store) -> Message | None:
    """When there is nobody to ask, put unsaved work wherever it will go, and say where."""
    store.flush()
    if store.keep_all_work():
        return None
    for folder in folders_besides(store.database.path.parent):
        with suppress(Problem):
            return Message("unsaved.put_elsewhere", written=write_unsaved(store, folder))
    return Message("unsaved.lost")


def folders_besides(data_folder: Path) -> list[Path]:
    """List the places for a backup while the data folder takes nothing, the likeliest first."""
    folders = [downloads_folder(), Path.home()]
    with suppress(OSError):  # It tries a write, which a full disk refuses.
        folders.append(Path(gettempdir()))
    return [folder for folder in dict.fromkeys(folders) if folder != data_folder]


def read_backup(store: Store, path: Path, heartbeat: Heartbeat = carry_on) -> list[Fact]:
    """Read a whole backup, or a plain database of any format, or raise a Problem."""
    try:
        if _is_in_use(store, path):
            return []
        with TemporaryDirectory() as folder:
            (unpacked := Path(folder) / "backup").write_bytes(_database_in(path))
            with closing(connect_as_it_lies(unpacked)) as file:
                if not format_of(file):
                    raise Unreadable("backup.wrong", path=path)
            facts = whole_contents(unpacked, heartbeat)
        # A data folder that was copied while the game ran has its last moves in the journal.
        return facts + rescue(b"", journal_beside(path))
    except NewerFormat:
        raise Unreadable("backup.newer", path=path) from None
    except (*_UNPACKING_ERRORS, *STORE_ERRORS) as error:
        if isinstance(error, _UNPACKING_ERRORS) or is_damage(error):
            raise Unreadable("backup.damaged", path=path) from error
        raise Unreadable("backup.unreadable", path=path, reason=reason_for(error)) from error


def restore(store: Store, facts: list[Fact]) -> Message:
    """Merge a backup's facts in, and say what came. After a Problem, nothing has changed."""
    database = store.database
    store.database.suspect()
    store.keeper.do_round(needs_file=True)
    if not database.is_writable:
        raise Problem("backup.cannot_restore", reason=_reason_for_failing(store))
    chosen_here = {setting.name for setting in database.rows(SETTINGS)}
    wanted = (fact for fact in facts if fact[0] is not SETTINGS or fact[1].name not in chosen_here)
    try:
        with closing(connect(database.path)) as file:
            tally = merge(file, wanted)
    except STORE_ERRORS as error:
        raise Problem("backup.cannot_restore", reason=reason_for(error)) from error
    database.ask_for_spare()
    database.flush()
    if tally:
        return Message("backup.restored", things=in_words(tally))
    return Message("backup.nothing_new")


def is_backup(path: Path) -> bool:
    """Say from its name or first bytes whether a file is meant for `restore`."""
    if path.name.endswith((SUFFIX, ".sqlite3", ".sqlite3-wal", ".sqlite3-shm")):
        return True
    with suppress(OSError, ValueError, Problem, *_UNPACKING_ERRORS):
        return _unpacked(path, len(_SQLITE_SIGNATURE)) == _SQLITE_SIGNATURE
    return False


def _is_in_use(store: Store, path: Path) -> bool:
    """Such a file is left unopened, since to close it would release SQLite's locks on it."""
    live = store.database.path.resolve()
    return str(path.resolve()) in [f"{live}{suffix}" for suffix in ("", "-wal", "-shm")]


def _everything_in(store: Store, heartbeat: Heartbeat) -> Iterator[Fact]:
    store.database.suspect()
    store.flush()
    if not store.database.is_loaded:
        raise Problem("backup.cannot_make", reason=_reason_for_failing(store))
    # These are listed first, as one may reach the file while it is being read.
    waiting = store.database.waiting()
    return chain(waiting, store.keeper.saved_facts(heartbeat))


def _export(facts: Iterable[Fact], folder: Path, heartbeat: Heartbeat) -> Message:
    packed, tally = _pack(facts, folder)
    heartbeat()
    return _written(export(f"net-{date.today()}", SUFFIX, packed, folder), tally)


def _pack(facts: Iterable[Fact], near: Path) -> tuple[bytes, Tally]:
    """The database is made on the disk that the backup is for, since another may be full."""
    try:
        is_usable = near.is_dir() and os.access(near, os.W_OK)
        with TemporaryDirectory(dir=near if is_usable else None) as folder:
            with closing(create(path := Path(folder) / "backup")) as file:
                tally = merge(file, facts)
            return gzip.compress(path.read_bytes(), compresslevel=6), tally
    except STORE_ERRORS as error:
        raise Problem("backup.cannot_make", reason=reason_for(error)) from error


def _written(path: Path, tally: Tally) -> Message:
    if tally:
        return Message("backup.written", path=path, things=in_words(tally))
    return Message("backup.written_empty", path=path)


def _reason_for_failing(store: Store) -> object:
    failure = store.database.failure
    if failure and failure.key == "store.newer":
        return Message("backup.saves_are_newer")
    return failure.values["reason"] if failure else Message("reason.busy")


def _database_in(path: Path) -> bytes:
    if _unpacked(path, len(_SQLITE_SIGNATURE)) != _SQLITE_SIGNATURE:
        raise Unreadable("backup.wrong", path=path)
    most = LARGEST_MEGABYTES * MEGABYTE
    image = _unpacked(path, most + 1)
    if len(image) > most:
        raise Unreadable("backup.too_large", path=path, megabytes=LARGEST_MEGABYTES)
    return image


def _unpacked(path: Path, most: int) -> bytes:
    """Read up to `most` bytes of a backup's database. A plain database file is read as it is."""
    if path.exists() and not path.is_file():  # Reading a pipe or a device might never end.
        raise Unreadable("backup.wrong", path=path)
    with path.open("rb") as file:
        is_packed = file.peek().startswith(_GZIP_SIGNATURE)
        return gzip.GzipFile(fileobj=file).read(most) if is_packed else file.read(most)

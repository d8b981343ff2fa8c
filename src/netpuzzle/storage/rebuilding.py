"""Makes a new database file in place of one that is missing, damaged or of an earlier format."""

import hashlib
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from netpuzzle.message import Message
from netpuzzle.storage.connections import (
    DATA_ERRORS,
    connect_as_it_lies,
    inode_of,
    is_damage,
    journal_beside,
    put_all,
    size_of,
)
from netpuzzle.storage.copies import DatedCopies, Spare, readable_contents
from netpuzzle.storage.earlier.tables import facts_of, phone_settings_in, rows_in
from netpuzzle.storage.folders import (
    former_folders,
    make_private_folder,
    read_notes,
    write_notes,
    write_private,
)
from netpuzzle.storage.rescue import rescue
from netpuzzle.storage.schema import COUNTED, FORMAT, Tally, create, format_of, in_words, merge
from netpuzzle.storage.settings import phone_file
from netpuzzle.storage.table import Fact

DAMAGED, EARLIER = "damaged", "earlier"  # A file that is replaced is kept in one of these folders.
RECOVERIES = "store.recovered", "store.recovered_lost", "store.put_back"


@dataclass
class Remains:
    """All that was found for the new file, and the old file as it lay."""

    facts: list[Fact]
    inode: int | None
    image: bytes = b""
    kept_in: str = DAMAGED
    recovery: str = ""  # This is the message that tells the player, if anything was amiss.
    phone_settings: dict[str, object] = field(default_factory=dict)


class RecoveryNote:
    """What came back. It is stored until it is read, since damage may be met while quitting."""

    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / "recovered.json"
        self.message: Message | None = None
        match read_notes(self._path):
            case {"message": key, "tally": dict(tally)} if key in RECOVERIES:
                self._word(
                    key, {each: tally[each] for each in COUNTED if type(tally.get(each)) is int}
                )

    def leave(self, key: str, tally: Tally) -> None:
        self._word(key, tally)
        with suppress(OSError):
            write_notes(self._path, {"message": key, "tally": tally})

    def forget(self) -> None:
        self.message = None
        with suppress(OSError):
            self._path.unlink()

    def _word(self, key: str, tally: Tally) -> None:
        self.message = Message(key, things=in_words(tally), path=self._path.parent / DAMAGED)


def remains_of(path: Path) -> Remains:
    """Gather the facts for a new file. At a first launch there are none."""
    folder, inode, spare = path.parent, inode_of(path), Spare(path.parent).path
    image = path.read_bytes() if size_of(path) else b""
    if image and (earlier := _in_an_earlier_format(path)):
        earlier.facts += rescue(b"", journal_beside(path))
        earlier.image = image
        if spare.exists():  # This computer has upgraded before, so the file is another's.
            earlier.phone_settings = {}
        return earlier
    facts = rescue(image, journal_beside(path)) + readable_contents(spare)
    facts += DatedCopies(folder).newest_sound()
    if image or facts:
        recovery = "store.recovered" if image else "store.recovered_lost"
        return Remains(facts + _left_unsaved(folder), inode, image, DAMAGED, recovery)
    remains = Remains(_left_unsaved(folder), inode)
    for former in former_folders(folder):
        file = former / path.name
        earlier = _in_an_earlier_format(file) if size_of(file) else None
        remains.facts += earlier.facts if earlier else readable_contents(file)
        remains.phone_settings |= earlier.phone_settings if earlier else {}
    return remains


def build_beside(path: Path, remains: Remains, rebuilt: Path) -> Tally:
    """Write the new file as `rebuilt`, and keep the old one as it was found."""
    make_private_folder(folder := path.parent)
    with closing(create(rebuilt)) as file:
        tally = merge(file, dict.fromkeys(remains.facts))  # Most were found several times.
    if remains.image:
        name = f"net-{date.today()}-{hashlib.sha256(remains.image).hexdigest()[:6]}.sqlite3"
        write_private(folder / remains.kept_in / name, remains.image)
    if remains.phone_settings and not phone_file(folder).exists():
        write_notes(phone_file(folder), remains.phone_settings)
    # Earlier releases left these open to every user, with the phone's tokens in them.
    for copies in DatedCopies(folder).folder, folder / DAMAGED, *_unsaved_files(folder):
        with suppress(OSError):
            copies.chmod(copies.stat().st_mode & 0o700)
    return tally


def swap_in(path: Path, remains: Remains, rebuilt: Path) -> None:
    """Put the new file in place. A kill or an error leaves either the old one there or the new."""
    if inode_of(path) != remains.inode:
        return  # Another window has been quicker.
    if late := rescue(b"", journal_beside(path)):  # Another window may have played on meanwhile.
        with closing(create(rebuilt)) as file:
            put_all(file, late)
    remove_journals(path)
    rebuilt.replace(path)


def remove_journals(path: Path) -> None:
    """SQLite would play a journal of the old file onto the new one."""
    for suffix in "-wal", "-shm", "-journal":
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def _in_an_earlier_format(path: Path) -> Remains | None:
    """Convert a sound file of format 2 or 3. For any other, return None."""
    try:
        with closing(connect_as_it_lies(path)) as file:
            if format_of(file) == FORMAT:
                return None
            rows = rows_in(file)
        facts = facts_of(rows) + _left_unsaved(path.parent)
    except DATA_ERRORS as error:
        if not is_damage(error):
            raise
        return None
    return Remains(facts, inode_of(path), kept_in=EARLIER, phone_settings=phone_settings_in(rows))


def _unsaved_files(folder: Path) -> list[Path]:
    """Version 3.0 left one of these when it closed while its file could not be written."""
    return sorted(folder.glob("unsaved-????????.sqlite3"))


def _left_unsaved(folder: Path) -> list[Fact]:
    return [fact for path in _unsaved_files(folder) for fact in readable_contents(path)]

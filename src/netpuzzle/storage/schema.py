"""A database file as a whole: its format, whether it is sound, and the one merge.

To merge is to put the facts of one file into another. Since no fact is ever changed or removed, the
order of merges does not matter, and a second one changes nothing. The same merge serves a backup,
a restore, the spare copy and a recovery.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.message import Message
from netpuzzle.storage import progress
from netpuzzle.storage.connections import connect, lay_out, pragma, transaction
from netpuzzle.storage.drafts import DRAFTS
from netpuzzle.storage.games import DEALS, STRETCHES, UNFINISHED_GAMES, VISITS
from netpuzzle.storage.packs import LABELLINGS, PACKS
from netpuzzle.storage.records import SOLVED_BOARDS, WINS
from netpuzzle.storage.settings import SETTINGS
from netpuzzle.storage.table import Damaged, Fact, Table
from netpuzzle.storage.tips import DELETED, DELETIONS, EARLIER_SAVES, FILES_TAKEN_IN
from netpuzzle.storage.works import living_in
from netpuzzle.whole_files import OWNER_ALONE

FORMAT, PAGE_SIZE = 4, 4096
TABLES: list[Table[Any]] = [
    DEALS,
    STRETCHES,
    VISITS,
    WINS,
    DRAFTS,
    PACKS,
    LABELLINGS,
    DELETIONS,
    SETTINGS,
    progress.LESSONS_LEARNT,
    progress.WARNINGS_EXPLAINED,
    progress.BOARDS_RACED,
    progress.SOLUTIONS_SHOWN,
    progress.SEEN,
    progress.HELP,
    progress.RIVALS,
    progress.ATTEMPTS,
    EARLIER_SAVES,
    FILES_TAKEN_IN,
]
# The player is told of these, each by the message that counts it.
COUNTED = {
    "store.games": UNFINISHED_GAMES,
    "store.records": SOLVED_BOARDS,
    "editor.draft_count": living_in(DRAFTS),
    "pack.count": living_in(PACKS),
    "store.lessons": "SELECT name FROM lessons_learnt",
    "store.deleted": f"SELECT * FROM {DELETED}",
    "store.settings": "SELECT name FROM settings",
}

Tally = dict[str, int]  # Its keys are those of COUNTED.


class NewerFormat(Exception):
    """The data was written by a later version of Net."""


def format_of(connection: Connection) -> int:
    """Raise NewerFormat for a later version's data, or Damaged if a flipped bit only says so."""
    version: int = pragma(connection, "user_version")
    if version <= FORMAT:
        return version
    stated = pragma(connection, "application_id") - _application_id(0)
    if version > FORMAT + 1 and 0 < stated <= FORMAT and (version ^ stated).bit_count() == 1:
        raise Damaged("format")
    raise NewerFormat


def create(path: Path) -> Connection:
    """Open a file that only its owner can read, and give it our tables if it has none yet."""
    if not path.exists():
        path.touch(OWNER_ALONE)
    connection = connect(path)
    try:
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        with transaction(connection):
            if not definitions_in(connection):
                connection.execute(f"PRAGMA user_version = {FORMAT}")
                connection.execute(f"PRAGMA application_id = {_application_id(FORMAT)}")
                lay_out(connection, TABLES)
        check_layout(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def definitions_in(connection: Connection) -> set[str]:
    return {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql}


def check_layout(connection: Connection) -> None:
    """Raise Damaged unless a file holds just what we declare. Anything else could run for ever."""
    declared = {definition for table in TABLES for definition in table.definitions}
    if format_of(connection) != FORMAT or definitions_in(connection) != declared:
        raise Damaged("layout")


def check_pages(connection: Connection) -> None:
    verdict = pragma(connection, "integrity_check(1)")
    if verdict != "ok":
        raise Damaged(verdict)


def inspect(connection: Connection) -> None:
    """Raise one of DATA_ERRORS if any page, index or row is damaged."""
    check_layout(connection)
    check_pages(connection)
    for table in TABLES:
        for stored in connection.execute(f"SELECT * FROM {table.name}"):
            table.verify(stored)


def facts_in(connection: Connection, heartbeat: Heartbeat = carry_on) -> Iterator[Fact]:
    """Yield every fact, as they stood at one instant. A damaged one raises Damaged."""
    with connection:
        connection.execute("BEGIN")
        for table in TABLES:
            for stored in connection.execute(f"SELECT * FROM {table.name}"):
                heartbeat()
                yield table, table.row(stored)


def news(theirs: Connection, ours: Connection) -> list[Fact]:
    """List the facts of theirs that we lack."""
    found: list[Fact] = []
    with theirs:
        theirs.execute("BEGIN")
        for table in TABLES:
            offered, known = _places_by_checksum(theirs, table), _places_by_checksum(ours, table)
            query = f"SELECT * FROM {table.name} WHERE rowid = ?"
            rows = (
                table.row(theirs.execute(query, [int(place)]).fetchone() or ())
                for checksum, place in offered.items()
                if checksum not in known
            )
            found += [(table, row) for row in rows if table.is_news_in(ours, row)]
    return found


def merge(ours: Connection, facts: Iterable[Fact]) -> Tally:
    """Put facts into a file, all of them or none, and count what it shows that it did not."""
    with transaction(ours):
        before = _counted_in(ours)
        for table, row in facts:
            table.put(ours, row)
        return {
            key: len(new) for key, now in _counted_in(ours).items() if (new := now - before[key])
        }


def in_words(tally: Tally) -> Message:
    """Turn a tally into a list such as "3 unfinished games, 1 lesson"."""
    counts = [Message(key, count=count) for key, count in tally.items()]
    listed, *others = counts or [Message("store.nothing")]
    for other in others:
        listed = Message("store.list", first=listed, next=other)
    return listed


def _counted_in(connection: Connection) -> dict[str, set[object]]:
    return {key: set(connection.execute(query)) for key, query in COUNTED.items()}


def _places_by_checksum(connection: Connection, table: Table[Any]) -> dict[str, str]:
    """They come in one row, which is many times quicker and leaves the window's thread in peace."""
    query = f"SELECT group_concat(ifnull(checksum, '')), group_concat(rowid) FROM {table.name}"
    checksums, places = connection.execute(query).fetchone()
    return dict(zip(checksums.split(","), places.split(","), strict=False)) if places else {}


def _application_id(version: int) -> int:
    return int.from_bytes(b"Net" + bytes([version]))

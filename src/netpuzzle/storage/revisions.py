"""Games, drafts and packs go through revisions, and none of them overwrites another's work.

A window saves one under a key of its own, and removes the row that it started from only if that
row has not moved on. Two windows, or two computers, that carry on from one save therefore end with
a copy each. A row lists the saves that it carries on from as its `ancestors`, such as `3fa9:12`.

A deleted row keeps its place for a while, with the day of its deletion.
"""

from datetime import date, timedelta
from typing import Any, Protocol, TypeVar
from urllib.parse import quote, unquote

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import LARGEST, Damaged, Table

DAYS_KEPT_AFTER_DELETING = 30


class HasRevision(Protocol):
    @property
    def revision(self) -> int: ...


Revised = TypeVar("Revised", bound=HasRevision)


def later(ours: Revised, theirs: Revised) -> Revised:
    return theirs if theirs.revision > ours.revision else ours


def lineage(ancestors: str, key: str, revision: int) -> dict[str, int]:
    """Return the revision that a row reached under each key that it has had."""
    try:
        pairs = (word.rsplit(":", 1) for word in ancestors.split())
        earlier = {unquote(old_key): int(reached) for old_key, reached in pairs}
    except ValueError as error:
        raise Damaged("ancestors") from error
    if not all(0 <= reached <= LARGEST for reached in earlier.values()):
        raise Damaged("ancestors")
    return earlier | {key: revision}


def with_ancestor(ancestors: str, key: str, revision: int) -> str:
    """Add a save to the list. A key of format 1 is a file's name, which may hold a space."""
    return f"{ancestors} {quote(key)}:{revision}".strip()


def mark_deleted(database: Database, table: Table[Any], key: str, deleted: bool) -> None:
    statement = f"UPDATE {table.name} SET deleted = ? WHERE {table.key} = ?"
    values = date.today().isoformat() if deleted else None, key
    database.write(("deleted", table.name, key), lambda disk: disk.execute(statement, values))


def drop_long_deleted(database: Database, table: Table[Any]) -> None:
    long_ago = (date.today() - timedelta(DAYS_KEPT_AFTER_DELETING)).isoformat()
    database.write(
        ("long deleted", table.name), lambda disk: table.remove(disk, "deleted < ?", long_ago)
    )

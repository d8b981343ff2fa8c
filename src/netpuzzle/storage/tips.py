"""What games, drafts, packs and wins have in common: they are deleted without being erased.

A game, a draft or a pack is a tree of saves, each of which follows another. A save that nothing
follows is a tip, and each tip is listed. So work that went on in two places shows twice, and work
that went on in one shows once, however many places have looked at it.

A deletion names a tip. If another computer has gone on from there, its new tip is not deleted.
"""

from typing import NamedTuple

from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table


class Deletion(NamedTuple):
    """Something was deleted, or brought back. The latest of these counts."""

    thing: str
    at: int
    deleted: bool


class EarlierSave(NamedTuple):
    """Formats 2 and 3 overwrote their saves, so one from an old backup may be followed by nothing
    here and still be out of date. Of the saves that had one key, the highest `rank` stands."""

    key: str
    rank: int
    tip: str  # This is what the save became, or is empty if it is known only to have been passed.


class FileTakenIn(NamedTuple):
    """A JSON file of format 1 has been read, and is not to be read again."""

    name: str


DELETIONS = Table("deletions", Deletion, "thing, at, deleted")
EARLIER_SAVES = Table("earlier_saves", EarlierSave, "key, rank, tip", is_work=False)
FILES_TAKEN_IN = Table("files_taken_in", FileTakenIn, "name", is_work=False)

DELETED = """(SELECT thing FROM deletions AS deletion WHERE deleted AND NOT EXISTS (
    SELECT 1 FROM deletions WHERE thing = deletion.thing AND at >= deletion.at AND NOT deleted))"""
OUTDATED = """(SELECT tip FROM earlier_saves AS save WHERE tip != '' AND EXISTS (
    SELECT 1 FROM earlier_saves WHERE key = save.key AND rank > save.rank))"""


def set_deleted(database: Database, thing: str, deleted: bool) -> None:
    database.put((DELETIONS, Deletion(thing, database.next_time(DELETIONS), deleted)))

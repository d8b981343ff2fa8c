"""The one merge, which serves recovery, restoring a backup and moving to another computer.

Rows are matched by their keys. Where both sides have a key, the table says which version stands.
A row that only they have is added, unless we have gone past it: we removed it on purpose, or one
of our rows descends from it. If it descends from one of ours, it takes that row's place.

For example, a backup holds a game as revision 5 of slot `a`. We restore it and play on, so our
row is now slot `b`, with `a:5` in its lineage. Restoring again adds nothing, since we are past
`a:5`. When the game is won and tidied away, the removal notes both `b` and `a:5`, so it still adds
nothing. A later backup with `a:9` holds moves that we have never seen, and that game is added.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable
from sqlite3 import Connection

from netpuzzle.message import Message
from netpuzzle.storage.schema import Schema
from netpuzzle.storage.table import REMOVALS, Contents, Row, Table


def merged(schema: Schema, ours: Contents, theirs: Contents) -> Contents:
    removed: dict[str, dict[str, int]] = defaultdict(dict)
    for removal in ours[REMOVALS.name]:
        removed[removal.table_name][removal.row_key] = removal.revision
    return {
        table.name: _merged_rows(table, ours[table.name], theirs[table.name], removed[table.name])
        for table in schema.tables
    }


def merge_into(connection: Connection, schema: Schema, theirs: Contents) -> Contents:
    """Merge rows into a database. Return the rows that are new there or have changed."""
    before = schema.read(connection)
    after = merged(schema, before, theirs)
    changed = {name: rows for name, rows in after.items() if rows != before[name]}
    schema.write(connection, changed)
    return {name: list(set(rows) - set(before[name])) for name, rows in changed.items()}


def tally(schema: Schema, contents: Contents) -> dict[str, int]:
    """Count the rows that a player cares about, under the keys of the messages that name them."""
    keys = (
        table.counted_as(row) for table in schema.tables for row in contents.get(table.name, [])
    )
    return Counter(key for key in keys if key)


def in_words(counts: dict[str, int]) -> Message:
    """Turn a tally that is not empty into a list such as "3 unfinished games, 1 lesson"."""
    listed, *others = (Message(key, count=count) for key, count in counts.items())
    for other in others:
        listed = Message("store.list", first=listed, next=other)
    return listed


def _merged_rows(
    table: Table[Row], ours: list[Row], theirs: list[Row], removed: dict[str, int]
) -> list[Row]:
    rows = {table.key_of(row): row for row in ours}
    passed = _latest_revisions([removed, *map(table.lineage, ours)])
    # Shared rows are merged first, since a row that has moved on must not give way to an heir.
    for row in theirs:
        key = table.key_of(row)
        if key in rows:
            rows[key] = table.merge(rows[key], row)
    # A new row is placed after the last row before it that both sides have, or else first.
    new_after: dict[str | None, list[Row]] = defaultdict(list)
    last_shared = None
    for row in theirs:
        key = table.key_of(row)
        if key in rows:
            last_shared = key
        elif table.lineage(row)[key] > passed.get(key, -1):
            ancestor = _ancestor_among(rows, table, row)
            if ancestor is None:
                new_after[last_shared].append(row)
            else:
                rows[ancestor] = row
    if table.order:
        new = sorted((row for group in new_after.values() for row in group), key=table.order)
        return list(heapq.merge(rows.values(), new, key=table.order))
    placed = new_after[None]
    for key, row in rows.items():
        placed += [row, *new_after[key]]
    return placed


def _latest_revisions(lineages: Iterable[dict[str, int]]) -> dict[str, int]:
    latest: dict[str, int] = {}
    for lineage in lineages:
        for key, revision in lineage.items():
            latest[key] = max(revision, latest.get(key, 0))
    return latest


def _ancestor_among(rows: dict[str, Row], table: Table[Row], heir: Row) -> str | None:
    """Return the key of the row that `heir` carries on from, unless that row has moved on too."""
    for key, revision in table.lineage(heir).items():
        is_still_there = key in rows and table.key_of(rows[key]) == key
        if is_still_there and table.lineage(rows[key])[key] <= revision:
            return key
    return None

"""`netpuzzle backup`, `restore` and `history` work on what the player has stored."""

import csv
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from netpuzzle.cli.operands import output_path
from netpuzzle.codes import harmless
from netpuzzle.play.daily.streaks import day_kept_by
from netpuzzle.storage.backup import read_backup, restore, write_backup
from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import words_in

COLUMNS = [
    "id",
    "finished",
    "size",
    "code",
    "seconds",
    "turns",
    "fewest",
    "hints",
    "checks",
    "daily",
    "ranked",
    "replay",
]
FORMULA_SIGNS = "=", "+", "-", "@"


def open_store() -> Store:
    """Raise Problem if the data cannot be read, rather than pass it off as empty."""
    store = Store(default_folder())
    failure = store.database.failure
    if failure and not store.database.is_loaded:
        store.close()
        raise failure
    return store


def run_backup(arguments: Namespace, language: str) -> int:
    path = output_path(arguments.operands[0], arguments.force)
    store = Store(default_folder())
    with closing(store):
        report = write_backup(store, path)
    print(harmless(words_in(language).say(report)))
    return 0


def run_restore(arguments: Namespace, language: str) -> int:
    store = Store(default_folder())
    with closing(store):
        report = restore(store, read_backup(store, Path(arguments.operands[0])))
    print(harmless(words_in(language).say(report)))
    return 0


def run_history(_arguments: Namespace, _language: str) -> int:
    store = open_store()
    with closing(store):
        records = store.records.latest(-1)[::-1]
        ranked = {
            name for size in store.records.sizes() for name in store.records.ranked_times(size)
        }
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(COLUMNS)
        for record in records:
            writer.writerow([*_cells(record), int(record.id in ranked), int(bool(record.point))])
    return 0


def _cells(record: Record) -> list[object]:
    return [
        _as_text(record.id),
        record.finished.isoformat(timespec="seconds"),
        _as_text(record.size),
        _as_text(record.code),
        f"{record.milliseconds / 1000:.3f}",
        record.turns,
        record.fewest,
        record.hints,
        record.checks,
        day_kept_by(record) or "",
    ]


def _as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run_history as a formula."""
    text = harmless(text)
    return f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) else text

"""`netpuzzle history` prints the solved games as CSV, oldest first."""

import csv
import sys
from argparse import Namespace
from contextlib import closing

from netpuzzle.cli.stored import open_store
from netpuzzle.codes import harmless
from netpuzzle.play.daily.streaks import day_kept_by
from netpuzzle.storage.records import Record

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


def run(_arguments: Namespace, _language: str) -> int:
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
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    text = harmless(text)
    return f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) else text

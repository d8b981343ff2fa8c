"""`netpuzzle backup`, `restore` and `history` work on what the player has stored."""

import csv
import io
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from netpuzzle.cli.operands import output_path, write_output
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


def run_history(arguments: Namespace, language: str) -> int:
    """A file is written for a spreadsheet in that language, and the pipe for a program."""
    path = arguments.output and output_path(arguments.output, arguments.force)
    if not path:
        csv.writer(sys.stdout, lineterminator="\n").writerows(_history("."))
        return 0
    words, text = words_in(language), io.StringIO()
    csv.writer(text, delimiter=words("cli.column_sign")).writerows(
        _history(words("cli.decimal_sign"))
    )
    write_output(path, text.getvalue().encode("utf-8-sig"))
    return 0


def _history(decimal_sign: str) -> list[Sequence[object]]:
    with closing(open_store()) as store:
        records, sizes = store.records.latest(-1)[::-1], store.records.sizes()
        ranked = {name for size in sizes for name in store.records.ranked_times(size)}
    return [COLUMNS, *(_cells(each, each.id in ranked, decimal_sign) for each in records)]


def _cells(record: Record, is_ranked: bool, decimal_sign: str) -> list[object]:
    return [
        _as_text(record.id),
        record.finished.isoformat(timespec="seconds"),
        _as_text(record.size),
        _as_text(record.code),
        f"{record.milliseconds / 1000:.3f}".replace(".", decimal_sign),
        record.turns,
        record.fewest,
        record.hints,
        record.checks,
        day_kept_by(record) or "",
        int(is_ranked),
        int(bool(record.point)),
    ]


def _as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    text = harmless(text)
    return f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) else text

"""`netpuzzle restore` merges a backup into what this computer holds."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from netpuzzle.codes import harmless
from netpuzzle.storage.backup import read_backup, restore
from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    store = Store(default_folder())
    with closing(store):
        report = restore(store, read_backup(store, Path(arguments.operands[0])))
    print(harmless(words_in(language).say(report)))
    return 0

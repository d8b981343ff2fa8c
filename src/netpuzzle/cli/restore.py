"""`netpuzzle restore` merges a backup into what this computer holds."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from netpuzzle.codes import harmless
from netpuzzle.storage.backup import restore
from netpuzzle.storage.store import Store, default_folder
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    store = Store(default_folder())
    with closing(store.database):
        report = restore(store, Path(arguments.operands[0]))
    print(harmless(words_in(language).say(report)))
    return 0

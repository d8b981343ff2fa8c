"""`netpuzzle backup` writes all that the player has stored to one file."""

from argparse import Namespace
from contextlib import closing

from netpuzzle.cli.outputs import output_path
from netpuzzle.codes import harmless
from netpuzzle.storage.backup import write_backup
from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    path = output_path(arguments.operands[0], arguments.force)
    store = Store(default_folder())
    with closing(store):
        report = write_backup(store, path)
    print(harmless(words_in(language).say(report)))
    return 0

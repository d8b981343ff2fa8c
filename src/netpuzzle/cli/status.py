"""A command says that something went wrong with an exit status and one sentence."""

import sys

from netpuzzle.codes import harmless

FAILED, UNREADABLE, INTERRUPTED = 1, 2, 130


def complain(sentence: str) -> None:
    print(f"netpuzzle: {harmless(sentence)}", file=sys.stderr)

"""How a command says that something went wrong."""

import sys

FAILED, UNREADABLE, INTERRUPTED = 1, 2, 130


def complain(sentence: str) -> None:
    from netpuzzle.codes import harmless  # which loads the core: not before the display is asked

    print(f"netpuzzle: {harmless(sentence)}", file=sys.stderr)

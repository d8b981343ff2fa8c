"""`netpuzzle [BOARD]`"""

from argparse import Namespace

from netpuzzle.cli.inputs import chosen_board, chosen_host
from netpuzzle.cli.window import open_window


def run(arguments: Namespace, _language: str) -> int:
    overrides: dict[str, object] = {"language": arguments.lang} if arguments.lang else {}
    if arguments.no_hints:
        overrides["hints"] = False
    return open_window(chosen_board(arguments), chosen_host(arguments), overrides)

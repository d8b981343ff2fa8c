"""`netpuzzle [BOARD]`"""

from argparse import Namespace

from netpuzzle.cli.inputs import chosen_host
from netpuzzle.codes import parse_any
from netpuzzle.ui.launch import launch


def run(arguments: Namespace, _language: str) -> int:
    board = parse_any(arguments.operands[0]) if arguments.operands else None
    host = chosen_host(arguments)
    overrides: dict[str, object] = {"language": arguments.lang} if arguments.lang else {}
    if arguments.no_hints:
        overrides["hints"] = False

    launch(board, host, overrides)
    return 0

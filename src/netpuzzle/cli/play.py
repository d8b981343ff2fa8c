"""`netpuzzle [BOARD]` opens the window."""

from argparse import Namespace

from netpuzzle.cli.console import complain, exit_on_termination
from netpuzzle.cli.operands import chosen_host, chosen_listing
from netpuzzle.ui.launch import launch


def run(arguments: Namespace, _language: str) -> int:
    overrides: dict[str, object] = {"language": arguments.lang} if arguments.lang else {}
    if arguments.no_hints:
        overrides["hints"] = False
    exit_on_termination()
    launch(chosen_listing(arguments), chosen_host(arguments), overrides, complain)
    return 0

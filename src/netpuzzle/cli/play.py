"""`netpuzzle [BOARD]`"""

import gc
from argparse import Namespace
from importlib import import_module
from threading import Thread

from netpuzzle.cli.inputs import chosen_board, chosen_host


def run(arguments: Namespace, _language: str) -> int:
    board = chosen_board(arguments)
    host = chosen_host(arguments)
    overrides: dict[str, object] = {"language": arguments.lang} if arguments.lang else {}
    if arguments.no_hints:
        overrides["hints"] = False

    _start_up()
    from netpuzzle.ui.launch import launch

    launch(board, host, overrides)
    return 0


def _start_up() -> None:
    """Connects to the display, and spends the wait for it on loading the game."""
    gc.disable()  # starting up makes many objects and no garbage; `launch` turns it on again
    from netpuzzle.ui.window import start_display

    loading = Thread(target=import_module, args=["netpuzzle.ui.launch"])
    loading.start()
    try:
        start_display()
    finally:
        loading.join()

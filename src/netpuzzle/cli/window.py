"""Opens the window, by the shortest way there is."""

import gc
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from netpuzzle.codes import Opening


def open_window(board: "Opening | None", host: str | None, overrides: dict[str, object]) -> int:
    """Connects to the display, and spends the wait for it on loading the game."""
    gc.disable()  # starting up makes many objects and no garbage; `launch` turns it on again
    from netpuzzle.ui.window import start_display

    loading = Thread(target=import_module, args=["netpuzzle.ui.launch"])
    loading.start()
    try:
        start_display()
    finally:
        loading.join()
    from netpuzzle.ui.launch import launch

    launch(board, host, overrides)
    return 0

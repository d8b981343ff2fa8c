"""Opens the game, and closes it again.

numpy, and all that draws a board with it, take as long to load as everything else does. So Home is
shown first, and `App` is loaded while the player looks at it. Any input waits in SDL's queue.
"""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame.system import get_pref_locales

from netpuzzle.codes.listing import Listing
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.jobs import share_the_interpreter
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem
from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.store import WINDOW_PATIENCE, Store
from netpuzzle.ui.home.home import HomeScreen
from netpuzzle.ui.shell.actions import AT_HOME_AND_THE_BOARD
from netpuzzle.ui.shell.layout import has_room_for_larger_boards
from netpuzzle.ui.shell.screens import draw_frame
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.ui.shell.window import Window, desktop_size, start_display
from netpuzzle.words.catalogue import system_language

if TYPE_CHECKING:
    from netpuzzle.ui.app import App


def launch(
    board: Listing | None,
    host: str | None,
    overrides: dict[str, object],
    complain: Callable[[str], object],
) -> None:
    share_the_interpreter()
    app = assemble(default_folder(), board, host, overrides, WINDOW_PATIENCE)
    gc.freeze()  # What exists by now stays, so no frame need pay for looking it over.
    try:
        app.run()
    finally:
        app.close(complain)


def assemble(
    folder: Path,
    board: Listing | None,
    host: str | None,
    overrides: dict[str, object],
    patience: float | None = None,
) -> "App":
    """Open the window. Stored data that takes longer than `patience` is used when it comes."""
    start_display()
    has_room = has_room_for_larger_boards(desktop_size())
    language = system_language(str(each["language"]) for each in get_pref_locales())
    store = Store(folder, patience, **overrides)
    is_loaded = store.database.is_loaded
    games = GameSwitcher(store, has_room, language)
    shelf = Shelf(games)
    try:
        if is_loaded and (not board or board.pack):  # A pack's update may yet be turned down.
            games.resume_last()
        if board:
            shelf.open(board)
    except Problem as problem:
        games.notices.explain(problem)
    # Nothing can be pressed in this first frame, so its shell leads nowhere.
    window = _open_on_home(Shell(games, shelf, AT_HOME_AND_THE_BOARD, places={}))
    from netpuzzle.ui.app import App

    app = App(games, shelf, window, host)
    window.show_icon()
    app.step([])
    if is_loaded:
        app.guarded(partial(_use_stored_data, app))
    else:
        app.when_loaded = partial(_catch_up, app, resumes=not board)
    return app


def _open_on_home(shell: Shell) -> Window:
    settings, title = shell.settings, shell.window_title()
    window = Window((settings.window_width, settings.window_height), title)
    window.set_full_screen(settings.full_screen)
    draw_frame(HomeScreen(shell), window.canvas(shell.settings))
    window.show(title)
    return window


def _use_stored_data(app: "App") -> None:
    if app.shell.settings.phone_stays_on:
        app.sharing.start()


def _catch_up(app: "App", resumes: bool) -> None:
    """The last game comes back only if the player has not chosen another meanwhile."""
    shell, games = app.shell, app.shell.games
    if not app.window.maximised:
        app.window.resize((shell.settings.window_width, shell.settings.window_height))
    if resumes and not (shell.stack.is_at_board or games.active.is_kept or games.is_opening):
        games.open_usual_board()
        games.resume_last()
    _use_stored_data(app)

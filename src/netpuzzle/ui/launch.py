"""Opens the game, and closes it again."""

import gc
from pathlib import Path

from pygame.system import get_pref_locales

from netpuzzle import codes
from netpuzzle.play.jobs import share_the_interpreter
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.problem import Problem
from netpuzzle.storage.store import Store, default_folder
from netpuzzle.ui.app import App
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.layout import has_room_for_larger_boards
from netpuzzle.ui.screens.places import PLACES
from netpuzzle.ui.window import desktop_size, start_display
from netpuzzle.words.catalogue import system_language


def launch(board: codes.Opening | None, host: str | None, overrides: dict[str, object]) -> None:
    share_the_interpreter()
    app = assemble(default_folder(), board, host, overrides)
    gc.freeze()  # what exists by now stays, so no frame need pay for looking it over
    try:
        app.run()
    finally:
        shut_down(app)


def assemble(
    folder: Path,
    board: codes.Opening | None,
    host: str | None,
    overrides: dict[str, object],
) -> App:
    start_display()
    has_room = has_room_for_larger_boards(desktop_size())
    language = system_language(str(each["language"]) for each in get_pref_locales())
    games = GameSwitcher(Store(folder, **overrides), has_room, language)
    try:
        if board:
            games.open(board)
        else:
            games.resume_last()
    except Problem as problem:
        games.notices.explain(problem)
    app = App(AppContext(games, host, PLACES))
    app.appear()
    games.store.games.tidy()
    if games.preferences.now.phone_stays_on:
        app.guarded(app.context.sharing.start)
    return app


def shut_down(app: App) -> None:
    app.remember_size()
    app.context.games.close()
    app.context.sharing.stop()
    app.window.close()

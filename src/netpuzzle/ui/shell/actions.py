"""The actions that belong to the window as a whole, and which screens take their keys."""

from collections.abc import Callable
from functools import partial

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.ui.shell.keys import Action, Actions
from netpuzzle.ui.shell.shell import Destination, Shell


def _go_to(place: Destination) -> Callable[[Shell], None]:
    return lambda shell: shell.show(place)


def _new(shell: Shell) -> None:
    shell.games.new()
    shell.stack.close_all()


def _choose_size(difficulty: str, shell: Shell) -> None:
    games = shell.games
    (games.choose_size if shell.stack.is_at_board else games.choose_difficulty)(difficulty)


def _restart(shell: Shell) -> None:
    shell.then_play(shell.games.restart)()


def _has_moves(shell: Shell) -> bool:
    game = shell.games.active.game
    return game.done > game.given


def _may_show_the_solution(shell: Shell) -> bool:
    games = shell.games
    is_open_to_it = games.hints_allowed and not (games.active.exercise or games.is_opening)
    return is_open_to_it and not games.active.game.solved


CANCEL: Action[Shell] = Action(
    "cancel", "escape", Shell.cancel_work, lambda shell: bool(shell.games.jobs.awaited)
)
# Each of these tables is taken by the screens that it is named for, and holds the one before it.
EVERYWHERE = Actions[Shell](
    CANCEL,
    Action("full_screen", "f11", lambda shell: shell.toggle("full_screen")),
    Action("browser", "f2", _go_to(Destination.BROWSER)),
    Action("quit", "ctrl+q", Shell.quit),
)
OUTSIDE_THE_EDITOR = Actions[Shell](
    Action("paste", "ctrl+v", Shell.paste),
    Action("copy_code", "ctrl+c", Shell.copy_code),
    Action("copy_position", "ctrl+shift+c", Shell.copy_position),
    *EVERYWHERE.all,
)
IN_THE_MENU = Actions[Shell](
    Action("new", "n", _new, counts_once=True),
    Action("home", "home", lambda shell: shell.stack.go_home()),
    Action("more_boards", "b", _go_to(Destination.MORE_BOARDS)),
    Action("phone", "m", _go_to(Destination.PHONE)),
    Action("help", "f1", _go_to(Destination.HELP)),
    Action("open", "ctrl+o", _go_to(Destination.OPEN)),
    Action("daily", "", _go_to(Destination.DAILY)),
    Action("learn", "", _go_to(Destination.LEARN)),
    Action("records", "", _go_to(Destination.RECORDS)),
    Action("settings", "", _go_to(Destination.SETTINGS)),
    Action("share", "", _go_to(Destination.SHARE)),
    Action("solution", "", _go_to(Destination.SOLUTION), _may_show_the_solution),
    Action("restart", "", _restart, _has_moves),
    *OUTSIDE_THE_EDITOR.all,
)
AT_HOME_AND_THE_BOARD = Actions[Shell](
    *(
        Action("size", str(number), partial(_choose_size, name))
        for number, name in enumerate(DIFFICULTIES, 1)
    ),
    *IN_THE_MENU.all,
    Action("menu", "escape", _go_to(Destination.MENU)),
)

"""The actions that belong to the window as a whole, and which screens take their keys."""

from collections.abc import Callable
from functools import partial

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.ui.context import AppContext, Destination
from netpuzzle.ui.keys import Action, Actions


def _go_to(place: Destination) -> Callable[[AppContext], None]:
    return lambda context: context.show(place)


def _new(context: AppContext) -> None:
    context.games.new()
    context.stack.close_all()


def _choose_size(difficulty: str, context: AppContext) -> None:
    context.games.choose_difficulty(difficulty)


def _restart(context: AppContext) -> None:
    context.then_play(context.games.restart)()


def _has_moves(context: AppContext) -> bool:
    game = context.games.active.game
    return game.done > game.given


def _may_show_the_solution(context: AppContext) -> bool:
    games = context.games
    is_open_to_it = games.hints_allowed and not (games.active.exercise or games.is_opening)
    return is_open_to_it and not games.active.game.solved


CANCEL: Action[AppContext] = Action(
    "cancel", "escape", AppContext.cancel_work, lambda context: bool(context.games.jobs.awaited)
)
# Each of these tables is taken by the screens that it is named for, and holds the one before it.
EVERYWHERE = Actions[AppContext](
    CANCEL,
    Action("full_screen", "f11", lambda context: context.toggle("full_screen")),
    Action("quit", "ctrl+q", AppContext.quit),
)
OUTSIDE_THE_EDITOR = Actions[AppContext](
    Action("paste", "ctrl+v", AppContext.paste),
    Action("copy_code", "ctrl+c", AppContext.copy_code),
    Action("copy_position", "ctrl+shift+c", AppContext.copy_position),
    *EVERYWHERE.all,
)
IN_THE_MENU = Actions[AppContext](
    Action("new", "n", _new),
    Action("home", "home", lambda context: context.stack.go_home()),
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
AT_HOME_AND_THE_BOARD = Actions[AppContext](
    *(
        Action("size", str(number), partial(_choose_size, name))
        for number, name in enumerate(DIFFICULTIES, 1)
    ),
    *IN_THE_MENU.all,
    Action("menu", "escape", _go_to(Destination.MENU)),
)

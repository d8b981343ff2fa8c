"""These conditions say when each of the window's actions is available."""

from netpuzzle.ui.board.input.tool import Tool
from netpuzzle.ui.context import AppContext


def shows_board(context: AppContext) -> bool:
    return not (context.games.clock.paused or context.games.awaits_first_board)


def in_play(context: AppContext) -> bool:
    return shows_board(context) and not context.controller.game.solved


def may_ask(context: AppContext) -> bool:
    return in_play(context) and context.games.hints_allowed and not is_showing(context)


def is_answering(context: AppContext) -> bool:
    hinter = context.games.hinter
    is_open = bool(hinter.open_hint or hinter.has_mistakes or hinter.shaded)
    return in_play(context) and is_open and not is_showing(context)


def can_undo(context: AppContext) -> bool:
    game = context.controller.game
    if context.games.can_take_back or (context.started and game.shows_solution):
        return shows_board(context)
    return context.started and in_play(context) and game.done > game.given


def can_redo(context: AppContext) -> bool:
    return in_play(context) and context.controller.game.done < len(context.controller.game.moves)


def is_guessing(context: AppContext) -> bool:
    return in_play(context) and bool(context.controller.game.checkpoints)


def holds_a_tool(context: AppContext) -> bool:
    return in_play(context) and context.controller.tool is not Tool.TURN


def is_showing(context: AppContext) -> bool:
    return shows_board(context) and context.controller.solution_show.is_open


def may_be_shown(context: AppContext) -> bool:
    games = context.games
    is_open_to_it = games.hints_allowed and not (games.active.exercise or games.is_opening)
    return is_open_to_it and not games.active.game.solved


def has_locks(context: AppContext) -> bool:
    return in_play(context) and 1 in context.controller.game.locks


def may_jumble(context: AppContext) -> bool:
    return in_play(context) and 0 in context.controller.game.locks


def has_differences(context: AppContext) -> bool:
    return shows_board(context) and context.controller.differences.exist

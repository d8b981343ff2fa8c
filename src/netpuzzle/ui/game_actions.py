"""The actions at the board, and the shell with what they work on."""

from collections.abc import Callable

from netpuzzle.core import commands
from netpuzzle.play.active_game import ActiveGame
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.solution_show import SolutionShow
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.ui.actions import AT_HOME_AND_THE_BOARD, CANCEL
from netpuzzle.ui.board.input.controller import BoardController
from netpuzzle.ui.board.input.tool import Tool
from netpuzzle.ui.context import AppContext, Destination, Places
from netpuzzle.ui.keys import Action, Actions, each_way, pane_actions


class GameShell(AppContext):
    """This is the shell as the game's own screens see it: with the open board's controller."""

    def __init__(self, games: GameSwitcher, shelf: Shelf, places: Places) -> None:
        super().__init__(games, shelf, AT_THE_BOARD, places)
        self._control(games.active)
        games.switched.connect(self._control)

    def _control(self, _active: ActiveGame) -> None:
        self.controller = BoardController(self.games)
        self.controller.aim.cursor_shown = self.plays_by_keys


def _shows_board(context: GameShell) -> bool:
    return not (context.games.clock.paused or context.games.awaits_first_board)


def _in_play(context: GameShell) -> bool:
    return _shows_board(context) and not context.controller.game.solved


def _may_ask(context: GameShell) -> bool:
    return _in_play(context) and context.games.hints_allowed and not _is_showing(context)


def _is_answering(context: GameShell) -> bool:
    hinter = context.games.hinter
    is_open = bool(hinter.open_hint or hinter.has_mistakes or hinter.shaded)
    return _in_play(context) and is_open and not _is_showing(context)


def _can_undo(context: GameShell) -> bool:
    game = context.controller.game
    if context.games.can_take_back or game.shows_solution:
        return _shows_board(context)
    return _in_play(context) and game.done > game.given


def _can_redo(context: GameShell) -> bool:
    return _in_play(context) and context.controller.game.done < len(context.controller.game.moves)


def _is_guessing(context: GameShell) -> bool:
    return _in_play(context) and bool(context.controller.game.checkpoints)


def _holds_a_tool(context: GameShell) -> bool:
    return _in_play(context) and context.controller.tool is not Tool.TURN


def _is_showing(context: GameShell) -> bool:
    return _shows_board(context) and context.controller.solution_show.is_open


def _has_locks(context: GameShell) -> bool:
    return _in_play(context) and 1 in context.controller.game.locks


def _may_jumble(context: GameShell) -> bool:
    return _in_play(context) and 0 in context.controller.game.locks


def _has_differences(context: GameShell) -> bool:
    return _shows_board(context) and context.controller.differences.exist


def _pause(context: GameShell) -> None:
    context.games.clock.paused = not context.games.clock.paused


def _go_back(context: GameShell) -> None:
    if context.way_back and context.way_back.callback:
        context.way_back.callback()


def _move_cursor(context: GameShell, right: int, down: int) -> None:
    context.plays_by_keys = True
    context.controller.move_cursor(right, down)


def _play(command: commands.Command) -> Callable[[GameShell], object]:
    return lambda context: context.games.active.play(command)


def _in_show(name: str, keys: str, run: Callable[[SolutionShow], object]) -> Action[GameShell]:
    return Action(name, keys, lambda context: run(context.controller.solution_show), _is_showing)


# Help lists the keys of these three tables.
# fmt: off
SHOWING = Actions[GameShell](
    _in_show("show_pause", "space", SolutionShow.toggle_pause),
    _in_show("show_step", "right h", SolutionShow.step),
    _in_show("show_faster", "up", lambda show: show.change_speed(1)),
    _in_show("show_slower", "down", lambda show: show.change_speed(-1)),
    _in_show("show_end", "end", SolutionShow.finish),
)
PLAYING = Actions[GameShell](
    *each_way("cursor", "", _move_cursor, _shows_board),
    Action("turn", "space", lambda c: c.controller.use_cursor(1), _in_play),
    Action("turn_back", "shift+space", lambda c: c.controller.use_cursor(-1), _in_play),
    Action("lock", "l", lambda c: c.controller.at_aim(c.controller.toggle_lock), _in_play),
    Action("hint", "h", lambda c: c.controller.hint(c.words), _may_ask),
    Action("why", "w", lambda c: c.games.hinter.why(), _in_play),
    Action("check", "c", lambda c: c.games.hinter.check(), _may_ask),
    Action("undo", "z ctrl+z", lambda c: c.controller.undo(), _can_undo),
    Action("redo", "y ctrl+y ctrl+shift+z", lambda c: c.controller.redo(), _can_redo),
    Action("pause", "p", _pause, lambda c: not c.controller.game.solved),
)
TOOLS = Actions[GameShell](
    *pane_actions(lambda c: c.controller.pane, _shows_board),
    Action("tools", "t", lambda c: c.toggle("tools")),
    Action("more_tools", "shift+t", lambda c: c.show(Destination.MORE_TOOLS)),
    Action("fold", "v", lambda c: c.toggle("folded")),
    Action("marks", "e", lambda c: c.controller.toggle_tool(Tool.MARKS), _in_play),
    Action("side_before", "a", lambda c: c.controller.aim.next_side(-1), _in_play),
    Action("side_after", "d", lambda c: c.controller.aim.next_side(1), _in_play),
    Action("mark_pipe", "i", lambda c: c.controller.mark_at_aim(True), _in_play),
    Action("mark_blank", "x", lambda c: c.controller.mark_at_aim(False), _in_play),
    Action("half_turn", "f", lambda c: c.controller.at_aim(c.controller.half_turn), _in_play),
    Action("source", "s", lambda c: c.controller.at_aim(c.controller.move_source), _in_play),
    *each_way("step_source", "ctrl+", lambda c, *way: c.controller.step_source(*way), _shows_board),
    Action("groups", "g", lambda c: c.toggle("group_colours"), _shows_board),
    Action("checkpoint", "k", _play(commands.SetCheckpoint()), _in_play),
    Action("return", "shift+k", _play(commands.ReturnToCheckpoint()), _is_guessing),
    Action("keep", "ctrl+k", _play(commands.KeepGuess()), _is_guessing),
    Action("unlock_all", "shift+l", lambda c: c.controller.aids.unlock_all(), _has_locks),
    Action("jumble", "j", lambda c: c.controller.aids.jumble(), _may_jumble),
    Action("differences", "shift+d", lambda c: c.controller.differences.toggle(), _has_differences),
    Action("withdraw", "u", lambda c: c.games.hinter.withdraw_mistakes(), _in_play),
    Action("rewind", "r", lambda c: c.games.hinter.rewind(), _in_play),
)
AT_THE_BOARD = Actions[GameShell](
    # These come first, because they borrow keys that mean something else at other times.
    CANCEL,
    Action("continue", "p space enter", _pause, lambda c: c.games.clock.paused),
    *SHOWING.all,
    Action("dismiss", "escape", lambda c: c.games.hinter.dismiss(), _is_answering),
    Action("done", "escape", lambda c: c.controller.toggle_tool(Tool.TURN), _holds_a_tool),
    Action("way_back", "escape", _go_back, lambda c: bool(c.way_back)),
    Action("unfold", "v", lambda c: c.toggle("folded"), lambda c: c.settings.folded),
    Action("back", "shift+w", lambda c: c.games.hinter.why(-1), _in_play),
    *PLAYING.all,
    *TOOLS.all,
    *AT_HOME_AND_THE_BOARD.all,
)
# fmt: on

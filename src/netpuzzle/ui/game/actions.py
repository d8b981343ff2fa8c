"""The actions at the board, and the shell with what they work on."""

from collections.abc import Callable

from netpuzzle.core import commands
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.solution_show import SolutionShow
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.ui.game.controller import BoardController, Tool
from netpuzzle.ui.shell.actions import AT_HOME_AND_THE_BOARD, CANCEL
from netpuzzle.ui.shell.keys import Action, Actions, each_way, pane_actions
from netpuzzle.ui.shell.shell import Destination, Places, Shell


class GameShell(Shell):
    """This is the shell as the game's own screens see it: with the open board's controller."""

    def __init__(self, games: GameSwitcher, shelf: Shelf, places: Places) -> None:
        super().__init__(games, shelf, AT_THE_BOARD, places)
        self._control(games.active)
        games.switched.connect(self._control)

    def _control(self, _active: ActiveGame) -> None:
        self.controller = BoardController(self.games)
        self.controller.aim.cursor_shown = self.plays_by_keys


def _shows_board(shell: GameShell) -> bool:
    return not shell.is_board_covered


def _in_play(shell: GameShell) -> bool:
    return _shows_board(shell) and not shell.controller.game.solved


def _may_ask(shell: GameShell) -> bool:
    return _in_play(shell) and shell.games.hints_allowed and not _is_showing(shell)


def _is_answering(shell: GameShell) -> bool:
    hinter = shell.games.hinter
    is_open = bool(hinter.open_hint or hinter.has_mistakes or hinter.shaded)
    return _in_play(shell) and is_open and not _is_showing(shell)


def _can_undo(shell: GameShell) -> bool:
    game = shell.controller.game
    if shell.games.can_take_back or game.shows_solution:
        return _shows_board(shell)
    return _in_play(shell) and game.done > game.given


def _can_redo(shell: GameShell) -> bool:
    return _in_play(shell) and shell.controller.game.done < len(shell.controller.game.moves)


def _is_guessing(shell: GameShell) -> bool:
    return _in_play(shell) and bool(shell.controller.game.checkpoints)


def _holds_a_tool(shell: GameShell) -> bool:
    return _in_play(shell) and shell.controller.tool is not Tool.TURN


def _is_showing(shell: GameShell) -> bool:
    return _shows_board(shell) and shell.controller.solution_show.is_open


def _has_locks(shell: GameShell) -> bool:
    return _in_play(shell) and 1 in shell.controller.game.locks


def _may_jumble(shell: GameShell) -> bool:
    return _in_play(shell) and 0 in shell.controller.game.locks


def _has_differences(shell: GameShell) -> bool:
    return _shows_board(shell) and shell.controller.differences.exist


def _pause(shell: GameShell) -> None:
    shell.games.clock.paused = not shell.games.clock.paused


def _go_back(shell: GameShell) -> None:
    if shell.way_back and shell.way_back.callback:
        shell.way_back.callback()


def _move_cursor(shell: GameShell, right: int, down: int) -> None:
    shell.plays_by_keys = True
    shell.controller.move_cursor(right, down)


def _play(command: commands.Command) -> Callable[[GameShell], object]:
    return lambda shell: shell.games.active.play(command)


def _in_show(name: str, keys: str, run: Callable[[SolutionShow], object]) -> Action[GameShell]:
    return Action(name, keys, lambda shell: run(shell.controller.solution_show), _is_showing)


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
    Action("turn", "space", lambda s: s.controller.use_cursor(1), _in_play),
    Action("turn_back", "shift+space", lambda s: s.controller.use_cursor(-1), _in_play),
    Action("lock", "l", lambda s: s.controller.at_aim(s.controller.toggle_lock), _in_play),
    Action("hint", "h", lambda s: s.controller.hint(s.words), _may_ask, counts_once=True),
    Action("why", "w", lambda s: s.games.hinter.why(), _in_play),
    Action("check", "c", lambda s: s.games.hinter.check(), _may_ask, counts_once=True),
    Action("undo", "z ctrl+z", lambda s: s.controller.undo(), _can_undo),
    Action("redo", "y ctrl+y ctrl+shift+z", lambda s: s.controller.redo(), _can_redo),
    Action("pause", "p", _pause, lambda s: not s.controller.game.solved),
)
TOOLS = Actions[GameShell](
    *pane_actions(lambda s: s.controller.pane, _shows_board),
    Action("tools", "t", lambda s: s.toggle("tools")),
    Action("more_tools", "shift+t", lambda s: s.show(Destination.MORE_TOOLS)),
    Action("fold", "v", lambda s: s.toggle("folded")),
    Action("marks", "e", lambda s: s.controller.toggle_tool(Tool.MARKS), _in_play),
    Action("side_before", "a", lambda s: s.controller.aim.next_side(-1), _in_play),
    Action("side_after", "d", lambda s: s.controller.aim.next_side(1), _in_play),
    Action("mark_pipe", "i", lambda s: s.controller.mark_at_aim(True), _in_play),
    Action("mark_blank", "x", lambda s: s.controller.mark_at_aim(False), _in_play),
    Action("half_turn", "f", lambda s: s.controller.at_aim(s.controller.half_turn), _in_play),
    Action("source", "s", lambda s: s.controller.at_aim(s.controller.move_source), _in_play),
    *each_way("step_source", "ctrl+", lambda s, *way: s.controller.step_source(*way), _shows_board),
    Action("groups", "g", lambda s: s.toggle("group_colours"), _shows_board),
    Action("checkpoint", "k", _play(commands.SetCheckpoint()), _in_play),
    Action("return", "shift+k", _play(commands.ReturnToCheckpoint()), _is_guessing),
    Action("keep", "ctrl+k", _play(commands.KeepGuess()), _is_guessing),
    Action("unlock_all", "shift+l", lambda s: s.controller.aids.unlock_all(), _has_locks),
    Action("jumble", "j", lambda s: s.controller.aids.jumble(), _may_jumble),
    Action("differences", "shift+d", lambda s: s.controller.differences.toggle(), _has_differences),
    Action("withdraw", "u", lambda s: s.games.hinter.withdraw_mistakes(), _in_play),
    Action("rewind", "r", lambda s: s.games.hinter.rewind(), _in_play),
)
AT_THE_BOARD = Actions[GameShell](
    # These come first, because they borrow keys that mean something else at other times.
    CANCEL,
    Action("continue", "p space enter", _pause, lambda s: s.games.clock.paused),
    *SHOWING.all,
    Action("dismiss", "escape", lambda s: s.games.hinter.dismiss(), _is_answering),
    Action("done", "escape", lambda s: s.controller.toggle_tool(Tool.TURN), _holds_a_tool),
    Action("way_back", "escape", _go_back, lambda s: bool(s.way_back)),
    Action("unfold", "v", lambda s: s.toggle("folded"), lambda s: s.settings.folded),
    Action("back", "shift+w", lambda s: s.games.hinter.why(-1), _in_play),
    *PLAYING.all,
    *TOOLS.all,
    *AT_HOME_AND_THE_BOARD.all,
)
# fmt: on

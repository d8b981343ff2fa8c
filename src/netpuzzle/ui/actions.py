"""Every named action of the window. Keys, buttons, tooltips and Help's key list all come from here.

An action's label is `action.NAME` in the catalogues. Where two rows share a key, the first that is
available takes it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.core import commands
from netpuzzle.play.solution_show import SolutionShow
from netpuzzle.ui import when
from netpuzzle.ui.board.input.tool import Tool
from netpuzzle.ui.context import AppContext, Destination, Scope
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.keys import chord_label
from netpuzzle.ui.kit.widgets import Button

ZOOM_A_KEY = 1.4
MAIN = Scope.HOME | Scope.PLAY
MAIN_AND_MENU = MAIN | Scope.MENU
ANYWHERE = MAIN_AND_MENU | Scope.OTHER
EVEN_THE_EDITOR = ANYWHERE | Scope.EDITOR

Run = Callable[[AppContext], object]


class Topic(Enum):
    """The list of keys in Help that an action belongs to."""

    PLAYING = auto()
    GETTING_ABOUT = auto()
    TOOLS = auto()
    SOLUTION = auto()


@dataclass(frozen=True)
class Action:
    name: str
    keys: str  # Chords between spaces. The first is the one that a tooltip shows.
    run: Run
    topic: Topic | None = None
    scope: Scope = Scope.PLAY
    is_available: Callable[[AppContext], bool] = lambda _: True


def _pause(context: AppContext) -> None:
    context.games.clock.paused = not context.games.clock.paused


def _go_back(context: AppContext) -> None:
    if context.way_back and context.way_back.callback:
        context.way_back.callback()


def _new(context: AppContext) -> None:
    context.games.new()
    context.sheets.clear()


def _choose_size(difficulty: str, context: AppContext) -> None:
    context.games.choose_difficulty(difficulty)


def _move_cursor(context: AppContext, way: tuple[int, int]) -> None:
    context.plays_by_keys = True
    context.controller.move_cursor(*way)


def _go_to(place: Destination) -> Run:
    return lambda context: context.show(place)


def _play(command: commands.Command) -> Run:
    return lambda context: context.games.active.play(command)


def _each_way(name: str, held: str, run: Callable[..., object], topic: Topic) -> Iterator[Action]:
    for arrow, way in ARROWS.items():
        yield Action(
            name, held + arrow, partial(run, way=way), topic, is_available=when.shows_board
        )


def _on_board(name: str, keys: str, run: Run, topic: Topic | None) -> Action:
    return Action(name, keys, run, topic, is_available=when.in_play)


def _in_show(name: str, keys: str, run: Callable[[SolutionShow], object]) -> Action:
    def run_on_show(context: AppContext) -> None:
        run(context.controller.solution_show)

    return Action(name, keys, run_on_show, Topic.SOLUTION, is_available=when.is_showing)


PLAYING, ABOUT, TOOLS = Topic.PLAYING, Topic.GETTING_ABOUT, Topic.TOOLS
# fmt: off
ACTIONS = (
    # These come first, because they borrow keys that mean something else at other times.
    Action("cancel", "escape", AppContext.cancel_work, None, EVEN_THE_EDITOR,
           lambda c: bool(c.games.jobs.awaited)),
    Action("continue", "p space enter", _pause, is_available=lambda c: c.games.clock.paused),
    _in_show("show_pause", "space", SolutionShow.toggle_pause),
    _in_show("show_step", "right h", SolutionShow.step),
    _in_show("show_faster", "up", lambda show: show.change_speed(1)),
    _in_show("show_slower", "down", lambda show: show.change_speed(-1)),
    _in_show("show_end", "end", SolutionShow.finish),
    Action("dismiss", "escape", lambda c: c.games.hinter.dismiss(), is_available=when.is_answering),
    Action("done", "escape", lambda c: c.controller.toggle_tool(Tool.TURN),
           is_available=when.holds_a_tool),
    Action("way_back", "escape", _go_back, is_available=lambda c: bool(c.way_back)),

    *_each_way("cursor", "", _move_cursor, PLAYING),
    _on_board("turn", "space", lambda c: c.controller.use_cursor(1), PLAYING),
    _on_board("turn_back", "shift+space", lambda c: c.controller.use_cursor(-1), PLAYING),
    _on_board("lock", "l", lambda c: c.controller.at_aim(c.controller.toggle_lock), PLAYING),
    Action("hint", "h", lambda c: c.controller.hint(c.words), PLAYING, is_available=when.may_ask),
    _on_board("why", "w", lambda c: c.games.hinter.why(), PLAYING),
    _on_board("back", "shift+w", lambda c: c.games.hinter.why(-1), None),
    Action("check", "c", lambda c: c.games.hinter.check(), PLAYING, is_available=when.may_ask),
    Action("undo", "z ctrl+z", lambda c: c.controller.undo(), PLAYING, MAIN, when.can_undo),
    Action("redo", "y ctrl+y ctrl+shift+z", lambda c: c.controller.redo(), PLAYING,
           is_available=when.can_redo),
    Action("pause", "p", _pause, PLAYING, is_available=lambda c: not c.controller.game.solved),

    Action("new", "n", _new, ABOUT, MAIN_AND_MENU),
    *(Action("size", str(number), partial(_choose_size, name), ABOUT, MAIN)
      for number, name in enumerate(DIFFICULTIES, 1)),
    Action("home", "home", AppContext.go_home, ABOUT, MAIN_AND_MENU),
    Action("menu", "escape", _go_to(Destination.MENU), ABOUT, MAIN),
    Action("more_boards", "b", _go_to(Destination.MORE_BOARDS), ABOUT, MAIN_AND_MENU),
    Action("phone", "m", _go_to(Destination.PHONE), ABOUT, MAIN_AND_MENU),
    Action("help", "f1", _go_to(Destination.HELP), ABOUT, MAIN_AND_MENU),
    Action("open", "ctrl+o", _go_to(Destination.OPEN), ABOUT, MAIN_AND_MENU),
    Action("paste", "ctrl+v", AppContext.paste, ABOUT, ANYWHERE),
    Action("copy_code", "ctrl+c", AppContext.copy_code, ABOUT, ANYWHERE),
    Action("copy_position", "ctrl+shift+c", AppContext.copy_position, ABOUT, ANYWHERE),
    Action("full_screen", "f11", lambda c: c.toggle("full_screen"), ABOUT, EVEN_THE_EDITOR),
    Action("quit", "ctrl+q", AppContext.quit, ABOUT, EVEN_THE_EDITOR),
    Action("daily", "", _go_to(Destination.DAILY)),
    Action("learn", "", _go_to(Destination.LEARN)),
    Action("records", "", _go_to(Destination.RECORDS)),
    Action("settings", "", _go_to(Destination.SETTINGS)),
    Action("share", "", _go_to(Destination.SHARE)),
    Action("solution", "", _go_to(Destination.SOLUTION), is_available=when.may_be_shown),
    Action("restart", "", lambda c: c.then_play(c.games.restart)(),
           is_available=lambda c: c.controller.game.done > c.controller.game.given),

    Action("zoom_in", "+", lambda c: c.controller.pane.zoom(ZOOM_A_KEY), TOOLS,
           is_available=when.shows_board),
    Action("zoom_out", "-", lambda c: c.controller.pane.zoom(1 / ZOOM_A_KEY), TOOLS,
           is_available=when.shows_board),
    Action("fit", "0", lambda c: c.controller.camera.fit(), TOOLS, is_available=when.shows_board),
    *_each_way("pan", "shift+", lambda c, way: c.controller.camera.step(*way), TOOLS),
    Action("tools", "t", lambda c: c.toggle("tools"), TOOLS),
    Action("more_tools", "shift+t", _go_to(Destination.MORE_TOOLS), TOOLS),
    Action("unfold", "v", lambda c: c.toggle("folded"), is_available=lambda c: c.settings.folded),
    Action("fold", "v", lambda c: c.toggle("folded"), TOOLS),
    _on_board("marks", "e", lambda c: c.controller.toggle_tool(Tool.MARKS), TOOLS),
    _on_board("side_before", "a", lambda c: c.controller.aim.next_side(-1), TOOLS),
    _on_board("side_after", "d", lambda c: c.controller.aim.next_side(1), TOOLS),
    _on_board("mark_pipe", "i", lambda c: c.controller.mark_at_aim(True), TOOLS),
    _on_board("mark_blank", "x", lambda c: c.controller.mark_at_aim(False), TOOLS),
    _on_board("half_turn", "f", lambda c: c.controller.at_aim(c.controller.half_turn), TOOLS),
    _on_board("source", "s", lambda c: c.controller.at_aim(c.controller.move_source), TOOLS),
    *_each_way("step_source", "ctrl+", lambda c, way: c.controller.step_source(*way), TOOLS),
    Action("groups", "g", lambda c: c.toggle("group_colours"), TOOLS,
           is_available=when.shows_board),
    _on_board("checkpoint", "k", _play(commands.SetCheckpoint()), TOOLS),
    Action("return", "shift+k", _play(commands.ReturnToCheckpoint()), TOOLS,
           is_available=when.is_guessing),
    Action("keep", "ctrl+k", _play(commands.KeepGuess()), TOOLS, is_available=when.is_guessing),
    Action("unlock_all", "shift+l", lambda c: c.controller.aids.unlock_all(), TOOLS,
           is_available=when.has_locks),
    Action("jumble", "j", lambda c: c.controller.aids.jumble(), TOOLS,
           is_available=when.may_jumble),
    Action("differences", "shift+d", lambda c: c.controller.differences.toggle(), TOOLS,
           is_available=when.has_differences),
    _on_board("withdraw", "u", lambda c: c.games.hinter.withdraw_mistakes(), TOOLS),
    _on_board("rewind", "r", lambda c: c.games.hinter.rewind(), TOOLS),
)
# fmt: on
_BY_NAME = {action.name: action for action in ACTIONS}


def callback_on_key(context: AppContext, chord: str, scope: Scope) -> Callback | None:
    for action in ACTIONS:
        if chord in action.keys.split() and scope in action.scope and action.is_available(context):
            return partial(action.run, context)
    return None


def action_button(context: AppContext, name: str, primary: bool = False) -> Button:
    """Make an action's button. It is disabled while the action is not available."""
    action = _BY_NAME[name]
    callback = partial(action.run, context) if action.is_available(context) else None
    return context.button(name, callback, chord_label(action.keys.partition(" ")[0]), primary)


def key_list(topic: Topic) -> dict[str, list[str]]:
    """Return the chords of a topic's actions, by name."""
    chords: dict[str, list[str]] = {}
    for action in ACTIONS:
        if action.topic is topic:
            chords.setdefault(action.name, []).extend(action.keys.split())
    return chords

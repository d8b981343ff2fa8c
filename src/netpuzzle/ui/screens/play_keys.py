"""Every key of the play screen. Its buttons take their commands from here too."""

from functools import partial

from netpuzzle.core.grid import NOWHERE
from netpuzzle.play.commands import (
    KeepGuess,
    ReturnToCheckpoint,
    SetCheckpoint,
)
from netpuzzle.ui.board.input.controller import BoardController, Tool
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.controls import Command
from netpuzzle.ui.screens.common import shared_keys

ZOOM_A_KEY = 1.4


def play_keys(context: AppContext) -> dict[str, Command]:
    controller, hinter = context.controller, context.controller.hinter
    pause = partial(setattr, context.games.clock, "paused", not context.games.clock.paused)
    keys = shared_keys(context) | {
        "p": pause,
        "t": partial(context.toggle, "tools"),
        "v": partial(context.toggle, "folded"),
    }
    if context.games.clock.paused:
        return keys | {"space": pause, "enter": pause}
    if context.games.awaits_first_board:
        return keys
    if hinter.open_hint or hinter.has_mistakes:
        keys["escape"] = hinter.dismiss
    elif controller.tool is not Tool.TURN:
        keys["escape"] = partial(controller.toggle_tool, Tool.TURN)
    return {
        **keys,
        **_moving(controller),
        **_tools(context),
        "space": partial(controller.use_cursor, 1),
        "shift+space": partial(controller.use_cursor, -1),
        "l": partial(controller.at_aim, controller.toggle_lock),
        "h": partial(controller.hint, context.words),
        "w": hinter.why,
        "shift+w": partial(hinter.why, -1),
        "c": hinter.check,
        "u": hinter.withdraw_mistakes,
        "r": hinter.rewind,
        **dict.fromkeys(("z", "ctrl+z"), controller.undo),
        **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), controller.redo),
    }


def _moving(controller: BoardController) -> dict[str, Command]:
    keys: dict[str, Command] = {
        "+": partial(_zoom, controller, ZOOM_A_KEY),
        "-": partial(_zoom, controller, 1 / ZOOM_A_KEY),
        "0": controller.camera.fit,
    }
    for name, way in ARROWS.items():
        keys[name] = partial(controller.aim.move_cursor, *way)
        keys[f"shift+{name}"] = partial(controller.camera.step, *way)
        keys[f"ctrl+{name}"] = partial(controller.step_source, *way)
    return keys


def _tools(context: AppContext) -> dict[str, Command]:
    controller, play = context.controller, context.controller.active.play
    return {
        "e": partial(controller.toggle_tool, Tool.MARKS),
        "i": partial(controller.mark_at_aim, True),
        "x": partial(controller.mark_at_aim, False),
        "a": partial(controller.aim.next_side, -1),
        "d": partial(controller.aim.next_side, 1),
        "f": partial(controller.at_aim, controller.half_turn),
        "s": partial(controller.at_aim, controller.move_source),
        "g": partial(context.toggle, "group_colours"),
        "k": partial(play, SetCheckpoint()),
        "shift+k": partial(play, ReturnToCheckpoint()),
        "ctrl+k": partial(play, KeepGuess()),
    }


def _zoom(controller: BoardController, factor: float) -> None:
    aim, camera = controller.aim, controller.camera
    cursor = camera.nearest(aim.cursor).clamp(camera.view).center
    camera.zoom(factor, cursor if aim.hovered == NOWHERE else aim.pointer)

"""Every named action of the editor. Its keys, buttons, tooltips and key list all come from here.

An action's label is `editor.action.NAME` in the catalogues.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from netpuzzle import codes
from netpuzzle.play.editor.editor import GRADES, Editor
from netpuzzle.play.editor.strokes import Tool
from netpuzzle.play.editor.verdict import State
from netpuzzle.ui.actions import ZOOM_A_KEY
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.editor.hand_on import HandOnSheet
from netpuzzle.ui.editor.icons import ICONS
from netpuzzle.ui.editor.pen import Pen
from netpuzzle.ui.editor.sheets import DraftLabelsSheet, KeysSheet
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.keys import chord_label
from netpuzzle.ui.kit.widgets import Button

T = TypeVar("T")


@dataclass(frozen=True)
class Workshop:
    """This is all that the editor's actions work on."""

    context: AppContext
    editor: Editor
    pen: Pen


@dataclass(frozen=True)
class Action:
    name: str
    keys: str  # Chords between spaces. The first is the one that a tooltip shows.
    run: Callable[[Workshop], object]
    is_available: Callable[[Editor], bool] = lambda _: True


def _is_sound(editor: Editor) -> bool:
    return editor.state is State.SOUND


def _can_fill(editor: Editor) -> bool:
    """A large draft may be filled before its verdict is in. Fill then finds a split for itself."""
    return sum(editor.draft.shape) > 1 and editor.state is not State.SPLIT


def _is_in_doubt(editor: Editor) -> bool:
    return editor.state in (State.AMBIGUOUS, State.UNDECIDED)


def _after(choice: T, choices: list[T]) -> T:
    return choices[(choices.index(choice) + 1) % len(choices)]


def _next_mirror(shop: Workshop) -> None:
    shop.editor.choose_mirror(_after(shop.editor.mirror, shop.editor.mirrors))


def _next_grade(shop: Workshop) -> None:
    shop.editor.grade = _after(shop.editor.grade, list(GRADES))


def _choose_tool(tool: Tool, shop: Workshop) -> None:
    shop.editor.choose_tool(tool)


def _zoom(factor: float, shop: Workshop) -> None:
    camera, pen = shop.pen.camera, shop.pen
    camera.zoom(factor, camera.centre(pen.cursor.cell) if pen.shows_cursor else camera.view.center)


def _test_play(shop: Workshop) -> None:
    context, screens = shop.context, shop.context.sheets.copy()

    def come_back() -> None:
        context.sheets[:] = screens

    back = Button("back_to_editor", context.words("editor.back_to_editor"), come_back)
    context.play_with_way_back(shop.editor.hand_on(), back)


def _copy(shop: Workshop) -> None:
    shop.context.copy(codes.game_id(shop.editor.hand_on()))


def _close(shop: Workshop) -> None:
    shop.context.games.jobs.cancel()
    shop.context.sheets.pop()


def _show_keys(shop: Workshop) -> None:
    chords: dict[str, list[str]] = {}
    for action in ACTIONS:
        chords.setdefault(action.name, []).append(action.keys.split()[0])
    shop.context.lay_over(KeysSheet(shop.context, chords))


def _each_way(name: str, held: str, run: Callable[..., object]) -> Iterator[Action]:
    for arrow, way in ARROWS.items():
        yield Action(name, held + arrow, partial(run, way=way))


ACTIONS = (
    *_each_way("cursor", "", lambda shop, way: shop.pen.move_cursor(*way)),
    *_each_way("drag", "shift+", lambda shop, way: shop.pen.drag_cursor(*way)),
    Action("use", "space", lambda shop: shop.pen.use_cursor()),
    Action("side", "a", lambda shop: shop.pen.aim_at_next_side(-1)),
    Action("side", "d", lambda shop: shop.pen.aim_at_next_side(1)),
    Action("erase", "delete backspace", lambda shop: shop.pen.use_cursor(erases=True)),
    *(Action(tool, str(key), partial(_choose_tool, tool)) for key, tool in enumerate(Tool, 1)),
    Action("mirror", "m", _next_mirror),
    Action("wrap", "w", lambda shop: shop.editor.toggle_wrap()),
    Action("grade", "g", _next_grade),
    Action("fill", "f", lambda shop: shop.editor.fill(), _can_fill),
    Action("unique", "u", lambda shop: shop.editor.make_unique(), _is_in_doubt),
    Action("clear", "c", lambda shop: shop.editor.clear_pipes(), lambda e: any(e.draft.pipes)),
    Action("undo", "z ctrl+z", lambda shop: shop.editor.undo(), lambda e: e.can_undo),
    Action("redo", "y ctrl+y ctrl+shift+z", lambda shop: shop.editor.redo(), lambda e: e.can_redo),
    Action(
        "labels",
        "t",
        lambda shop: shop.context.lay_over(DraftLabelsSheet(shop.context, shop.editor)),
    ),
    Action("test", "p", _test_play, _is_sound),
    Action(
        "share",
        "s",
        lambda shop: shop.context.lay_over(HandOnSheet(shop.context, shop.editor)),
        _is_sound,
    ),
    Action("copy", "ctrl+c", _copy, _is_sound),
    Action("zoom", "+", partial(_zoom, ZOOM_A_KEY)),
    Action("zoom", "-", partial(_zoom, 1 / ZOOM_A_KEY)),
    Action("fit", "0", lambda shop: shop.pen.camera.fit()),
    *_each_way("pan", "ctrl+", lambda shop, way: shop.pen.camera.step(*way)),
    Action("keys", "f1", _show_keys),
    Action("close", "escape", _close),
)
_BY_NAME = {action.name: action for action in ACTIONS}


def action_on_key(chord: str) -> Action | None:
    return next((action for action in ACTIONS if chord in action.keys.split()), None)


def callback_of(shop: Workshop, action: Action) -> Callback | None:
    return partial(action.run, shop) if action.is_available(shop.editor) else None


def action_button(shop: Workshop, name: str, primary: bool = False) -> Button:
    """Make an action's button. It is disabled while the action is not available."""
    action, label = _BY_NAME[name], shop.context.words(f"editor.action.{name}")
    key = chord_label(action.keys.split()[0])
    return Button(name, label, callback_of(shop, action), "", primary, key, ICONS.get(name))

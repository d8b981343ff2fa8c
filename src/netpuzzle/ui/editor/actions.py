"""Every named action of the editor. Its keys, buttons, tooltips and key list all come from here.

An action's label is `editor.action.NAME` in the catalogues.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from netpuzzle import codes
from netpuzzle.play.editor.editor import GRADES, Editor
from netpuzzle.play.editor.strokes import Brush
from netpuzzle.play.editor.verdict import State
from netpuzzle.ui.board.pane import Pane
from netpuzzle.ui.editor.pen import Pen
from netpuzzle.ui.editor.sheets import DraftLabelsSheet, DraftShareSheet, KeysSheet
from netpuzzle.ui.kit.icons import drawn, icon
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.keys import Action, Actions, each_way, pane_actions
from netpuzzle.ui.shell.shell import Shell

_UPRIGHT, _LEVEL = [-9j, 9j], [-9 + 0j, 9 + 0j]
_LEFT_WING = [-4 - 5j, -4 + 5j, -9 + 5j, -4 - 5j]
_RIGHT_WING = [4 - 5j, 4 + 5j, 9 + 5j, 4 - 5j]
_BLADE = [-3 - 1j, -3 - 9j, -9 - 1j, -3 - 1j]

ICONS = {
    "left_right": drawn([_UPRIGHT, _LEFT_WING, _RIGHT_WING], []),
    "four_ways": drawn([_UPRIGHT, _LEVEL], [(x + y, 2.2) for x in (-6, 6) for y in (-6j, 6j)]),
    "half_turn": drawn([_BLADE, [-point for point in _BLADE]], [(0, 1.6)]),
    "wrap": drawn(
        [
            [-5 - 8j, 5 - 8j],
            [-5 + 8j, 5 + 8j],
            _LEVEL,
            [-5.5 - 3.5j, -9, -5.5 + 3.5j],
            [5.5 - 3.5j, 9, 5.5 + 3.5j],
        ],
        [],
    ),
    "clear": drawn(
        [[-4 + 8j, -9 + 3j, 2 - 8j, 9 - 1j, 0 + 8j], [-4 + 8j, 8 + 8j], [-4 - 2j, 3 + 5j]], []
    ),
    "labels": icon("tools"),
    "keys": icon("help"),
    "close": icon("back"),
    "undo": icon("undo"),
    "redo": icon("redo"),
}
T = TypeVar("T")


@dataclass(frozen=True)
class Workshop:
    """This is all that the editor's actions work on."""

    shell: Shell
    editor: Editor
    pen: Pen
    close: Callable[[], None]


def _is_sound(shop: Workshop) -> bool:
    return shop.editor.state is State.SOUND


def _can_fill(shop: Workshop) -> bool:
    """A large draft may be filled before its verdict is in. Fill then finds a split for itself."""
    return sum(shop.editor.draft.shape) > 1 and shop.editor.state is not State.SPLIT


def _is_in_doubt(shop: Workshop) -> bool:
    return shop.editor.state in (State.AMBIGUOUS, State.UNDECIDED)


def _after(choice: T, choices: list[T]) -> T:
    return choices[(choices.index(choice) + 1) % len(choices)]


def _next_mirror(shop: Workshop) -> None:
    shop.editor.choose_mirror(_after(shop.editor.mirror, shop.editor.mirrors))


def _next_grade(shop: Workshop) -> None:
    shop.editor.grade = _after(shop.editor.grade, list(GRADES))


def _choose_tool(tool: Brush, shop: Workshop) -> None:
    shop.editor.choose_tool(tool)


def _pane_of(shop: Workshop) -> Pane:
    return shop.pen.pane


def _move_cursor(shop: Workshop, right: int, down: int) -> None:
    shop.pen.move_cursor(right, down)


def _drag_cursor(shop: Workshop, right: int, down: int) -> None:
    shop.pen.drag_cursor(right, down)


def _test_play(shop: Workshop) -> None:
    back = Button("back_to_editor", shop.shell.words("editor.back_to_editor"), None)
    shop.shell.try_out(shop.editor.hand_on(), back)


def _copy(shop: Workshop) -> None:
    shop.shell.copy(codes.game_id(shop.editor.hand_on()))


def _close(shop: Workshop) -> None:
    shop.shell.games.jobs.cancel()
    shop.close()


def _show_keys(shop: Workshop) -> None:
    shop.shell.stack.open(KeysSheet(shop.shell, KEYS.key_rows(shop.shell.words)))


# fmt: off
KEYS = Actions[Workshop](
    *each_way("cursor", "", _move_cursor),
    *each_way("drag", "shift+", _drag_cursor),
    Action("use", "space", lambda shop: shop.pen.use_cursor()),
    Action("side", "a", lambda shop: shop.pen.aim.next_side(-1)),
    Action("side", "d", lambda shop: shop.pen.aim.next_side(1)),
    Action("erase", "delete backspace", lambda shop: shop.pen.use_cursor(erases=True)),
    *(Action(tool, str(key), partial(_choose_tool, tool)) for key, tool in enumerate(Brush, 1)),
    Action("mirror", "m", _next_mirror),
    Action("wrap", "w", lambda shop: shop.editor.toggle_wrap()),
    Action("grade", "g", _next_grade),
    Action("fill", "f", lambda shop: shop.editor.fill(), _can_fill),
    Action("unique", "u", lambda shop: shop.editor.make_unique(), _is_in_doubt),
    Action("clear", "c", lambda shop: shop.editor.clear_pipes(),
           lambda shop: any(shop.editor.draft.pipes)),
    Action("undo", "z ctrl+z", lambda shop: shop.editor.undo(), lambda shop: shop.editor.can_undo),
    Action("redo", "y ctrl+y ctrl+shift+z", lambda shop: shop.editor.redo(),
           lambda shop: shop.editor.can_redo),
    Action("labels", "t", lambda shop: DraftLabelsSheet.show(shop.shell, shop.editor)),
    Action("test", "p", _test_play, _is_sound),
    Action("share", "s", lambda shop: DraftShareSheet.show(shop.shell, shop.editor), _is_sound),
    Action("copy", "ctrl+c", _copy, _is_sound),
    *pane_actions(_pane_of, pans_with="ctrl+"),
    Action("keys", "f1", _show_keys),
    Action("close", "escape", _close),
    prefix="editor.action.",
)
# fmt: on


def action_button(shop: Workshop, name: str, primary: bool = False) -> Button:
    return KEYS.button(shop, shop.shell.words, name, primary)._replace(icon=ICONS.get(name))

"""The editor's own icons, drawn as those of `ui/icons.py` are."""

from netpuzzle.ui.kit.icons import drawn, icon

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

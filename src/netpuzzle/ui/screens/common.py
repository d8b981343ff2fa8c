"""What Home and the play screen both show."""

from collections.abc import Callable

from pygame import Rect

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.ui.context import Shell
from netpuzzle.ui.icons import pictured
from netpuzzle.ui.kit.widgets import Option, Widgets


def draw_icons(shell: Shell, widgets: Widgets, row: Rect, names: str, align: int = 0) -> Rect:
    """Draw these actions' icons at the left of a row or, if `align` is 1, at its right.

    Returns what is left of the row.
    """
    pitch, count = row.height + widgets.px(2), len(names.split())
    overhang = widgets.px(6)  # It lines the pictures up with the row's edge.
    left = row.right - count * pitch + overhang if align else row.left - overhang
    for number, name in enumerate(names.split()):
        rect = Rect(left + number * pitch, row.top, row.height, row.height)
        is_on = name == "tools" and shell.settings.tools
        widgets.icon_button(rect, pictured(shell.action(name)), is_on)
    return Rect(
        row.left if align else left + count * pitch,
        row.top,
        row.w - count * pitch + overhang,
        row.h,
    )


def draw_sizes(
    shell: Shell,
    widgets: Widgets,
    rect: Rect,
    chosen: str | None,
    pick: Callable[[str], object],
    named: bool,
) -> None:
    games, words = shell.games, shell.words
    options = [
        Option(
            name, games.size_of(name).label, words(f"difficulty.{name}") if named else "", str(key)
        )
        for key, name in enumerate(DIFFICULTIES, 1)
    ]
    widgets.choice(rect, "difficulty", options, chosen, pick)

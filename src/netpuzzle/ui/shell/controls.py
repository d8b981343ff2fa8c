"""Controls that several screens show: a row of icons, the sizes, and a setting's switch."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.widgets import Button, Option, Widgets
from netpuzzle.ui.shell.shell import Shell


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


def draw_switch(shell: Shell, widgets: Widgets, rect: Rect, name: str) -> None:
    button = Button(name, shell.words(f"setting.{name}"), partial(shell.toggle, name))
    widgets.switch(rect, button, getattr(shell.settings, name))

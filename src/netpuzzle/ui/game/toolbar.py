"""The expert's tools as icons, and the bar that is left when the panel is folded away."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.tool import Tool
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.widgets import Button, Widgets


class Item(NamedTuple):
    button: Button
    on: bool = False


def open_bar(shell: GameShell) -> list[Item]:
    return [*_tools(shell), *_plain(shell, "more_tools", "fold")]


def folded_bar(shell: GameShell) -> list[Item]:
    asking = _plain(shell, "hint", "check") if shell.games.hints_allowed else []
    history = _plain(shell, "undo", "redo")
    return [
        *_plain(shell, "unfold"),
        *asking,
        *history,
        *_tools(shell),
        *_plain(shell, "menu"),
    ]


def draw_items(widgets: Widgets, rects: list[Rect], items: list[Item]) -> None:
    for rect, (button, on) in zip(rects, items, strict=True):
        widgets.icon_button(rect, pictured(button), on)


def _plain(shell: GameShell, *names: str) -> list[Item]:
    return [Item(shell.action(name)) for name in names]


def _tools(shell: GameShell) -> list[Item]:
    return [
        *(_mode(shell, tool) for tool in (Tool.MARKS, Tool.HALF_TURN, Tool.SOURCE)),
        Item(shell.action("groups"), shell.settings.group_colours),
        *_plain(shell, "checkpoint", "return", "keep"),
    ]


def _mode(shell: GameShell, tool: Tool) -> Item:
    """A key acts on the tile that is aimed at, whereas its button makes the next click do so."""
    button = shell.action(tool.name.lower())
    if button.callback:
        button = button._replace(callback=partial(shell.controller.toggle_tool, tool))
    return Item(button, shell.controller.tool is tool)

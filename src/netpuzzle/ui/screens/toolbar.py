"""The expert's tools as icons, and the bar that is left when the panel is folded away."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from netpuzzle.ui.board.input.tool import Tool
from netpuzzle.ui.game_actions import GameShell
from netpuzzle.ui.icons import pictured
from netpuzzle.ui.kit.widgets import Button, Widgets


class Item(NamedTuple):
    button: Button
    on: bool = False


def open_bar(context: GameShell) -> list[Item]:
    return [*_tools(context), *_plain(context, "more_tools", "fold")]


def folded_bar(context: GameShell) -> list[Item]:
    asking = _plain(context, "hint", "check") if context.games.hints_allowed else []
    history = _plain(context, "undo", "redo")
    return [
        *_plain(context, "unfold"),
        *asking,
        *history,
        *_tools(context),
        *_plain(context, "menu"),
    ]


def draw_items(widgets: Widgets, rects: list[Rect], items: list[Item]) -> None:
    for rect, (button, on) in zip(rects, items, strict=True):
        widgets.icon_button(rect, pictured(button), on)


def _plain(context: GameShell, *names: str) -> list[Item]:
    return [Item(context.action(name)) for name in names]


def _tools(context: GameShell) -> list[Item]:
    return [
        *(_mode(context, tool) for tool in (Tool.MARKS, Tool.HALF_TURN, Tool.SOURCE)),
        Item(context.action("groups"), context.settings.group_colours),
        *_plain(context, "checkpoint", "return", "keep"),
    ]


def _mode(context: GameShell, tool: Tool) -> Item:
    """A key acts on the tile that is aimed at, whereas its button makes the next click do so."""
    button = context.action(tool.name.lower())
    if button.callback:
        button = button._replace(callback=partial(context.controller.toggle_tool, tool))
    return Item(button, context.controller.tool is tool)

"""The expert's tools as small buttons, and the bar that is left when the panel is folded away."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from netpuzzle.ui.board.input.controller import Tool
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.icons import icon
from netpuzzle.ui.kit.controls import Command
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.screens.common import shared_keys


class Item(NamedTuple):
    button: Button
    on: bool = False


def tool_items(context: AppContext, keys: dict[str, Command]) -> list[Item]:
    controller, button = context.controller, context.button
    is_guessing = bool(controller.game.checkpoints)

    def mode(tool: Tool, key: str) -> Item:
        command = partial(controller.toggle_tool, tool) if key.lower() in keys else None
        return Item(button(tool.name.lower(), command, key), controller.tool is tool)

    return [
        mode(Tool.MARKS, "E"),
        mode(Tool.HALF_TURN, "F"),
        mode(Tool.SOURCE, "S"),
        Item(button("groups", keys.get("g"), "G"), context.settings.group_colours),
        Item(button("checkpoint", keys.get("k"), "K")),
        Item(button("return", keys.get("shift+k") if is_guessing else None, "Shift+K")),
        Item(button("keep", keys.get("ctrl+k") if is_guessing else None, "Ctrl+K")),
    ]


def open_bar(context: AppContext, keys: dict[str, Command]) -> list[Item]:
    return [*tool_items(context, keys), Item(context.button("fold", keys["v"], "V"))]


def folded_bar(context: AppContext, keys: dict[str, Command], main: list[Button]) -> list[Item]:
    kept = [Item(each) for each in main if each.name in ("hint", "check", "undo", "redo")]
    menu = context.button("menu", shared_keys(context)["escape"], "Esc")
    unfold = context.button("unfold", keys["v"], "V")
    return [Item(unfold), *kept, *tool_items(context, keys), Item(menu)]


def draw_items(widgets: Widgets, rects: list[Rect], items: list[Item]) -> None:
    for rect, (button, on) in zip(rects, items, strict=True):
        widgets.icon_button(rect, button, partial(icon, button.name), on)

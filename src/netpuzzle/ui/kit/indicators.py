"""Small pictures of state: a bar that fills, and chips."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from netpuzzle.ui.kit.canvas import SMALL, Canvas
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.theme import Colour, mix
from netpuzzle.ui.kit.widgets import Button, Icon, Widgets

CHIP, CHIP_GAP, CHIP_PADDING, CHIP_ICON = 28, 6, 11, 13


class Chip(NamedTuple):
    """A word in a pill. One with a colour is outlined in it; one with a callback can be pressed."""

    label: str
    colour: Colour | None = None
    icon: Icon | None = None
    name: str = ""
    callback: Callback | None = None


def draw_bar(canvas: Canvas, rect: Rect, share: float, colour: Colour | None = None) -> None:
    palette = canvas.palette
    canvas.rounded(rect, mix(palette.panel, palette.dead, 0.22), rect.height)
    if share > 0:
        filled = Rect(rect.topleft, (max(rect.height, rect.width * min(share, 1)), rect.height))
        canvas.rounded(filled, colour or palette.live, rect.height)


def chips_height(canvas: Canvas, chips: Sequence[Chip], width: int) -> int:
    return max((rect.bottom for rect in _places(canvas, chips, width)), default=0)


def draw_chips(widgets: Widgets, chips: Sequence[Chip], room: Rect) -> int:
    """Draw them from the top left of `room`, in as many rows as it takes. Returns the height."""
    for chip, rect in zip(chips, _places(widgets.canvas, chips, room.width), strict=True):
        _draw_chip(widgets, chip, rect.move(room.topleft))
    return chips_height(widgets.canvas, chips, room.width)


def _places(canvas: Canvas, chips: Sequence[Chip], width: int) -> list[Rect]:
    places, x, y, px = [], 0, 0, canvas.px
    for chip in chips:
        length = canvas.width(chip.label, SMALL) + 2 * px(CHIP_PADDING)
        length += px(CHIP_ICON + 4) if chip.icon else 0
        if x and x + length > width:
            x, y = 0, y + px(CHIP + CHIP_GAP)
        places.append(Rect(x, y, min(length, width), px(CHIP)))
        x += length + px(CHIP_GAP)
    return places


def _draw_chip(widgets: Widgets, chip: Chip, rect: Rect) -> None:
    canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
    hovered = chip.callback and widgets.register(rect, Button(chip.name, chip.label, chip.callback))
    if hovered or not chip.colour:
        canvas.rounded(rect, mix(palette.panel, palette.dead, 0.36 if hovered else 0.18), rect.h)
    if chip.colour:
        canvas.rounded(rect, chip.colour, rect.height, line=px(1.2))
    ink, inner = chip.colour or palette.text, rect.inflate(-2 * px(CHIP_PADDING), 0)
    if chip.icon:
        canvas.stamp(
            chip.icon(px(CHIP_ICON), ink), (inner.left + px(CHIP_ICON) // 2, inner.centery)
        )
    canvas.text(chip.label, SMALL, ink, inner, align=1)

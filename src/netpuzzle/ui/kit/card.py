"""A message with its buttons: the card beside the board, or a toast on other screens."""

import time
from typing import NamedTuple

from pygame import Rect

from netpuzzle.ui.kit.canvas import BODY, HEADING, SMALL, STRONG, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.theme import Colour, mix
from netpuzzle.ui.kit.widgets import GAP, Button, Widgets

PADDING, BUTTON, ROW, BAR = 14, 34, 26, 14
TINY = Type(12.5)


class Card(NamedTuple):
    text: str
    title: str = ""
    colour: Colour | None = None  # The title has this colour.
    footnote: str = ""
    rows: tuple[tuple[str, str], ...] = ()  # Each is a label and its value.
    buttons: tuple[Button, ...] = ()
    busy: bool = False
    quiet: bool = False
    aside: str = ""  # It stands beside the title.
    topic: object = None  # Its owner may note here what it is about.
    grand: bool = False  # Its title is large, and in the colour of live pipe.
    icons: tuple[Button, ...] = ()  # They stand above the text, so they keep their place.


def card_height(widgets: Widgets, card: Card, width: int, style: Type = BODY) -> int:
    canvas, px = widgets.canvas, widgets.px
    inner = width - 2 * px(PADDING)
    title = card.title, HEADING if card.grand else STRONG, inner - _aside_width(widgets, card)
    height = sum(
        len(canvas.wrap(text, each, room)) * canvas.line_height(each) + px(4)
        for text, each, room in (title, (card.text, style, inner), (card.footnote, SMALL, inner))
        if text
    )
    extras = ROW * len(card.rows) + (BAR if card.busy else 0) + (2 if card.buttons else 0)
    extras += (BUTTON + 7) * len(_button_rows(widgets, card, width))
    extras += BUTTON + 4 if card.icons else 0
    return height + px(2 * PADDING - 4 + extras)


def draw_card(widgets: Widgets, card: Card, room: Rect) -> None:
    """Draw from the top of `room`. Long text gets smaller type, and at worst grows upwards."""
    canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
    styles = [Type(size) for size in (15, 14, 13, TINY.size)]
    fitting = (s for s in styles if card_height(widgets, card, room.width, s) <= room.height)
    style = next(fitting, styles[-1])
    rect = Rect(room.topleft, (room.width, card_height(widgets, card, room.width, style)))
    rect.bottom = min(rect.bottom, room.bottom)
    if not card.quiet:
        canvas.panel(rect)
    column = Column(widgets, rect.left + px(PADDING), rect.top + px(12), rect.w - 2 * px(PADDING))

    def block(text: str, style: Type, colour: Colour) -> None:
        if text:
            column.text(text, style, colour, gap=4)

    if card.icons:
        cells = widgets.split(column.row(BUTTON, gap=4), len(card.icons), gap=2)
        for cell, button in zip(cells, card.icons, strict=True):
            widgets.icon_button(cell, button)
    line = Rect(column.left, column.y, column.width, canvas.line_height(STRONG))
    canvas.text(card.aside, SMALL, palette.muted, line, align=1)
    column.width -= _aside_width(widgets, card)
    if card.grand:
        block(card.title, HEADING, palette.live)
    else:
        block(card.title, STRONG, card.colour or palette.text)
    column.width = line.width
    for label, value in card.rows:
        line = column.row(ROW - 1, gap=1)
        canvas.text(value, STRONG, palette.text, line, align=1)
        line.width -= canvas.width(value, STRONG) + px(6)
        canvas.text(label, SMALL, palette.muted, line)
    block(card.text, style, palette.muted if card.quiet else palette.text)
    block(card.footnote, SMALL, palette.muted)
    widgets.being_read = Rect(line.topleft, (line.width, column.y - line.top))
    if card.busy:
        _draw_progress(widgets, column.row(BAR - 1, gap=1).inflate(0, -px(BAR - 6)))
    for row in _button_rows(widgets, card, rect.width):
        column.space(5)
        widgets.buttons(
            column.row(BUTTON, gap=2), *row, face=mix(palette.panel, palette.dead, 0.16)
        )


def lay_card(column: Column, card: Card, bottom: int) -> None:
    """Draw a card in a column, above `bottom` if smaller type allows. Otherwise it runs on."""
    widgets, height = column.widgets, bottom - column.y
    if card_height(widgets, card, column.width, TINY) > height:
        height = card_height(widgets, card, column.width)
    draw_card(widgets, card, Rect(column.left, column.y, column.width, height))
    column.y += min(height, card_height(widgets, card, column.width))
    column.space(GAP)


def draw_toast(widgets: Widgets, card: Card, rect: Rect) -> None:
    """Draw a card that lies over other things."""
    px = widgets.px
    widgets.canvas.rounded(rect.inflate(2 * px(1), 2 * px(1)), widgets.palette.frame, px(11))
    draw_card(widgets, card._replace(quiet=False), rect)


def _aside_width(widgets: Widgets, card: Card) -> int:
    return widgets.canvas.width(card.aside, SMALL) + widgets.px(8) if card.aside else 0


def _button_rows(widgets: Widgets, card: Card, width: int) -> list[tuple[Button, ...]]:
    return widgets.rows_of(width - 2 * widgets.px(PADDING), *card.buttons)


def _draw_progress(widgets: Widgets, track: Rect) -> None:
    """Nobody can tell how long a search will take, so the bar shows life rather than a share."""
    widgets.canvas.rounded(track, widgets.palette.hover, track.height)
    swing = abs(time.perf_counter() % 1.6 / 0.8 - 1)
    runner = Rect(
        track.left + track.width * 0.7 * swing, track.top, track.width * 0.3, track.height
    )
    widgets.canvas.rounded(runner, widgets.palette.live, track.height)

"""Packs as cards with their progress: the first few in More boards, and all on a page."""

from functools import partial

from pygame import Rect

from netpuzzle.play.packs.pack import Pack
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import SMALL, STRONG
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.indicators import draw_bar
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.packs.outlines import draw_outline
from netpuzzle.ui.packs.page import PackPage
from netpuzzle.ui.screens.page import Page

CARD_HEIGHT, NARROWEST_CARD = 68, 220
FIRST_FEW = 4


def draw_packs(context: AppContext, column: Column) -> None:
    """Draw the latest packs, and the way to the others if there are any."""
    packs = context.shelf.packs
    heading = column.row(24, gap=4)
    column.canvas.text(context.words("pack.shelf"), SMALL, column.palette.muted, heading)
    if len(packs) > FIRST_FEW or context.shelf.deleted:
        button = context.button("all_packs", lambda: context.stack.open(ShelfPage(context)))
        column.widgets.link(heading, button, align=1, style=SMALL)
    _draw_cards(context, column, packs[:FIRST_FEW], "pack")


class ShelfPage(Page):
    title_key = "pack.shelf"

    def content(self, column: Column) -> None:
        context = self.context
        _draw_cards(context, column, context.shelf.packs, "pack")
        if context.shelf.deleted:
            column.heading(context.words("pack.deleted_ones"))
            _draw_cards(context, column, context.shelf.deleted, "deleted")


def _draw_cards(context: AppContext, column: Column, packs: list[Pack], name: str) -> None:
    abreast = 2 if column.width >= column.widgets.px(2 * NARROWEST_CARD) else 1
    for first in range(0, len(packs), abreast):
        cells = column.widgets.split(column.row(CARD_HEIGHT), abreast)
        for number, (cell, pack) in enumerate(zip(cells, packs[first:], strict=False), first + 1):
            _draw_card(context, column.widgets, cell, pack, f"{name}.{number}")


def _draw_card(context: AppContext, widgets: Widgets, cell: Rect, pack: Pack, name: str) -> None:
    canvas, palette, px, shelf = widgets.canvas, widgets.palette, widgets.px, context.shelf
    button = Button(name, pack.title(context.words), partial(PackPage.show, context, pack))
    widgets.card(cell, button)
    inner = cell.inflate(-2 * px(10), -2 * px(10))
    picture, following = Rect(inner.topleft, (inner.height, inner.height)), shelf.next_in(pack)
    shown = following.board if following else pack.boards[-1]
    draw_outline(canvas, picture, shown, is_solved=not following)
    column = Column(widgets, picture.right + px(12), inner.top, inner.w - picture.w - px(16))
    solved, total = shelf.count_solved(pack), len(pack.boards)
    canvas.text(button.label, STRONG, palette.text, column.row(19, gap=1))
    progress = context.words("pack.progress", solved=solved, total=total)
    canvas.text(progress, SMALL, palette.muted, column.row(18, gap=4))
    draw_bar(canvas, column.row(5), solved / total)
    if canvas.width(button.label, STRONG) > column.width:
        widgets.offer_tooltip(cell, button)

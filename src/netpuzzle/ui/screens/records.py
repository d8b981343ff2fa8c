"""The records, a block for each kind and size."""

from pygame import Rect

from netpuzzle import codes
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.storage.records import RECENT, Summary
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import BODY, SMALL, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.screens.page import Page
from netpuzzle.words.catalogue import clock_text
from netpuzzle.words.kinds import kind_text


class RecordsPage(Page):
    title_key = "action.records"
    width = 620
    arrows_scroll = True

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        records = self.games.store.records
        sizes = [codes.parse_size(text) for text in records.sizes()]
        sizes.sort(key=lambda size: ([*TILINGS].index(size.tiling), size[2:], size[:2]))
        self._summaries = [(size, records.summary(str(size))) for size in sizes]

    def content(self, column: Column) -> None:
        words, px = self.context.words, column.widgets.px
        for size, summary in self._summaries:
            block = column.row(168)
            if block.colliderect(column.canvas.surface.get_clip()):
                column.canvas.panel(block)
                inner = Column(
                    column.widgets, block.left + px(16), block.top + px(10), block.w - px(32)
                )
                self._draw_summary(inner, kind_text(size, words), summary)
        about = "records.about" if self._summaries else "records.none"
        column.text(words(about), SMALL if self._summaries else BODY, column.palette.muted)

    def _draw_summary(self, column: Column, name: str, summary: Summary) -> None:
        words, widgets, palette = self.context.words, column.widgets, column.palette
        title = column.row(26, gap=4)
        style = Type(17, bold=True)
        fits = column.canvas.width(name, style) <= title.width
        column.canvas.text(name, style if fits else SMALL, palette.live, title)
        figures = {
            "solved": str(summary.solved),
            "best": "—" if summary.best is None else clock_text(summary.best),
            "median": clock_text(summary.median),
            "economy": f"{max(0, summary.turns_per_fewest - 1):.0%}",
        }
        cells = widgets.split(column.row(48), len(figures))
        for cell, (key, value) in zip(cells, figures.items(), strict=True):
            widgets.figure(cell, value, words(f"records.{key}"), size=21)
        _draw_chart(widgets, column.row(58), summary)


def _draw_chart(widgets: Widgets, rect: Rect, summary: Summary) -> None:
    """Draw the recent times, oldest first. A game that could set no best time is hollow."""
    canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
    longest = max(1, *(seconds for seconds, _ in summary.recent))
    axis = Rect(rect.right - px(60), rect.top, px(60), px(14))
    canvas.text(clock_text(longest), SMALL, palette.muted, axis, align=1)
    pitch = (rect.width - axis.width) // RECENT
    for number, (seconds, ranked) in enumerate(summary.recent):
        height = max(px(5), round((rect.height - px(3)) * seconds / longest))
        bar = Rect(rect.left + number * pitch, rect.bottom - px(3) - height, pitch - px(4), height)
        if ranked:
            canvas.rounded(bar, palette.live, px(3))
        else:
            canvas.rounded(bar, palette.dead, px(3), line=px(1.5))
    canvas.fill(Rect(rect.left, rect.bottom - px(1), rect.width, px(1)), palette.frame)

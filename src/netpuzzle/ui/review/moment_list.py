"""The panel of a review: a card for each moment, of which one may be open."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.play.review.insights import Insight
from netpuzzle.play.review.review import Review
from netpuzzle.play.review.telling import (
    advice,
    habit,
    headline,
    pages_of,
    step_name,
    summary,
    without_moments,
)
from netpuzzle.storage.records import Record
from netpuzzle.ui.kit.canvas import SMALL, STRONG
from netpuzzle.ui.kit.card import Card, lay_card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Controls
from netpuzzle.ui.kit.theme import mix
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.catalogue import Words, clock_text
from netpuzzle.words.pages import Page, Pager

PADDING, BUTTON = 14, 34


class MomentList:
    """A mistake opens with its reason. A pause keeps that for "Why?", so that it can be tried."""

    def __init__(
        self,
        shell: Shell,
        record: Record,
        review: Review,
        show: Callable[[Insight, Cell], object],
    ) -> None:
        self._shell, self._record, self._review, self._show = shell, record, review, show
        self.chosen: Insight | None = None
        self._pager: Pager | None = None
        self.open_card = Rect()  # The chosen card was last drawn here.

    @property
    def evidence(self) -> Evidence | None:
        """This is None until a reason is open."""
        pager = self._pager
        return pager.marks if pager and pager.page(self._shell.words).text else None

    def choose(self, insight: Insight) -> None:
        def write(words: Words) -> list[Page]:
            cover = [Page("", "", Evidence(insight.cell))] if insight.moment.is_pause else []
            return cover + pages_of(insight, self._review, words)

        self.chosen, self._pager = insight, Pager(write, self._shell.words)
        self._show(insight, self._pager.marks.target)

    def choose_next(self, by: int) -> None:
        insights = self._review.insights
        if self.chosen:
            self.choose(insights[(insights.index(self.chosen) + by) % len(insights)])
        elif insights:
            self.choose(insights[0 if by > 0 else -1])

    def close(self) -> None:
        self.chosen = self._pager = None

    def why(self, by: int = 1) -> None:
        if self.chosen and self._pager:
            self._pager.step(by)
            self._show(self.chosen, self._pager.marks.target)

    def draw(self, column: Column) -> None:
        words, palette = self._shell.words, column.palette
        column.text(summary(self._record, self._review, words), SMALL, palette.muted, gap=10)
        if not self._review.insights:
            title, text = without_moments(self._review, words)
            lay_card(column, Card(text, title, palette.live), bottom=column.y)
        for number, insight in enumerate(self._review.insights, 1):
            self._draw_card(column, number, insight)
        if found := habit(self._review, self._shell.settings, words):
            title, text = found
            lay_card(column, Card(text, title), bottom=column.y)

    def _draw_card(self, column: Column, number: int, insight: Insight) -> None:
        widgets, canvas, px = column.widgets, column.canvas, column.canvas.px
        left, width = column.left + px(PADDING), column.width - 2 * px(PADDING)
        measured = Column(Widgets(canvas, Controls()), left, 0, width)
        with canvas.clipped(Rect()):
            self._fill_card(measured, insight)
        rect = Rect(column.left, column.y, column.width, measured.y)
        widgets.card(rect, Button(f"moment.{number}", "", partial(self.choose, insight)))
        if insight is self.chosen:
            colour = column.palette.hint if insight.moment.is_pause else column.palette.warning
            self.open_card = rect
            canvas.panel(rect)
            canvas.rounded(rect, colour, px(10), line=px(1.6))
        self._fill_card(Column(widgets, left, rect.top, width), insight)
        column.y = rect.bottom + px(10)

    def _fill_card(self, column: Column, insight: Insight) -> None:
        canvas, palette, words = column.canvas, column.palette, self._shell.words
        column.space(11)
        clock = clock_text(insight.moment.began / 1000)
        line = Rect(column.left, column.y, column.width, canvas.line_height(STRONG))
        colour = palette.hint if insight.moment.is_pause else palette.warning
        canvas.text(clock, SMALL, colour, line, align=1)
        column.width -= canvas.width(clock, SMALL) + canvas.px(8)
        column.text(headline(insight, words), STRONG, gap=2)
        column.width = line.width
        pager = self._pager if insight is self.chosen else None
        name = pager.page(words).title if pager and pager.index else step_name(insight, words)
        covers = int(insight.moment.is_pause)  # A cover is no page of the reason.
        if pager and pager.index and pager.count > covers + 1:
            number, total = pager.index + 1 - covers, pager.count - covers
            name += " · " + words("hint.page", number=number, total=total)
        column.text(name, SMALL, palette.muted, gap=4)
        if pager and (text := pager.page(words).text):
            column.text(text, SMALL, gap=4)
        if not (pager and pager.index) and (text := advice(insight, words)):
            column.text(text, SMALL, gap=4)
        if pager:
            column.widgets.being_read = Rect(line.topleft, (line.width, column.y - line.top))
            self._draw_buttons(column, insight, pager)
        column.space(7)

    def _draw_buttons(self, column: Column, insight: Insight, pager: Pager) -> None:
        shell, widgets = self._shell, column.widgets
        if pager.count > 1:
            why = shell.button("why" if pager.has_more else "hide_reasons", self.why, "W")
            line = column.row(22, gap=2)
            widgets.link(line, why._replace(name="why"), 0, SMALL, column.palette.live)
        if not insight.idea:  # Nothing proves the step, so there is none to find.
            return
        footing = insight.footing
        known = sorted(footing.vouched.union(footing.locks))
        position = footing.board, known, footing.marks
        # The question is about the step's own tile, though the board may have had plainer ones.
        attempt = partial(shell.show, Destination.TRY_IT, *position, insight.target, True)
        buttons = (
            shell.button("try_it", attempt, primary=True),
            shell.button("practise_it", partial(shell.show, Destination.PRACTICE, insight.idea)),
        )
        face = mix(column.palette.panel, column.palette.dead, 0.16)
        for row in widgets.rows_of(column.width, *buttons):
            column.space(3)
            widgets.buttons(column.row(BUTTON, gap=4), *row, face=face)

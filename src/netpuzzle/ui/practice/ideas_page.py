"""The Practice page lists the ideas, with small pictures of their levels and scores."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from netpuzzle.play.practice.drills import TOP_LEVEL
from netpuzzle.play.practice.rounds import Scores, local_time
from netpuzzle.play.progress.weak_spots import catch_up, weak_spots
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import BODY, SMALL, Canvas, disc
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.theme import mix
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.ideas import IDEAS, idea_title

BAR, BAR_PITCH, TALLEST = 4, 6, 17
LEVEL_WIDTH = BAR_PITCH * TOP_LEVEL
TWO_COLUMNS = 660  # From this width on, the ideas stand in pairs.
IDEA_ROW = 54
MOST_WEAK_SPOTS = 3


def draw_level(canvas: Canvas, rect: Rect, level: int) -> None:
    """Draw rising bars at the left of `rect`, as many of them lit as the level says."""
    palette, px = canvas.palette, canvas.px
    for number in range(1, TOP_LEVEL + 1):
        bar = Rect(0, 0, px(BAR), px(TALLEST * (number + 1) / (TOP_LEVEL + 1)))
        bar.bottomleft = rect.left + (number - 1) * px(BAR_PITCH), rect.centery + px(TALLEST / 2)
        colour = palette.live if number <= level else mix(palette.panel, palette.dead, 0.35)
        canvas.rounded(bar, colour, px(1.5))


def draw_outcomes(canvas: Canvas, rect: Rect, outcomes: Sequence[bool], places: int) -> None:
    """Draw a tick or a cross for each of the latest outcomes, and a dot for each place left."""
    palette, shown = canvas.palette, outcomes[-places:]
    radius = min(rect.height // 2, rect.width * 2 // (5 * places))
    for place in range(places):
        centre = rect.left + radius + (rect.w - 2 * radius) * place // (places - 1), rect.centery
        if place >= len(shown):
            canvas.stamp(disc(radius // 3, mix(palette.background, palette.dead, 0.5)), centre)
            continue
        name, colour = ("tick", palette.right) if shown[place] else ("close", palette.warning)
        canvas.stamp(disc(radius, mix(palette.background, colour, 0.22)), centre)
        canvas.stamp(icon(name)(round(radius * 1.25), colour), centre)


class PracticePage(PageScreen):
    title_key = "practice.title"

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self._scores, self._counted = Scores([]), 0
        self._weak: list[str] = []
        self._read_weak_spots()
        catch_up(self._store, self.games.jobs, self._read_weak_spots)

    def prepare(self, canvas: Canvas) -> None:
        attempts = self._store.attempts
        if attempts.count() != self._counted:
            self._scores, self._counted = Scores(attempts.in_order()), attempts.count()

    def content(self, column: Column) -> None:
        words, widgets = self.shell.words, column.widgets
        due = len(self._scores.due(local_time().date()))
        about = words("practice.due", count=due) if due else words("practice.about")
        column.text(about, BODY, column.palette.muted, gap=12)
        mixed = partial(self.shell.show, Destination.PRACTICE, None)
        button = Button("mixed", words("practice.start_mixed"), mixed, primary=True)
        widgets.buttons(column.row(46, gap=16), button)
        abreast = 2 if column.width >= widgets.px(TWO_COLUMNS) else 1
        for first in range(0, len(IDEAS), abreast):
            places = widgets.split(column.row(IDEA_ROW, gap=6), abreast)
            for place, idea in zip(places, IDEAS[first : first + abreast], strict=False):
                self._draw_idea(widgets, place, idea)

    def _read_weak_spots(self) -> None:
        self._weak = [spot.idea for spot in weak_spots(self._store)[:MOST_WEAK_SPOTS]]

    def _draw_idea(self, widgets: Widgets, rect: Rect, idea: str) -> None:
        canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
        words, score = self.shell.words, self._scores.by_idea[idea]
        start = partial(self.shell.show, Destination.PRACTICE, idea)
        button = Button(f"idea.{idea}", idea_title(idea, words), start)
        inner = widgets.card(rect, button)
        gauge = Rect(inner.right - px(LEVEL_WIDTH), inner.top, px(LEVEL_WIDTH), inner.height)
        draw_level(canvas, gauge, score.level if score.tried else 0)
        inner.width -= gauge.width + px(6)
        is_weak = idea in self._weak
        notes = [words("practice.weak")] if is_weak else []
        if score.tried:
            notes.append(words("practice.score", found=score.found, tried=score.tried))
        if notes:
            colour = palette.hint if is_weak else palette.muted
            canvas.text(" · ".join(notes), SMALL, colour, inner.move(0, px(11)))
            inner.y -= px(9)
        canvas.text(button.label, BODY, palette.text, inner)

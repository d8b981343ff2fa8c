"""The Practice page offers a mixed round, and lists the ideas with their levels and scores."""

from functools import partial

from pygame import Rect

from netpuzzle.play.practice.rounds import local_time
from netpuzzle.play.practice.scores import Scores
from netpuzzle.play.progress.weak_spots import catch_up, weak_spots
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import BODY, SMALL, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.practice.gauges import LEVEL_WIDTH, draw_level
from netpuzzle.ui.shell.page import PageScreen
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.ideas import IDEAS, idea_title

TWO_COLUMNS = 660  # From this width on, the ideas stand in pairs.
IDEA_ROW = 54
MOST_WEAK_SPOTS = 3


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

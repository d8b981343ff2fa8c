"""The Progress page: records, times, and the ideas that have cost the most time lately."""

import math
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pygame import Rect

from netpuzzle import codes
from netpuzzle.play.progress.weak_spots import LATELY, WeakSpot, catch_up, latest_uses, weak_spots
from netpuzzle.play.session.results import rolling_averages
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import BODY, HEADING, SMALL, STRONG
from netpuzzle.ui.kit.card import TINY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import Chip, draw_bar, draw_chips
from netpuzzle.ui.kit.widgets import Button, Option
from netpuzzle.ui.progress import time_chart
from netpuzzle.ui.progress.solved_games import SolvedGames
from netpuzzle.ui.progress.time_chart import TimeChart
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.ideas import idea_title
from netpuzzle.words.phrases import exact_time, kind_text, span_text

MOST_SHOWN = 3
OTHER = "other"
WAYS = "by_hand", "with_assistant"
AVERAGED = 5, 12
GAMES_CHARTED, CHART = 60, 150
ASIDE, ASIDE_GAP, NARROWEST_MAIN = 250, 20, 620


def draw_hold_ups(shell: Shell, column: Column, spots: Sequence[WeakSpot], primary: bool) -> None:
    """Draw a card for each of the costliest ideas. Pressing one practises it."""
    words, canvas, palette, px = shell.words, column.canvas, column.palette, column.canvas.px
    canvas.text(words("review.hold_ups"), STRONG, palette.text, column.row(40, gap=10))
    for spot in spots[:MOST_SHOWN]:
        title = idea_title(spot.idea, words)
        lines = len(canvas.wrap(title, STRONG, column.width - px(32)))
        button = Button(
            f"idea.{spot.idea}", title, partial(shell.show, Destination.PRACTICE, spot.idea)
        )
        room = column.widgets.card(column.row(57 + 21 * lines), button)
        inner = Column(column.widgets, room.left, room.top - px(2), room.width)
        inner.text(title, STRONG, gap=1)
        row = inner.row(18, gap=6)
        own, others = (span_text(round(1000 * each), words) for each in (spot.seconds, spot.others))
        canvas.text(words("review.a_use", span=own), SMALL, palette.text, row)
        canvas.text(words("review.other_uses", span=others), SMALL, palette.muted, row, 1)
        draw_bar(canvas, inner.row(6), spot.seconds_lost / spots[0].seconds_lost, palette.hint)
    worst = shell.button(
        "practise_it", partial(shell.show, Destination.PRACTICE, spots[0].idea), primary=primary
    )
    named = worst._replace(label=words("review.practise", idea=idea_title(spots[0].idea, words)))
    column.buttons(named if column.widgets.fits(column.width, named) else worst)
    column.text(words("review.lately", number=LATELY), TINY, palette.muted, gap=12)


class Averages(NamedTuple):
    current: float
    best: float


class ProgressPage(PageScreen):
    title_key = "action.records"
    width = 940

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self._records = self._store.records
        self._usual = [str(self.games.size_of(name)) for name in codes.DIFFICULTIES]
        self._others = sorted(set(self._records.sizes()) - set(self._usual))
        latest = self._records.latest(1)
        self._choose(latest[0].size if latest else self._usual[0])
        catch_up(self._store, self.games.jobs, self._read_weak_spots)

    def reload(self) -> None:
        self._others = sorted(set(self._records.sizes()) - set(self._usual))
        self._list.reload()
        self._add_up()

    def content(self, column: Column) -> None:
        px, aside = column.canvas.px, column
        if self._weak_spots and column.width >= px(NARROWEST_MAIN + ASIDE_GAP + ASIDE):
            left = column.left + column.width - px(ASIDE)
            aside = Column(column.widgets, left, column.y, px(ASIDE))
            column.width -= px(ASIDE + ASIDE_GAP)
        if self._solved_in_all:
            self._draw_headline(column)
        self._draw_kinds(column)
        if any(self._ways):
            self._draw_ways(column)
        if self._summary.solved:
            self._draw_overview(column)
        else:
            self._draw_invitation(column)
        if self._has_played_enough and not self._weak_spots:
            steady = self.shell.words("review.no_weak_spot")
            column.text(steady, SMALL, column.palette.muted, gap=12)
        self._list.draw(column)
        if self._weak_spots:
            draw_hold_ups(self.shell, aside, self._weak_spots, primary=self._summary.solved > 0)
        column.y = max(column.y, aside.y)

    def handle(self, event: Event) -> None:
        is_on_chart = self.controls.focus == time_chart.NAME
        if is_on_chart and isinstance(event, Key) and event.name in ("left", "right"):
            self._chart.step(-1 if event.name == "left" else 1)
        else:
            super().handle(event)

    def _choose(self, size: str) -> None:
        self._size = self._others[0] if size == OTHER else size
        self._list = SolvedGames(self.shell, self._store, self._size, self._review, self._add_up)
        self._assisted = any(each.assisted for each in self._records.latest(1, self._size))
        self._add_up()

    def _choose_way(self, way: str) -> None:
        self._assisted = way == WAYS[True]
        self._add_up()

    def _add_up(self) -> None:
        records, size = self._records, self._size
        self._ways, self._solved_in_all = records.ways_played(size), records.count()
        assisted = self._assisted = self._assisted if len(self._ways) > 1 else any(self._ways)
        self._summary = records.summary(size, assisted)
        times = records.every_ranked_time(size, assisted)
        self._ranked_count = len(times)
        self._averages = {count: _current_and_best(times, count) for count in AVERAGED}
        ranked = records.ranked_times(size, assisted, most=GAMES_CHARTED + AVERAGED[0])
        charted = rolling_averages(list(ranked.values()), AVERAGED[0])
        ends = zip(list(ranked)[AVERAGED[0] - 1 :], charted, strict=True)
        line = {name: average for name, average in ends if math.isfinite(average)}
        self._chart = TimeChart(records.latest(GAMES_CHARTED, size)[::-1], ranked, line)
        self._read_weak_spots()

    def _read_weak_spots(self) -> None:
        self._weak_spots = weak_spots(self._store)
        self._has_played_enough = bool(latest_uses(self._store))

    def _review(self, record: Record) -> None:
        self.shell.show(Destination.REVIEW, record)

    def _draw_headline(self, column: Column) -> None:
        words, px, best = self.shell.words, column.canvas.px, self._summary.best
        streak, size = self.games.daily_history.streak(date.today()), codes.parse_size(self._size)
        figures = {
            words("progress.games"): str(self._solved_in_all),
            words(
                "progress.best_on" if size.is_plain else "progress.best_of_kind", size=size.label
            ): ("—" if best is None else exact_time(1000 * best, words)),
            words("progress.streak"): str(streak),
        }
        cells = column.widgets.split(column.row(86, gap=12), len(figures))
        for cell, (caption, value) in zip(cells, figures.items(), strict=True):
            column.canvas.panel(cell)
            column.widgets.figure(cell.inflate(-px(32), -px(24)), value, caption, size=34)

    def _draw_kinds(self, column: Column) -> None:
        words, widgets = self.shell.words, column.widgets
        options = [Option(size, codes.parse_size(size).label) for size in self._usual]
        if self._others:
            options.append(Option(OTHER, words("progress.other")))
        row = column.row(40, gap=10)
        row.width = min(row.width, widgets.px(96) * len(options))
        widgets.choice(
            row, "kind", options, OTHER if self._size in self._others else self._size, self._choose
        )
        if self._size in self._others:
            chips = [
                Chip(
                    kind_text(codes.parse_size(size), words),
                    column.palette.live if size == self._size else None,
                    name=f"kind.{size}",
                    callback=partial(self._choose, size),
                )
                for size in self._others
            ]
            column.y += draw_chips(widgets, chips, Rect(column.left, column.y, column.width, 0))
            column.space(10)

    def _draw_ways(self, column: Column) -> None:
        """Games with the assistant have bests and averages of their own."""
        words = self.shell.words
        options = [Option(WAYS[way], words(f"progress.{WAYS[way]}")) for way in sorted(self._ways)]
        row = column.row(34, gap=10)
        row.width = min(row.width, column.canvas.px(200) * len(options))
        column.widgets.choice(row, "way", options, WAYS[self._assisted], self._choose_way)

    def _draw_overview(self, column: Column) -> None:
        words, px, summary = self.shell.words, column.canvas.px, self._summary
        legend = words("progress.legend")
        if summary.share_wasted is not None:
            legend += " " + words("progress.wasted", share=f"{summary.share_wasted:.0%}")
        if self._ranked_count < AVERAGED[0]:
            legend = words("progress.few", count=AVERAGED[0] - self._ranked_count)
            if self._ranked_count < summary.solved:
                legend += " " + words("progress.hollow")
        lines = len(column.canvas.wrap(legend, TINY, column.width - px(32)))
        panel = column.row(14 + 76 + CHART + 18 * lines + 16, gap=12)
        column.canvas.panel(panel)
        inner = Column(column.widgets, panel.left + px(16), panel.top + px(14), panel.w - px(32))
        self._draw_figures(inner)
        self._chart.draw(inner.widgets, inner.row(CHART, gap=4), words, self._review)
        inner.text(legend, TINY, column.palette.muted)

    def _draw_figures(self, column: Column) -> None:
        words, summary = self.shell.words, self._summary
        figures = [
            (str(summary.solved), words("records.solved"), ""),
            (exact_time(1000 * summary.median, words), words("records.median"), ""),
        ]
        for count, averages in self._averages.items():
            now, ever = "—", ""
            if math.isfinite(averages.current):
                now = exact_time(averages.current, words)
            if math.isfinite(averages.best):
                ever = words("progress.best_average", time=exact_time(averages.best, words))
            figures.append((now, words("progress.average", number=count), ever))
        cells = column.widgets.split(column.row(68), len(figures), gap=4)
        for cell, (value, caption, remark) in zip(cells, figures, strict=True):
            column.widgets.figure(cell, value, caption, size=22)
            below = Rect(
                cell.left, cell.bottom - column.canvas.px(22), cell.w, column.canvas.px(18)
            )
            column.canvas.text(remark, TINY, column.palette.muted, below)

    def _draw_invitation(self, column: Column) -> None:
        shell, canvas, words, px = (
            self.shell,
            column.canvas,
            self.shell.words,
            column.canvas.px,
        )
        panel, size = column.row(280, gap=12), codes.parse_size(self._size)
        canvas.panel(panel)
        canvas.stamp(
            icon("records")(px(56), column.palette.live), (panel.centerx, panel.top + px(58))
        )
        inner = Column(column.widgets, panel.left + px(20), panel.top + px(102), panel.w - px(40))
        canvas.text(
            words("progress.invite"), HEADING, column.palette.text, inner.row(32, gap=2), 0.5
        )
        for line in canvas.wrap(words("progress.invite_about"), BODY, min(inner.width, px(460))):
            canvas.text(line, BODY, column.palette.muted, inner.row(20, gap=1), align=0.5)
        button = Rect(0, 0, px(220), px(44))
        button.midbottom = panel.centerx, panel.bottom - px(24)
        if size.sides:
            play = shell.then_play(partial(self.games.open, size.nearest_made()))
            label = words("progress.play", size=size.label)
            column.widgets.buttons(button, Button("play", label, play, primary=True))


def _current_and_best(times: list[float], count: int) -> Averages:
    """Average every run at once, as `rolling_averages` would, since there may be 20,000 runs."""
    if len(times) < count:
        return Averages(math.inf, math.inf)
    averages = np.sort(sliding_window_view(times, count))[:, 1:-1].mean(axis=1)
    return Averages(float(averages[-1]), float(averages.min()))

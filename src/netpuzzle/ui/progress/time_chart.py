"""A chart of recent times. Each point is a game, which can be pointed at and opened."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from itertools import chain, count
from statistics import median

import pygame
from pygame import Rect, Surface

from netpuzzle.storage.records import Record
from netpuzzle.ui.kit.canvas import Canvas, disc
from netpuzzle.ui.kit.card import TINY
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import mix
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.words.catalogue import Words, clock_text
from netpuzzle.words.phrases import day_text, exact_time

NAME = "chart"
STEPS = 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600  # The axis may count in these seconds.
MOST_GAPS, SMOOTHING = 5, 3
MARGIN = 0.05  # Without it, a single game would be ruled round by the second.
FAR_OUT = 4  # A game of this many times the median would flatten the rest, so it sits at the top.


class TimeChart:
    """`averages` holds the average that ended at a game. A game that is not `ranked` is hollow."""

    def __init__(
        self, records: Sequence[Record], ranked: Container[str], averages: Mapping[str, float]
    ) -> None:
        self._records, self._ranked, self._averages = records, ranked, averages
        self._picked = len(records) - 1  # The arrows move this while the chart has the focus.
        self._axis = _axis_for([each.milliseconds / 1000 for each in records] or [0])

    def step(self, by: int) -> None:
        self._picked = max(0, min(self._picked + by, len(self._records) - 1))

    def draw(
        self, widgets: Widgets, rect: Rect, words: Words, open_game: Callable[[Record], object]
    ) -> None:
        canvas, px = widgets.canvas, widgets.px
        indent = max(canvas.width(clock_text(each), TINY) for each in self._axis) + px(10)
        plot = Rect(rect.left + indent, rect.top + px(14), rect.w - indent, rect.h - px(38))
        self._draw_axes(canvas, rect, plot, words)
        self._draw_average(canvas, plot)
        points = [self._point(plot, n, each.milliseconds) for n, each in enumerate(self._records)]
        for record, point in zip(self._records, points, strict=True):
            line = 0 if record.id in self._ranked else px(1.2)
            is_latest = record is self._records[-1]
            colour = canvas.palette.live if is_latest else canvas.palette.dead
            canvas.stamp(disc(px(5 if is_latest else 3.6), colour, line), point)
            if record.milliseconds > 1000 * self._axis[-1]:
                above = Rect(point[0] - px(10), point[1] - px(21), px(20), px(16))
                canvas.text("↑", TINY, colour, above, align=0.5)
        pointer, picked = widgets.controls.pointer, self._picked
        if rect.collidepoint(pointer) and widgets.controls.focus != NAME:
            picked = min(range(len(points)), key=lambda n: math.dist(points[n], pointer))
        record = self._records[picked]
        button = Button(NAME, "", partial(open_game, record))
        if widgets.register(rect, button) or widgets.controls.focus == NAME:
            ring = disc(px(7), canvas.palette.live, px(2))
            canvas.stamp(ring, points[picked])
            day, time = (
                day_text(record.finished.date(), words),
                exact_time(record.milliseconds, words),
            )
            widgets.show_tooltip(ring.get_rect(center=points[picked]), f"{day}: {time}")

    def _point(self, plot: Rect, number: int, milliseconds: float) -> Point:
        across, lowest, highest = (number + 0.5) / len(self._records), self._axis[0], self._axis[-1]
        up = max(0, min((milliseconds / 1000 - lowest) / (highest - lowest), 1))
        return plot.left + round(plot.width * across), plot.bottom - round(plot.height * up)

    def _draw_axes(self, canvas: Canvas, rect: Rect, plot: Rect, words: Words) -> None:
        palette, px = canvas.palette, canvas.px
        for line, seconds in enumerate(self._axis):
            y = plot.bottom - plot.height * line // (len(self._axis) - 1)
            colour = mix(palette.panel, palette.dead, 0.2 if line else 0.6)
            canvas.fill(Rect(plot.left, y, plot.width, 1), colour)
            label = Rect(rect.left, y - px(8), plot.left - rect.left - px(8), px(16))
            canvas.text(clock_text(seconds), TINY, palette.muted, label, align=1)
        first, last = (self._records[end].finished.date() for end in (0, -1))
        below = Rect(plot.left, plot.bottom + px(4), plot.width, px(18))
        for day, align in [(last, 0.5)] if first == last else [(first, 0), (last, 1)]:
            canvas.text(day_text(day, words), TINY, palette.muted, below, align)

    def _draw_average(self, canvas: Canvas, plot: Rect) -> None:
        """The line is drawn large and shrunk, for a smooth edge."""
        large = Rect(0, 0, plot.width * SMOOTHING, plot.height * SMOOTHING)
        points = [
            self._point(large, number, self._averages[record.id])
            for number, record in enumerate(self._records)
            if record.id in self._averages
        ]
        if len(points) > 1:
            image = Surface(large.size, pygame.SRCALPHA)
            image.fill((*canvas.palette.live, 0))
            pygame.draw.lines(image, canvas.palette.live, False, points, canvas.px(2) * SMOOTHING)
            canvas.surface.blit(pygame.transform.smoothscale(image, plot.size), plot)


def _axis_for(times: list[float]) -> range:
    """Choose the seconds at which lines are ruled, from just under the times to just over."""
    limit = FAR_OUT * median(times)
    shortest = (1 - MARGIN) * min(times)
    longest = (1 + MARGIN) * max(time for time in times if time <= limit)
    for step in chain(STEPS, count(2 * STEPS[-1], STEPS[-1])):
        lowest, highest = math.floor(shortest / step), math.floor(longest / step) + 1
        if highest - lowest <= MOST_GAPS:
            break
    return range(lowest * step, highest * step + 1, step)

"""The replay, and the strip under the board that shows and steers it."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

import pygame
from pygame import Rect, Surface

from netpuzzle.play.review.playback import Playback
from netpuzzle.play.review.review import Review
from netpuzzle.ui.kit.canvas import SMALL, Canvas, disc
from netpuzzle.ui.kit.events import Event, PointerMove, Release
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.theme import Colour, Palette, mix
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.phrases import exact_time

SPEEDS = 1, 2, 4, 16
LONGEST_FRAME = 0.25  # After a longer gap, as when another page lay on top, time does not leap.
NAME = "timeline"
CURVE, BUTTONS = 40, 30
HEIGHT = CURVE + 4 + BUTTONS
SMOOTHING, LOWEST = 3, 0.08  # The curve starts at this share of its height, so that it shows.


class Replayer:
    """`game` catches up with `position` once a frame, in `advance`, however much input came."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.position = self._shown = len(playback.steps)
        self.milliseconds: float = playback.ended
        self.game = playback.game_at(self.position)
        self.is_playing, self.speed = False, SPEEDS[1]
        self._last_frame = 0.0

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, len(self.playback.steps)))
        self.milliseconds, self.is_playing = self.playback.time_of(self.position), False

    def seek(self, milliseconds: float) -> None:
        self.milliseconds = max(self.playback.began, min(milliseconds, self.playback.ended))
        self.position = self.playback.position_at(self.milliseconds)
        self.is_playing &= self.milliseconds < self.playback.ended

    def toggle(self) -> None:
        """Play or stop. From the end, it plays from the start."""
        if self.position == len(self.playback.steps):
            self.go_to(0)
        self.is_playing, self._last_frame = not self.is_playing, perf_counter()

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def advance(self) -> None:
        now = perf_counter()
        if self.is_playing:
            passed = min(now - self._last_frame, LONGEST_FRAME)
            self.seek(self.milliseconds + 1000 * passed * self.speed)
        self._last_frame = now
        if self._shown != self.position:
            self.playback.arrange(self.game, self.position)
            self._shown = self.position


class Timeline:
    """`moved` is called whenever the player takes the replay somewhere else.

    `button` makes the button of one of the review's actions.
    """

    def __init__(
        self,
        shell: Shell,
        review: Review,
        replayer: Replayer,
        moved: Callable[[], object],
        button: Callable[[str], Button],
    ) -> None:
        self._button = button
        self._shell, self._review, self._replayer, self._moved = shell, review, replayer, moved
        self._playback, self._tiles_right = review.playback, review.playback.tiles_right()
        self._fewest_right = min(self._tiles_right)
        self._track, self._is_held = Rect(), False
        self._picture: tuple[object, Surface] | None = None

    def toggle(self) -> None:
        self._moved()
        self._replayer.toggle()

    def step(self, by: int) -> None:
        self._moved()
        self._replayer.go_to(self._replayer.position + by)

    def handle(self, event: Event) -> None:
        if isinstance(event, Release):
            self._is_held = False
        elif isinstance(event, PointerMove) and self._is_held:
            self._seek(event.at[0])

    def draw(self, widgets: Widgets, rect: Rect) -> None:
        canvas, px = widgets.canvas, widgets.px
        self._track = track = Rect(rect.left, rect.top, rect.width, px(CURVE))
        key = track.size, canvas.palette
        if not self._picture or self._picture[0] != key:
            self._picture = key, self._painted(track, canvas.palette)
        canvas.surface.blit(self._picture[1], track)
        self._draw_mistakes(canvas)
        needle = Rect(0, track.top, px(2), track.height)
        needle.centerx = self._x(track, self._replayer.milliseconds)
        canvas.fill(needle, canvas.palette.text)
        widgets.register(track, Button(NAME, "", partial(self._press, widgets)))
        self._draw_buttons(widgets, Rect(rect.left, track.bottom + px(4), rect.w, px(BUTTONS)))

    def _draw_buttons(self, widgets: Widgets, row: Rect) -> None:
        replayer, words = self._replayer, self._shell.words
        play = pictured(self._button("replay"), "pause" if replayer.is_playing else "play")
        buttons = (
            pictured(self._button("move_before"), "back"),
            play._replace(label=words("action.pause")) if replayer.is_playing else play,
            pictured(self._button("move_after"), "forward"),
        )
        cell = Rect(row.topleft, (row.height, row.height))
        for button in buttons:
            widgets.icon_button(cell, button)
            cell = cell.move(row.height + widgets.px(2), 0)
        speed = self._button("speed")
        speed = speed._replace(label=f"{replayer.speed}×", tooltip=speed.label)
        widgets.link(cell.move(widgets.px(10), 0), speed, style=SMALL)
        place = words(
            "review.place",
            time=exact_time(replayer.milliseconds, words),
            move=replayer.position,
            all=len(self._playback.steps),
        )
        rest = Rect(cell.right + widgets.px(12), row.top, 0, row.height)
        rest.width = row.right - rest.left
        if widgets.canvas.width(place, SMALL) > rest.width:
            place = exact_time(replayer.milliseconds, words)
        widgets.canvas.text(place, SMALL, widgets.palette.muted, rest, align=1)

    def _press(self, widgets: Widgets) -> None:
        if widgets.controls.focus == NAME:  # It was pressed by a key.
            self.toggle()
        else:
            self._is_held = True
            self._seek(widgets.controls.pointer[0])

    def _seek(self, x: int) -> None:
        self._moved()
        if x <= self._track.left:
            self._replayer.go_to(0)
        else:
            self._replayer.is_playing = False
            self._replayer.seek(self._time(self._track, x))

    def _draw_mistakes(self, canvas: Canvas) -> None:
        for moment in (insight.moment for insight in self._review.insights):
            if not moment.is_pause:
                track, radius = self._track, canvas.px(4)
                dot = Rect(0, 0, 2 * radius, 2 * radius)
                dot.center = self._x(track, moment.began), self._y(track, moment.began)
                canvas.surface.blit(disc(radius, canvas.palette.warning), dot.clamp(track))

    def _painted(self, track: Rect, palette: Palette) -> Surface:
        """Paint the share of tiles that lay right. It is drawn large and shrunk, to be smooth."""
        large = Rect(0, 0, track.width * SMOOTHING, track.height * SMOOTHING)
        columns = range(0, large.width + 1, SMOOTHING)
        outline = [(x, self._y(large, self._time(large, x))) for x in columns]
        outline += [large.bottomright, large.bottomleft]
        image, ink = Surface(large.size), mix(palette.background, palette.dead, 0.3)

        def paint(ground: Colour, curve: Colour) -> None:
            image.fill(ground)
            pygame.draw.polygon(image, curve, outline)

        paint(palette.background, ink)
        for moment in (insight.moment for insight in self._review.insights):
            left, right = self._x(large, moment.began), self._x(large, moment.ended)
            band = Rect(left, 0, max(2 * SMOOTHING, right - left), large.height)
            colour = palette.hint if moment.is_pause else palette.warning
            if not moment.is_pause:  # A pause may lie within it, so it takes only a line.
                band.top = large.bottom - large.height // 12
            image.set_clip(band)
            strength = 0.25 if moment.is_pause else 0.9
            paint(mix(palette.background, colour, strength), mix(ink, colour, strength))
        return pygame.transform.smoothscale(image, track.size)

    def _time(self, track: Rect, x: int) -> float:
        began, ended = self._playback.began, self._playback.ended
        return began + (ended - began) * (x - track.left) / max(1, track.width - 1)

    def _x(self, track: Rect, milliseconds: float) -> int:
        began, ended = self._playback.began, self._playback.ended
        return track.left + round(
            (track.width - 1) * (milliseconds - began) / max(1, ended - began)
        )

    def _y(self, track: Rect, milliseconds: float) -> int:
        right = self._tiles_right[self._playback.position_at(milliseconds)]
        share = (right - self._fewest_right) / max(1, self._tiles_right[-1] - self._fewest_right)
        return track.bottom - round(track.height * (LOWEST + (1 - LOWEST) * share))

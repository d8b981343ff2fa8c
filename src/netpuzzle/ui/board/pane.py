"""A pane is a board on the screen. Every screen with a board has one, so they all handle alike.

It owns the camera, the map, the aim and the animation. It pans and zooms, and reads clicks and
flicks as the player's settings say. A screen adds only what a press on a tile means there.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, Cell, Grid, Link
from netpuzzle.storage.settings import Preferences
from netpuzzle.ui.board.aim import Aim
from netpuzzle.ui.board.animation import PACE, Animation
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.gestures import (
    SLACK,
    Intent,
    Marking,
    Pointing,
    ShortDrag,
    flick,
    stroke,
    way_out,
)
from netpuzzle.ui.board.overview import Overview
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.painter import TilePainter
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.events import (
    LEFT_BUTTON,
    OUTSIDE,
    RIGHT_BUTTON,
    Event,
    Pinch,
    Point,
    PointerMove,
    Press,
    Release,
    Wheel,
)

ZOOM_A_NOTCH = 1.2
PAN_A_NOTCH = 40  # This is in layout units.
SWIPE_SECONDS = 0.4  # For this long after a sideways scroll, the wheel is taken for a touchpad.
FLICK_ZONE = 0.55  # A drag that starts nearer the tile's rim may be a stroke or a pan instead.


@dataclass
class Hold:
    """This is what a button does for as long as it is down."""

    drag: Callable[[Point, Point], None]  # It is given the start and the end of each stretch.
    click: Callable[[], object] | None = None  # It is due on release, unless this becomes a drag.
    short: ShortDrag | None = None  # While this lasts, the drag is a flick or a stroke.
    end: Callable[[], object] | None = None  # It is due on release, whatever came before.


TakePress = Callable[[Press, Cell], Hold | None]


class Pane:
    """A large board opens zoomed in, unless `zooms` is False."""

    def __init__(
        self, grid: Grid, preferences: Preferences, cursor: Cell = 0, zooms: bool = True
    ) -> None:
        self.camera = Camera(grid, zooms)
        self.overview, self.aim = Overview(self.camera), Aim(self.camera, cursor)
        self.animation, self.painter = Animation(), TilePainter()
        self._preferences = preferences
        self._hold: Hold | None = None
        self._button, self._last = LEFT_BUTTON, OUTSIDE
        self._swipe_ends = 0.0

    @property
    def is_held(self) -> bool:
        return self._hold is not None

    def place(self, area: Rect, scale: float, pointer: Point, covered: Rect | None = None) -> None:
        """Fit the board into an area. The map keeps clear of what is `covered`."""
        self.camera.place(area, scale)
        self.overview.place(covered or Rect())
        if pointer == OUTSIDE:
            self.aim.pointer = OUTSIDE

    def advance(self, now: float) -> None:
        self.animation.pace = PACE[self._preferences.now.animation]
        self.animation.advance(now)

    def handle(self, event: Event, take_press: TakePress | None = None) -> None:
        """Take an event of the mouse. With no `take_press`, a drag on a tile pans."""
        camera = self.camera
        match event:
            case Press():
                self._press(event, take_press)
            case PointerMove(at):
                self._move(at)
            case Release(_, button) if button == self._button:
                self._let_go()
            case Wheel(at) if camera.outer.collidepoint(at):
                self._scroll(event)
            case Pinch(at, factor):
                camera.zoom(factor, at if camera.outer.collidepoint(at) else camera.view.center)

    def abandon(self) -> None:
        """Forget the button that is down, so that letting it go does nothing."""
        self._hold, self.overview.is_held = None, False
        self.camera.snap()

    def zoom(self, factor: float) -> None:
        """Zoom about the pointer, or else about the cursor if that is shown."""
        aim, camera = self.aim, self.camera
        cursor = camera.nearest(aim.cursor).clamp(camera.view).center
        without_pointer = cursor if aim.cursor_shown else camera.view.center
        camera.zoom(factor, without_pointer if aim.hovered == NOWHERE else aim.pointer)

    def pan(self, start: Point, end: Point) -> None:
        self.camera.pan(start[0] - end[0], start[1] - end[1])

    def steps_of(self, press: Press) -> int:
        """Return how far clockwise a click turns a tile."""
        sense = 1 if self._preferences.now.click_turns == "clockwise" else -1
        return -sense if press.shift or press.button == RIGHT_BUTTON else sense

    def clicking(self, click: Callable[[], object], short: ShortDrag | None = None) -> Hold | None:
        """Click at once or, where the press may yet become a drag, when it is let go."""
        if short or self.camera.takes_drags:
            return Hold(self.pan, click, short)
        click()
        return None

    def turning(
        self,
        press: Press,
        game: Game,
        turn: Callable[[Cell, int], object],
        mark: Callable[[Link, bool], object] | None = None,
    ) -> Hold | None:
        """Take a press that turns its tile. Given `mark`, it may begin a stroke instead."""

        def carry_out(intent: Intent | None) -> None:
            match intent:
                case Pointing(cell, goal):  # The shortest way, so that no turn counts as wasted.
                    turn(cell, game.grid.polygons[cell].shortest_way(game.flow.tiles[cell], goal))
                case Marking(link, is_pipe) if mark:
                    mark(link, is_pipe)

        camera, settings, at = self.camera, self._preferences.now, press.at
        click: Callable[[], object] = partial(turn, camera.cell_at(at), self.steps_of(press))
        if press != Press(at, LEFT_BUTTON):
            return self.clicking(click)
        points, strokes = settings.control == "point", bool(mark) and settings.strokes
        if points and (pointing := flick(camera, game, at, at)):
            click = partial(carry_out, pointing)
        # Where the press lands decides whether it may become a flick or a stroke.
        if points and (way_out(camera, at) < FLICK_ZONE or not (strokes or camera.can_pan)):
            return self.clicking(
                click, ShortDrag(camera, at, partial(flick, camera, game), carry_out)
            )
        short = ShortDrag(camera, at, partial(stroke, camera), carry_out) if strokes else None
        return self.clicking(click, short)

    def draw_preview(self, canvas: Canvas, game: Game) -> None:
        """Show what a click here, or the end of this flick or stroke, would do."""
        short, pointer = self._hold and self._hold.short, self.aim.pointer
        intent: Intent | None = None
        if short and not short.is_click:
            intent = short.intent
        elif self._preferences.now.control == "point":
            intent = flick(self.camera, game, pointer, pointer)
        match intent:
            case Pointing(cell, turn) if turn != game.flow.tiles[cell] and not game.locks[cell]:
                Overlay(canvas, self.camera).landing(cell, turn)
            case Marking(link, is_pipe):
                Overlay(canvas, self.camera).coming_mark(link, is_pipe)

    def _press(self, press: Press, take_press: TakePress | None) -> None:
        self._let_go()
        self._button, self._last, at = press.button, press.at, press.at
        if grip := self.overview.grip(at):
            self._hold, self.overview.is_held = Hold(grip), True
            grip(at, at)
        elif take_press and (cell := self.camera.cell_at(at)) != NOWHERE:
            self.aim.put_cursor(cell)
            self.aim.pointer = at
            self._hold = take_press(press, cell)
        elif self.camera.outer.collidepoint(at):
            self._hold = Hold(self.pan)

    def _move(self, at: Point) -> None:
        hold = self._hold
        if hold and hold.short:
            hold.short.move_to(at)
            if not (hold.short.is_too_long and self.camera.can_pan):
                return
            hold.short = None
        is_dragging = hold is not None and hold.click is None
        self.aim.pointer = OUTSIDE if is_dragging or self.overview.grip(at) else at
        if hold and (is_dragging or math.dist(at, self._last) > SLACK * self.camera.scale):
            hold.drag(self._last, at)
            self._last, hold.click = at, None

    def _let_go(self) -> None:
        if not (hold := self._hold):
            return
        if hold.short and not hold.short.is_click:
            hold.short.carry_out()
        elif hold.click:
            hold.click()
        if hold.end:
            hold.end()
        self.abandon()

    def _scroll(self, wheel: Wheel) -> None:
        """Zoom or pan, as the settings say. With Ctrl held, the wheel always zooms."""
        if wheel.sideways:
            self._swipe_ends = time.monotonic() + SWIPE_SECONDS
        is_swiping = time.monotonic() <= self._swipe_ends
        if wheel.ctrl or (self._preferences.now.wheel == "zoom" and not is_swiping):
            self.camera.zoom(ZOOM_A_NOTCH**wheel.notches, wheel.at)
        else:
            stride = PAN_A_NOTCH * self.camera.scale
            self.camera.pan(wheel.sideways * stride, -wheel.notches * stride)


def points_along(start: Point, end: Point, camera: Camera) -> list[Point]:
    """List points all along a stretch of a drag, as a quick hand skips tiles between two events."""
    (x, y), steps = start, 1 + int(8 * math.dist(start, end) / camera.tile)
    return [
        (x + (end[0] - x) * step // steps, y + (end[1] - y) * step // steps)
        for step in range(1, steps + 1)
    ]

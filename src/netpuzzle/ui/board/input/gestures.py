"""The mouse and the touchpad on the board: clicks, flicks, strokes, drags and scrolling."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from netpuzzle.core.grid import NOWHERE
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.board.input import intents
from netpuzzle.ui.board.input.controller import BoardController
from netpuzzle.ui.board.input.intents import Intent, Marking, Pointing
from netpuzzle.ui.board.input.short_drag import SLACK, ShortDrag
from netpuzzle.ui.board.input.tool import Tool
from netpuzzle.ui.board.input.wheel import follow_wheel
from netpuzzle.ui.board.overview import Overview
from netpuzzle.ui.kit.events import (
    LEFT_BUTTON,
    MIDDLE_BUTTON,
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

SWIPE_SECONDS = 0.4  # For this long after a sideways scroll, the wheel is taken for a touchpad.
# These are shares of the way from a tile's centre to its rim.
MIDDLE = 0.35  # A click this far in is near no side in particular.
FLICK_ZONE = 0.55  # A drag that starts further out may be a stroke or a pan instead.
WELL_INSIDE = 0.75  # A pointer that has only slipped over a tile's rim has not moved on to it.


@dataclass
class Hold:
    """A button that is down."""

    button: int
    last: Point
    drag: Callable[[Point, Point], None]  # It is given the start and the end of each stretch.
    click: Callable[[], None] | None = None  # It is due on release, unless this becomes a drag.
    short: ShortDrag | None = None  # While this lasts, the drag is a flick or a stroke.


class Gestures:
    def __init__(self, controller: BoardController, overview: Overview) -> None:
        self.controller, self._camera, self._overview = controller, controller.camera, overview
        self._hold: Hold | None = None
        self._swipe_ends = 0.0

    def handle(self, event: Event, scale: float, settings: Settings) -> None:
        hold, camera = self._hold, self._camera
        match event:
            case Press():
                self._press(event, settings)
            case PointerMove(at):
                self._move(at, scale)
            case Release(_, button) if hold and hold.button == button:
                self._let_go()
            case Wheel(at) if camera.outer.collidepoint(at):
                self._scroll(event, settings)
            case Pinch(at, factor):
                camera.zoom(factor, at if camera.outer.collidepoint(at) else camera.view.center)

    def preview(self, settings: Settings) -> Intent | None:
        """Return what a click here, or the end of this flick or stroke, would do."""
        controller, hold = self.controller, self._hold
        if hold and hold.short and not hold.short.is_click:
            return hold.short.intent
        if settings.control != "point" or controller.tool is not Tool.TURN:
            return None
        return self._flick(controller.aim.pointer, controller.aim.pointer)

    def abandon(self) -> None:
        self._hold, self._overview.is_held = None, False
        self._camera.snap()

    def _move(self, at: Point, scale: float) -> None:
        hold = self._hold
        if hold and hold.short:
            hold.short.move_to(at)
            if not (hold.short.is_too_long and self._camera.can_pan):
                return
            hold.short = None
        is_on_board = not (hold and hold.click is None) and not self._overview.grip(at)
        self.controller.aim.pointer = at if is_on_board else OUTSIDE
        if not hold:
            hovered = self.controller.aim.hovered
            if hovered != NOWHERE and intents.way_out(self._camera, at) < WELL_INSIDE:
                self.controller.aids.move_on_to(hovered)
        elif not hold.click or math.dist(at, hold.last) > SLACK * scale:
            hold.drag(hold.last, at)
            hold.last, hold.click = at, None

    def _press(self, press: Press, settings: Settings) -> None:
        self._let_go()
        controller, camera, at = self.controller, self._camera, press.at
        if grip := self._overview.grip(at):
            self._hold, self._overview.is_held = Hold(press.button, at, grip), True
            grip(at, at)
            return
        if (cell := camera.cell_at(at)) == NOWHERE:
            return
        controller.aim.put_cursor(cell)
        controller.aim.pointer = at
        controller.aids.move_on_to(cell)
        is_right, is_marking = press.button == RIGHT_BUTTON, controller.tool is Tool.MARKS
        right_locks = settings.right_click == "lock" and not is_marking
        by = -1 if press.shift or is_right else 1
        if press.ctrl and press.shift:
            click = partial(controller.cycle_mark, camera.link_at(at), -1 if is_right else 1)
        elif press.ctrl or press.button == MIDDLE_BUTTON or (is_right and right_locks):
            controller.aids.set_locks([cell], not controller.game.locks[cell])
            locked = bool(controller.game.locks[cell])
            self._hold = Hold(press.button, at, partial(self._lock_along, locked))
            return
        elif is_marking and not self._is_a_pupil_s_turn(at):
            click = partial(controller.cycle_mark, camera.link_at(at), by)
        else:
            sense = 1 if settings.click_turns == "clockwise" else -1
            click = partial(controller.use_tool, cell, by * sense)
        is_plain = press == Press(at, LEFT_BUTTON) and controller.tool is Tool.TURN
        short = self._short_drag(at, settings) if is_plain else None
        if is_plain and (pointing := self.preview(settings)):
            click = partial(self._carry_out, pointing)
        if short or camera.takes_drags:
            self._hold = Hold(press.button, at, self._pan, click, short)
        else:
            click()

    def _is_a_pupil_s_turn(self, at: Point) -> bool:
        """A pupil who clicks the middle of a tile while marking means to turn it."""
        return bool(self.controller.active.exercise) and intents.way_out(self._camera, at) < MIDDLE

    def _short_drag(self, at: Point, settings: Settings) -> ShortDrag | None:
        """Where a press lands decides whether it may become a flick or a stroke."""
        camera = self._camera
        has_rivals = settings.strokes or camera.can_pan
        is_central = intents.way_out(camera, at) < FLICK_ZONE
        if settings.control == "point" and (is_central or not has_rivals):
            return ShortDrag(camera, at, self._flick)
        return ShortDrag(camera, at, partial(intents.stroke, camera)) if settings.strokes else None

    def _flick(self, start: Point, end: Point) -> Pointing | None:
        return intents.flick(self._camera, self.controller.game, start, end)

    def _carry_out(self, intent: Intent | None) -> None:
        match intent:
            case Pointing(cell, turn):
                self.controller.point(cell, turn)
            case Marking(link, is_pipe):
                self.controller.toggle_mark(link, is_pipe)

    def _let_go(self) -> None:
        hold = self._hold
        if not hold:
            return
        if hold.short and not hold.short.is_click:
            self._carry_out(hold.short.intent)
        elif hold.click:
            hold.click()
        self.controller.aids.finish_locking()
        self.abandon()

    def _pan(self, start: Point, end: Point) -> None:
        self._camera.pan(start[0] - end[0], start[1] - end[1])

    def _scroll(self, wheel: Wheel, settings: Settings) -> None:
        if wheel.sideways:
            self._swipe_ends = time.monotonic() + SWIPE_SECONDS
        zooms = settings.wheel == "zoom" and time.monotonic() > self._swipe_ends
        follow_wheel(self._camera, wheel, zooms)

    def _lock_along(self, locked: bool, start: Point, end: Point) -> None:
        """Lock every tile on the way, since a quick hand skips several between two events."""
        (x, y), steps = start, 1 + int(4 * math.dist(start, end) / self._camera.tile)
        points = (
            (x + (end[0] - x) * n // steps, y + (end[1] - y) * n // steps)
            for n in range(1, steps + 1)
        )
        if cells := [cell for cell in map(self._camera.cell_at, points) if cell != NOWHERE]:
            self.controller.aim.put_cursor(cells[-1])
            self.controller.aids.set_locks(cells, locked, same_drag=True)

"""The mouse on the board: clicks, drags that lock, and drags that pan."""

import math
from dataclasses import dataclass

from netpuzzle.core.grid import NOWHERE, Cell
from netpuzzle.ui.board.controller import BoardController
from netpuzzle.ui.kit.events import (
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    Event,
    Point,
    PointerMove,
    Press,
    Release,
    Wheel,
)

ZOOM_A_NOTCH = 1.2
SLACK = 8  # layout units that a click may slip without becoming a drag


@dataclass
class Hold:
    """A button that is down."""

    button: int
    last: Point
    cell: Cell
    turn: int = 0  # due on release, unless this becomes a pan
    locking: bool | None = None
    panning: bool = False


class Gestures:
    def __init__(self, controller: BoardController) -> None:
        self.controller, self._camera = controller, controller.camera
        self._hold: Hold | None = None

    def handle(self, event: Event, scale: float, clockwise: bool) -> None:
        hold = self._hold
        match event:
            case Press():
                self._press(event, clockwise)
            case PointerMove(at) if hold and hold.locking is not None:
                self._lock_along(hold, at, hold.locking)
            case PointerMove(at) if hold and not self._camera.can_pan:
                hold.panning = self._camera.cell_at(at) != hold.cell  # in vain, but no click
            case PointerMove(at) if hold and (
                hold.panning or math.dist(at, hold.last) > SLACK * scale
            ):
                self._camera.pan(hold.last[0] - at[0], hold.last[1] - at[1])
                hold.last, hold.panning = at, True
            case Release(_, button) if hold and hold.button == button:
                self._let_go()
            case Wheel(at, notches) if self._camera.outer.collidepoint(at):
                self._camera.zoom(ZOOM_A_NOTCH**notches, at)

    def abandon(self) -> None:
        self._hold = None
        self._camera.snap()

    def _press(self, press: Press, clockwise: bool) -> None:
        self._let_go()
        controller, cell = self.controller, self._camera.cell_at(press.at)
        if cell == NOWHERE:
            return
        controller.cursor_shown = False
        if press.ctrl or press.button == MIDDLE_BUTTON:
            controller.toggle_lock(cell)
            self._hold = Hold(
                press.button, press.at, cell, locking=bool(controller.game.locks[cell])
            )
            return
        back = press.shift or press.button == RIGHT_BUTTON
        turn = 1 if clockwise != back else -1
        if self._camera.takes_drags:
            self._hold = Hold(press.button, press.at, cell, turn)
        else:
            controller.turn(cell, turn)

    def _let_go(self) -> None:
        if (hold := self._hold) and hold.turn and not hold.panning:
            self.controller.turn(hold.cell, hold.turn)
        self.abandon()

    def _lock_along(self, hold: Hold, to: Point, locked: bool) -> None:
        """Every tile on the way: a quick hand skips several between two events."""
        (x, y), steps = hold.last, 1 + int(3 * math.dist(hold.last, to) / self._camera.tile)
        points = (
            (x + (to[0] - x) * n // steps, y + (to[1] - y) * n // steps)
            for n in range(1, steps + 1)
        )
        if cells := [cell for cell in map(self._camera.cell_at, points) if cell != NOWHERE]:
            self.controller.set_locks(cells, locked, same_drag=True)
        hold.last = to

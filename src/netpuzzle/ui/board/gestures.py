"""A short drag is a press that may yet turn out to be a click, a flick, a stroke or a pan."""

import math
from collections.abc import Callable

from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.intents import Intent, longest_stroke
from netpuzzle.ui.kit.events import Point

SLACK = 18  # A click may slip so many layout units without becoming a drag.
# On small tiles a flick or a stroke is shorter than that, so a click may slip less.
LEAST_SLACK, SLACK_IN_TILES = 7, 0.25
REACH = 80  # However small the tiles, a flick may be this long without becoming a pan.

Reader = Callable[[Point, Point], Intent | None]  # It is given the drag's start and its end.


class ShortDrag:
    def __init__(
        self, camera: Camera, start: Point, read: Reader, act: Callable[[Intent | None], object]
    ) -> None:
        self._camera, self._start, self._read, self._act = camera, start, read, act
        self._end, self._furthest = start, 0.0

    def move_to(self, point: Point) -> None:
        self._end = point
        self._furthest = max(self._furthest, math.dist(self._start, point))

    def carry_out(self) -> None:
        self._act(self.intent)

    @property
    def intent(self) -> Intent | None:
        """This is what letting go would do now, unless that is a click or nothing."""
        camera = self._camera
        slack = max(LEAST_SLACK * camera.scale, SLACK_IN_TILES * camera.tile)
        if self._furthest <= min(slack, SLACK * camera.scale):
            return None
        return self._read(self._start, self._end)

    @property
    def is_click(self) -> bool:
        return not self.intent and self._furthest <= SLACK * self._camera.scale

    @property
    def is_too_long(self) -> bool:
        camera = self._camera
        return self._furthest > max(REACH * camera.scale, longest_stroke(camera) * camera.tile)

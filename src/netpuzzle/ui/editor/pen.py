"""Turns the mouse and the keys into strokes."""

import math
from functools import partial

from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.core.tilings.patch import Slot
from netpuzzle.play.editor.editor import Editor
from netpuzzle.play.editor.strokes import Brush, Stroke
from netpuzzle.storage.settings import Preferences
from netpuzzle.ui.board.aim import Aim
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.pane import Hold, Pane, points_along
from netpuzzle.ui.kit.events import (
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    Event,
    Point,
    Press,
)

# These are shares of the way from a tile's middle to its side.
CORE = 0.85  # A drag takes a tile only this near its middle, so that it may clip a corner.
WALL_REACH = 0.4  # A drag takes a side only this near the side's middle.


class Pen:
    pane: Pane

    def __init__(self, editor: Editor, preferences: Preferences) -> None:
        self._editor, self._preferences = editor, preferences
        self._look_at(editor.draft.canvas)

    @property
    def camera(self) -> Camera:
        return self.pane.camera

    @property
    def aim(self) -> Aim:
        """Space puts a pipe or a wall on the side of the cursor's tile that this has picked."""
        return self.pane.aim

    def catch_up(self) -> None:
        """Follow the draft onto another grid, as when it begins to wrap."""
        if self._editor.draft.canvas != self.camera.grid:
            shows_cursor = self.aim.cursor_shown
            self._look_at(self._editor.draft.canvas)
            self.aim.cursor_shown = shows_cursor

    def move_cursor(self, right: int, down: int) -> None:
        self.aim.move_cursor(right, down, turns_to_face=False)

    def drag_cursor(self, right: int, down: int) -> None:
        """Move the cursor as if it were the mouse with its button held."""
        editor, aim = self._editor, self.aim
        stroke = editor.stroke or editor.begin_stroke()
        start, start_side = aim.cursor, aim.cursor_link
        self.move_cursor(right, down)
        if editor.tool is Brush.WALLS:  # The wall runs along the aimed side of each tile passed.
            stroke.touch(start_side)
            stroke.touch(aim.cursor_link)
        else:
            stroke.reach(start)
            stroke.reach(aim.cursor)
        editor.follow_stroke()
        editor.save()  # No key has to be let go, so the stroke may stay in hand for ever.

    def use_cursor(self, erases: bool = False) -> None:
        stroke = self._editor.begin_stroke(erases)
        stroke.reach(self.aim.cursor)
        stroke.touch(self.aim.cursor_link)
        self._editor.follow_stroke()
        self._editor.end_stroke()
        self.aim.reveal_cursor()

    def handle_mouse(self, event: Event) -> None:
        self.pane.handle(event, self._press)

    def let_go(self) -> None:
        self._editor.end_stroke()
        if self.pane.is_held:
            self.pane.abandon()

    def _look_at(self, grid: Grid) -> None:
        middle = grid.cell_in(grid.tiling.place_at(sum(grid.bounds) / 2))
        self.pane = Pane(grid, self._preferences, cursor=max(0, middle))

    def _press(self, press: Press, slot: Slot) -> Hold:
        if press.button == MIDDLE_BUTTON or press.ctrl:
            return Hold(self.pane.pan)
        erases = press.button == RIGHT_BUTTON
        self._editor.begin_stroke(erases).reach(slot)
        self._editor.follow_stroke()
        return Hold(partial(self._draw, erases), end=partial(self._end_stroke, press.at))

    def _end_stroke(self, pressed_at: Point) -> None:
        """A click that went nowhere is meant for the nearest side of its tile."""
        stroke = self._editor.stroke
        if stroke and not self._has_drawn(stroke):
            stroke.touch(self.camera.link_at(pressed_at))
            self._editor.follow_stroke()
        self._editor.end_stroke()

    def _has_drawn(self, stroke: Stroke) -> bool:
        return stroke.has_sides if self._editor.tool is Brush.WALLS else stroke.has_travelled

    def _draw(self, erases: bool, start: Point, end: Point) -> None:
        stroke = self._editor.stroke
        if not stroke:  # A key has ended it.
            return
        lays_walls = self._editor.tool is Brush.WALLS and not erases
        for point in points_along(start, end, self.camera):
            slot = self.camera.cell_at(point)
            if not self.camera.outer.collidepoint(point):
                stroke.lift()
            elif slot == NOWHERE:
                continue
            elif lays_walls:
                side = self.camera.link_at(point)
                if side and self._remoteness(point, *side) < WALL_REACH:
                    stroke.touch(side)
            elif self._remoteness(point, slot) < CORE:
                stroke.reach(slot)
        self._editor.follow_stroke()

    def _remoteness(self, point: Point, slot: Slot, side: int | None = None) -> float:
        """Measure to the middle of a tile, or of one of its sides, in lengths of its spokes."""
        face = self.camera.face(slot)
        target = 0 if side is None else face.shape.spoke(side)
        gaps = (math.dist(point, face.point(rect, target)) for rect in self.camera.rects(slot))
        return min(gaps, default=math.inf) / abs(face.shape.first_spoke)

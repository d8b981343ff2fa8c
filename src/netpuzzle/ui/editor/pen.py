"""Turns the mouse and the keys into strokes, and keeps the camera and the cursor."""

import math
from collections.abc import Callable, Iterator

from netpuzzle.core.cursor import Cursor
from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.core.tilings.patch import Slot
from netpuzzle.play.editor.draft import SlotSide
from netpuzzle.play.editor.editor import Editor
from netpuzzle.play.editor.strokes import Stroke, Tool
from netpuzzle.ui.board.geometry.camera import Camera
from netpuzzle.ui.board.input.wheel import follow_wheel
from netpuzzle.ui.board.overview import Overview
from netpuzzle.ui.kit.events import (
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    Event,
    Pinch,
    Point,
    PointerMove,
    Press,
    Release,
    Wheel,
)

# These are shares of the way from a tile's middle to its side.
CORE = 0.85  # A drag takes a tile only this near its middle, so that it may clip a corner.
WALL_REACH = 0.4  # A drag takes a side only this near the side's middle.


class Pen:
    cursor: Cursor

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._look_at(editor.draft.canvas)
        self.shows_cursor = False
        self._drag: Callable[[Point, Point], None] | None = None
        self._pressed = Press((0, 0))
        self._last: Point = 0, 0

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    @property
    def aimed_side(self) -> SlotSide | None:
        """Space puts a pipe or a wall on this side of the cursor's tile."""
        return self.camera.grid.link_towards(self.cursor.cell, self._way)

    def catch_up(self) -> None:
        """Follow the draft onto another grid, as when it begins to wrap."""
        if self._editor.draft.canvas != self.camera.grid:
            self._look_at(self._editor.draft.canvas)

    def move_cursor(self, right: int, down: int) -> None:
        self.cursor = self.cursor.step(self.camera.grid, right, down)
        self._show_cursor()

    def drag_cursor(self, right: int, down: int) -> None:
        """Move the cursor as if it were the mouse with its button held."""
        editor, start = self._editor, self.cursor.cell
        stroke = editor.stroke or editor.begin_stroke()
        self.move_cursor(right, down)
        if editor.tool is Tool.WALLS:
            # The wall runs along the aimed side of each tile that is passed.
            for slot in start, self.cursor.cell:
                stroke.touch(self.camera.grid.link_towards(slot, self._way))
        else:
            stroke.reach(start)
            stroke.reach(self.cursor.cell)
        editor.follow_stroke()
        editor.save()  # No key has to be let go, so the stroke may stay in hand for ever.

    def aim_at_next_side(self, by: int) -> None:
        """Aim one side further clockwise or, if `by` is negative, anticlockwise."""
        grid, slot = self.camera.grid, self.cursor.cell
        sides = [side for side, other in enumerate(grid.neighbours[slot]) if other != NOWHERE]
        if self.aimed_side:
            side = sides[(sides.index(self.aimed_side[1]) - by) % len(sides)]
            self._way = grid.tiling.shapes[grid.parts[slot]].normals[side]
        self._show_cursor()

    def use_cursor(self, erases: bool = False) -> None:
        stroke = self._editor.begin_stroke(erases)
        stroke.reach(self.cursor.cell)
        stroke.touch(self.aimed_side)
        self._editor.follow_stroke()
        self._editor.end_stroke()
        self._show_cursor()

    def handle_mouse(self, event: Event, wheel_zooms: bool) -> None:
        camera = self.camera
        match event:
            case Press():
                self._press(event)
            case PointerMove(at) if self._drag:
                self._drag(self._last, at)
                self._last = at
            case Release(_, button) if self._drag and button == self._pressed.button:
                self._release()
            case Wheel(at, _, sideways) if camera.outer.collidepoint(at):
                follow_wheel(camera, event, zooms=wheel_zooms and not sideways)
            case Pinch(at, factor):
                camera.zoom(factor, at)

    def let_go(self) -> None:
        self._editor.end_stroke()
        self._drag, self.overview.is_held = None, False

    def _look_at(self, grid: Grid) -> None:
        self.camera = Camera(grid)
        self.overview = Overview(self.camera)
        middle = sum(grid.bounds) / 2
        self.cursor = Cursor(max(0, grid.cell_in(grid.tiling.place_at(middle))))
        self._way = 1 + 0j

    def _show_cursor(self) -> None:
        self.shows_cursor = True
        self.camera.follow(self.cursor.cell)

    def _press(self, press: Press) -> None:
        self.let_go()
        self._pressed, self._last, self.shows_cursor = press, press.at, False
        grip, slot = self.overview.grip(press.at), self.camera.cell_at(press.at)
        if grip:
            self._drag, self.overview.is_held = grip, True
            grip(press.at, press.at)
        elif press.button == MIDDLE_BUTTON or press.ctrl:
            self._drag = self._pan
        elif slot != NOWHERE:
            self._drag, self.cursor = self._draw, Cursor(slot)
            stroke = self._editor.begin_stroke(erases=press.button == RIGHT_BUTTON)
            stroke.reach(slot)
            self._editor.follow_stroke()

    def _release(self) -> None:
        """A click that went nowhere is meant for the nearest side of its tile."""
        stroke = self._editor.stroke
        if stroke and not self._has_drawn(stroke):
            stroke.touch(self.camera.link_at(self._pressed.at))
            self._editor.follow_stroke()
        self.let_go()
        self.camera.snap()

    def _has_drawn(self, stroke: Stroke) -> bool:
        return stroke.has_sides if self._editor.tool is Tool.WALLS else stroke.has_travelled

    def _pan(self, start: Point, end: Point) -> None:
        self.camera.pan(start[0] - end[0], start[1] - end[1])

    def _draw(self, start: Point, end: Point) -> None:
        stroke = self._editor.stroke
        if not stroke:  # A key has ended it.
            return
        lays_walls = self._editor.tool is Tool.WALLS and self._pressed.button != RIGHT_BUTTON
        for point in self._points_between(start, end):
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

    def _points_between(self, start: Point, end: Point) -> Iterator[Point]:
        """A quick hand skips several tiles between two events."""
        (x, y), steps = start, 1 + int(8 * math.dist(start, end) / self.camera.tile)
        for step in range(1, steps + 1):
            yield x + (end[0] - x) * step // steps, y + (end[1] - y) * step // steps

    def _remoteness(self, point: Point, slot: Slot, side: int | None = None) -> float:
        """Measure to the middle of a tile, or of one of its sides, in lengths of its spokes."""
        face = self.camera.face(slot)
        target = 0 if side is None else face.shape.spoke(side)
        gaps = (math.dist(point, face.point(rect, target)) for rect in self.camera.rects(slot))
        return min(gaps, default=math.inf) / abs(face.shape.first_spoke)

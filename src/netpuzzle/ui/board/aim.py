"""Tracks what the player points at: with the cursor, or with the mouse if that moved last."""

from netpuzzle.core.grid import NOWHERE, Cell, Link
from netpuzzle.core.pointing import Cursor
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.kit.events import OUTSIDE


class Aim:
    def __init__(self, camera: Camera, cursor: Cell) -> None:
        self._camera, self._grid = camera, camera.grid
        self.cursor, self.cursor_shown = cursor, False
        self.side_shown = False
        self.pointer = OUTSIDE  # It is also OUTSIDE for as long as the keys moved last.
        self._last_step = Cursor(cursor)
        self._heading = 1 + 0j  # This picks one of the cursor's sides.

    @property
    def hovered(self) -> Cell:
        return self._camera.cell_at(self.pointer)

    @property
    def cell(self) -> Cell:
        return self.cursor if self.hovered == NOWHERE else self.hovered

    @property
    def link(self) -> Link | None:
        return self._camera.link_at(self.pointer) or self.cursor_link

    @property
    def cursor_link(self) -> Link | None:
        return self._grid.link_towards(self.cursor, self._heading)

    def move_cursor(self, right: int, down: int, turns_to_face: bool = True) -> None:
        start = self._last_step if self._last_step.cell == self.cursor else Cursor(self.cursor)
        self._last_step = start.step(self._grid, right, down)
        self.cursor = self._last_step.cell
        self._heading = complex(right, down) if turns_to_face else self._heading
        self.pointer, self.side_shown = OUTSIDE, False
        self.reveal_cursor()

    def next_side(self, clockwise: int) -> None:
        if link := self.cursor_link:
            around = self._grid.neighbours[self.cursor]
            sides = [side for side, other in enumerate(around) if other != NOWHERE]
            side = sides[(sides.index(link[1]) - clockwise) % len(sides)]
            self._heading = self._grid.tiling.shapes[self._grid.parts[self.cursor]].normals[side]
        self.pointer, self.side_shown = OUTSIDE, True
        self.reveal_cursor()

    def reveal_cursor(self) -> None:
        self.cursor_shown = True
        self._camera.follow(self.cursor)

    def put_cursor(self, cell: Cell) -> None:
        """Put the hidden cursor where the mouse or a hint has been, for the keys to go on from."""
        self.cursor, self.cursor_shown, self.side_shown = cell, False, False

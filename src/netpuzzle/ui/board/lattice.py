"""A lattice is a tiling in pixels.

Its repeats lie whole pixels apart, so that all the tiles of one part can share a picture.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.core.tilings.shape import Point, Shape, bounds
from netpuzzle.core.tilings.tiling import Place, Tiling


class Face(NamedTuple):
    """A face is one part of a repeat, within a picture of its own."""

    shape: Shape  # Its centre is measured from the picture's corner.
    size: tuple[int, int]
    unit: float  # Pipes and marks are sized by this, which on squares is the tile's width.
    fills_its_box: bool

    def with_margin(self, margin: int) -> "Face":
        shape = self.shape._replace(centre=self.shape.centre + complex(margin, margin))
        width, height = self.size
        return self._replace(shape=shape, size=(width + 2 * margin, height + 2 * margin))

    def point(self, rect: Rect, from_centre: Point = 0) -> tuple[int, int]:
        """Locate a point of the tile on screen, given that its picture is at `rect`."""
        at = self.shape.centre + from_centre
        return rect.left + math.floor(at.real + 1e-6), rect.top + math.floor(at.imag + 1e-6)


class Lattice:
    def __init__(self, tiling: Tiling, size: int) -> None:
        """`size` is the side of a square with the area of an average tile."""
        self.tiling, self.size = tiling, size
        step = 1 + tiling.staggered
        self.column = step * max(1, round(tiling.column_width * size / step))
        self._across = self.column / tiling.column_width
        self.row = max(1, round(tiling.row_height * self._across))
        self._down = self.row / tiling.row_height
        unit = self._across * tiling.pipe_unit
        self.boxes: list[Rect] = []  # These place the faces about the repeat's origin.
        self.faces: list[Face] = []
        for shape in tiling.shapes:
            self._add(shape.scaled(self._across, self._down), round(unit, 6))

    def pixels(self, point: Point) -> Point:
        return complex(point.real * self._across, point.imag * self._down)

    def units(self, pixels: Point) -> Point:
        return complex(pixels.real / self._across, pixels.imag / self._down)

    def box(self, place: Place) -> Rect:
        half_column, row, part = place
        return self.boxes[part].move(half_column * self.column // 2, row * self.row)

    def _add(self, shape: Shape, unit: float) -> None:
        is_square = self.tiling is SQUARES
        low, high = bounds([shape.centre + corner for corner in shape.corners])
        left, top = math.floor(low.real) - 1, math.floor(low.imag) - 1
        box = Rect(left, top, math.ceil(high.real) + 1 - left, math.ceil(high.imag) + 1 - top)
        if is_square:  # Squares need no margin for a soft edge.
            box = Rect(0, 0, self.size, self.size)
        self.boxes.append(box)
        within = shape._replace(centre=shape.centre - complex(*box.topleft))
        self.faces.append(Face(within, box.size, unit, is_square))


@lru_cache(maxsize=64)
def lattice_of(tiling: Tiling, size: int) -> Lattice:
    return Lattice(tiling, size)

"""Reads what a press means: a click on a place of a tile, a flick, a stroke or a pan."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, Cell, Link, Tile
from netpuzzle.core.pointing import turn_towards
from netpuzzle.core.tilings.shape import Shape, dot
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.kit.events import Point

HUB = 0.16  # Within this share of the way from a tile's centre to its rim, there is no direction.
# These are in tiles.
SHORTEST_STROKE = 0.15
STROKE_MARGIN = 0.3  # The middle of a stroke may miss the middle of its side by this much.
SLACK = 18  # A click may slip this many layout units without becoming a drag.
# On small tiles a flick or a stroke is shorter than that, so a click may slip less.
LEAST_SLACK, SLACK_IN_TILES = 7, 0.25
REACH = 80  # However small the tiles, a flick may be this long without becoming a pan.


@dataclass(frozen=True)
class Pointing:
    cell: Cell
    turn: Tile


@dataclass(frozen=True)
class Marking:
    link: Link
    is_pipe: bool


Intent = Pointing | Marking


def way_out(camera: Camera, point: Point) -> float:
    """Say how far out a point lies on its tile, from 0 at the centre to 1 at the rim."""
    return _way_out(_shape(camera, camera.cell_at(point)), camera.offset_at(point))


def flick(camera: Camera, game: Game, start: Point, end: Point) -> Pointing | None:
    """Aim the tile under `start` at `end`, which may lie beyond it. Its centre aims nowhere."""
    cell = camera.cell_at(start)
    if cell == NOWHERE:
        return None
    way = camera.offset_at(start) + _between(camera, start, end)
    if _way_out(_shape(camera, cell), way) < HUB:
        return None
    return Pointing(cell, turn_towards(game.grid, cell, game.flow.tiles[cell], way))


def stroke(camera: Camera, start: Point, end: Point) -> Marking | None:
    """Read a drag across a side as "pipe", and one along it as "no pipe"."""
    middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    cell, way = camera.cell_at(middle), _between(camera, start, end)
    if cell == NOWHERE or not SHORTEST_STROKE < abs(way) < longest_stroke(camera):
        return None
    shape, offset = _shape(camera, cell), camera.offset_at(middle)

    def miss(side: int) -> float:
        """Measure from the side's middle to the middle half of the stroke."""
        gap = shape.spoke(side) - offset
        along = max(-0.25, min(0.25, dot(gap, way) / abs(way) ** 2))
        return abs(gap - along * way)

    side = min(range(shape.side_count), key=miss)
    if miss(side) > STROKE_MARGIN or camera.grid.neighbours[cell][side] == NOWHERE:
        return None
    across = abs(dot(way, shape.normals[side]))
    if across < abs(way) * math.sqrt(0.5):
        return Marking((cell, side), is_pipe=False)
    gets_over = 2 * dot(shape.spoke(side) - offset, shape.normals[side]) < across
    return Marking((cell, side), is_pipe=True) if gets_over else None


def longest_stroke(camera: Camera) -> float:
    """A stroke may run the whole of a side, or from one centre to the next, with some to spare."""
    return 2.1 * max(camera.grid.tiling.radii)


def _shape(camera: Camera, cell: Cell) -> Shape:
    return camera.grid.tiling.shapes[camera.grid.parts[cell]]


def _way_out(shape: Shape, offset: complex) -> float:
    return 1 - shape.depth(shape.centre + offset) / shape.depth(shape.centre)


def _between(camera: Camera, start: Point, end: Point) -> complex:
    return camera.lattice.units(complex(*end) - complex(*start))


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

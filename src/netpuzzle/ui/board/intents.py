"""Reads what the player means by a place on a tile, by a flick, or by a stroke on a side."""

import math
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

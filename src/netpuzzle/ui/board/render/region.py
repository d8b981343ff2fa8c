"""Shade some tiles as one area, with one line round it, on any tiling."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from pygame import Surface

from netpuzzle.core.grid import EXITS, Cell, Grid, Tile
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.lattice import Face, Lattice
from netpuzzle.ui.board.render import shapes
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.board.visible import VisibleTiles, points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Colour

OPACITY = 0.15

Blits = list[tuple[Surface, Point]]


def draw_region(
    canvas: Canvas, camera: Camera, cells: Iterable[Cell], colour: Colour, outlined: bool = True
) -> None:
    region, lattice = frozenset(cells), camera.lattice
    if not region:
        return
    washes, lines = _blits(visible_tiles(camera), lattice, camera.grid, region, colour)
    with canvas.clipped(camera.outer):
        canvas.surface.fblits(washes)
    if outlined:
        overhang = 2 * _half_line(lattice.faces[0])
        with canvas.clipped(camera.outer.inflate(overhang, overhang)):
            canvas.surface.fblits(lines)


@lru_cache(maxsize=3)
def _blits(
    visible: VisibleTiles, lattice: Lattice, grid: Grid, region: frozenset[Cell], colour: Colour
) -> tuple[Blits, Blits]:
    """Each tile gets a wash, and a line along each side that leads out of the region."""
    washes, lines = [], []
    shown = np.isin(visible.cells, list(region))
    places = zip(visible.cells[shown].tolist(), points(visible.corners[shown]), strict=True)
    for cell, (x, y) in places:
        face = lattice.faces[grid.parts[cell]]
        washes.append((_wash(face, colour), (x, y)))
        sides = grid.polygons[cell].sides
        outer_sides = sum(1 << side for side in sides if grid.beside(cell, side) not in region)
        if outer_sides:
            margin = _half_line(face) + 1
            lines.append((_line(face, outer_sides, margin, colour), (x - margin, y - margin)))
    return washes, lines


def _half_line(face: Face) -> int:
    return math.ceil(face.unit * 0.022)


@lru_cache(maxsize=16)
def _wash(face: Face, colour: Colour) -> Surface:
    """This has the tile's exact shape, since an overlap between washes would show as a seam."""
    return shapes.paint(shapes_of(face).outline + 0.5, colour, OPACITY)


@lru_cache(maxsize=256)
def _line(face: Face, sides: Tile, margin: int, colour: Colour) -> Surface:
    on_tile = TileShapes(face.with_margin(margin))
    return shapes.paint(shapes.union(map(on_tile.side, EXITS[sides])) - _half_line(face), colour)

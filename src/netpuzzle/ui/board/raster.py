"""A raster is a small picture of a whole board whose pixels are cell numbers."""

from functools import lru_cache

import numpy as np
from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.core.tilings.shape import dot
from netpuzzle.core.tilings.tiling import CLOSE
from netpuzzle.ui.board.lattice import Face, lattice_of
from netpuzzle.ui.board.visible import Numbers, tiles_touching

USUAL_SIDE = 200  # A raster is about this many pixels across.
SMALLEST_TILE = 3  # At this size even the smallest triangle still has a pixel.


@lru_cache(maxsize=4)
def cell_raster(grid: Grid) -> Numbers:
    """Return the cell at each [x][y] of `grid.bounds`, or NOWHERE where there is no tile."""
    low, high = grid.bounds
    smallest = 1 if grid.tiling is SQUARES else SMALLEST_TILE
    lattice = lattice_of(grid.tiling, max(smallest, USUAL_SIDE // max(grid.width, grid.height)))
    corner, extent = lattice.pixels(low), lattice.pixels(high - low)
    window = Rect(0, 0, round(extent.real), round(extent.imag))
    origin = -round(corner.real), -round(corner.imag)
    raster = np.full(window.size, NOWHERE)
    for part, face in enumerate(lattice.faces):
        cells, corners = tiles_touching(window, grid, lattice, origin, part)
        x, y = (corners[:, None] + _pixels_within(face)).T
        fits = (x >= 0) & (x < window.width) & (y >= 0) & (y < window.height)
        raster[x[fits], y[fits]] = np.broadcast_to(cells, fits.shape)[fits]
    return raster


def _pixels_within(face: Face) -> Numbers:
    """A pixel on a side counts for both tiles, so that rounding leaves no gap between them."""
    shape, (x, y) = face.shape, np.indices(face.size) + 0.5
    is_within = np.ones(face.size, np.bool_)
    for spoke, normal in zip(shape.spokes, shape.normals, strict=True):
        is_within &= x * normal.real + y * normal.imag < dot(shape.centre + spoke, normal) + CLOSE
    return np.argwhere(is_within)

"""A raster is a small picture of a whole board whose pixels are cell numbers."""

from functools import lru_cache

import numpy as np
from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board.geometry.lattice import Face, lattice_of
from netpuzzle.ui.board.geometry.visible import Numbers, tiles_touching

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
        for pixel in _pixels_within(face):
            x, y = (corners + pixel).T
            fits = (x >= 0) & (x < window.width) & (y >= 0) & (y < window.height)
            raster[x[fits], y[fits]] = cells[fits]
    return raster


def _pixels_within(face: Face) -> list[tuple[int, int]]:
    """A pixel on a side counts for both tiles, so that rounding leaves no gap between them."""
    pixels = np.ndindex(face.size)
    return [(x, y) for x, y in pixels if face.shape.depth(complex(x + 0.5, y + 0.5)) > -1e-6]

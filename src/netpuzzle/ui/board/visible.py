"""Which tiles a camera sees, and where: as arrays, since there may be 40,000, or as a raster."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.core.tilings.shape import dot
from netpuzzle.core.tilings.tiling import CLOSE
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.lattice import Face, Lattice, lattice_of
from netpuzzle.ui.kit.events import Point

Numbers = NDArray[np.int64]
USUAL_SIDE = 200  # A raster is about this many pixels across.
SMALLEST_TILE = 3  # At this size even the smallest triangle still has a pixel.


@dataclass(frozen=True, eq=False)
class VisibleTiles:
    """Each array has a row for each picture of a tile. A wrapped board shows some tiles twice."""

    cells: Numbers
    corners: Numbers  # These are the x and y of the picture's top-left.
    beyond: NDArray[np.bool_]  # The picture's centre is outside the view.
    repeated: NDArray[np.bool_]  # It is beyond the view, and the view has that tile too.


def points(rows: Numbers) -> Iterator[Point]:
    """Give the rows as points one at a time, so that thousands of pairs never exist at once."""
    return zip(*rows.T.tolist(), strict=True)


def visible_tiles(camera: Camera) -> VisibleTiles:
    rects = tuple(camera.view), tuple(camera.outer)
    return _visible(camera.grid, camera.lattice, camera.origin, *rects)


def tiles_touching(
    window: Rect, grid: Grid, lattice: Lattice, origin: Point, part: int
) -> tuple[Numbers, Numbers]:
    """Return the cells of one part whose pictures touch the window, and those pictures' corners."""
    box, stagger = lattice.boxes[part].move(origin), grid.tiling.staggered
    rows = _steps(box.top, box.bottom, window.top, window.bottom, lattice.row)[:, None]
    reach = box.right + lattice.column // 2 * stagger
    columns = _steps(box.left, reach, window.left, window.right, lattice.column)
    half_columns, rows = np.broadcast_arrays(2 * columns + rows % 2 * stagger, rows)
    cells = _cells(grid, half_columns, rows, part)
    shown = cells != NOWHERE
    lefts = box.left + half_columns[shown] * lattice.column // 2
    return cells[shown], np.column_stack((lefts, box.top + rows[shown] * lattice.row))


@lru_cache(maxsize=12)
def _visible(
    grid: Grid, lattice: Lattice, origin: Point, view: tuple[int, ...], outer: tuple[int, ...]
) -> VisibleTiles:
    inner, found = Rect(view), []
    for part, face in enumerate(lattice.faces):
        cells, corners = tiles_touching(Rect(outer), grid, lattice, origin, part)
        x, y = (corners + face.point(Rect())).T
        within = (inner.left <= x) & (x < inner.right) & (inner.top <= y) & (y < inner.bottom)
        found.append((cells, corners, ~within))
    cells, corners, beyond = map(np.concatenate, zip(*found, strict=True))
    is_in_view = np.zeros(len(grid.cells), np.bool_)
    is_in_view[cells[~beyond]] = True
    return VisibleTiles(cells, corners, beyond, beyond & is_in_view[cells])


def _steps(start: int, end: int, low: int, high: int, pitch: int) -> Numbers:
    """List the numbers of pitches by which `start`..`end` can move and overlap `low`..`high`."""
    return np.arange((low - end) // pitch + 1, (high - 1 - start) // pitch + 1)


def _cells(grid: Grid, half_columns: Numbers, rows: Numbers, part: int) -> Numbers:
    patch, table = grid.patch, _table(grid)[part]
    if grid.wrap:
        laps, rows = np.divmod(rows, patch.rows)
        half_columns = (half_columns - laps * patch.twist) % (2 * patch.columns)
    cells: Numbers = table[
        np.clip(rows + 1, 0, len(table) - 1), np.clip(half_columns + 2, 0, table.shape[1] - 1)
    ]
    return cells


@lru_cache(maxsize=12)
def _table(grid: Grid) -> Numbers:
    """Tabulate the cells by [part][row + 1][half column + 2], with a border of NOWHERE."""
    patch = grid.patch
    table = np.full((len(grid.tiling.parts), patch.rows + 2, 2 * patch.columns + 4), NOWHERE)
    places = np.fromiter(chain.from_iterable(grid.places), np.int64).reshape(-1, 3)
    table[places[:, 2], places[:, 1] + 1, places[:, 0] + 2] = np.arange(len(places))
    return table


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

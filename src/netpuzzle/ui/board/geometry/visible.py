"""Which tiles a camera sees, and where: as arrays, since there may be forty thousand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.ui.board.geometry.camera import Camera
from netpuzzle.ui.board.geometry.lattice import Lattice
from netpuzzle.ui.kit.events import Point

Numbers = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class VisibleTiles:
    cells: Numbers
    corners: Numbers  # x and y of their pictures
    beyond: NDArray[np.bool_]  # its centre is outside the view, in the strips


def points(rows: Numbers) -> Iterator[Point]:
    """One at a time, so that ten thousand pairs need never exist at once."""
    return zip(*rows.T.tolist(), strict=True)


def visible_tiles(camera: Camera) -> VisibleTiles:
    rects = tuple(camera.view), tuple(camera.outer)
    return _visible(camera.grid, camera.lattice, camera.origin, *rects)


@lru_cache(maxsize=12)
def _visible(
    grid: Grid, lattice: Lattice, origin: Point, view: tuple[int, ...], outer: tuple[int, ...]
) -> VisibleTiles:
    window, inner = Rect(outer), Rect(view)
    found = []
    for part, face in enumerate(lattice.faces):
        box = lattice.boxes[part].move(origin)
        rows = _steps(box.top, box.bottom, window.top, window.bottom, lattice.row)[:, None]
        reach = box.right + lattice.column // 2 * grid.tiling.staggered
        columns = _steps(box.left, reach, window.left, window.right, lattice.column)
        half_columns, rows = np.broadcast_arrays(
            2 * columns + rows % 2 * grid.tiling.staggered, rows
        )
        cells = _cells(grid, half_columns, rows, part)
        shown = cells != NOWHERE
        right, down = half_columns[shown] * lattice.column // 2, rows[shown] * lattice.row
        x, y = face.point(box)
        within = (inner.left <= x + right) & (x + right < inner.right)
        within &= (inner.top <= y + down) & (y + down < inner.bottom)
        found.append((cells[shown], box.left + right, box.top + down, ~within))
    cells, lefts, tops, beyond = map(np.concatenate, zip(*found, strict=True))
    return VisibleTiles(cells, np.column_stack((lefts, tops)), beyond)


def _steps(start: int, end: int, low: int, high: int, pitch: int) -> Numbers:
    """By how many pitches a stretch can be moved and overlap another."""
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
    """[part][row + 1][half column + 2], with a border of NOWHERE."""
    patch = grid.patch
    table = np.full((len(grid.tiling.parts), patch.rows + 2, 2 * patch.columns + 4), NOWHERE)
    places = np.fromiter(chain.from_iterable(grid.places), np.int64).reshape(-1, 3)
    table[places[:, 2], places[:, 1] + 1, places[:, 0] + 2] = np.arange(len(places))
    return table

"""Draws marks on many tiles at once: the player's side marks, and a shaded region."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from pygame import Rect, Surface

from netpuzzle.core.assistant import locked_tiles, shown_by_locks
from netpuzzle.core.game import Game
from netpuzzle.core.grid import EXITS, Cell, Grid, Tile
from netpuzzle.core.moves import MarkBits, mark_bit
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.lattice import Face, Lattice
from netpuzzle.ui.board.render import shapes, tile_overlays
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.board.visible import VisibleTiles, points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Colour, Palette

FADED_ALPHA = 60
OPACITY = 0.15

Blits = list[tuple[Surface, Point]]


def draw_marks(canvas: Canvas, camera: Camera, game: Game, guessed: dict[Cell, MarkBits]) -> None:
    """Draw every mark in view. One that only repeats what a lock says is faded.

    Those in `guessed` were made since a checkpoint, and are hollow.
    """
    marks = game.mark_bits.tobytes()
    if not marks.strip(b"\0"):
        return
    locked = bytes(locked_tiles(game))
    guesses = tuple((cell, bits) for cell, bits in guessed.items() if bits)
    visible, palette = visible_tiles(camera), canvas.palette
    blits = _mark_blits(visible, camera.lattice, game.grid, marks, locked, guesses, palette)
    with canvas.clipped(camera.outer):
        canvas.surface.fblits(blits)


@lru_cache(maxsize=1)
def _mark_blits(
    visible: VisibleTiles,
    lattice: Lattice,
    grid: Grid,
    marks: bytes,
    locked: bytes,
    guesses: tuple[tuple[Cell, MarkBits], ...],
    palette: Palette,
) -> list[tuple[Surface, Point]]:
    bits, guessed, blits = np.frombuffer(marks, np.uint16)[visible.cells], dict(guesses), []
    for index in np.flatnonzero(bits).tolist():
        cell, (x, y) = int(visible.cells[index]), visible.corners[index].tolist()
        face = lattice.faces[grid.parts[cell]]
        held = int(bits[index])
        faded = held & shown_by_locks(grid, locked, cell)
        pictures = _pictures(face, held, guessed.get(cell, 0), faded, palette)
        blits += [(image, (x + right, y + down)) for image, right, down in pictures]
    return blits


@lru_cache(maxsize=512)
def _pictures(
    face: Face, bits: MarkBits, guessed: MarkBits, faded: MarkBits, palette: Palette
) -> list[tuple[Surface, int, int]]:
    """List one tile's marks, each with its offset from the corner of the tile's picture."""
    pictures = []
    for side in range(face.shape.side_count):
        for is_pipe in True, False:
            bit = mark_bit(side, is_pipe)
            if bits & bit:
                is_guess = bool(guessed & bit)
                colour = palette.guess if is_guess else palette.cursor
                image = tile_overlays.side_mark(
                    face, side, is_pipe, colour, palette.background, is_guess
                )
                if faded & bit:
                    image = image.copy()
                    image.set_alpha(FADED_ALPHA)
                at = image.get_rect(center=face.point(Rect(), face.shape.spoke(side)))
                pictures.append((image, at.left, at.top))
    return pictures


def draw_region(
    canvas: Canvas, camera: Camera, cells: Iterable[Cell], colour: Colour, outlined: bool = True
) -> None:
    region, lattice = frozenset(cells), camera.lattice
    if not region:
        return
    washes, lines = _region_blits(visible_tiles(camera), lattice, camera.grid, region, colour)
    with canvas.clipped(camera.outer):
        canvas.surface.fblits(washes)
    if outlined:
        overhang = 2 * _half_line(lattice.faces[0])
        with canvas.clipped(camera.outer.inflate(overhang, overhang)):
            canvas.surface.fblits(lines)


@lru_cache(maxsize=3)
def _region_blits(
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

"""Draw the player's side marks. There may be thousands, so each kind is worked out once."""

from functools import lru_cache

import numpy as np
from pygame import Rect, Surface

from netpuzzle.core.assistant import locked_tiles, shown_by_locks
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Grid
from netpuzzle.core.moves import MarkBits, mark_bit
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.lattice import Face, Lattice
from netpuzzle.ui.board.render import tile_overlays
from netpuzzle.ui.board.visible import VisibleTiles, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Palette

FADED_ALPHA = 60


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
    blits = _blits(visible, camera.lattice, game.grid, marks, locked, guesses, palette)
    with canvas.clipped(camera.outer):
        canvas.surface.fblits(blits)


@lru_cache(maxsize=1)
def _blits(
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

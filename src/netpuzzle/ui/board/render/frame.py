"""Draws what goes round a board: its border, the sign that it has none, and a won board's halo."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import SRCALPHA, Rect, Surface

from netpuzzle.core.grid import EXITS, NOWHERE, Grid
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board.camera import FRAME, WIDEST_STRIP, Camera
from netpuzzle.ui.board.lattice import Face
from netpuzzle.ui.board.render import shapes
from netpuzzle.ui.board.render.sprites import HALO_OPACITY, VEIL
from netpuzzle.ui.board.render.tile_shapes import TileShapes
from netpuzzle.ui.board.visible import cell_raster, points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas, disc
from netpuzzle.ui.kit.theme import Colour, mix

HALO_REACH = 30  # The halo ends this many layout units from the tiles.
BLUR = 10  # It is worked out at a small size, at which its reach is this many pixels.
LINE = 3  # The border is this many layout units thick.
FADE = 0.22  # The edge of a wrapped board fades over this share of a tile.


def draw_halo(canvas: Canvas, camera: Camera, strength: float) -> None:
    """Draw the halo at a strength from 0 to 1. A cropped board has no outline to give it one."""
    if strength and not any(camera.cropped):
        image = _halo(camera.grid, camera.outer.size, canvas.px(HALO_REACH), canvas.palette.live)
        image.set_alpha(round(255 * strength))
        canvas.stamp(image, camera.outer.center)


@lru_cache(maxsize=4)
def _halo(grid: Grid, size: tuple[int, int], reach: int, colour: Colour) -> Surface:
    width, height = (max(1, round(length * BLUR / reach)) for length in size)
    small = Surface((width + 2 * BLUR, height + 2 * BLUR))
    small.blit(pygame.transform.smoothscale(_silhouette(grid), (width, height)), (BLUR, BLUR))
    # Blurring leaves only about a third of the brightness at a corner, so it is tripled.
    cover = pygame.surfarray.array_red(pygame.transform.gaussian_blur(small, BLUR // 2))
    halo = Surface(small.size, SRCALPHA)
    halo.fill(colour)
    pygame.surfarray.pixels_alpha(halo)[:] = np.minimum(3.0 * cover, 255) * HALO_OPACITY
    return pygame.transform.smoothscale(halo, (size[0] + 2 * reach, size[1] + 2 * reach))


def _silhouette(grid: Grid) -> Surface:
    """Draw the tiles white on black. A wrapped board's repeats fill its whole picture."""
    is_tile = (cell_raster(grid) != NOWHERE) | grid.wrap
    return pygame.surfarray.make_surface(np.dstack([is_tile * 255] * 3))


@dataclass(frozen=True)
class FrameStyle:
    line: Colour | None  # A board that is only a picture has no line round it.
    ground: Colour  # This is the colour just outside the tiles.
    halo: float = 0  # A won board's halo has this strength, from 0 to 1.


def draw_under_tiles(canvas: Canvas, camera: Camera, style: FrameStyle) -> None:
    """Only the true border gets a line, so a zoomed view is open where the board goes on."""
    grid, margin = camera.grid, canvas.px(FRAME) - 1
    if not style.line:
        return
    if not grid.is_square_block:
        draw_rim(canvas, camera, style.line, style.ground, _outer_cells(grid))
    elif not grid.wrap:
        frame = camera.whole().inflate(2 * margin, 2 * margin)
        canvas.rounded(frame, style.line, canvas.px(13), canvas.px(LINE))


def draw_over_tiles(canvas: Canvas, camera: Camera, style: FrameStyle) -> None:
    """Dim the repeats of a wrapped board, fade its edge, and dot it to say that it goes on."""
    if not camera.grid.wrap:
        return
    dotted = camera.outer.inflate(canvas.px(FRAME), canvas.px(FRAME))
    if camera.grid.tiling is SQUARES:  # Other tilings' repeats are dimmed a tile at a time.
        _dim_strips(canvas, camera, style.ground)
        view, (is_cropped_across, is_cropped_down) = camera.view, camera.cropped
        width = dotted.width if is_cropped_across else view.width
        height = dotted.height if is_cropped_down else view.height
        dotted = view.inflate(width - view.width, height - view.height)
    _fade_edge(canvas, camera, canvas.palette.background if any(camera.cropped) else style.ground)
    if style.line:
        _draw_dots(canvas, dotted, style.line)


def reach(canvas: Canvas, camera: Camera) -> Rect:
    """Return the view, with room for the border on each side where the board ends."""
    if camera.grid.wrap:
        return camera.outer
    margin, view, whole = canvas.px(FRAME), camera.view, camera.whole()
    left = view.left - margin if whole.left >= view.left else view.left
    top = view.top - margin if whole.top >= view.top else view.top
    right = view.right + margin if whole.right <= view.right else view.right
    bottom = view.bottom + margin if whole.bottom <= view.bottom else view.bottom
    return Rect(left, top, right - left, bottom - top)


def draw_rim(
    canvas: Canvas, camera: Camera, colour: Colour, ground: Colour, outer: NDArray[np.bool_]
) -> None:
    """Outline a board of any shape. `outer` says of each cell whether it lies on the shape's edge.

    The outer tiles are drawn swollen in the line's colour, and then a little less swollen in the
    ground's. What is left of the first coat is the line.
    """
    visible, grid = visible_tiles(camera), camera.grid
    margin = min(canvas.px(FRAME) - 1, round(camera.tile * 0.17) + 1)
    is_outer = outer[visible.cells]
    corners = points(visible.corners[is_outer])
    tiles = [
        (grid.parts[cell], (x - margin, y - margin), faded)
        for cell, (x, y), faded in zip(
            visible.cells[is_outer].tolist(),
            corners,
            visible.repeated[is_outer].tolist(),
            strict=True,
        )
    ]
    line = max(1, round(margin * LINE / FRAME))
    for ink, by in (colour, margin), (ground, margin - line):
        inks = ink, mix(ink, ground, VEIL / 255)
        images = [[_swollen(f, by, margin, each) for each in inks] for f in camera.lattice.faces]
        canvas.surface.fblits([(images[part][faded], corner) for part, corner, faded in tiles])


@lru_cache(maxsize=12)
def _outer_cells(grid: Grid) -> NDArray[np.bool_]:
    return np.array(
        [
            bool(closed) and any(grid.beside(cell, side) == NOWHERE for side in EXITS[closed])
            for cell, closed in enumerate(grid.closed_sides)
        ]
    )


@lru_cache(maxsize=256)
def _swollen(face: Face, by: int, margin: int, colour: Colour) -> Surface:
    on_tile = TileShapes(face.with_margin(margin))
    return shapes.paint(shapes.polygon(on_tile.x, on_tile.y, face.shape) - by, colour)


def _dim_strips(canvas: Canvas, camera: Camera, ground: Colour) -> None:
    outer, view = camera.outer, camera.view
    across, down = view.left - outer.left, view.top - outer.top
    bands = [Rect(outer.left, top, outer.width, down) for top in (outer.top, view.bottom)]
    bands += [Rect(left, view.top, across, view.height) for left in (outer.left, view.right)]
    for band in bands:
        veil = pygame.Surface(band.size, pygame.SRCALPHA)
        veil.fill((*ground, VEIL))
        canvas.surface.blit(veil, band)


def _fade_edge(canvas: Canvas, camera: Camera, ground: Colour) -> None:
    """Melt the picture into the ground, so that a pipe which the edge cuts leaves no sliver."""
    outer, depth = camera.outer, max(2, round(min(camera.tile, canvas.px(WIDEST_STRIP)) * FADE))
    left, top, right, bottom = _fades(outer.size, depth, ground)
    canvas.surface.fblits(
        [
            (left, outer.topleft),
            (top, outer.topleft),
            (right, (outer.right - depth, outer.top)),
            (bottom, (outer.left, outer.bottom - depth)),
        ]
    )


@lru_cache(maxsize=4)
def _fades(size: tuple[int, int], depth: int, ground: Colour) -> list[Surface]:
    """Make the bands for the left, top, right and bottom, each opaque along its outer side."""
    bands = []
    for quarter in range(4):
        band = Surface((depth, size[1 - quarter % 2]), pygame.SRCALPHA)
        band.fill(ground)
        opacity = 1 - np.linspace(0, 1, depth) ** 2
        pygame.surfarray.pixels_alpha(band)[:] = 255 * opacity[:, None]
        bands.append(pygame.transform.rotate(band, -90 * quarter))
    return bands


def _draw_dots(canvas: Canvas, view: Rect, colour: Colour) -> None:
    dot = disc(canvas.px(1.6), colour)
    across, down = (max(1, length // canvas.px(10)) for length in view.size)
    lefts = [view.left + view.width * n // across for n in range(across + 1)]
    tops = [view.top + view.height * n // down for n in range(down + 1)]
    centres = *product(lefts, (view.top, view.bottom)), *product((view.left, view.right), tops)
    half = dot.width // 2
    canvas.surface.fblits([(dot, (x - half, y - half)) for x, y in centres])

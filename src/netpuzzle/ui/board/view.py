"""Draws a position: the tiles in view, and the frame round them."""

from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, SOURCE, Cell, Grid
from netpuzzle.ui.board import sprites
from netpuzzle.ui.board.animation import Animation
from netpuzzle.ui.board.camera import FRAME, Camera
from netpuzzle.ui.kit.canvas import Canvas, disc
from netpuzzle.ui.kit.theme import Colour

Looks = NDArray[np.int32]


def draw_board(
    canvas: Canvas,
    camera: Camera,
    game: Game,
    *,
    warnings: bool = True,
    animation: Animation | None = None,
    hovered: Cell = NOWHERE,
) -> None:
    looks = _looks(game, warnings)
    if hovered != NOWHERE:
        looks[hovered] |= sprites.HOVERED
    if animation and (glow := animation.glow_by_depth()):
        levels = np.rint(np.array(glow) * sprites.GLOW_LEVELS).astype(np.int32)
        looks |= levels[animation.depths] << sprites.GLOW_SHIFT
    turning = [
        (cell, int(looks[cell]), by)
        for cell, by in (animation.angles() if animation else {}).items()
    ]
    for cell, _, _ in turning:
        looks[cell] &= ~sprites.PIPE_BITS
    _draw_tiles(canvas, camera, looks)
    pictures = sprites.sprites_for(camera.tile, canvas.palette)
    with canvas.clipped(camera.outer):
        for cell, look, degrees in turning:
            for rect in camera.rects(cell):
                canvas.stamp(sprites.rotated(pictures.pipes(look), degrees), rect.center)
    _draw_frame(canvas, camera, game.solved)


def draw_hidden_board(canvas: Canvas, camera: Camera) -> None:
    _draw_tiles(canvas, camera, np.zeros(len(camera.grid.cells), np.int32))
    _draw_frame(canvas, camera, solved=False)


def _looks(game: Game, warnings: bool) -> Looks:
    flow = game.flow
    looks = _numbers(flow.tiles) | _walls(game.grid)
    looks |= _numbers(flow.live) * sprites.LIVE
    if not game.solved:  # the finished network stands clear of its scaffolding
        looks |= _numbers(game.locks) * sprites.LOCKED
    if warnings:
        looks |= _numbers(flow.sealed) * sprites.SEALED | _numbers(flow.loops) << sprites.LOOP_SHIFT
    looks[SOURCE] |= sprites.SOURCE_RING
    return looks


def _numbers(values: bytearray) -> Looks:
    return np.frombuffer(values, np.uint8).astype(np.int32)


@lru_cache(maxsize=2)
def _walls(grid: Grid) -> Looks:
    walls = bytearray(len(grid.cells))
    for cell, side in grid.walls:
        walls[cell] |= 1 << side
        walls[grid.beside(cell, side)] |= 1 << (side ^ 2)
    return _numbers(walls) << sprites.WALL_SHIFT


def _draw_tiles(canvas: Canvas, camera: Camera, looks: Looks) -> None:
    grid, pictures = camera.grid, sprites.sprites_for(camera.tile, canvas.palette)
    (columns, lefts), (rows, tops) = camera.lines(0), camera.lines(1)
    cells = (np.array(columns) % grid.width)[:, None] + np.array(rows) % grid.height * grid.width
    images = map(pictures.__getitem__, looks[cells].ravel().tolist())
    with canvas.clipped(camera.outer):
        canvas.surface.fblits(zip(images, product(lefts, tops), strict=True))


def _draw_frame(canvas: Canvas, camera: Camera, solved: bool) -> None:
    palette, margin = canvas.palette, canvas.px(FRAME) - 1
    colour = palette.live if solved else palette.frame
    if camera.grid.wrap:
        _dim_strips(canvas, camera)
        _draw_dots(canvas, camera.view, colour)
        return
    # Only the true border gets a line, so a zoomed view is open where the board goes on.
    whole, view = camera.whole(), camera.view
    with canvas.clipped(view.inflate(2 * margin, 2 * margin)):
        canvas.rounded(whole.inflate(2 * margin, 2 * margin), colour, canvas.px(13), canvas.px(3))
    if camera.zoomed:
        _draw_scroll_marks(canvas, view, whole)


def _dim_strips(canvas: Canvas, camera: Camera) -> None:
    outer, view = camera.outer, camera.view
    strip = view.left - outer.left
    bands = [Rect(outer.left, top, outer.width, strip) for top in (outer.top, view.bottom)]
    bands += [Rect(left, view.top, strip, view.height) for left in (outer.left, view.right)]
    for band in bands:
        veil = pygame.Surface(band.size, pygame.SRCALPHA)
        veil.fill((*canvas.palette.background, 165))
        canvas.surface.blit(veil, band)


def _draw_dots(canvas: Canvas, view: Rect, colour: Colour) -> None:
    dot = disc(canvas.px(1.6), colour)
    across, down = (max(1, length // canvas.px(10)) for length in view.size)
    lefts = [view.left + view.width * n // across for n in range(across + 1)]
    tops = [view.top + view.height * n // down for n in range(down + 1)]
    for point in *product(lefts, (view.top, view.bottom)), *product((view.left, view.right), tops):
        canvas.stamp(dot, point)


def _draw_scroll_marks(canvas: Canvas, view: Rect, whole: Rect) -> None:
    """Where in the whole board the view lies."""
    thickness, gap = canvas.px(4), canvas.px(FRAME + 1)
    across, down = view.width / whole.width, view.height / whole.height
    left, top = (
        view.left + (view.left - whole.left) * across,
        view.top + (view.top - whole.top) * down,
    )
    if across < 1:
        bar = Rect(left, view.bottom + gap, view.width * across, thickness)
        canvas.rounded(bar, canvas.palette.live, thickness)
    if down < 1:
        bar = Rect(view.right + gap, top, thickness, view.height * down)
        canvas.rounded(bar, canvas.palette.live, thickness)

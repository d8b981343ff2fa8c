"""Draws a position: the tiles in view, and the frame round them."""

from functools import lru_cache

import numpy as np

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board import frame, sprites
from netpuzzle.ui.board.animation import Animation
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.sight import Numbers, sight_of
from netpuzzle.ui.kit.canvas import Canvas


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
        levels = np.rint(np.array(glow) * sprites.GLOW_LEVELS).astype(np.int64)
        looks |= levels[animation.depths] << sprites.GLOW_SHIFT
    lags = animation.lags() if animation else {}
    turning = [(cell, int(looks[cell]), steps) for cell, steps in lags.items()]
    looks[list(lags)] &= ~sprites.PIPE_BITS
    colour = canvas.palette.live if game.solved else canvas.palette.frame
    frame.draw_under_tiles(canvas, camera, colour)
    _draw_tiles(canvas, camera, looks)
    pictures = sprites.sprites_for(camera.lattice, canvas.palette)
    with canvas.clipped(camera.outer):
        for cell, look, steps in turning:
            if rects := list(camera.rects(cell)):
                image = pictures.turning(look, steps)
                canvas.surface.fblits([(image, rect.topleft) for rect in rects])
    frame.draw_over_tiles(canvas, camera, colour)


def draw_hidden_board(canvas: Canvas, camera: Camera) -> None:
    frame.draw_under_tiles(canvas, camera, canvas.palette.frame)
    _draw_tiles(canvas, camera, _fixtures(camera.grid) & sprites.PARTS)
    frame.draw_over_tiles(canvas, camera, canvas.palette.frame)


def _looks(game: Game, warnings: bool) -> Numbers:
    flow = game.flow
    looks = _numbers(flow.tiles) | _fixtures(game.grid)
    looks |= _numbers(flow.live) * sprites.LIVE
    if not game.solved:  # the finished network stands clear of its scaffolding
        looks |= _numbers(game.locks) * sprites.LOCKED
    if warnings:
        looks |= _numbers(flow.sealed) * sprites.SEALED | _numbers(flow.loops) << sprites.LOOP_SHIFT
    looks[flow.source] |= sprites.SOURCE_RING
    return looks


def _numbers(values: bytearray) -> Numbers:
    return np.frombuffer(values, np.uint8).astype(np.int64)


@lru_cache(maxsize=12)
def _fixtures(grid: Grid) -> Numbers:
    """What no move changes: each tile's shape and walls."""
    walls = bytearray(len(grid.cells))
    for cell, side in grid.walls:
        walls[cell] |= 1 << side
    parts = _numbers(bytearray(grid.parts))
    return _numbers(walls) << sprites.WALL_SHIFT | parts << sprites.PART_SHIFT


def _draw_tiles(canvas: Canvas, camera: Camera, looks: Numbers) -> None:
    grid, sight = camera.grid, sight_of(camera)
    seen = looks[sight.cells]
    if grid.wrap and grid.tiling is not SQUARES:
        seen |= sight.beyond * sprites.FADED
    images = map(sprites.sprites_for(camera.lattice, canvas.palette).__getitem__, seen.tolist())
    with canvas.clipped(frame.reach(canvas, camera)):
        canvas.surface.fblits(zip(images, sight.corners, strict=True))

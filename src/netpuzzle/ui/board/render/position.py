"""Draws a position: the tiles in view, and the frame round them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.core.warnings import Warnings
from netpuzzle.ui.board.animation import Animation
from netpuzzle.ui.board.geometry.camera import Camera, is_large
from netpuzzle.ui.board.geometry.visible import Numbers
from netpuzzle.ui.board.render import frame, sprites
from netpuzzle.ui.board.render.group_colours import GroupColours, neighbour_array
from netpuzzle.ui.board.render.painter import TilePainter
from netpuzzle.ui.kit.canvas import Canvas


class Extras(NamedTuple):
    """What the picture shows beyond the position itself."""

    warnings: Warnings | None = None
    animation: Animation | None = None
    hovered: Cell = NOWHERE
    groups: GroupColours | None = None
    picked: Cell = NOWHERE  # its group stands out
    guessed: Sequence[Cell] = ()  # locked since a checkpoint
    framed: bool = True


PLAIN = Extras()


def draw_board(
    canvas: Canvas,
    camera: Camera,
    game: Game,
    extras: Extras = PLAIN,
    painter: TilePainter | None = None,
) -> None:
    """A board that is drawn often brings its own painter."""
    looks = _looks(game, extras)
    lags = extras.animation.lags() if extras.animation else {}
    turning = [(cell, int(looks[cell]), steps) for cell, steps in lags.items()]
    looks[list(lags)] &= ~sprites.PIPE_BITS
    colour = canvas.palette.live if game.solved else canvas.palette.frame
    (painter or TilePainter()).paint(canvas, camera, looks, colour if extras.framed else None)
    pictures = sprites.sprites_for(camera.lattice, canvas.palette)
    with canvas.clipped(camera.outer):
        for cell, look, steps in turning:
            if rects := list(camera.rects(cell)):
                image = pictures.turning(look, steps)
                canvas.surface.fblits([(image, rect.topleft) for rect in rects])
    if extras.framed:
        frame.draw_over_tiles(canvas, camera, colour)


def draw_hidden_board(canvas: Canvas, camera: Camera, painter: TilePainter) -> None:
    painter.paint(canvas, camera, _fixtures(camera.grid) & sprites.PARTS, canvas.palette.frame)
    frame.draw_over_tiles(canvas, camera, canvas.palette.frame)


def _looks(game: Game, extras: Extras) -> Numbers:
    flow, live = game.flow, _numbers(game.flow.live)
    looks = _numbers(flow.tiles) | _fixtures(game.grid) | live * sprites.LIVE
    looks[flow.source] |= sprites.SOURCE_RING
    if extras.animation and (glow := extras.animation.glow_by_depth()):
        levels = np.rint(np.array(glow) * sprites.GLOW_LEVELS).astype(np.int64)
        looks |= levels[extras.animation.depths] << sprites.GLOW_SHIFT
    if game.solved:  # the finished network stands clear of its scaffolding
        return looks
    looks |= _numbers(game.locks) * sprites.LOCKED
    looks[list(extras.guessed)] |= sprites.GUESSED
    if is_large(game.grid) and 1 in game.locks:
        looks[_lone(game)] |= sprites.LONE
    if extras.hovered != NOWHERE:
        looks[extras.hovered] |= sprites.HOVERED
    if extras.warnings:
        looks |= _numbers(extras.warnings.sealed) * sprites.SEALED
        looks |= _numbers(extras.warnings.loops) << sprites.LOOP_SHIFT
    if extras.groups:
        looks |= extras.groups.colours << sprites.GROUP_SHIFT
        if extras.picked != NOWHERE:
            looks[extras.groups.group_of(extras.picked)] |= sprites.PICKED
    return looks


def _lone(game: Game) -> Numbers:
    """Unlocked tiles with none but locked ones round them: easy to miss, and to forget."""
    locks = np.frombuffer(game.locks + b"\1", np.bool_)
    lone = ~locks[:-1]
    for neighbours in neighbour_array(game.grid).T:
        lone &= locks[neighbours]
    return np.flatnonzero(lone)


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

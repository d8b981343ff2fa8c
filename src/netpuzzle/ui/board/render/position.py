"""Draw a position: the tiles in view, and the frame round them.

This needs only a game and a camera, so any screen can show a board.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pygame import Surface

from netpuzzle.core.game import Game
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Side
from netpuzzle.core.warnings import Warnings
from netpuzzle.ui.board.animation import Animation, Wave
from netpuzzle.ui.board.camera import Camera, is_large
from netpuzzle.ui.board.render import frame, looks
from netpuzzle.ui.board.render.group_colours import GroupColours, neighbour_array
from netpuzzle.ui.board.render.painter import TilePainter
from netpuzzle.ui.board.render.sparks import draw_sparks
from netpuzzle.ui.board.render.sprites import SMALLEST_DETAILED, lit_ground, sprites_for
from netpuzzle.ui.board.visible import Numbers
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import mix

# A filling tile is dear to draw, so in play a wider crest lights its tiles whole.
WIDEST_CREST = 8


@dataclass(frozen=True)
class Extras:
    """This is what the picture shows beyond the position itself."""

    warnings: Warnings | None = None
    animation: Animation | None = None
    hovered: Cell = NOWHERE
    groups: GroupColours | None = None
    picked: Cell = NOWHERE  # This tile's group stands out.
    guessed: Sequence[Cell] = ()  # These were locked since a checkpoint.
    framed: bool = True
    unreached: Sequence[Cell] = ()  # In a picture, the flow stops short of these.
    drawn: bytes = b""  # These exits of each tile stand out once the board is won.


PLAIN = Extras()


def draw_board(
    canvas: Canvas,
    camera: Camera,
    game: Game,
    extras: Extras = PLAIN,
    painter: TilePainter | None = None,
) -> None:
    """Draw the game as it stands. A board that is drawn often should bring its own painter."""
    animation = extras.animation or Animation()
    lags, wave, sweep = animation.lags(), animation.wave, animation.sweep
    looks_won = game.solved and not (sweep or extras.unreached)
    tile_looks = _won_looks(game, wave) if looks_won else _playing_looks(game, extras, wave)
    if looks_won and extras.drawn:  # It comes out behind the flow.
        drawing = looks.widened(bytearray(extras.drawn)) << looks.DRAWN_SHIFT | looks.BACKDROP
        tile_looks |= np.where(tile_looks & looks.WON, drawing, 0)
    if sweep:
        tile_looks = sweep.hold_back(tile_looks)
    sprites = sprites_for(camera.lattice, canvas.palette)
    moving = {cell: sprites.turning(int(tile_looks[cell]), steps) for cell, steps in lags.items()}
    if wave and camera.tile >= SMALLEST_DETAILED:
        crest = set(wave.crest) - set(lags)
        for cell in crest if wave.is_win or len(crest) <= WIDEST_CREST else ():
            look, inlet = int(tile_looks[cell]) | looks.LIVE, _inlet(game, wave, cell)
            moving[cell] = sprites.filling(look, inlet, wave.front % 1)
    tile_looks[list(lags)] &= ~looks.PIPE_BITS
    style = _frame_style(canvas, looks_won, wave, extras.framed)
    (painter or TilePainter()).paint(canvas, camera, tile_looks, style)
    _draw_moving_pipes(canvas, camera, moving)
    frame.draw_over_tiles(canvas, camera, style)
    if wave and wave.is_record:
        draw_sparks(canvas, camera, wave.lamps(game.flow), wave.age)


def draw_hidden_board(canvas: Canvas, camera: Camera, painter: TilePainter) -> None:
    """Draw blank tiles, for when the clock is stopped."""
    style = frame.FrameStyle(canvas.palette.frame, canvas.palette.background)
    painter.paint(canvas, camera, looks.fixtures(camera.grid) & looks.PARTS, style)
    frame.draw_over_tiles(canvas, camera, style)


def _frame_style(canvas: Canvas, is_won: bool, wave: Wave | None, framed: bool) -> frame.FrameStyle:
    palette = canvas.palette
    if not is_won:
        return frame.FrameStyle(palette.frame if framed else None, palette.background)
    halo = wave.halo if wave else 1
    ground = mix(palette.background, lit_ground(palette), halo)
    return frame.FrameStyle(palette.live if framed else None, ground, halo)


def _draw_moving_pipes(canvas: Canvas, camera: Camera, images: dict[Cell, Surface]) -> None:
    with canvas.clipped(camera.outer):
        for cell, image in images.items():
            for rect in camera.rects(cell):
                canvas.surface.blit(image, rect)


def _inlet(game: Game, wave: Wave, cell: Cell) -> Side | None:
    """Find the side by which the flow enters a tile. The source has none."""
    around = game.grid.neighbours[cell]
    exits = EXITS[game.flow.met[cell]]
    return next((side for side in exits if wave.depths[around[side]] < wave.depths[cell]), None)


def _bare_looks(game: Game) -> Numbers:
    flow = game.flow
    found = looks.widened(flow.tiles) | looks.fixtures(game.grid)
    found |= looks.widened(flow.live) * looks.LIVE
    found[flow.source] |= looks.SOURCE_RING
    return found


def _won_looks(game: Game, wave: Wave | None) -> Numbers:
    """The finished network stands clear of its locks and warnings."""
    if not wave:
        return _bare_looks(game) | looks.WON
    return _bare_looks(game) | np.where(wave.waiting, looks.WAITING, looks.WON) | _glows(wave)


def _glows(wave: Wave) -> Numbers:
    return np.rint(wave.glows * looks.GLOW_LEVELS).astype(np.int64) << looks.GLOW_SHIFT


def _playing_looks(game: Game, extras: Extras, wave: Wave | None) -> Numbers:
    found = _bare_looks(game) | looks.widened(game.locks) * looks.LOCKED
    if wave:
        lamps = list(wave.lamps(game.flow))
        found[lamps] |= _glows(wave)[lamps]
        found[wave.waiting] &= ~looks.LIVE
    found[list(extras.unreached)] &= ~looks.LIVE
    found[list(extras.guessed)] |= looks.GUESSED
    if is_large(game.grid) and 1 in game.locks:
        found[_lone(game)] |= looks.LONE
    if extras.hovered != NOWHERE:
        found[extras.hovered] |= looks.HOVERED
    if extras.warnings:
        found |= looks.widened(extras.warnings.sealed) * looks.SEALED
        found |= looks.widened(extras.warnings.loops) << looks.LOOP_SHIFT
    if extras.groups:
        found |= extras.groups.colours << looks.GROUP_SHIFT
        if extras.picked != NOWHERE:
            found[extras.groups.group_of(extras.picked)] |= looks.PICKED
    return found


def _lone(game: Game) -> Numbers:
    """Find the unlocked tiles that have only locked ones round them, which are easy to miss."""
    locks = np.frombuffer(game.locks + b"\1", np.bool_)  # NOWHERE counts as locked.
    lone = ~locks[:-1]
    for neighbours in neighbour_array(game.grid).T:
        lone &= locks[neighbours]
    return np.flatnonzero(lone)

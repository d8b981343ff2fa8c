"""The board of a review, tinted by where the time and the wasted turns went. It only looks."""

from enum import StrEnum, auto
from functools import lru_cache
from statistics import median

import numpy as np
from pygame import Surface

from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Tile
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.warnings import Warnings
from netpuzzle.play.review.insights import Insight
from netpuzzle.play.review.moments import Trouble
from netpuzzle.play.review.review import Review
from netpuzzle.storage.settings import Preferences
from netpuzzle.ui.board.lattice import Face
from netpuzzle.ui.board.pane import Pane
from netpuzzle.ui.board.render import shapes
from netpuzzle.ui.board.render.marks import draw_marks
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.position import Extras, draw_board
from netpuzzle.ui.board.render.shapes import DistanceField
from netpuzzle.ui.board.render.sprites import DEAD_WIDTH, LIVE_WIDTH
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.board.visible import points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import Palette

OPACITIES = 0.14, 0.26, 0.4
LEAST_TIME = 2000  # A tile that took fewer milliseconds is never tinted for it.


class Tint(StrEnum):
    """Each has a pattern as well as a colour, so that any eye tells it from a lock."""

    TIME = auto()
    WASTE = auto()

    def over(
        self, on_tile: TileShapes, area: DistanceField, palette: Palette, opacity: float
    ) -> Surface:
        is_time = self is Tint.TIME
        colour = palette.hint if is_time else palette.warning
        pattern = on_tile.dots if is_time else on_tile.stripes - 0.5
        image = shapes.paint(area, colour, opacity / 2)
        image.blit(shapes.paint(np.maximum(area, pattern), colour, 0.3 + 1.5 * opacity))
        return image


class ReviewBoard:
    def __init__(self, review: Review, game: Game, preferences: Preferences) -> None:
        self._game, self.pane = game, Pane(game.grid, preferences, zooms=False)
        self.camera = self.pane.camera
        # A tile's level is 0 if it has no tint. The time of a usual tile is no news.
        usual = median(review.time_spent.values() or [0])
        self.levels = {
            Tint.TIME: self._levels(review.time_spent, max(LEAST_TIME, 2 * usual)),
            Tint.WASTE: self._levels(review.turns_wasted, 1),
        }

    def draw(self, canvas: Canvas, insight: Insight | None, evidence: Evidence | None) -> None:
        """Draw the position and a moment's tile. Evidence and warnings replace the tints."""
        game, camera, overlay = self._game, self.camera, Overlay(canvas, self.camera)
        is_explaining = evidence or (insight and insight.warning)
        warnings = Warnings(game, finds_leaks=False) if is_explaining else None
        draw_board(canvas, camera, game, Extras(warnings), self.pane.painter)
        if not is_explaining:
            for tint, levels in self.levels.items():
                self._tint(canvas, levels, tint)
        if not game.solved:
            draw_marks(canvas, camera, game, {})
        if insight:
            moment = insight.moment
            if insight.easier:
                overlay.cursor(insight.easier.target)
            overlay.evidence(evidence or Evidence(insight.cell), game.flow.source)
            if moment.trouble is Trouble.LOCK:
                overlay.wrong_locks([moment.cell])
            elif moment.trouble is Trouble.TILE:
                overlay.wrong_tiles([moment.cell])
            elif moment.side is not None:
                overlay.wrong_marks([(moment.cell, moment.side)])
        self.pane.overview.draw(canvas, game)

    def swatch(self, tint: Tint, palette: Palette) -> Surface:
        """Draw a tinted tile, for the legend to show a piece of."""
        on_tile = shapes_of(self.camera.face(0))
        image = Surface(on_tile.face.size)
        image.fill(palette.tile)
        image.blit(tint.over(on_tile, on_tile.outline - on_tile.unit, palette, OPACITIES[-1]))
        return image

    def _levels(self, amounts: dict[Cell, int], least: float) -> bytes:
        """Grade the amounts from `least` up to the greatest, one level for each opacity."""
        levels, most = bytearray(len(self._game.locks)), max(amounts.values(), default=0)
        for cell, amount in amounts.items():
            if amount >= least:
                share = (amount - least) / max(most - least, least)
                levels[cell] = 1 + round(share * (len(OPACITIES) - 1))
        return bytes(levels)

    def _tint(self, canvas: Canvas, levels: bytes, tint: Tint) -> None:
        camera, flow, visible = self.camera, self._game.flow, visible_tiles(self.camera)
        seen = np.frombuffer(levels, np.uint8)[visible.cells]
        tinted = np.flatnonzero(seen)
        images = (
            _tint_round_pipes(
                camera.face(cell),
                flow.tiles[cell],
                LIVE_WIDTH if flow.live[cell] else DEAD_WIDTH,
                cell == flow.source,
                tint,
                canvas.palette,
                OPACITIES[levels[cell] - 1],
            )
            for cell in visible.cells[tinted].tolist()
        )
        with canvas.clipped(camera.outer):
            canvas.surface.fblits(zip(images, points(visible.corners[tinted]), strict=True))


@lru_cache(maxsize=1024)
def _tint_round_pipes(
    face: Face,
    tile: Tile,
    width: float,
    is_source: bool,
    tint: Tint,
    palette: Palette,
    opacity: float,
) -> Surface:
    """The pipes are left out, since a tint over them would hide which are live."""
    on_tile = shapes_of(face)
    pipes = on_tile.pipes(tile, width)
    if is_source:
        pipes = on_tile.with_source(pipes)
    elif tile.bit_count() == 1:
        pipes = np.minimum(pipes, on_tile.end())
    return tint.over(on_tile, np.maximum(on_tile.plate(), -pipes), palette, opacity)

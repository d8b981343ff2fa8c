"""The board of a review, tinted by where the time and the wasted turns went. It only looks."""

from functools import lru_cache
from statistics import median

import numpy as np
from pygame import Surface

from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Tile
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.play.review.insights import Insight
from netpuzzle.play.review.moments import Trouble
from netpuzzle.play.review.review import Review
from netpuzzle.storage.settings import Preferences
from netpuzzle.ui.board.lattice import Face
from netpuzzle.ui.board.pane import Pane
from netpuzzle.ui.board.render import shapes
from netpuzzle.ui.board.render.marks import draw_marks
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.position import draw_board
from netpuzzle.ui.board.render.sprites import DEAD_WIDTH, LIVE_WIDTH
from netpuzzle.ui.board.render.tile_shapes import shapes_of
from netpuzzle.ui.board.visible import points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import Colour

OPACITIES = 0.14, 0.26, 0.4
LEAST_TIME = 2000  # A tile that took fewer milliseconds is never tinted for it.


class ReviewBoard:
    def __init__(self, review: Review, game: Game, preferences: Preferences) -> None:
        self._game, self.pane = game, Pane(game.grid, preferences, zooms=False)
        self.camera = self.pane.camera
        # A tile's level is 0 if it has no tint. The time of a usual tile is no news.
        usual = median(review.time_spent.values() or [0])
        self.time_levels = self._levels(review.time_spent, max(LEAST_TIME, 2 * usual))
        self.waste_levels = self._levels(review.turns_wasted, 1)

    def draw(self, canvas: Canvas, insight: Insight | None, evidence: Evidence | None) -> None:
        """Draw the position, and the tile of a moment. Evidence replaces the tints."""
        game, camera, overlay = self._game, self.camera, Overlay(canvas, self.camera)
        draw_board(canvas, camera, game, painter=self.pane.painter)
        if not evidence:
            self._tint(canvas, self.time_levels, canvas.palette.hint)
            self._tint(canvas, self.waste_levels, canvas.palette.warning)
        if not game.solved:
            draw_marks(canvas, camera, game, {})
        if insight:
            moment = insight.moment
            overlay.evidence(evidence or Evidence(insight.cell), game.flow.source)
            if moment.trouble is Trouble.LOCK:
                overlay.wrong_locks([moment.cell])
            elif moment.trouble is Trouble.TILE:
                overlay.dead_end(moment.cell)
            elif moment.side is not None:
                overlay.wrong_marks([(moment.cell, moment.side)])
        self.pane.overview.draw(canvas, game)

    def _levels(self, amounts: dict[Cell, int], least: float) -> bytes:
        """Grade the amounts from `least` up to the greatest, one level for each opacity."""
        levels, most = bytearray(len(self._game.locks)), max(amounts.values(), default=0)
        for cell, amount in amounts.items():
            if amount >= least:
                share = (amount - least) / max(most - least, least)
                levels[cell] = 1 + round(share * (len(OPACITIES) - 1))
        return bytes(levels)

    def _tint(self, canvas: Canvas, levels: bytes, colour: Colour) -> None:
        camera, flow, visible = self.camera, self._game.flow, visible_tiles(self.camera)
        seen = np.frombuffer(levels, np.uint8)[visible.cells]
        tinted = np.flatnonzero(seen)
        images = (
            _tint_round_pipes(
                camera.face(cell),
                flow.tiles[cell],
                LIVE_WIDTH if flow.live[cell] else DEAD_WIDTH,
                cell == flow.source,
                colour,
                OPACITIES[levels[cell] - 1],
            )
            for cell in visible.cells[tinted].tolist()
        )
        with canvas.clipped(camera.outer):
            canvas.surface.fblits(zip(images, points(visible.corners[tinted]), strict=True))


@lru_cache(maxsize=1024)
def _tint_round_pipes(
    face: Face, tile: Tile, width: float, is_source: bool, colour: Colour, opacity: float
) -> Surface:
    """The pipes are left out, since a tint over them would hide which are live."""
    on_tile = shapes_of(face)
    pipes = on_tile.pipes(tile, width)
    if is_source:
        pipes = on_tile.with_source(pipes)
    elif tile.bit_count() == 1:
        pipes = np.minimum(pipes, on_tile.end())
    return shapes.paint(np.maximum(on_tile.plate(), -pipes), colour, opacity)

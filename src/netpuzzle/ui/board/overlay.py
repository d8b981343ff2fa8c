"""Marks over the tiles: the cursor, warnings, and the evidence of a hint."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from pygame import Rect, Surface

from netpuzzle.core.evidence import Evidence
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Link, Tile
from netpuzzle.ui.board import shapes, sprites
from netpuzzle.ui.board.camera import FRAME, Camera
from netpuzzle.ui.kit.canvas import Canvas, Type, disc
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Colour

FEW_LOOSE_ENDS = 6
MOST_CLASHES_SHOWN = 200


class Overlay:
    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self._canvas, self._camera = canvas, camera
        self._palette, self._size = canvas.palette, camera.tile
        self._bounds = camera.outer.inflate(2 * canvas.px(FRAME), 2 * canvas.px(FRAME))

    def cursor(self, cell: Cell) -> None:
        self._stamp([cell], _outline("corners", max(self._size, 14), self._palette.text))

    def wrong_locks(self, cells: list[Cell]) -> None:
        self._stamp(cells, _outline("bold", max(self._size, 10), self._palette.warning))
        self.refusals(cells)

    def refusals(self, cells: Iterable[Cell]) -> None:
        badge = shapes.padlock(max(9, round(self._size * 0.27)), self._palette.warning)
        with self._canvas.clipped(self._bounds):
            for rect in self._rects(cells):
                self._canvas.stamp(badge, sprites.badge_centre(rect))

    def warnings(self, game: Game) -> None:
        """Clashing locks, and the last few loose ends. Loops and islands are in the sprites."""
        canvas, clashes = self._canvas, game.clashes()
        self._crosses(clashes[:MOST_CLASHES_SHOWN], self._palette.warning)
        if len(game.flow.loose) > FEW_LOOSE_ENDS:
            return
        ends = list(game.flow.loose_ends())
        radius = max(canvas.px(9), round(self._size * 0.19))
        ring = disc(radius, self._palette.warning, max(2, radius // 5))
        for cell, side in ends if len(ends) <= FEW_LOOSE_ENDS else ():
            if (cell, side) not in clashes:
                # One that is out of view waits at the edge, on the side where it lies.
                point = Rect(sprites.edge_point(self._camera.nearest(cell), side), (0, 0))
                canvas.stamp(ring, point.clamp(self._camera.outer.inflate(2, 2)).topleft)

    def evidence(self, marks: Evidence) -> None:
        palette, size = self._palette, self._size
        self._stamp([cell for cell, _, _ in marks.ghosts], _tint(size, palette.tile, 0.82))
        self._stamp(marks.group, _tint(size, palette.hint, 0.22))
        self._stamp(marks.witnesses, _outline("thin", size, palette.hint))
        for cell, tile, _ in marks.ghosts:
            self._line(cell, tile, 0.11)
        for cell, tile in self._as_tiles(marks.path).items():
            self._line(cell, tile, 0.06)
        self._stamp([marks.target], _outline("dashed", size, palette.hint))
        self._bars(marks.blanks, along=0.8, across=0.08)
        self._bars(marks.pipes, along=0.13, across=0.4)
        self._crosses(marks.barred, palette.hint)
        with self._canvas.clipped(self._bounds):
            for cell, _, label in marks.ghosts:
                for rect in self._rects([cell] if label else []):
                    self._label(label, rect)
            for rect in self._rects([] if marks.dead_end is None else [marks.dead_end]):
                self._cross(rect.center, palette.warning)

    def _as_tiles(self, links: list[Link]) -> dict[Cell, Tile]:
        tiles: dict[Cell, Tile] = defaultdict(int)
        for cell, side in links:
            tiles[cell] |= 1 << side
            tiles[self._camera.grid.beside(cell, side)] |= 1 << (side ^ 2)
        return tiles

    def _line(self, cell: Cell, tile: Tile, width: float) -> None:
        if tile:
            colours = self._palette.hint, self._palette.tile
            self._stamp([cell], sprites.thin_pipe(tile, self._size, width, *colours))

    def _bars(self, links: list[Link], along: float, across: float) -> None:
        canvas, size = self._canvas, self._size
        edge = max(1, round(size * 0.025))
        with canvas.clipped(self._bounds):
            for cell, side in links:
                for rect in self._rects([cell]):
                    bar = sprites.edge_rect(rect, side, max(3, size * along), max(3, size * across))
                    canvas.rounded(bar.inflate(2 * edge, 2 * edge), self._palette.background, size)
                    canvas.rounded(bar, self._palette.hint, size)

    def _crosses(self, links: list[Link], colour: Colour) -> None:
        for cell, side in links:
            for rect in self._rects([cell]):
                if self._bounds.collidepoint(point := sprites.edge_point(rect, side)):
                    self._cross(point, colour)

    def _cross(self, point: Point, colour: Colour) -> None:
        radius = max(5, round(self._size * 0.15))
        self._canvas.stamp(disc(radius, colour), point)
        self._canvas.stamp(shapes.cross(2 * round(radius * 0.55), self._palette.background), point)

    def _label(self, text: str, tile: Rect) -> None:
        canvas, style = (
            self._canvas,
            Type(max(10, self._size * 0.2) / self._canvas.scale, bold=True),
        )
        height = canvas.line_height(style)
        badge = Rect(0, 0, max(height, canvas.width(text, style) + height // 3), height)
        badge.topleft = tile.left + self._size // 14, tile.top + self._size // 14
        canvas.rounded(badge, self._palette.hint, height)
        canvas.text(text, style, self._palette.background, badge, align=0.5)

    def _rects(self, cells: Iterable[Cell]) -> list[Rect]:
        return [rect for cell in cells for rect in self._camera.rects(cell)]

    def _stamp(self, cells: Iterable[Cell], image: Surface) -> None:
        with self._canvas.clipped(self._bounds if image.width > self._size else self._camera.outer):
            for rect in self._rects(cells):
                self._canvas.stamp(image, rect.center)


@lru_cache(maxsize=16)
def _tint(size: int, colour: Colour, opacity: float) -> Surface:
    return shapes.paint(sprites.face_shape(size, inset=-size * 0.02), colour, opacity)


@lru_cache(maxsize=32)
def _outline(style: str, size: int, colour: Colour) -> Surface:
    width = max(1, round(size * 0.015)) if style == "thin" else max(2, round(size * 0.038))
    line = shapes.stroke(sprites.face_shape(size, inset=width / 2), width)
    x, y = shapes.axes(size)
    along = np.minimum(np.abs(x), np.abs(y))
    if style == "corners":
        line = np.maximum(line, size * 0.22 - along)
    elif style == "dashed":
        period = size * 0.22
        line = np.maximum(line, period * 0.2 - np.abs(along % period - period / 2))
    return shapes.paint(line, colour)

"""Marks over the tiles: the cursor, warnings, and the evidence of a hint."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import Rect, Surface

from netpuzzle.core.grid import Cell, Link, Side, Tile
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.warnings import Warnings
from netpuzzle.ui.board.geometry.camera import FRAME, Camera
from netpuzzle.ui.board.geometry.lattice import Face, lattice_of
from netpuzzle.ui.board.render import shapes, tile_overlays
from netpuzzle.ui.board.render.tile_shapes import shapes_of
from netpuzzle.ui.kit.canvas import Canvas, Type, disc
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Colour, mix

MOST_CLASHES_SHOWN = 200


class Overlay:
    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self._canvas, self._camera = canvas, camera
        self._palette, self._unit = canvas.palette, camera.lattice.faces[0].unit
        self._bounds = camera.outer.inflate(2 * canvas.px(FRAME), 2 * canvas.px(FRAME))

    def cursor(self, cell: Cell) -> None:
        self._outline([cell], "corners", self._palette.cursor, least=14)

    def wrong_locks(self, cells: list[Cell]) -> None:
        self._outline(cells, "bold", self._palette.warning, least=10)
        self.refusals(cells)

    def refusals(self, cells: Iterable[Cell]) -> None:
        badge = shapes.padlock(max(9, round(self._unit * 0.27)), self._palette.warning)
        with self._canvas.clipped(self._bounds):
            for cell in cells:
                for point in self._points(cell, shapes_of(self._camera.face(cell)).badge):
                    self._canvas.stamp(badge, point)

    def side(self, link: Link) -> None:
        """The side that a mark would go on."""
        face = self._camera.face(link[0])
        ring = disc(max(7, round(self._unit * 0.24)), self._palette.cursor, self._canvas.px(2))
        with self._canvas.clipped(self._bounds):
            for point in self._points(link[0], face.shape.spoke(link[1])):
                self._canvas.stamp(ring, point)

    def first_guesses(self, cells: list[Cell]) -> None:
        self._outline(cells, "bold", self._palette.guess, least=14)
        for number, cell in enumerate(cells, 1):
            self._label(f"{number}?" if cells[1:] else "?", cell, self._palette.guess)

    def wrong_marks(self, links: list[Link]) -> None:
        self._crosses(links, self._palette.warning)

    def warnings(self, warnings: Warnings) -> None:
        """Clashing locks, and the last few loose ends. Loops and islands are in the sprites."""
        canvas, camera = self._canvas, self._camera
        self._crosses(warnings.clashes[:MOST_CLASHES_SHOWN], self._palette.warning)
        radius = max(canvas.px(9), round(self._unit * 0.19))
        ring = disc(radius, self._palette.warning, max(2, radius // 5))
        for cell, side in warnings.leaks:
            # One that is out of view waits at the edge, on the side where it lies.
            face = camera.face(cell)
            point = Rect(face.point(camera.nearest(cell), face.shape.spoke(side)), (0, 0))
            canvas.stamp(ring, point.clamp(camera.outer.inflate(2, 2)).topleft)

    def evidence(self, marks: Evidence) -> None:
        palette = self._palette
        self._tint([cell for cell, turn, _ in marks.ghosts if turn], palette.tile, 0.86)
        self._tint(marks.group, palette.hint, 0.22)
        numbered = [cell for cell, _, label in marks.ghosts if label]
        self._outline(marks.witnesses + numbered, "thin", palette.hint)
        for cell, tile in self._as_tiles(marks.path).items():
            self._line(cell, tile, 0.06)
        for cell, tile, _ in marks.ghosts:
            self._line(cell, tile, 0.12, is_piece=True)
        self._outline([marks.target], "dashed", palette.hint)
        self._side_marks(marks.earlier, mix(palette.hint, palette.tile, 0.5))
        known = [(*link, True) for link in marks.pipes] + [(*link, False) for link in marks.blanks]
        self._side_marks(marks.found, palette.hint, hollow=True)
        self._side_marks(known, palette.hint)
        self._crosses(marks.barred, palette.hint)
        for cell, _, label in marks.ghosts:
            if label:
                self._label(label, cell, palette.hint)
        if marks.dead_end is not None:
            self._outline([marks.dead_end], "bold", palette.warning)
            self._label("!", marks.dead_end, palette.warning, corner=-1)

    def _side_marks(
        self, sides: Iterable[tuple[Cell, Side, bool]], colour: Colour, hollow: bool = False
    ) -> None:
        canvas, ground = self._canvas, self._palette.background
        with canvas.clipped(self._bounds):
            for cell, side, is_pipe in sides:
                face = self._camera.face(cell)
                image = tile_overlays.side_mark(face, side, is_pipe, colour, ground, hollow)
                for point in self._points(cell, face.shape.spoke(side)):
                    canvas.stamp(image, point)

    def _as_tiles(self, links: list[Link]) -> dict[Cell, Tile]:
        tiles: dict[Cell, Tile] = defaultdict(int)
        for link in links:
            for cell, side in link, self._camera.grid.far_end(link):
                tiles[cell] |= 1 << side
        return tiles

    def _line(self, cell: Cell, tile: Tile, width: float, is_piece: bool = False) -> None:
        style = self._palette.hint, self._palette.tile, is_piece
        self._stamp(
            [cell] * bool(tile), lambda face: tile_overlays.thin_pipe(face, tile, width, *style)
        )

    def _tint(self, cells: Iterable[Cell], colour: Colour, opacity: float) -> None:
        self._stamp(cells, partial(tile_overlays.tint, colour=colour, opacity=opacity))

    def _outline(self, cells: Iterable[Cell], style: str, colour: Colour, least: int = 0) -> None:
        self._stamp(cells, partial(tile_overlays.outline, style=style, colour=colour), least)

    def _crosses(self, links: list[Link], colour: Colour) -> None:
        for cell, side in links:
            for point in self._points(cell, self._camera.face(cell).shape.spoke(side)):
                if self._bounds.collidepoint(point):
                    self._cross(point, colour)

    def _cross(self, point: Point, colour: Colour) -> None:
        radius = max(5, round(self._unit * 0.15))
        self._canvas.stamp(disc(radius, colour), point)
        self._canvas.stamp(shapes.cross(2 * round(radius * 0.55), self._palette.background), point)

    def _label(self, text: str, cell: Cell, colour: Colour, corner: int = 1) -> None:
        """In the corner opposite the padlock's or, with a `corner` of -1, in that one."""
        canvas = self._canvas
        style = Type(max(10, self._unit * 0.2) / canvas.scale, bold=True)
        height = canvas.line_height(style)
        badge = Rect(0, 0, max(height, canvas.width(text, style) + height // 3), height)
        from_centre = -corner * shapes_of(self._camera.face(cell)).badge * 0.85
        with canvas.clipped(self._bounds):
            for badge.center in self._points(cell, from_centre):
                canvas.rounded(badge, colour, height)
                canvas.text(text, style, self._palette.background, badge, align=0.5)

    def _points(self, cell: Cell, from_centre: complex = 0) -> Iterator[Point]:
        face = self._camera.face(cell)
        return (face.point(rect, from_centre) for rect in self._camera.rects(cell))

    def _stamp(
        self, cells: Iterable[Cell], picture: Callable[[Face], Surface], least: int = 0
    ) -> None:
        """On tiles smaller than `least`, the picture overhangs so that it can still be seen."""
        camera, grid = self._camera, self._camera.grid
        faces = lattice_of(grid.tiling, max(camera.tile, least)).faces
        with self._canvas.clipped(self._bounds if least > camera.tile else camera.outer):
            for cell in cells:
                face = faces[grid.parts[cell]]
                left, top = face.point(Rect())
                for x, y in self._points(cell):
                    self._canvas.surface.blit(picture(face), (x - left, y - top))

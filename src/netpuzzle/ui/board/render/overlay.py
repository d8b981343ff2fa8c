"""Draw what lies over the tiles: the cursor, warnings, and the evidence of a hint."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import Rect, Surface

from netpuzzle.core.grid import NOWHERE, Cell, Link, Side, Tile
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.warnings import Warnings
from netpuzzle.ui.board.camera import FRAME, Camera
from netpuzzle.ui.board.lattice import Face, lattice_of
from netpuzzle.ui.board.render import shapes, tile_overlays
from netpuzzle.ui.board.render.marks import draw_region
from netpuzzle.ui.board.render.sprites import VEIL
from netpuzzle.ui.board.render.tile_overlays import Line
from netpuzzle.ui.board.render.tile_shapes import shapes_of
from netpuzzle.ui.kit.canvas import Canvas, Type, disc
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Colour, mix

MOST_CLASHES_SHOWN = 200


class Overlay:
    """An overlay serves one frame, and needs only the camera that the board was drawn with."""

    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self._canvas, self._camera = canvas, camera
        self._palette, self._unit = canvas.palette, camera.lattice.faces[0].unit
        self._bounds = camera.outer.inflate(2 * canvas.px(FRAME), 2 * canvas.px(FRAME))

    def cursor(self, cell: Cell) -> None:
        self._outline([cell], Line.CORNERS, self._palette.cursor, least=14)

    def wrong_tiles(self, cells: list[Cell]) -> None:
        self._outline(cells, Line.BOLD, self._palette.warning, least=10)

    def wrong_locks(self, cells: list[Cell]) -> None:
        self.wrong_tiles(cells)
        self.refusals(cells)

    def refusals(self, cells: Iterable[Cell]) -> None:
        self._badges(cells, shapes.padlock(max(9, round(self._unit * 0.27)), self._palette.warning))

    def side(self, link: Link) -> None:
        """Ring the side that a mark would go on."""
        cell, side = link
        ring = disc(max(7, round(self._unit * 0.24)), self._palette.cursor, self._canvas.px(2))
        self._put(ring, cell, self._camera.face(cell).shape.spoke(side))

    def landing(self, cell: Cell, turn: Tile) -> None:
        """Show how a tile will lie if the player clicks now."""
        palette = self._palette
        self._tint([cell], palette.tile, 0.55)
        style = 0.1, palette.cursor, palette.tile, True
        self._stamp([cell], lambda face: tile_overlays.thin_pipe(face, turn, *style))

    def coming_mark(self, link: Link, is_pipe: bool) -> None:
        self._side_marks([(*link, is_pipe)], self._palette.cursor, hollow=True)

    def dead_end(self, cell: Cell) -> None:
        self._outline([cell], Line.BOLD, self._palette.warning)
        self._label("!", cell, self._palette.warning, is_in_padlock_corner=True)

    def first_guesses(self, cells: list[Cell]) -> None:
        self._outline(cells, Line.BOLD, self._palette.guess, least=14)
        for number, cell in enumerate(cells, 1):
            self._label(f"{number}?" if len(cells) > 1 else "?", cell, self._palette.guess)

    def wrong_marks(self, links: list[Link]) -> None:
        self._crosses(links, self._palette.warning)

    def warnings(self, warnings: Warnings) -> None:
        """Mark clashing locks and the last few loose ends. The sprites show loops and islands."""
        self._crosses(warnings.clashes[:MOST_CLASHES_SHOWN], self._palette.warning)
        self.loose_ends(warnings.leaks)

    def evidence(self, marks: Evidence, source: Cell = NOWHERE) -> None:
        """Draw one page of a hint. The source, if it is given, shows through what lies on it."""
        palette = self._palette
        ghosts = {cell: tile for cell, tile, _ in marks.ghosts if tile}
        labels = {cell: label for cell, _, label in marks.ghosts if label}
        path = self._as_tiles(marks.path)
        self._tint(ghosts, palette.tile, 0.86)
        draw_region(self._canvas, self._camera, marks.group, palette.hint, outlined=False)
        # Both tints on one tile would mix into the colour of a lock.
        self._tint(set(marks.vouched) - set(marks.group), palette.right, 0.13)
        self._outline({*marks.witnesses, *labels} - set(marks.vouched), Line.THIN, palette.hint)
        for cell, tile in path.items():
            self._line(cell, tile, 0.06)
        for cell, tile in ghosts.items():
            self._line(cell, tile, 0.12, is_ghost=True)
        if source in ghosts or source in path:
            ring = partial(tile_overlays.source, colour=palette.live, ground=palette.tile)
            self._stamp([source], ring)
        self._outline([marks.target], Line.DASHED, palette.hint)
        if marks.dead_end is not None:
            self.dead_end(marks.dead_end)
        self._sides_of(marks)
        self._ticks(marks.vouched)
        for cell, label in labels.items():
            self._label(label, cell, palette.hint)

    def _sides_of(self, marks: Evidence) -> None:
        palette = self._palette
        self._side_marks(marks.earlier, mix(palette.hint, palette.tile, 0.5))
        known = [(*link, True) for link in marks.pipes] + [(*link, False) for link in marks.blanks]
        self._side_marks(marks.found, palette.hint, hollow=True)
        self._side_marks(known, palette.hint)
        self._crosses(marks.barred, palette.hint)
        self.loose_ends(marks.loose)

    def loose_ends(self, links: list[Link]) -> None:
        canvas, camera = self._canvas, self._camera
        radius = max(canvas.px(9), round(self._unit * 0.19))
        ring = disc(radius, self._palette.warning, max(2, radius // 5))
        for cell, side in links:
            # One that is out of view waits at the edge, on the side where it lies.
            face = camera.face(cell)
            point = Rect(face.point(camera.nearest(cell), face.shape.spoke(side)), (0, 0))
            canvas.stamp(ring, point.clamp(camera.outer.inflate(2, 2)).topleft)

    def _ticks(self, cells: list[Cell]) -> None:
        radius = max(5, round(self._unit * 0.125))
        badge = disc(radius, self._palette.right).copy()
        badge.blit(shapes.tick(2 * radius, self._palette.background))
        self._badges(cells, badge)

    def _badges(self, cells: Iterable[Cell], badge: Surface) -> None:
        for cell in cells:
            self._put(badge, cell, shapes_of(self._camera.face(cell)).badge)

    def _side_marks(
        self, sides: Iterable[tuple[Cell, Side, bool]], colour: Colour, hollow: bool = False
    ) -> None:
        ground = self._palette.background
        for cell, side, is_pipe in sides:
            face = self._camera.face(cell)
            image = tile_overlays.side_mark(face, side, is_pipe, colour, ground, hollow)
            self._put(image, cell, face.shape.spoke(side))

    def _as_tiles(self, links: list[Link]) -> dict[Cell, Tile]:
        tiles: dict[Cell, Tile] = defaultdict(int)
        for link in links:
            for cell, side in link, self._camera.grid.far_end(link):
                tiles[cell] |= 1 << side
        return tiles

    def _line(self, cell: Cell, tile: Tile, width: float, is_ghost: bool = False) -> None:
        style = self._palette.hint, self._palette.tile, is_ghost
        self._stamp([cell], lambda face: tile_overlays.thin_pipe(face, tile, width, *style))

    def _tint(self, cells: Iterable[Cell], colour: Colour, opacity: float) -> None:
        self._stamp(cells, partial(tile_overlays.tint, colour=colour, opacity=opacity))

    def _outline(self, cells: Iterable[Cell], style: Line, colour: Colour, least: int = 0) -> None:
        self._stamp(cells, partial(tile_overlays.outline, style=style, colour=colour), least)

    def _crosses(self, links: list[Link], colour: Colour) -> None:
        radius = max(5, round(self._unit * 0.15))
        cross = shapes.cross(2 * round(radius * 0.55), self._palette.background)
        badge = disc(radius, colour).copy()
        badge.blit(cross, cross.get_rect(center=(radius, radius)))
        for cell, side in links:
            for point in self._points(cell, self._camera.face(cell).shape.spoke(side)):
                if self._bounds.collidepoint(point):
                    self._canvas.stamp(badge, point)

    def _label(
        self, text: str, cell: Cell, colour: Colour, is_in_padlock_corner: bool = False
    ) -> None:
        """A label usually goes in the corner opposite the padlock's."""
        canvas = self._canvas
        style = Type(max(10, self._unit * 0.2) / canvas.scale, bold=True)
        height = canvas.line_height(style)
        badge = Rect(0, 0, max(height, canvas.width(text, style) + height // 3), height)
        corner = shapes_of(self._camera.face(cell)).badge * 0.85
        with canvas.clipped(self._bounds):
            for point in self._points(cell, corner if is_in_padlock_corner else -corner):
                badge.center = point
                canvas.rounded(badge, colour, height)
                canvas.text(text, style, self._palette.background, badge, align=0.5)

    def _points(self, cell: Cell, from_centre: complex = 0) -> Iterator[Point]:
        face = self._camera.face(cell)
        return (face.point(rect, from_centre) for rect in self._camera.rects(cell))

    def _put(self, image: Surface, cell: Cell, from_centre: complex) -> None:
        """Centre a small picture on a point of the tile, wherever the tile shows."""
        with self._canvas.clipped(self._bounds):
            for point in self._points(cell, from_centre):
                self._canvas.stamp(image, point)

    def _stamp(
        self, cells: Iterable[Cell], picture: Callable[[Face], Surface], least: int = 0
    ) -> None:
        """Lay a picture over each whole tile, and more faintly over its repeats.

        On tiles smaller than `least` the picture overhangs, so that it can still be seen.
        """
        camera, grid = self._camera, self._camera.grid
        faces = lattice_of(grid.tiling, max(camera.tile, least)).faces
        with self._canvas.clipped(self._bounds if least > camera.tile else camera.outer):
            for cell in cells:
                face = faces[grid.parts[cell]]
                left, top = face.point(Rect())
                centres = list(self._points(cell))
                is_in_view = any(map(camera.view.collidepoint, centres))
                for x, y in centres:
                    is_repeat = is_in_view and not camera.view.collidepoint(x, y)
                    image = _faded(picture(face)) if is_repeat else picture(face)
                    self._canvas.surface.blit(image, (x - left, y - top))


def _faded(image: Surface) -> Surface:
    faded = image.copy()
    faded.set_alpha(255 - VEIL)
    return faded

"""Draws one board on a page, in black and grey on white. Lengths are in millimetres."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from fpdf import FPDF

from netpuzzle.core.board import Board
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Grid, Tile
from netpuzzle.core.tilings.shape import Point, Shape, bounds, dot
from netpuzzle.core.tilings.tiling import Place
from netpuzzle.paper.document import Room

# These line widths are shares of a tile.
GRID, BORDER, WALL, PIPE, SMALL_PIPE = 0.012, 0.045, 0.15, 0.12, 0.035
# A puzzle's pipes are drawn at the least of these shares of their full size, unless that would
# leave them shorter than SHORTEST_PIPE.
SKETCH, LARGEST_SKETCH = 0.36, 0.62
SHORTEST_PIPE = 1.5
BLACK, PENCIL, GREY, FAINT, WHITE = 0, 110, 130, 185, 255


def draw_puzzle(
    pdf: FPDF, board: Board, room: Room, pencilled: Mapping[Cell, Tile] | None = None
) -> None:
    """Draw the pipes small, to leave room for the answer, of which some may be pencilled in."""
    grid = board.grid
    with _pen(pdf, grid, room) as pen:
        _draw_grid(pen, grid, border_ink=BLACK)
        for cell, shape, ink in _tiles(grid):
            pen.disc(shape.centre, 0.025, max(ink, GREY))
            if pencilled and cell in pencilled:
                _draw_pipes(pen, shape, pencilled[cell], PIPE * 0.6, PENCIL)
            share = min(LARGEST_SKETCH, max(SKETCH, SHORTEST_PIPE / (shape.apothem * pen.scale)))
            width = SMALL_PIPE * grid.tiling.pipe_unit * share / SKETCH
            small = _in_its_corner(shape, share)
            _draw_pipes(pen, small, board.tiles[cell], width, ink, cell == grid.source)


def draw_solution(pdf: FPDF, board: Board, room: Room, drawn: bytes = b"") -> None:
    """Draw the pipes at full size. Nothing else is solid black, so nothing passes for one.

    If the maker has `drawn` some of them, those are thicker, and the others are thin and grey.
    """
    grid, width = board.grid, PIPE * board.grid.tiling.pipe_unit
    with _pen(pdf, grid, room) as pen:
        _draw_grid(pen, grid, border_ink=GREY)
        for cell, shape, ink in _tiles(grid):
            style = (0.6 * width, max(ink, GREY)) if drawn else (width, ink)
            _draw_pipes(pen, shape, board.tiles[cell], *style, cell == grid.source)
        for cell, shape, ink in _tiles(grid) if drawn else ():
            for side in EXITS[drawn[cell]]:
                pen.lines([shape.centre, shape.centre + shape.spoke(side)], 2 * width, ink)


def draw_piece(pdf: FPDF, tile: Tile, room: Room, is_source: bool) -> None:
    """Draw one square tile by itself."""
    grid = Grid(1, 1)
    with _pen(pdf, grid, room) as pen:
        for _, shape, ink in _tiles(grid):
            pen.lines([shape.centre + each for each in shape.corners], GRID, GREY, closed=True)
            _draw_pipes(pen, shape, tile, PIPE * 0.8, ink, is_source)


def draw_shape(pdf: FPDF, grid: Grid, room: Room) -> None:
    """Draw the bare tiles in grey."""
    pen = Plotter(pdf, grid, room)
    for _, shape, ink in _tiles(grid):
        if ink == BLACK:
            pen.patch([shape.centre + corner * 0.88 for corner in shape.corners], FAINT)


def smallest_tile(grid: Grid, room: Room) -> float:
    """Return the width of the largest circle that fits in every tile, once drawn in this room."""
    scale, _ = _fit(grid, room)
    return 2 * scale * min(grid.tiling.shapes[part].apothem for part in set(grid.parts))


class Plotter:
    """A pen draws in a grid's own units, as large as that grid fits in a room."""

    def __init__(self, pdf: FPDF, grid: Grid, room: Room) -> None:
        self._pdf = pdf
        self.scale, self._origin = _fit(grid, room)

    def lines(self, points: list[Point], width: float, ink: int, closed: bool = False) -> None:
        self._pdf.set_line_width(max(0.1, width * self.scale))
        self._pdf.set_draw_color(ink)
        self._pdf.polyline([self._on_page(point) for point in points], polygon=closed)

    def patch(self, corners: list[Point], ink: int) -> None:
        self._pdf.set_fill_color(ink)
        self._pdf.polygon([self._on_page(point) for point in corners], style="F")

    def disc(self, centre: Point, radius: float, ink: int) -> None:
        self._pdf.set_fill_color(ink)
        self._pdf.circle(*self._on_page(centre), radius * self.scale, style="F")

    def _on_page(self, point: Point) -> tuple[float, float]:
        at = self._origin + point * self.scale
        return at.real, at.imag


@contextmanager
def _pen(pdf: FPDF, grid: Grid, room: Room) -> Iterator[Plotter]:
    with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
        yield Plotter(pdf, grid, room)


def _in_its_corner(shape: Shape, share: float) -> Shape:
    """Shrink an outline to this share of its size, towards its top-left corner."""
    corner = min(shape.corners, key=lambda each: round(dot(each, 1 + 1.2j), 3))
    centre = shape.centre + corner * (0.82 - share)
    return Shape(shape.side_count, centre, shape.first_spoke * share, shape.second_spoke * share)


def _fit(grid: Grid, room: Room) -> tuple[float, Point]:
    """Return the scale and the origin at which a grid lies in the middle of a room."""
    corners = [shape.corners for shape in grid.tiling.shapes]
    low, high = bounds(
        [
            shape.centre + each
            for cell, shape, _ in _tiles(grid)
            for each in corners[grid.parts[cell]]
        ]
    )
    extent = high - low
    scale = min(room.width / extent.real, room.height / extent.imag)
    return scale, room.corner + (room.size - extent * scale) / 2 - low * scale


def _tiles(grid: Grid) -> Iterator[tuple[Cell, Shape, int]]:
    """Yield each tile with its outline and ink. Faint copies lie just beyond a wrapped edge."""
    beyond = {
        Place(x + right, y + down, to)
        for x, y, part in (grid.places if grid.wrap else ())
        for right, down, to in grid.tiling.steps[part]
    }
    for places, ink in (sorted(beyond.difference(grid.places)), FAINT), (grid.places, BLACK):
        for place in places:
            cell = grid.cell_in(place)
            if cell != NOWHERE:
                shape = grid.tiling.shapes[place.part]
                yield cell, shape._replace(centre=grid.tiling.centre(place)), ink


def _draw_grid(pen: Plotter, grid: Grid, border_ink: int) -> None:
    borders: list[list[Point]] = []
    walls: list[list[Point]] = []
    walled = {end for link in grid.walls for end in (link, grid.far_end(link))}
    for cell, shape, ink in _tiles(grid):
        corners = [shape.centre + each for each in shape.corners]
        pen.lines(corners, GRID, max(ink, GREY), closed=True)
        for side in EXITS[grid.closed_sides[cell]] if ink == BLACK else ():
            (walls if (cell, side) in walled else borders).append(
                [corners[side - 1], corners[side]]
            )
    for border in borders:
        pen.lines(border, BORDER, border_ink)
    for start, end in walls:
        _draw_wall(pen, start, end, WALL * grid.tiling.pipe_unit)


def _draw_wall(pen: Plotter, start: Point, end: Point, thickness: float) -> None:
    """Draw a hollow row of three bricks."""
    along = end - start
    across = 1j * along / abs(along) * thickness / 2
    for brick in range(3):
        near, far = (start + along * (0.08 + 0.28 * step) for step in (brick, brick + 1))
        corners = [near - across, far - across, far + across, near + across]
        pen.patch(corners, WHITE)
        pen.lines(corners, thickness / 6, BLACK, closed=True)


def _draw_pipes(
    pen: Plotter, shape: Shape, tile: Tile, width: float, ink: int, is_source: bool = False
) -> None:
    for side in EXITS[tile]:
        pen.lines([shape.centre, shape.centre + shape.spoke(side)], width, ink)
    if is_source:
        for radius, shade in (2.4, ink), (1.75, WHITE), (1.05, ink):
            pen.disc(shape.centre, width * radius, shade)
    elif len(EXITS[tile]) == 1:
        pen.disc(shape.centre, width * 1.5, ink)

"""Draws one board on a page, in black on white. Lengths are in millimetres."""

from collections.abc import Iterator

from fpdf import FPDF

from netpuzzle.core.board import Board
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Grid
from netpuzzle.core.tilings.shape import Point, Shape, bounds, dot
from netpuzzle.core.tilings.tiling import Place

# These line widths are shares of a tile.
GRID, BORDER, PIPE, SMALL_PIPE = 0.012, 0.06, 0.09, 0.035
SKETCH = 0.36  # A puzzle's pipes are drawn at this share of their full size.
BLACK, GREY, FAINT = 0, 130, 185


def draw_board(pdf: FPDF, board: Board, room: tuple[Point, Point], is_solution: bool) -> None:
    """Draw the board as large as fits in `room`, which is a top-left corner and a size."""
    grid = board.grid
    tiles = [(cell, grid.centres[cell]) for cell in grid.cells]
    copies = list(_copies(grid))
    shapes = [grid.tiling.shapes[part] for part in grid.parts]
    low, high = bounds(
        [at + corner for cell, at in tiles + copies for corner in shapes[cell].corners]
    )
    (corner, size), extent = room, high - low
    scale = min(size.real / extent.real, size.imag / extent.imag)
    pen = Pen(pdf, corner + (size - extent * scale) / 2 - low * scale, scale)
    for group, ink in (copies, FAINT), (tiles, BLACK):
        for cell, centre in group:
            pen.lines(
                [centre + each for each in shapes[cell].corners], GRID, max(ink, GREY), closed=True
            )
    for group, ink in (copies, FAINT), (tiles, BLACK):
        for cell, centre in group:
            _draw_pipes(pen, board, cell, shapes[cell]._replace(centre=centre), ink, is_solution)
    for cell, centre in tiles:
        _draw_barriers(pen, grid, cell, shapes[cell]._replace(centre=centre))


class Pen:
    def __init__(self, pdf: FPDF, origin: Point, scale: float) -> None:
        self._pdf, self._origin, self._scale = pdf, origin, scale

    def lines(self, points: list[Point], width: float, ink: int, closed: bool = False) -> None:
        self._pdf.set_line_width(max(0.1, width * self._scale))
        self._pdf.set_draw_color(ink)
        self._pdf.polyline([self._on_page(point) for point in points], polygon=closed)

    def disc(self, centre: Point, radius: float, ink: int) -> None:
        self._pdf.set_fill_color(ink)
        self._pdf.circle(*self._on_page(centre), radius * self._scale, style="F")

    def _on_page(self, point: Point) -> tuple[float, float]:
        at = self._origin + point * self._scale
        return at.real, at.imag


def _copies(grid: Grid) -> Iterator[tuple[Cell, Point]]:
    """Yield the tiles that lie just beyond the edge of a wrapped board, with their centres."""
    beyond = {
        Place(x + right, y + down, to)
        for x, y, part in (grid.places if grid.wrap else ())
        for right, down, to in grid.tiling.steps[part]
    }
    for place in sorted(beyond.difference(grid.places)):
        cell = grid.cell_in(place)
        if cell != NOWHERE:
            yield cell, grid.tiling.centre(place)


def _draw_pipes(
    pen: Pen, board: Board, cell: Cell, shape: Shape, ink: int, is_solution: bool
) -> None:
    """Draw a tile's pipes. In a puzzle they are small, to leave room for the answer."""
    centre, share, unit = shape.centre, 1.0, board.grid.tiling.pipe_unit
    if not is_solution:
        pen.disc(centre, 0.025, max(ink, GREY))
        corner = min(shape.corners, key=lambda each: round(dot(each, 1 + 1.2j), 3))
        centre, share = centre + corner * (0.82 - SKETCH), SKETCH
    width, exits = (PIPE if is_solution else SMALL_PIPE) * unit, EXITS[board.tiles[cell]]
    for side in exits:
        pen.lines([centre, centre + shape.spoke(side) * share], width, ink)
    if cell == board.grid.source:
        for radius, shade in (2.6, ink), (1.9, 255), (1.1, ink):
            pen.disc(centre, width * radius, shade)
    elif len(exits) == 1:
        pen.disc(centre, width * 1.6, ink)


def _draw_barriers(pen: Pen, grid: Grid, cell: Cell, shape: Shape) -> None:
    corners = shape.corners
    for side in EXITS[grid.closed_sides[cell]]:
        pen.lines([shape.centre + corners[side - 1], shape.centre + corners[side]], BORDER, BLACK)

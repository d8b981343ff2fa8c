"""A grid says who neighbours whom, in the tables that the rest of the core works from."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.core.tilings.patch import NOWHERE, Slot, patch_of
from netpuzzle.core.tilings.shape import EXITS, Point, Polygon, Side, Tile, bounds, dot, polygon
from netpuzzle.core.tilings.tiling import Place, Tiling

__all__ = [
    "DOWN",
    "EXITS",
    "LEFT",
    "NOWHERE",
    "RIGHT",
    "SOURCE",
    "SQUARE",
    "UP",
    "Cell",
    "Grid",
    "Joint",
    "Link",
    "Polygon",
    "Side",
    "Tile",
    "shared_grid",
]

Cell = int  # Cells number the tiles from 0, in the order of their slots. A hole has none.
Link = tuple[Cell, Side]
# A joint is two neighbours, and the exit that each needs to reach the other.
Joint = tuple[Cell, Cell, Tile, Tile]

SQUARE = polygon(4)
RIGHT, UP, LEFT, DOWN = SQUARE.sides
SOURCE: Cell = 0  # This is kept for released programs. Use `Grid.source`.


class Grid:
    """A border, a hole and a wall are all NOWHERE to a neighbour."""

    def __init__(
        self,
        width: int,
        height: int,
        wrap: bool = False,
        walls: Iterable[Link] = (),
        tiling: Tiling = SQUARES,
        holes: frozenset[Slot] = frozenset(),
    ) -> None:
        self.width, self.height, self.wrap = width, height, wrap
        self.tiling, self.holes = tiling, holes
        self.patch = patch_of(tiling, width, height, wrap)
        inner = [wall for wall in walls if self.beside(*wall) != NOWHERE]
        # Each wall is listed from both its sides.
        self.walls = frozenset([*inner, *map(self.far_end, inner)])
        self._key = width, height, wrap, self.walls, tiling, holes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def is_square_block(self) -> bool:
        return self.tiling is SQUARES and not self.holes

    @cached_property
    def slots(self) -> list[Slot]:
        return [slot for slot in range(self.patch.slot_count) if slot not in self.holes]

    @cached_property
    def cells(self) -> list[Cell]:
        # Every table shares these number objects, which keeps a large board in the CPU's cache.
        return list(range(len(self.slots)))

    @cached_property
    def places(self) -> list[Place]:
        return [self.patch.places[slot] for slot in self.slots]

    @cached_property
    def parts(self) -> list[int]:
        return [place.part for place in self.places]

    @cached_property
    def polygons(self) -> list[Polygon]:
        return [self.tiling.polygons[part] for part in self.parts]

    @cached_property
    def centres(self) -> list[Point]:
        return [self.tiling.centre(place) for place in self.places]

    @cached_property
    def bounds(self) -> tuple[Point, Point]:
        """Return the top-left and bottom-right of the picture, or of one copy if it wraps."""
        if self.is_square_block:
            return 0, complex(self.width, self.height)
        if self.wrap:
            right, below = self.patch.periods
            middle = sum(bounds([*map(self.tiling.centre, self.patch.places)])) / 2
            half = complex(right.real, below.imag) / 2
            return middle - half, middle + half
        boxes = [bounds(shape.corners) for shape in self.tiling.shapes]
        tiles = zip(self.centres, self.parts, strict=True)
        return bounds([centre + corner for centre, part in tiles for corner in boxes[part]])

    @cached_property
    def source(self) -> Cell:
        """The source is the tile nearest the top-left corner."""
        if self.is_square_block:
            return 0
        centres = self.centres
        corner, _ = bounds(centres)
        return min(self.cells, key=lambda cell: round(abs(centres[cell] - corner), 6))

    @cached_property
    def neighbours(self) -> list[tuple[Cell, ...]]:
        """`neighbours[cell][side]` is a cell or NOWHERE."""
        table = self._adjacent.copy()
        for cell, side in self.walls:
            table[cell] = (*table[cell][:side], NOWHERE, *table[cell][side + 1 :])
        return table

    @cached_property
    def facing(self) -> list[list[Side]]:
        """`facing[cell][side]` is the neighbour's side that meets it."""
        return [self.tiling.facing[part] for part in self.parts]

    @cached_property
    def closed_sides(self) -> list[Tile]:
        """List, for each cell, the sides that face a border or a wall."""
        return [
            sum(1 << side for side, other in enumerate(around) if other == NOWHERE)
            if NOWHERE in around
            else 0
            for around in self.neighbours
        ]

    @cached_property
    def joints(self) -> list[Joint]:
        """List each pair of sides that meet, once."""
        return [
            (cell, other, 1 << side, 1 << self.facing[cell][side])
            for cell in self.cells
            for side, other in enumerate(self.neighbours[cell])
            if other > cell
        ]

    def place(self, cell: Cell) -> tuple[int, int]:
        """Return the column and row of the tile's repeat, counted from 0."""
        half_column, row, _ = self.places[cell]
        return max(half_column, 0) // 2, row

    def cell_in(self, place: Place) -> Cell:
        return self._cell_by_slot[self.patch.slot_at(*place)]

    def beside(self, cell: Cell, side: Side) -> Cell:
        """Return the next cell that way, even through a wall."""
        return self._adjacent[cell][side]

    def far_end(self, link: Link) -> Link:
        """Return the same side as the neighbour names it."""
        cell, side = link
        return self._adjacent[cell][side], self.facing[cell][side]

    def first_end(self, link: Link) -> Link:
        """Return the one name that both neighbours give a side."""
        return link if self.beside(*link) == NOWHERE else min(link, self.far_end(link))

    def link_towards(self, cell: Cell, way: Point) -> Link | None:
        """Return the side that faces most nearly that way, of those with a tile beyond them."""
        normals = self.tiling.shapes[self.parts[cell]].normals
        sides = (side for side, other in enumerate(self.neighbours[cell]) if other != NOWHERE)
        side = max(sides, key=lambda side: round(dot(normals[side], way), 6), default=None)
        return None if side is None else (cell, side)

    def around(self, cell: Cell, steps: int) -> set[Cell]:
        """Return the cells that are at most `steps` away, not through a wall."""
        found = {cell}
        for _ in range(steps):
            found |= {other for each in found for other in self.neighbours[each]} - {NOWHERE}
        return found

    def distance(self, cell: Cell, other: Cell) -> int:
        """Measure the way between two cells in tiles, across and then down."""
        gap = self.patch.shortest(self.centres[other] - self.centres[cell])
        return round(abs(gap.real) + abs(gap.imag))

    @cached_property
    def _cell_by_slot(self) -> list[Cell]:
        cells = [NOWHERE] * (self.patch.slot_count + 1)  # The last is for the slot NOWHERE.
        for cell, slot in zip(self.cells, self.slots, strict=True):
            cells[slot] = cell
        return cells

    @cached_property
    def _adjacent(self) -> list[tuple[Cell, ...]]:
        cell_in, neighbours = self._cell_by_slot.__getitem__, self.patch.neighbours
        return [tuple(map(cell_in, neighbours[slot])) for slot in self.slots]


@lru_cache(maxsize=4)
def shared_grid(
    width: int,
    height: int,
    wrap: bool,
    walls: frozenset[Link],
    tiling: Tiling = SQUARES,
    holes: frozenset[Slot] = frozenset(),
) -> Grid:
    """Return a grid whose tables may be built already."""
    return Grid(width, height, wrap, walls, tiling, holes)

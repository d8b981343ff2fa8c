"""Who neighbours whom. The only module of the core that knows about x, y and directions."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

Cell = int
Side = int  # counted anticlockwise
Tile = int  # a bit for each side that has an exit
Link = tuple[Cell, Side]
Joint = tuple[Cell, Cell, Tile, Tile]  # two neighbours, and the exit each needs to reach the other

RIGHT, UP, LEFT, DOWN = range(4)
SOURCE: Cell = 0
NOWHERE: Cell = -1  # beyond a border or a wall
EXITS: list[list[Side]] = [[]]  # by tile
for _side in range(8):
    EXITS += [[*exits, _side] for exits in EXITS]


class Polygon:
    """How the tiles of a regular grid turn, as tables indexed by tile or side."""

    def __init__(self, side_count: int) -> None:
        self.side_count = side_count
        self.sides = range(side_count)
        self.all_sides = (1 << side_count) - 1
        self.tiles = range(1 << side_count)
        self.opposite = [(side + side_count // 2) % side_count for side in self.sides]
        self.exits = [[side for side in self.sides if tile >> side & 1] for tile in self.tiles]
        self.turns = [sorted({self.turned(tile, by) for by in self.sides}) for tile in self.tiles]
        # [tile][by]: `turned`, for up to a whole turn either way.
        self.rotations = [[self.turned(tile, by) for by in self.sides] for tile in self.tiles]
        longest_first = sorted(range(-side_count, side_count), key=lambda by: (-abs(by), by))
        # [tile][goal]: see `shortest_way`.
        self.ways = [{self.turned(tile, by): by for by in longest_first} for tile in self.tiles]

    def turned(self, tile: Tile, by: int) -> Tile:
        """The tile after `by` clockwise turns; a negative number turns it back."""
        by %= self.side_count
        return (tile >> by | tile << self.side_count - by) & self.all_sides

    def shortest_way(self, tile: Tile, goal: Tile) -> int:
        """The fewest turns from one picture of a piece to another, negative if anticlockwise."""
        return self.ways[tile][goal]


SQUARE = Polygon(4)


class Grid:
    """Cells numbered row by row. A wall is named from the cell on its left or above it."""

    tiling = SQUARE

    def __init__(
        self, width: int, height: int, wrap: bool = False, walls: frozenset[Link] = frozenset()
    ) -> None:
        self.width, self.height, self.wrap, self.walls = self._key = width, height, wrap, walls

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def cells(self) -> list[Cell]:
        # Every table shares these number objects, which keeps a large board in the CPU's cache.
        return list(range(self.width * self.height))

    @cached_property
    def neighbours(self) -> list[tuple[Cell, ...]]:
        """`neighbours[cell][side]` is a cell or NOWHERE."""
        table = [self._around(cell) for cell in self.cells]
        for cell, side in self.walls:
            other = table[cell][side]
            for here, there in (cell, other), (other, cell):
                table[here] = tuple(NOWHERE if each == there else each for each in table[here])
        return table

    @cached_property
    def facing(self) -> list[list[Side]]:
        """`facing[cell][side]` is the neighbour's side that meets it."""
        return [self.tiling.opposite] * len(self.cells)

    @cached_property
    def closed_sides(self) -> list[Tile]:
        """For each cell, the sides that face a border or a wall."""
        return [
            sum(1 << side for side, other in enumerate(around) if other == NOWHERE)
            if NOWHERE in around
            else 0
            for around in self.neighbours
        ]

    @cached_property
    def joints(self) -> list[Joint]:
        """Each pair of neighbours once."""
        return [
            (cell, other, 1 << side, 1 << self.tiling.opposite[side])
            for cell in self.cells
            for side, other in enumerate(self.neighbours[cell])
            if other > cell
        ]

    def place(self, cell: Cell) -> tuple[int, int]:
        """Column and row, from 0."""
        return cell % self.width, cell // self.width

    def cell_at(self, column: int, row: int) -> Cell:
        if self.wrap or (0 <= column < self.width and 0 <= row < self.height):
            return self.cells[row % self.height * self.width + column % self.width]
        return NOWHERE

    def beside(self, cell: Cell, side: Side) -> Cell:
        """The next cell that way, even through a wall."""
        return self._around(cell)[side]

    def distance(self, cell: Cell, other: Cell) -> int:
        return sum(self._gaps(cell, other))

    def _gaps(self, cell: Cell, other: Cell) -> Iterator[int]:
        lengths = self.width, self.height
        for here, there, length in zip(self.place(cell), self.place(other), lengths, strict=True):
            gap = abs(here - there)
            yield min(gap, length - gap) if self.wrap else gap

    def _around(self, cell: Cell) -> tuple[Cell, ...]:
        (x, y), at = self.place(cell), self.cell_at
        return at(x + 1, y), at(x, y - 1), at(x - 1, y), at(x, y + 1)


@lru_cache(maxsize=4)
def shared_grid(width: int, height: int, wrap: bool, walls: frozenset[Link]) -> Grid:
    """A grid whose tables may be built already."""
    return Grid(width, height, wrap, walls)

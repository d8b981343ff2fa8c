"""A patch is the part of a tiling that a board is cut from. A slot holds a tile or a hole."""

from functools import cached_property, lru_cache
from itertools import product

from netpuzzle.core.tilings.shape import Point
from netpuzzle.core.tilings.tiling import Place, Tiling

Slot = int
NOWHERE = -1


class Patch:
    def __init__(self, tiling: Tiling, width: int, height: int, wrap: bool) -> None:
        self.tiling, self.wrap = tiling, wrap
        self.columns, self.rows = tiling.numbering.repeats(width, height, wrap)
        self.twist = tiling.numbering.twist(self.rows)
        self.slot_count = self.columns * self.rows * len(tiling.parts)

    @cached_property
    def places(self) -> list[Place]:
        """List the place of each slot."""
        numbering, parts, wrap = self.tiling.numbering, self.tiling.parts, self.wrap
        rows, columns = range(self.rows), range(0, 2 * self.columns, 2)
        if numbering.parts_apart:
            order = [(x, row, part) for part, row, x in product(parts, rows, columns)]
        else:
            order = [(x, row, part) for row, x, part in product(rows, columns, parts)]
        indents = [[numbering.indent(row, part, wrap) for part in parts] for row in rows]
        return [self.home(x + indents[row][part], row, part) for x, row, part in order]

    @cached_property
    def slots(self) -> dict[tuple[int, int, int], Slot]:
        """Map each place to its slot."""
        return {place: slot for slot, place in enumerate(self.places)}

    @cached_property
    def neighbours(self) -> list[tuple[Slot, ...]]:
        """`neighbours[slot][side]` is a slot or NOWHERE."""
        steps, within, slot_at = self.tiling.steps, self.slots.get, self.slot_at
        return [
            tuple(
                [
                    within(beside := (x + right, row + down, to)) or slot_at(*beside)
                    for right, down, to in steps[part]
                ]
            )
            for x, row, part in self.places
        ]

    @cached_property
    def periods(self) -> tuple[Point, Point]:
        """Return the steps from a wrapped board to its copy on the right and its copy below."""
        width, height = self.tiling.column_width, self.tiling.row_height
        return complex(self.columns * width), complex(self.twist * width / 2, self.rows * height)

    def home(self, half_column: int, row: int, part: int) -> Place:
        """On a wrapped board, return the place of which this one is a copy."""
        if self.wrap:
            laps, row = divmod(row, self.rows)
            half_column = (half_column - laps * self.twist) % (2 * self.columns)
        return Place(half_column, row, part)

    def slot_at(self, half_column: int, row: int, part: int) -> Slot:
        return self.slots.get(self.home(half_column, row, part), NOWHERE)

    def shortest(self, gap: Point) -> Point:
        """On a wrapped board, return the gap to the nearest copy of its far end."""
        if self.wrap:
            right, below = self.periods
            gap -= round(gap.imag / below.imag) * below
            gap -= round(gap.real / right.real) * right
        return gap


@lru_cache(maxsize=12)
def patch_of(tiling: Tiling, width: int, height: int, wrap: bool) -> Patch:
    return Patch(tiling, width, height, wrap)

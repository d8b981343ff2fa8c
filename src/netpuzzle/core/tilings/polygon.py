"""A polygon says how the tiles of one shape turn."""

from functools import cache

Side = int  # Sides are counted anticlockwise.
Tile = int  # A tile has a bit for each side that has an exit.

MOST_SIDES = 8
EXITS: list[list[Side]] = [[]]  # `EXITS[tile]` lists the sides that have an exit.
for _side in range(MOST_SIDES):
    EXITS += [[*exits, _side] for exits in EXITS]


class Polygon:
    """A polygon's tables are indexed by tile."""

    def __init__(self, side_count: int) -> None:
        self.side_count = side_count
        self.sides = range(side_count)
        self.all_sides = (1 << side_count) - 1
        self.tiles = range(1 << side_count)
        # `rotations[tile][by]` tabulates `turned`, for less than a whole turn either way.
        self.rotations = [[self.turned(tile, by) for by in self.sides] for tile in self.tiles]
        self.turns = [sorted(set(rotations)) for rotations in self.rotations]
        half = side_count // 2
        longest_first = sorted(range(-half, half + 1), key=lambda by: (-abs(by), by))
        # `ways[tile][goal]` tabulates `shortest_way`.
        self.ways = [{each[by]: by for by in longest_first} for each in self.rotations]

    def turned(self, tile: Tile, by: int) -> Tile:
        """Return the tile after `by` clockwise turns. A negative number turns it back."""
        by %= self.side_count
        return (tile >> by | tile << self.side_count - by) & self.all_sides

    def shortest_way(self, tile: Tile, goal: Tile) -> int:
        """Count the fewest turns from `tile` to `goal`, as a negative number if anticlockwise."""
        return self.ways[tile][goal]


@cache
def polygon(side_count: int) -> Polygon:
    return Polygon(side_count)

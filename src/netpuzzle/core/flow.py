"""A flow is what the picture shows: live pipe, loose ends, loops, islands, and a win.

It is worked out by flooding. A flood starts at a tile and spreads through every pipe that meets
another, noting the way back from each tile that it reaches. What it covers is one group. A pipe
that leads to a tile already reached is a shortcut, and closes a loop. For example, four elbows in a
ring are flooded from A to B and C, and from B to D. The pipe from C to D is then a shortcut, and
climbing back from both its ends to A traces the loop. The group that holds the source is live, and
a group of at most half the board with no loose end is an island.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager

from netpuzzle.core.board import Board
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Grid, Link, Side, Tile

UNREACHED = -1
MANY = 1 / 8  # If a larger share of the tiles turn at once, the whole board is flooded again.
_SET = re.compile(b"[^\0]")  # It finds the few flags of a large board without a loop.


class Flow:
    """A flow follows a position, and floods again only the groups that a turn touches."""

    def __init__(self, board: Board) -> None:
        self.grid, self.source = board.grid, board.grid.source
        self.tiles = bytearray(board.tiles)
        self.live = bytearray(len(self.tiles))  # A cell has 1 if it is joined to the source.
        self.sealed = bytearray(len(self.tiles))  # A cell has 1 if it is in an island.
        self.loops = bytearray(len(self.tiles))  # These exits lie on a closed loop.
        self.loose: dict[Cell, Tile] = {}  # These exits meet nothing.
        self.live_count = 0
        self.met = bytearray(len(self.tiles))  # These exits meet another.
        self.regrouped: list[list[Cell]] = []  # The last change was worked out from these groups.
        self._is_held = False
        self._look_again(self.grid.cells)

    @property
    def solved(self) -> bool:
        return not self.loose and self.live_count == len(self.tiles) and not any(self.loops)

    def set_tiles(self, tiles: dict[Cell, Tile]) -> None:
        for cell, tile in tiles.items():
            self.tiles[cell] = tile
        if self._is_held:
            return
        if len(tiles) > MANY * len(self.tiles):
            self._look_again(self.grid.cells)
        else:
            around = {other for cell in tiles for other in self.grid.neighbours[cell]}
            self._look_again(sorted(around.union(tiles) - {NOWHERE}))

    def move_source(self, cell: Cell) -> None:
        before, self.source = self.source, cell
        if not self._is_held:
            self._look_again([before, cell])

    @contextmanager
    def held(self) -> Iterator[None]:
        """Flood once after many changes. Meanwhile only `tiles` and `source` are up to date."""
        self._is_held = True
        yield
        self._is_held = False
        self._look_again(self.grid.cells)

    def groups(self) -> list[list[Cell]]:
        """Return the groups of cells that are joined by pipes."""
        self._look_again(self.grid.cells)
        return self.regrouped

    def loose_ends(self) -> Iterable[Link]:
        return ((cell, side) for cell, sides in self.loose.items() for side in EXITS[sides])

    def depths(self) -> list[int]:
        """Return how many pipes lie between each cell and the source, or -1 if it is not live."""
        depths = [-1] * len(self.tiles)
        depths[self.source], queue = 0, [self.source]
        for cell in queue:
            for side in EXITS[self.met[cell]]:
                if depths[other := self.grid.neighbours[cell][side]] < 0:
                    depths[other] = depths[cell] + 1
                    queue.append(other)
        return depths

    def _look_again(self, cells: list[Cell]) -> None:
        self._find_joins(cells)
        way_back = [UNREACHED] * len(self.tiles)  # The flood came to each cell by this exit.
        groups, shortcuts, fed = self._flood(cells, way_back)
        for flags in self.sealed, self.loops:
            for found in _SET.finditer(bytes(flags)):
                if way_back[cell := found.start()] != UNREACHED:
                    flags[cell] = 0
        if fed:
            self.live, self.live_count = bytearray(len(self.tiles)), len(fed)
            _paint(self.live, fed)
        has_no_leak, half = self.loose.keys().isdisjoint, len(self.tiles) // 2
        for group in groups:
            # Of two sealed groups, it is the smaller one that is the island.
            if len(group) <= half and has_no_leak(group):
                _paint(self.sealed, group)
        for cell, side in shortcuts:
            self._mark_loop(cell, side, way_back)
        self.regrouped = groups

    def _flood(
        self, cells: list[Cell], way_back: list[Tile]
    ) -> tuple[list[list[Cell]], list[Link], list[Cell]]:
        """Return these cells' groups, the shortcuts, and the source's group if it is among them."""
        groups, shortcuts = [], []
        fed: list[Cell] = []
        neighbours, facing, met = self.grid.neighbours, self.grid.facing, self.met
        # The loop makes no calls, because a restart may flood twenty thousand small groups.
        for start in cells:
            if way_back[start] != UNREACHED:
                continue
            way_back[start], group = 0, [start]
            for cell in group:
                for side in EXITS[met[cell] ^ way_back[cell]]:
                    if way_back[other := neighbours[cell][side]] == UNREACHED:
                        way_back[other] = 1 << facing[cell][side]
                        group.append(other)
                    elif other > cell:
                        shortcuts.append((cell, side))
            groups.append(group)
            if not fed and way_back[self.source] != UNREACHED:
                fed = group
        return groups, shortcuts, fed

    def _find_joins(self, cells: list[Cell]) -> None:
        neighbours, facing, tiles, loose = (
            self.grid.neighbours,
            self.grid.facing,
            self.tiles,
            self.loose,
        )
        for cell in cells:
            tile, met = tiles[cell], 0
            for side in EXITS[tile]:
                other = neighbours[cell][side]
                if other != NOWHERE and tiles[other] >> facing[cell][side] & 1:
                    met |= 1 << side
            self.met[cell] = met
            if met != tile:
                loose[cell] = tile ^ met
            elif cell in loose:
                del loose[cell]

    def _mark_loop(self, cell: Cell, side: Side, way_back: list[Tile]) -> None:
        # A flood reaches both ends of a shortcut at almost the same depth, so climbing from both
        # at once finds their meeting point within a step or two of the loop's own length.
        neighbours = self.grid.neighbours
        ours, theirs = [cell], [neighbours[cell][side]]
        seen_by_us, seen_by_them = set(ours), set(theirs)
        while ours[-1] not in seen_by_them and theirs[-1] not in seen_by_us:
            for path, seen in (ours, seen_by_us), (theirs, seen_by_them):
                path += [neighbours[path[-1]][back] for back in EXITS[way_back[path[-1]]]]
                seen.add(path[-1])
        fork = next(step for step in ours if step in seen_by_them)
        climbed = ours[: ours.index(fork)] + theirs[: theirs.index(fork)]
        for here, way in (cell, side), *((each, EXITS[way_back[each]][0]) for each in climbed):
            self.loops[here] |= 1 << way
            self.loops[neighbours[here][way]] |= 1 << self.grid.facing[here][way]


def spread(
    grid: Grid, starts: Iterable[Cell], within: Container[Cell], ways: Sequence[Tile] | None = None
) -> list[Cell]:
    """List these cells, and those `within` that can be reached from them.

    `ways` gives the sides by which each cell may be left. Without it, any side will do.
    """
    found = list(starts)
    seen = {*found, NOWHERE}
    for cell in found:
        around = grid.neighbours[cell]
        for other in around if ways is None else (around[side] for side in EXITS[ways[cell]]):
            if other not in seen and other in within:
                seen.add(other)
                found.append(other)
    return found


def _paint(flags: bytearray, group: list[Cell]) -> None:
    for cell in group:
        flags[cell] = 1

"""What the picture shows: live pipe, loose ends, loops, islands, and whether it is solved."""

from collections.abc import Iterable

from netpuzzle.core.board import Board
from netpuzzle.core.grid import NOWHERE, SOURCE, Cell, Link, Tile


class Flow:
    """Follows a position as it changes, looking again only at the groups that a turn touches."""

    def __init__(self, board: Board) -> None:
        self.grid = board.grid
        self.tiles = bytearray(board.tiles)
        self.live = bytearray(len(self.tiles))  # 1 where joined to the source
        self.sealed = bytearray(len(self.tiles))  # 1 in a group with no exit left to grow by
        self.loops = bytearray(len(self.tiles))  # the exits that lie on a closed loop
        self.loose: dict[Cell, Tile] = {}  # the exits that meet nothing
        self.live_count = 0
        self._joined: list[list[Cell]] = [[]] * len(self.tiles)
        self._look_again(self.grid.cells)

    @property
    def solved(self) -> bool:
        return not self.loose and self.live_count == len(self.tiles) and not any(self.loops)

    def set_tiles(self, tiles: dict[Cell, Tile]) -> None:
        touched = set(tiles)
        for cell, tile in tiles.items():
            self.tiles[cell] = tile
            touched.update(self.grid.neighbours[cell])
        self._look_again(sorted(touched - {NOWHERE}))

    def loose_ends(self) -> Iterable[Link]:
        exits = self.grid.tiling.exits
        return ((cell, side) for cell, sides in self.loose.items() for side in exits[sides])

    def depths(self) -> list[int]:
        """How many pipes lie between each live cell and the source."""
        depths = [-1] * len(self.tiles)
        depths[SOURCE], queue = 0, [SOURCE]
        for cell in queue:
            for other in self._joined[cell]:
                if depths[other] < 0:
                    depths[other] = depths[cell] + 1
                    queue.append(other)
        return depths

    def _look_again(self, cells: list[Cell]) -> None:
        for cell in cells:
            self._find_joins(cell)
        parent = [NOWHERE] * len(self.tiles)
        for cell in cells:
            if parent[cell] == NOWHERE:
                self._flood(cell, parent)

    def _find_joins(self, cell: Cell) -> None:
        tiling, joined, loose = self.grid.tiling, [], 0
        for side in tiling.exits[self.tiles[cell]]:
            other = self.grid.neighbours[cell][side]
            if other != NOWHERE and self.tiles[other] >> tiling.opposite[side] & 1:
                joined.append(other)
            else:
                loose |= 1 << side
        self._joined[cell] = joined
        if loose:
            self.loose[cell] = loose
        else:
            self.loose.pop(cell, None)

    def _flood(self, start: Cell, parent: list[Cell]) -> None:
        """Paint the group that holds `start`, noting in `parent` how each cell was reached."""
        joined, group, shortcuts = self._joined, [start], []
        has_source = parent[SOURCE] == NOWHERE
        parent[start] = start
        for cell in group:
            for other in joined[cell]:
                if parent[other] == NOWHERE:
                    parent[other] = cell
                    group.append(other)
                elif other != parent[cell] and other > cell:
                    shortcuts.append((cell, other))
        has_source &= parent[SOURCE] != NOWHERE
        if has_source:
            self.live_count = len(group)
        # Of two sealed groups, it is the smaller one that is the island.
        is_sealed = 2 * len(group) <= len(parent) and self.loose.keys().isdisjoint(group)
        live, sealed, loops = self.live, self.sealed, self.loops
        for cell in group:
            live[cell], sealed[cell], loops[cell] = has_source, is_sealed, 0
        for cell, other in shortcuts:
            self._mark_loop(cell, other, parent)

    def _mark_loop(self, cell: Cell, other: Cell, parent: list[Cell]) -> None:
        # A flood reaches both ends of a shortcut at almost the same depth, so climbing from both
        # at once finds their meeting point within a step or two of the loop's own length.
        ours, theirs = [cell], [other]
        seen_by_us, seen_by_them = {cell}, {other}
        while ours[-1] not in seen_by_them and theirs[-1] not in seen_by_us:
            for path, seen in (ours, seen_by_us), (theirs, seen_by_them):
                path.append(parent[path[-1]])
                seen.add(path[-1])
        fork = next(step for step in ours if step in seen_by_them)
        ring = ours[: ours.index(fork) + 1] + theirs[: theirs.index(fork)][::-1]
        for here, there in zip(ring, ring[1:] + ring[:1], strict=True):
            side = self.grid.neighbours[here].index(there)
            self.loops[here] |= 1 << side
            self.loops[there] |= 1 << self.grid.tiling.opposite[side]

"""A board in the making, as a value that never changes.

Everything is keyed by slot, because cutting a tile out would renumber the cells. A draft has four
layers with a byte for each slot: whether a tile is there, and the sides that have a drawn pipe, a
pipe that Fill grew, and a wall.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import compress, product
from operator import or_

from netpuzzle.codes.game_ids import tiles_by_slot
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.size import MAX_SIDE, READABLE_SIDES, Size
from netpuzzle.core.board import Board
from netpuzzle.core.generate.trees import scramble
from netpuzzle.core.grid import EXITS, NOWHERE, Grid, Link, Side
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.outline import trimmed
from netpuzzle.core.tilings.patch import Patch, Slot, patch_of

SlotSide = tuple[Slot, Side]


def patch_for(size: Size) -> Patch:
    return patch_of(TILINGS[size.tiling], size.width, size.height, size.wrap)


@dataclass(frozen=True)
class Draft:
    size: Size  # Only its width, height, wrap and tiling count.
    shape: bytes
    drawn: bytes
    grown: bytes
    walls: bytes
    labels: Labels = field(default_factory=Labels)
    scrambles: int = 0  # This counts how often the maker has asked for another scramble.

    @classmethod
    def blank(cls, size: Size, slots: Iterable[Slot]) -> "Draft":
        """Make a draft that has a tile in each of these slots, and no pipe."""
        size, wanted = Size(*size[:4]), set(slots)
        count = patch_for(size).slot_count
        shape = bytes(slot in wanted for slot in range(count))
        return cls(size, shape, bytes(count), bytes(count), bytes(count))

    @classmethod
    def shaped_like(cls, grid: Grid) -> "Draft":
        walls = [(grid.slots[cell], side) for cell, side in grid.walls]
        return cls.blank(Size.of(grid), grid.slots).with_walls(walls, True)

    @property
    def patch(self) -> Patch:
        return patch_for(self.size)

    @property
    def canvas(self) -> Grid:
        """This grid has a cell in every slot, so its cells are numbered as the slots are."""
        return canvas_for(self.size)

    @cached_property
    def grid(self) -> Grid:
        size, tiling = self.size, self.patch.tiling
        holes = frozenset(slot for slot, is_there in enumerate(self.shape) if not is_there)
        walls = [
            (cell, side)
            for cell, sides in enumerate(self._by_cell(self.walls))
            for side in EXITS[sides]
        ]
        return Grid(size.width, size.height, size.wrap, walls, tiling, holes)

    @cached_property
    def pipes(self) -> bytes:
        """These are the drawn and the grown pipes together, by slot."""
        return bytes(map(or_, self.drawn, self.grown))

    @cached_property
    def network(self) -> Board:
        """This is the board with all its pipes, drawn and grown, as they lie."""
        return Board(self.grid, self._by_cell(self.pipes))

    @property
    def drawn_by_cell(self) -> bytes:
        return self._by_cell(self.drawn)

    @property
    def all_labels(self) -> Labels:
        """These go with the board. Drawn pipes make a drawing only if there are others too."""
        is_a_drawing = any(self.drawn) and any(self.grown)
        return self.labels._replace(drawing=self.drawn_by_cell.hex() if is_a_drawing else "")

    def scrambled(self) -> Board:
        """Return the board as a player gets it. The network must be whole."""
        return scramble(self.network, f"draft {self.scrambles}")

    def looks_like(self, other: "Draft") -> bool:
        """Say whether two drafts differ in nothing but their labels and their scramble."""
        return replace(other, labels=self.labels, scrambles=self.scrambles) == self

    def has_pipe(self, slot: Slot, side: Side) -> bool:
        return bool((self.drawn[slot] | self.grown[slot]) >> side & 1)

    def has_wall(self, slot: Slot, side: Side) -> bool:
        return bool(self.walls[slot] >> side & 1)

    def with_tiles(self, slots: Iterable[Slot], present: bool) -> "Draft":
        """Add tiles or cut them out.

        A drawn pipe that led into a tile that is cut out is left dangling, for its maker to see.
        """
        layers = _Layers(self)
        for slot in slots:
            if present:
                layers.add_tile(slot)
            else:
                layers.cut_tile(slot)
        return layers.draft()

    def with_pipes(self, sides: Iterable[SlotSide], present: bool) -> "Draft":
        """Draw pipes or rub them out. A new pipe breaks a wall, and brings the tiles it needs."""
        layers = _Layers(self)
        for each in sides:
            ends = layers.ends_of(each)
            if present and len(ends) == 1:
                continue
            for slot, _ in ends if present else ():
                layers.add_tile(slot)
            _set(layers.drawn, ends, present)
            _set(layers.grown, ends, False)
            if present:
                _set(layers.walls, ends, False)
        return layers.draft()

    def with_walls(self, sides: Iterable[SlotSide], present: bool) -> "Draft":
        """Put up walls between tiles, or take them down. A wall cuts any pipe that it crosses."""
        layers = _Layers(self)
        for each in sides:
            ends = layers.ends_of(each)
            if sum(self.shape[slot] for slot, _ in ends) == 2:
                _set(layers.walls, ends, present)
                for pipes in (layers.drawn, layers.grown) if present else ():
                    _set(pipes, ends, False)
        return layers.draft()

    def with_network(self, network: Board, as_drawn: bool = False) -> "Draft":
        """Take these pipes in place of ours. Those that were drawn before still count as drawn."""
        tiles = tiles_by_slot(network)
        drawn = tiles if as_drawn else bytes(map(int.__and__, tiles, self.drawn))
        return replace(self, drawn=drawn, grown=bytes(map(int.__xor__, tiles, drawn)))

    def without_pipes(self) -> "Draft":
        """Take away what Fill grew or, if there is none of that, what was drawn."""
        nothing = bytes(len(self.shape))
        return replace(self, grown=nothing) if any(self.grown) else replace(self, drawn=nothing)

    def with_wrap(self, wrap: bool) -> "Draft":
        """Join the opposite edges, or part them. Every tile keeps its place."""
        if wrap == self.size.wrap:
            return self
        size = _size_with_the_same_repeats(self.size._replace(wrap=wrap), self.patch)
        old, new = self.patch, patch_for(size)
        plain, wrapped = (old, new) if wrap else (new, old)
        layers = _Layers(replace(Draft.blank(size, ()), labels=self.labels))
        for slot, place in enumerate(plain.places):
            twin = wrapped.slot_at(*place)
            source, target = (slot, twin) if wrap else (twin, slot)
            if self.shape[source]:
                layers.shape[target], layers.drawn[target] = 1, self.drawn[source]
                layers.grown[target], layers.walls[target] = self.grown[source], self.walls[source]
        if self.grid.holes == trimmed(old):  # A plain board stays plain.
            for slot in range(new.slot_count):
                layers.add_tile(slot)
            for slot in trimmed(new):
                layers.cut_tile(slot)
        layers.drop_halves()
        return layers.draft()

    def _by_cell(self, layer: bytes) -> bytes:
        return bytes(compress(layer, self.shape))


@lru_cache(maxsize=12)
def canvas_for(size: Size) -> Grid:
    return Grid(size.width, size.height, size.wrap, (), TILINGS[size.tiling])


class _Layers:
    """A draft's layers while one change is being made to them."""

    def __init__(self, draft: Draft) -> None:
        self._before, self._canvas = draft, draft.canvas
        self.shape, self.drawn = bytearray(draft.shape), bytearray(draft.drawn)
        self.grown, self.walls = bytearray(draft.grown), bytearray(draft.walls)

    def draft(self) -> Draft:
        shape, drawn, grown, walls = map(bytes, (self.shape, self.drawn, self.grown, self.walls))
        return replace(self._before, shape=shape, drawn=drawn, grown=grown, walls=walls)

    def ends_of(self, link: Link) -> list[SlotSide]:
        """Name a side from both the slots that share it. One on the border has only one name."""
        slot, _ = link
        is_shared = self._canvas.beside(*link) not in (NOWHERE, slot)
        return [link, self._canvas.far_end(link)] if is_shared else [link]

    def add_tile(self, slot: Slot) -> None:
        """A tile that is put back takes up the drawn pipes that were left dangling towards it."""
        if self.shape[slot]:
            return
        self.shape[slot] = 1
        for side in self._canvas.polygons[slot].sides:
            ends = self.ends_of((slot, side))
            _set(self.drawn, ends, _count(self.drawn, ends) > 0)

    def cut_tile(self, slot: Slot) -> None:
        self.shape[slot] = self.drawn[slot] = 0
        for side in self._canvas.polygons[slot].sides:
            for layer in self.grown, self.walls:
                _set(layer, self.ends_of((slot, side)), False)

    def drop_halves(self) -> None:
        """Remove the walls and grown pipes that only one of two neighbours has."""
        for layer in self.grown, self.walls:
            for slot, sides in enumerate(layer):
                for side in EXITS[sides]:
                    ends = self.ends_of((slot, side))
                    _set(layer, ends, _count(layer, ends) == 2)


def _set(layer: bytearray, sides: list[SlotSide], present: bool) -> None:
    for slot, side in sides:
        layer[slot] = layer[slot] | 1 << side if present else layer[slot] & ~(1 << side)


def _count(layer: bytearray, sides: list[SlotSide]) -> int:
    return sum(layer[slot] >> side & 1 for slot, side in sides)


def _size_with_the_same_repeats(size: Size, old: Patch) -> Size:
    """On some tilings a nominal size holds fewer repeats when it wraps, so another is found."""

    def misfit(sides: tuple[int, int]) -> tuple[int, int, int]:
        columns, rows = old.tiling.numbering.repeats(*sides, size.wrap)
        lost = max(0, old.columns - columns) + max(0, old.rows - rows)
        return lost, columns + rows, abs(sides[0] - size.width) + abs(sides[1] - size.height)

    def near(side: int) -> range:
        least = max(READABLE_SIDES[0], side * 3 // 4 - 3)
        return range(least, min(MAX_SIDE, side * 5 // 4 + 4) + 1)

    width, height = min(product(near(size.width), near(size.height)), key=misfit)
    return size._replace(width=width, height=height)

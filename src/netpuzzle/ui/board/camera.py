"""The camera knows which part of the board is in view, and where each tile is on screen.

Three measures meet here. The tiling's units give an average tile an area of 1. Layout units are
the pixels of a window of the usual size. Screen pixels are layout units times the scale.
"""

import re
from collections.abc import Iterator
from itertools import product

from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Cell, Grid, Link
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board.lattice import Face, Lattice, lattice_of
from netpuzzle.ui.kit.events import Point

# These are in layout units.
FRAME = 8
ROOMY_TILE = 50  # A board that fits with tiles this large has no use for zoom.
READABLE_TILE = 40
SMALLEST_PLAYABLE_TILE = 14  # A board with smaller ones opens zoomed in.
SMALLEST_HINTED_TILE = 24  # A hint zooms in on smaller ones.
LARGEST_TILE = 96
WIDEST_STRIP = 100  # Strips stop growing once tiles are this large.
MAP_SIDE, MAP_GAP = 84, 20

STRIP = 0.45  # A wrapped board shows this share of a tile from its opposite side.
LARGEST_PLAIN_SIDE = 11  # A board with more tiles along a side counts as large.


class Camera:
    def __init__(self, grid: Grid, zooms: bool = True) -> None:
        self.grid, self._zooms = grid, zooms
        self.view = Rect()  # The board itself shows here.
        self.outer = Rect()  # This adds the strips of repeats round a wrapped board.
        self.gutter = Rect()  # The map of a cropped board goes here, clear of the tiles.
        self.tile = self._fitting = 1
        self._area, self.scale = Rect(), 1.0
        self._zoom: float | None = None  # This is a tile's size in layout units, or None to fit.
        self._corner = 0j  # This leads from the board's top-left to the view's, in tiling units.
        self._resting = 0j  # The corner was here when the whole board was last in view.
        self._middle_to_be: complex | None = None  # A restored view waits here until it is placed.

    @property
    def lattice(self) -> Lattice:
        return lattice_of(self.grid.tiling, self.tile)

    @property
    def origin(self) -> Point:
        """The tiling's origin is at this point of the screen."""
        gap = self.lattice.pixels(self.grid.bounds[0] + self._corner)
        return self.view.left - round(gap.real), self.view.top - round(gap.imag)

    @property
    def zoomed(self) -> bool:
        return self.tile > self._fitting

    @property
    def cropped(self) -> tuple[bool, bool]:
        """Tell whether the view leaves out some of the board's width, and some of its height."""
        width, height = self._extent(self.tile)
        return self.view.width < width, self.view.height < height

    @property
    def can_pan(self) -> bool:
        return self.zoomed or self.grid.wrap

    @property
    def takes_drags(self) -> bool:
        """Tell whether a press may start a pan, so that a turn must wait for the release."""
        return self.zoomed or is_roaming(self.grid)

    @property
    def middle(self) -> complex:
        """The view's middle is at this point, in the tiling's units."""
        return self._in_units(self.view.center)

    @property
    def state(self) -> str:
        """Write the zoom and the place as five numbers, which `restore` reads."""
        middle, resting = self._middle_to_be or self.middle, self._resting
        if not self.zoomed and not self._middle_to_be:
            return f"0 0 0 {self._corner.real:.3f} {self._corner.imag:.3f}"
        numbers = self._zoom or 0, middle.real, middle.imag, resting.real, resting.imag
        return " ".join(f"{number:.3f}" for number in numbers)

    def restore(self, state: str) -> None:
        """Call this before the first `place`. A state that makes no sense is ignored."""
        if re.fullmatch(r"(-?[0-9]{1,4}(\.[0-9]+)? ){5}", f"{state} "):
            zoom, x, y, *resting = map(float, state.split())
            self._zooms, self._corner = False, complex(*resting)
            self._resting = self._corner
            if zoom > 0:
                self._zoom, self._middle_to_be = min(zoom, LARGEST_TILE), complex(x, y)

    def look_at(self, middle: complex) -> None:
        gap = self.lattice.pixels(middle - self.middle)
        self.pan(gap.real, gap.imag)

    def place(self, area: Rect, scale: float) -> None:
        """Fit the view into an area of the screen, keeping its zoom and place."""
        is_first_sight = not self._area
        self._area, self.scale = area, scale
        room = area.inflate(-2 * round(FRAME * scale), -2 * round(FRAME * scale))
        self._fitting = self._largest_within(room)
        if self._zooms and is_first_sight and self._fitting < SMALLEST_PLAYABLE_TILE * scale:
            self._zoom = READABLE_TILE
        self.tile = max(self._fitting, round((self._zoom or 0) * scale))
        self._divide(room)
        self.pan(0, 0)
        if self._middle_to_be and self.zoomed:
            self.look_at(self._middle_to_be)
        self._middle_to_be = None

    def pan(self, right: float, down: float) -> None:
        """Move the view. Both distances are in pixels."""
        corner = self._corner + self.lattice.units(complex(right, down))
        if self.grid.wrap:
            self._corner = self.grid.patch.shortest(corner)
            return
        width, height = self._extent(self.tile)
        most = self.lattice.units(complex(width - self.view.width, height - self.view.height))
        self._corner = complex(
            max(0, min(corner.real, most.real)), max(0, min(corner.imag, most.imag))
        )

    def step(self, right: int, down: int) -> None:
        """Pan as for one press of a key."""
        lattice, repeats = self.lattice, 1
        if self.zoomed:
            repeats = max(1, min(self.view.size) // lattice.column // 6)
        rows = repeats * (1 if self.zoomed else 1 + self.grid.tiling.staggered)
        self.pan(right * repeats * lattice.column, down * rows * lattice.row)

    def snap(self) -> None:
        """Line a wrapped board up with its frame."""
        if self.grid.wrap and not self.zoomed:
            tiling = self.grid.tiling
            row = round(self._corner.imag / tiling.row_height)
            indent = row % 2 * tiling.staggered / 2
            column = round(self._corner.real / tiling.column_width - indent) + indent
            self._corner = complex(column * tiling.column_width, row * tiling.row_height)

    def zoom(self, factor: float, at: Point) -> None:
        """The point of the board that is under `at` stays there."""
        if self._fitting >= ROOMY_TILE * self.scale and not self.zoomed:
            return
        if not self.zoomed:
            self._resting = self._corner
        held = self._in_units(at)
        wanted = (self._zoom if self.zoomed and self._zoom else self.tile / self.scale) * factor
        # On the smallest tiles a notch would round to nothing.
        if round(wanted * self.scale) == self.tile and factor != 1:
            wanted = (self.tile + (1 if factor > 1 else -1)) / self.scale
        self._zoom = min(wanted, LARGEST_TILE)
        self.place(self._area, self.scale)
        slip = self.lattice.pixels(held - self._in_units(at))
        self.pan(slip.real, slip.imag)
        if not self.zoomed:
            self._zoom, self._corner = None, self._resting

    def fit(self) -> None:
        if self.zoomed:
            self._corner = self._resting
        self._zoom = None
        self.place(self._area, self.scale)

    def follow(self, cell: Cell) -> None:
        """Pan as little as will bring the cell into view, with its neighbours.

        Along an axis on which the whole board shows, the view holds still.
        """
        rect = self.nearest(cell).inflate(2 * self.tile, 2 * self.tile)
        inside = rect.clamp(self.view)
        self._pan_if_cropped(rect.left - inside.left, rect.top - inside.top)

    def present(self, cell: Cell) -> None:
        """Show the cell and its surroundings, large enough to read.

        A player knows a wrapped board by where its edges fall, so one that is all in view stays
        as it is unless its tiles are too small to play.
        """
        is_whole_wrap = self.grid.wrap and not any(self.cropped)
        smallest = SMALLEST_PLAYABLE_TILE if is_whole_wrap else SMALLEST_HINTED_TILE
        if is_large(self.grid) and self.tile < smallest * self.scale:
            self.zoom(READABLE_TILE * self.scale / self.tile, self.centre(cell))
        x, y = self.centre(cell)
        if self.view.collidepoint(x, y):
            self.follow(cell)
        else:
            self._pan_if_cropped(x - self.view.centerx, y - self.view.centery)

    def cell_at(self, point: Point) -> Cell:
        if not self.outer.collidepoint(point):
            return NOWHERE
        return self.grid.cell_in(self.grid.tiling.place_at(self._in_units(point)))

    def link_at(self, point: Point) -> Link | None:
        """Find the nearest side that has a tile beyond it. The whole tile is the target."""
        if (cell := self.cell_at(point)) == NOWHERE:
            return None
        return self.grid.link_towards(cell, self.offset_at(point))

    def offset_at(self, point: Point) -> complex:
        """Measure from the centre of the tile under a point to the point, in tiling units."""
        tiling, at = self.grid.tiling, self._in_units(point)
        return at - tiling.centre(tiling.place_at(at))

    def face(self, cell: Cell) -> Face:
        return self.lattice.faces[self.grid.parts[cell]]

    def centre(self, cell: Cell) -> Point:
        return self.face(cell).point(self.nearest(cell))

    def rects(self, cell: Cell) -> Iterator[Rect]:
        """Give every place where the tile shows. A wrapped board has it in the strips too."""
        rect, (width, height, twist) = self.nearest(cell), self._periods()
        shifts = product((-1, 0, 1), repeat=2) if self.grid.wrap else [(0, 0)]
        copies = (rect.move(x * width + y * twist, y * height) for x, y in shifts)
        return filter(self.outer.colliderect, copies)

    def nearest(self, cell: Cell) -> Rect:
        """Locate the tile, in view or not. A wrapped board gives the copy nearest the middle."""
        rect = self.lattice.box(self.grid.places[cell]).move(self.origin)
        if self.grid.wrap:
            (x, y), (width, height, twist) = self.face(cell).point(rect), self._periods()
            down = (y - self.view.centery + height // 2) // height
            across = (x - down * twist - self.view.centerx + width // 2) // width
            rect.move_ip(-across * width - down * twist, -down * height)
        return rect

    def whole(self) -> Rect:
        """Locate the whole board on screen, even where it runs out of view."""
        corner = self.lattice.pixels(self.grid.bounds[0])
        return Rect((round(corner.real), round(corner.imag)), self._extent(self.tile)).move(
            self.origin
        )

    def _divide(self, room: Rect) -> None:
        """Share the room between the view, the strips of a wrapped board, and the map."""
        width, height = self._extent(self.tile)
        middle, self.gutter = room.center, Rect()
        if width > room.width or height > room.height:
            room, self.gutter = _split_off_gutter(room, self.scale)
        self.view = Rect(0, 0, min(width, room.width), min(height, room.height))
        self.view.center = middle
        # The strips get only what the board leaves over, so all that they show is a repeat.
        strip = int(min(self.tile, WIDEST_STRIP * self.scale) * _strip(self.grid))
        across = min(strip, (room.width - self.view.width) // 2)
        down = min(strip, (room.height - self.view.height) // 2)
        self.outer = self.view.inflate(2 * across, 2 * down).clamp(room)
        self.view.center = self.outer.center

    def _pan_if_cropped(self, right: float, down: float) -> None:
        across, upright = self.cropped
        self.pan(right if across else 0, down if upright else 0)

    def _in_units(self, point: Point) -> complex:
        return self.lattice.units(complex(*point) + 0.5 + 0.5j - complex(*self.origin))

    def _periods(self) -> tuple[int, int, int]:
        """Measure to the copy on the right, to the one below, and that one's sideways shift."""
        lattice, patch = self.lattice, self.grid.patch
        twist = patch.twist % (2 * patch.columns) * lattice.column // 2
        width = patch.columns * lattice.column
        if 2 * twist > width:
            twist -= width
        return width, patch.rows * lattice.row, twist

    def _extent(self, tile: int) -> tuple[int, int]:
        low, high = self.grid.bounds
        extent = lattice_of(self.grid.tiling, tile).pixels(high - low)
        return round(extent.real), round(extent.imag)

    def _largest_within(self, room: Rect) -> int:
        width, height = proportions(self.grid)
        tile = max(1, int(min(room.width / width, room.height / height)))
        while tile > 1:  # A lattice rounds its pitches, and may come out larger.
            width, height = (n + 2 * int(tile * _strip(self.grid)) for n in self._extent(tile))
            if width <= room.width and height <= room.height:
                break
            tile -= 1
        return tile


def proportions(grid: Grid) -> tuple[float, float]:
    """Return the width and height of all that is drawn, in tiles."""
    low, high = grid.bounds
    return (high - low).real + 2 * _strip(grid), (high - low).imag + 2 * _strip(grid)


def is_large(grid: Grid) -> bool:
    return max(grid.width, grid.height) > LARGEST_PLAIN_SIDE


def is_roaming(grid: Grid) -> bool:
    """Tell whether a board is one to move about in, being large or wrapped."""
    return grid.wrap or is_large(grid)


def _split_off_gutter(room: Rect, scale: float) -> tuple[Rect, Rect]:
    """Return what is left of the room, and a band cut from the end of its longer side."""
    breadth = min(round(MAP_SIDE * scale), max(room.size) // 7)
    taken = breadth + round(MAP_GAP * scale)
    if room.width >= room.height:
        rest = Rect(room.left, room.top, room.width - taken, room.height)
        return rest, Rect(room.right - breadth, room.top, breadth, room.height)
    rest = Rect(room.left, room.top, room.width, room.height - taken)
    return rest, Rect(room.left, room.bottom - breadth, room.width, breadth)


def _strip(grid: Grid) -> float:
    """Give the strips' width in tiles. They hold the outer halves of tiles that straddle them."""
    if not grid.wrap:
        return 0
    return STRIP if grid.tiling is SQUARES else max(grid.tiling.radii) + STRIP / 3

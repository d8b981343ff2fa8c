"""Which part of the board is in view, and where each tile is on screen."""

from collections.abc import Iterator
from itertools import product

from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.core.tilings.tiling import Place
from netpuzzle.ui.kit.events import Point

# In layout units.
FRAME = 8
ROOMY_TILE = 50  # a board that fits with tiles this large has no use for zoom
READABLE_TILE = 40
SMALLEST_PLAYABLE_TILE = 14  # a board with smaller ones opens zoomed in
LARGEST_TILE = 96
WIDEST_STRIP = 44
STRIP = 0.45  # of a tile: what a wrapped board shows of its opposite side
LARGEST_PLAIN_SIDE = 11


class Camera:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.view = Rect()  # the board proper
        self.outer = Rect()  # with the strips of a wrapped board
        self.tile = self._fitting = 1
        self._area, self._scale = Rect(), 1.0
        self._zoom: float | None = None  # a tile's size in layout units; None to fit
        self._corner = [0.0, 0.0]  # the view's top-left, in tiles

    @property
    def zoomed(self) -> bool:
        return self.tile > self._fitting

    @property
    def can_pan(self) -> bool:
        return self.zoomed or self.grid.wrap

    @property
    def takes_drags(self) -> bool:
        """Whether a press may be the start of a pan, so that a turn must wait for the release."""
        return self.zoomed or is_roaming(self.grid)

    def place(self, area: Rect, scale: float) -> None:
        is_first_sight = not self._area
        self._area, self._scale = area, scale
        grid = self.grid
        room = area.inflate(-2 * round(FRAME * scale), -2 * round(FRAME * scale))
        strips = 2 * STRIP * grid.wrap
        self._fitting = max(
            1, int(min(room.w / (grid.width + strips), room.h / (grid.height + strips)))
        )
        if is_first_sight and self._fitting < SMALLEST_PLAYABLE_TILE * scale:
            self._zoom = READABLE_TILE
        self.tile = max(self._fitting, round((self._zoom or 0) * scale))
        strip = int(min(self.tile * STRIP, WIDEST_STRIP * scale)) * grid.wrap
        self.view = Rect(
            (0, 0),
            (
                min(grid.width * self.tile, room.width - 2 * strip),
                min(grid.height * self.tile, room.height - 2 * strip),
            ),
        )
        self.view.center = area.center
        self.outer = self.view.inflate(2 * strip, 2 * strip)
        self.pan(0, 0)

    def pan(self, right: float, down: float) -> None:
        """Move the view by so many pixels."""
        for axis, (pixels, length) in enumerate(
            [(right, self.grid.width), (down, self.grid.height)]
        ):
            corner = self._corner[axis] + pixels / self.tile
            furthest = length - self.view.size[axis] / self.tile
            self._corner[axis] = (
                corner % length if self.grid.wrap else max(0, min(corner, furthest))
            )

    def step(self, right: int, down: int) -> None:
        """Pan as for one press of a key."""
        stride = self.tile * (max(1, min(self.view.size) // self.tile // 6) if self.zoomed else 1)
        self.pan(right * stride, down * stride)

    def snap(self) -> None:
        """Line a wrapped board up with its frame."""
        if not self.zoomed:
            self._corner = [float(round(each)) for each in self._corner]

    def zoom(self, factor: float, at: Point) -> None:
        """The point of the board that is under `at` stays there."""
        if self._fitting >= ROOMY_TILE * self._scale and not self.zoomed:
            return
        held = [(at[axis] - self._origin(axis)) / self.tile for axis in (0, 1)]
        wanted = (self._zoom if self.zoomed and self._zoom else self.tile / self._scale) * factor
        # On the smallest tiles a notch would round to nothing.
        if round(wanted * self._scale) == self.tile and factor != 1:
            wanted = (self.tile + (1 if factor > 1 else -1)) / self._scale
        self._zoom = min(wanted, LARGEST_TILE)
        self.place(self._area, self._scale)
        self.pan(*(self._origin(axis) + held[axis] * self.tile - at[axis] for axis in (0, 1)))
        if not self.zoomed:
            self.fit()

    def fit(self) -> None:
        self._zoom = None
        self.place(self._area, self._scale)
        self.snap()

    def follow(self, cell: Cell) -> None:
        """Pan as little as will bring the cell into view, with its neighbours."""
        margin = self.tile if self.zoomed else 0
        rect = self.nearest(cell).inflate(2 * margin, 2 * margin)
        inside = rect.clamp(self.view)
        self.pan(rect.left - inside.left, rect.top - inside.top)

    def present(self, cell: Cell) -> None:
        """Show the cell and its surroundings, large enough to read."""
        if is_roaming(self.grid) and self.tile < READABLE_TILE * self._scale * 0.6:
            self.zoom(READABLE_TILE * self._scale / self.tile, self.nearest(cell).center)
        rect = self.nearest(cell)
        margin = self.tile * (4 if self.zoomed else 2)
        if not self.view.contains(rect.inflate(margin, margin)):
            self.pan(rect.centerx - self.view.centerx, rect.centery - self.view.centery)
            self.snap()

    def cell_at(self, point: Point) -> Cell:
        if not self.outer.collidepoint(point):
            return NOWHERE
        column, row = ((point[axis] - self._origin(axis)) // self.tile for axis in (0, 1))
        return self.grid.cell_in(Place(2 * column, row, 0))

    def lines(self, axis: int) -> tuple[range, range]:
        """The columns (axis 0) or rows in view, not yet wrapped round, and their pixels."""
        origin, start = self._origin(axis), self.outer.topleft[axis]
        first = (start - origin) // self.tile
        end = (start + self.outer.size[axis] - 1 - origin) // self.tile + 1
        return range(first, end), range(
            origin + first * self.tile, origin + end * self.tile, self.tile
        )

    def rects(self, cell: Cell) -> Iterator[Rect]:
        """Everywhere that the cell shows: a wrapped board has it in the strips too."""
        rect, whole = self.nearest(cell), self.whole()
        shifts = (-1, 0, 1) if self.grid.wrap else (0,)
        copies = (rect.move(x * whole.w, y * whole.h) for x, y in product(shifts, shifts))
        return filter(self.outer.colliderect, copies)

    def nearest(self, cell: Cell) -> Rect:
        """The cell's place, in view or not; on a wrapped board, its copy nearest the middle."""
        whole, (column, row) = self.whole(), self.grid.place(cell)
        rect = Rect(
            whole.left + column * self.tile, whole.top + row * self.tile, self.tile, self.tile
        )
        if self.grid.wrap:
            rect.x -= round((rect.centerx - self.view.centerx) / whole.width) * whole.width
            rect.y -= round((rect.centery - self.view.centery) / whole.height) * whole.height
        return rect

    def whole(self) -> Rect:
        size = self.grid.width * self.tile, self.grid.height * self.tile
        return Rect((self._origin(0), self._origin(1)), size)

    def _origin(self, axis: int) -> int:
        return self.view.topleft[axis] - round(self._corner[axis] * self.tile)


def is_roaming(grid: Grid) -> bool:
    """Whether a board is one to move about in: large, or wrapped."""
    return grid.wrap or max(grid.width, grid.height) > LARGEST_PLAIN_SIDE

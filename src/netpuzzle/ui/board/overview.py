"""A small map and two scroll bars show where the view is on a zoomed board. Each can be dragged."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface

from netpuzzle.core.game import Game
from netpuzzle.core.grid import Grid
from netpuzzle.ui.board.camera import FRAME, Camera
from netpuzzle.ui.board.visible import cell_raster
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Palette, mix

THINNEST_MAP, MAP_BORDER, BAR = 24, 3, 5  # These are in layout units.
THUMB_SLACK = 20  # To a press, a thumb is this many pixels wider than it looks.


class Overview:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.map, self.is_held = Rect(), False
        self._tracks: dict[int, Rect] = {}  # Axis 0 runs across, and axis 1 down.

    def place(self, covered: Rect) -> None:
        """Put the bars along the view, and the map at an end of the gutter that is not covered."""
        camera, view = self._camera, self._camera.view
        gap, bar = round((FRAME + 1) * camera.scale), round(BAR * camera.scale)
        tracks = (
            Rect(view.left, view.bottom + gap, view.width, bar),
            Rect(view.right + gap, view.top, bar, view.height),
        )
        axes = () if camera.grid.wrap else (0, 1)
        self._tracks = {axis: tracks[axis] for axis in axes if camera.cropped[axis]}
        if not camera.gutter:
            self.map = Rect()
        elif not self.is_held:
            self.map = min(self._places_for_map(), key=covered.colliderect)

    def grip(self, at: Point) -> Callable[[Point, Point], None] | None:
        """Return what a drag from this point does, if it is on the map or a bar."""
        if self.map.collidepoint(at):
            return self._drag_map
        for axis, track in self._tracks.items():
            if track.inflate(2 * min(track.size), 2 * min(track.size)).collidepoint(at):
                on_thumb = self._thumb(axis).inflate(THUMB_SLACK, THUMB_SLACK).collidepoint(at)
                hold = at[axis] - self._thumb(axis).center[axis] if on_thumb else 0
                return partial(self._drag_bar, axis, hold)
        return None

    def draw(self, canvas: Canvas, game: Game) -> None:
        for axis, track in self._tracks.items():
            canvas.rounded(track, canvas.palette.panel, min(track.size))
            canvas.rounded(self._thumb(axis), canvas.palette.frame, min(track.size))
        if self.map:
            self._draw_map(canvas, game)
            self._draw_window(canvas)

    def _places_for_map(self) -> list[Rect]:
        gutter, whole, scale = self._camera.gutter, self._camera.whole(), self._camera.scale
        room = gutter.inflate(-round(MAP_BORDER * scale), -round(MAP_BORDER * scale))
        thinnest = min(round(THINNEST_MAP * scale), *room.size)
        width, height = (max(thinnest, length) for length in whole.fit(room).size)
        last = Rect(room.right - width, room.bottom - height, width, height)
        return [last, Rect(room.topleft, last.size)]

    def _draw_map(self, canvas: Canvas, game: Game) -> None:
        border = self.map.inflate(2 * canvas.px(MAP_BORDER), 2 * canvas.px(MAP_BORDER))
        canvas.rounded(border, canvas.palette.frame, canvas.px(5), line=1)
        locks = bytes(len(game.locks) if game.solved else game.locks)
        picture = _picture(game.grid, locks, bytes(game.flow.live), canvas.palette, self.map.size)
        canvas.surface.blit(picture, self.map)

    def _draw_window(self, canvas: Canvas) -> None:
        """Outline the part that is in view. On a wrapped board it may run over the map's edges."""
        camera, grid, rect = self._camera, self._camera.grid, self.map
        low, high = grid.bounds
        seen = camera.lattice.units(complex(*camera.view.size))
        middle = (low + high) / 2 + grid.patch.shortest(camera.middle - (low + high) / 2)
        right, below = grid.patch.periods
        across, down = rect.width / (high - low).real, rect.height / (high - low).imag
        size = round(seen.real * across), round(seen.imag * down)
        with canvas.clipped(rect):
            for x, y in product((-1, 0, 1), repeat=2) if grid.wrap else [(0, 0)]:
                corner = middle - seen / 2 - low + x * right + y * below
                window = Rect((corner.real * across, corner.imag * down), size).move(rect.topleft)
                canvas.rounded(window, canvas.palette.cursor, 0, line=canvas.px(1.4))

    def _thumb(self, axis: int) -> Rect:
        view, whole, thumb = self._camera.view, self._camera.whole(), self._tracks[axis].copy()
        share = view.size[axis] / whole.size[axis]
        thumb[axis] += round((view[axis] - whole[axis]) * share)
        thumb[axis + 2] = round(view.size[axis] * share)
        return thumb

    def _drag_bar(self, axis: int, hold: int, _start: Point, end: Point) -> None:
        camera = self._camera
        if axis in self._tracks:
            gap = end[axis] - hold - self._thumb(axis).center[axis]
            pixels = gap * camera.whole().size[axis] / camera.view.size[axis]
            camera.pan(*((0, pixels) if axis else (pixels, 0)))

    def _drag_map(self, _start: Point, end: Point) -> None:
        low, high = self._camera.grid.bounds
        if self.map:
            x, y = ((end[axis] - self.map[axis]) / self.map.size[axis] for axis in (0, 1))
            self._camera.look_at(low + complex(x * (high - low).real, y * (high - low).imag))


@lru_cache(maxsize=1)
def _picture(grid: Grid, locks: bytes, live: bytes, palette: Palette, size: Point) -> Surface:
    """Colour each tile by whether it is locked and whether it is live."""
    inks = [
        palette.tile,
        palette.locked,
        palette.live,
        mix(palette.live, palette.locked, 0.5),
    ]
    states = np.frombuffer(locks, np.uint8) + 2 * np.frombuffer(live, np.uint8)
    # The extra row is the one that NOWHERE picks.
    colours = np.vstack([np.take(inks, states, axis=0), palette.background]).astype(np.uint8)
    picture = pygame.surfarray.make_surface(colours.take(cell_raster(grid), axis=0))
    return pygame.transform.smoothscale(picture, size)

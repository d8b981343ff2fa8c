"""Where the view is on a zoomed board: a small map and two scroll bars, all to be dragged."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

import numpy as np
import pygame
from pygame import Rect

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.ui.board.geometry.camera import FRAME, Camera
from netpuzzle.ui.board.geometry.visible import Numbers
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import mix

MAP_SIDE, THINNEST_MAP, BAR = 116, 24, 5  # layout units


class Overview:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.map, self.is_held = Rect(), False
        self._tracks: dict[int, Rect] = {}  # by axis

    def grip(self, at: Point) -> Callable[[Point, Point], None] | None:
        """What a drag from this point does, if it is ours."""
        if self.map.collidepoint(at):
            return self._drag_map
        for axis, track in self._tracks.items():
            if track.inflate(2 * min(track.size), 2 * min(track.size)).collidepoint(at):
                on_thumb = self._thumb(axis).inflate(20, 20).collidepoint(at)
                hold = at[axis] - self._thumb(axis).center[axis] if on_thumb else 0
                return partial(self._drag_bar, axis, hold)
        return None

    def draw(self, canvas: Canvas, game: Game, keep_clear: list[Rect]) -> None:
        camera, view, self._tracks = self._camera, self._camera.view, {}
        whole = camera.whole()
        if not camera.zoomed or (view.w >= whole.w and view.h >= whole.h):
            self.map = Rect()
            return
        gap, bar = canvas.px(FRAME + 1), canvas.px(BAR)
        tracks = (
            Rect(view.x, view.bottom + gap, view.w, bar),
            Rect(view.right + gap, view.y, bar, view.h),
        )
        for axis, track in enumerate(() if game.grid.wrap else tracks):
            if view.size[axis] < whole.size[axis]:
                self._tracks[axis] = track
                canvas.rounded(track, canvas.palette.panel, bar)
                canvas.rounded(self._thumb(axis), canvas.palette.frame, bar)
        if not self.is_held:
            self.map = self._place_map(canvas, keep_clear)
        self._draw_map(canvas, game)

    def _place_map(self, canvas: Canvas, keep_clear: list[Rect]) -> Rect:
        """In a corner beyond which the board goes on, so that what it covers can be pulled out."""
        whole, room = (
            self._camera.whole(),
            self._camera.view.inflate(-canvas.px(16), -canvas.px(16)),
        )
        side = min(canvas.px(MAP_SIDE), max(room.size) // 4)
        size = [max(canvas.px(THINNEST_MAP), side * n // max(whole.size)) for n in whole.size]

        def drawbacks(rect: Rect) -> tuple[bool, int]:
            is_stuck = not self._camera.grid.wrap and not whole.contains(rect.inflate(rect.size))
            return is_stuck, len(rect.collidelistall(keep_clear))

        places = product((room.right - size[0], room.left), (room.bottom - size[1], room.top))
        return min((Rect(place, size) for place in places), key=drawbacks)

    def _draw_map(self, canvas: Canvas, game: Game) -> None:
        camera, palette, rect = self._camera, canvas.palette, self.map
        unlocked = mix(palette.tile, palette.dead, 0.45 if sum(palette.tile) < 400 else 0)
        inks = np.array([unlocked, palette.locked, palette.live, palette.live, palette.background])
        states = np.frombuffer(game.locks, np.uint8) + 2 * np.frombuffer(game.flow.live, np.uint8)
        picture = pygame.surfarray.make_surface(inks[np.append(states, 4)[_coarse(game.grid)]])
        canvas.rounded(rect.inflate(canvas.px(8), canvas.px(8)), palette.background, canvas.px(6))
        canvas.rounded(rect.inflate(canvas.px(8), canvas.px(8)), palette.frame, canvas.px(6), 1)
        canvas.surface.blit(pygame.transform.scale(picture, rect.size), rect)
        low, high = game.grid.bounds
        seen = camera.lattice.units(complex(*camera.view.size))
        middle = (low + high) / 2 + game.grid.patch.shortest(camera.middle - (low + high) / 2)
        right, below = game.grid.patch.periods
        across, down = rect.width / (high - low).real, rect.height / (high - low).imag
        with canvas.clipped(rect):
            for x, y in product((-1, 0, 1), repeat=2) if game.grid.wrap else [(0, 0)]:
                corner = middle - seen / 2 - low + x * right + y * below
                window = Rect(corner.real * across, corner.imag * down, seen.real * across, 0)
                window.height = round(seen.imag * down)
                canvas.rounded(window.move(rect.topleft), palette.cursor, 0, line=canvas.px(2))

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


@lru_cache(maxsize=2)
def _coarse(grid: Grid) -> Numbers:
    """[x][y]: a cell that lies there, on a raster too coarse to have gaps between tiles."""
    low, high = grid.bounds
    middle, pitch = (low + high) / 2, 1 if grid.tiling.edge == 1 else 1.5
    points = np.array([grid.patch.shortest(centre - middle) for centre in grid.centres])
    points = (points + middle - low) / pitch
    raster = np.full((int(points.real.max()) + 1, int(points.imag.max()) + 1), NOWHERE)
    raster[points.real.astype(int), points.imag.astype(int)] = grid.cells
    return raster

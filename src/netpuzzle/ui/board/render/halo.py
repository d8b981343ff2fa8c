"""A won board has a halo: its own silhouette, blurred, in the colour of live pipe."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import SRCALPHA, Surface

from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.raster import cell_raster
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import Colour, Palette, mix

REACH = 30  # The halo ends this many layout units from the tiles.
AT_THE_EDGE = 0.22  # It is this opaque where the tiles end.
BLUR = 10  # It is worked out at a small size, at which its reach is this many pixels.


def lit_ground(palette: Palette) -> Colour:
    """Return the colour that shows between the tiles of a won board, and just outside them."""
    return mix(palette.background, palette.live, AT_THE_EDGE)


def draw_halo(canvas: Canvas, camera: Camera, strength: float) -> None:
    """Draw the halo at a strength from 0 to 1. A cropped board has no outline to give it one."""
    if strength and not any(camera.cropped):
        image = _halo(camera.grid, camera.outer.size, canvas.px(REACH), canvas.palette.live)
        image.set_alpha(round(255 * strength))
        canvas.stamp(image, camera.outer.center)


@lru_cache(maxsize=4)
def _halo(grid: Grid, size: tuple[int, int], reach: int, colour: Colour) -> Surface:
    width, height = (max(1, round(length * BLUR / reach)) for length in size)
    small = Surface((width + 2 * BLUR, height + 2 * BLUR))
    small.blit(pygame.transform.smoothscale(_silhouette(grid), (width, height)), (BLUR, BLUR))
    # Blurring leaves only about a third of the brightness at a corner, so it is tripled.
    cover = pygame.surfarray.array_red(pygame.transform.gaussian_blur(small, BLUR // 2))
    halo = Surface(small.size, SRCALPHA)
    halo.fill(colour)
    pygame.surfarray.pixels_alpha(halo)[:] = np.minimum(3.0 * cover, 255) * AT_THE_EDGE
    return pygame.transform.smoothscale(halo, (size[0] + 2 * reach, size[1] + 2 * reach))


def _silhouette(grid: Grid) -> Surface:
    """Draw the tiles white on black. A wrapped board's repeats fill its whole picture."""
    is_tile = (cell_raster(grid) != NOWHERE) | grid.wrap
    return pygame.surfarray.make_surface(np.dstack([is_tile * 255] * 3))

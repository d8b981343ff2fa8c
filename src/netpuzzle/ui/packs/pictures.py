"""The packs' icons, and small pictures of a board's shape, which give no pipe away."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from netpuzzle.codes import parse_game_id
from netpuzzle.problem import Unreadable
from netpuzzle.storage.packs import PackBoard
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.icons import drawn
from netpuzzle.ui.kit.theme import Colour, mix

UP = drawn([[-7 + 3j, -4j, 7 + 3j]], [])
DOWN = drawn([[-7 - 3j, 4j, 7 - 3j]], [])
OVERSAMPLING = 4
LONGEST_DRAWN = 4000  # The tiles of a longer game ID would be specks, and slow to draw.
TILE_SHARE = 0.84  # The rest of a tile's width is the gap round it.


def draw_outline(canvas: Canvas, room: Rect, board: PackBoard, is_solved: bool) -> None:
    """Draw the shape in the middle of a room. It is lit once the board has been solved."""
    palette = canvas.palette
    colour = palette.live if is_solved else mix(palette.panel, palette.dead, 0.7)
    if not room.colliderect(canvas.surface.get_clip()):
        return
    picture = _picture(board.start, room.size, colour) if len(board.start) < LONGEST_DRAWN else None
    if picture:
        canvas.stamp(picture, room.center)
    else:
        canvas.rounded(Rect(0, 0, 1, 1).fit(room), colour, canvas.px(4))


@lru_cache(maxsize=128)
def _picture(game_id: str, size: tuple[int, int], colour: Colour) -> Surface | None:
    try:
        grid = parse_game_id(game_id).grid
    except Unreadable:
        return None  # Opening the board will say what is wrong with it.
    large = Surface((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*colour, 0))
    low, high = grid.bounds
    scale = min(large.width / (high - low).real, large.height / (high - low).imag)
    origin = complex(*large.size) / 2 - (low + high) / 2 * scale
    corners = [shape.corners for shape in grid.tiling.shapes]
    for centre, part in zip(grid.centres, grid.parts, strict=True):
        points = [origin + (centre + corner * TILE_SHARE) * scale for corner in corners[part]]
        pygame.draw.polygon(large, colour, [(point.real, point.imag) for point in points])
    return pygame.transform.smoothscale(large, size)

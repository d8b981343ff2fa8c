"""Pictures of tiles at one size, each made when it is first needed."""

from functools import lru_cache, reduce

import numpy as np
import pygame
from pygame import Rect, Surface

from netpuzzle.core.grid import DOWN, EXITS, LEFT, RIGHT, SQUARE, UP, Side, Tile
from netpuzzle.ui.board import shapes
from netpuzzle.ui.board.shapes import DistanceField
from netpuzzle.ui.kit.theme import Colour, Palette, mix

# A look is one number that says all about a tile's picture. Its low four bits are the tile.
LIVE, LOCKED, SEALED, SOURCE_RING, HOVERED = (1 << bit for bit in range(4, 9))
LOOP_SHIFT, WALL_SHIFT, GLOW_SHIFT = 9, 13, 17
GLOW_LEVELS = 5
PIPE_BITS = SQUARE.all_sides | LIVE | SOURCE_RING | SQUARE.all_sides << LOOP_SHIFT | 7 << GLOW_SHIFT

DIRECTIONS = {RIGHT: (1, 0), UP: (0, -1), LEFT: (-1, 0), DOWN: (0, 1)}
# Live pipe is wider as well as brighter, for eyes that cannot tell the two colours apart.
LIVE_WIDTH, DEAD_WIDTH = 0.2, 0.145
BEND, END, RING, DOT = 0.22, 0.17, 0.29, 0.14
SMALLEST_DETAILED = 14


class Sprites(dict[int, Surface]):
    """Opaque tiles by look."""

    def __init__(self, size: int, palette: Palette) -> None:
        self.size, self.palette = size, palette
        self._plates: dict[int, Surface] = {}
        self._pipes: dict[int, Surface] = {}

    def __missing__(self, look: int) -> Surface:
        sprite = self[look] = self._plate(look & (LOCKED | SEALED | HOVERED)).copy()
        if look & SQUARE.all_sides:
            sprite.blit(self.pipes(look))
        for side in EXITS[look >> WALL_SHIFT & SQUARE.all_sides]:
            wall = edge_rect(
                sprite.get_rect(), side, self.size, 2 * max(1, round(self.size * 0.05))
            )
            sprite.fill(self.palette.text, wall.clip(sprite.get_rect()))
        return sprite

    def pipes(self, look: int) -> Surface:
        """The piece alone, on nothing."""
        look &= PIPE_BITS
        if look not in self._pipes:
            self._pipes[look] = self._draw_pipes(look)
        return self._pipes[look]

    def _draw_pipes(self, look: int) -> Surface:
        size, palette, tile = self.size, self.palette, look & SQUARE.all_sides
        width = LIVE_WIDTH if look & LIVE else DEAD_WIDTH
        colour = palette.live if look & LIVE else palette.dead
        x, y = shapes.axes(size)
        shape = pipe_shape(tile, size, width)
        if look & SOURCE_RING:
            radius = shapes.length(x, y)
            ring = shapes.stroke(radius - size * RING, size * 0.07)
            shape = np.maximum(shape, size * RING - radius)
            shape = np.minimum(shape, np.minimum(ring, radius - size * DOT))
        elif tile.bit_count() == 1:
            half = _crisp(size, 2 * END) / 2
            shape = np.minimum(shape, shapes.box(x, y, half, half, size * 0.06))
        image = shapes.paint(shape, mix(colour, palette.glow, (look >> GLOW_SHIFT) / GLOW_LEVELS))
        if loop := look >> LOOP_SHIFT & SQUARE.all_sides:
            image.blit(shapes.paint(pipe_shape(loop, size, width), palette.warning))
            dashes = np.abs((np.abs(x) + np.abs(y)) % (size / 4) - size / 8) - size / 16
            image.blit(shapes.paint(np.maximum(pipe_shape(loop, size, 0.05), dashes), palette.tile))
        return image

    def _plate(self, look: int) -> Surface:
        if look not in self._plates:
            self._plates[look] = self._draw_plate(look)
        return self._plates[look]

    def _draw_plate(self, look: int) -> Surface:
        size, palette = self.size, self.palette
        colour = palette.locked if look & LOCKED else palette.tile
        colour = palette.hover if look & HOVERED else colour
        plate = Surface((size, size))
        if size < SMALLEST_DETAILED:
            plate.fill(mix(colour, palette.warning, 0.15 if look & SEALED else 0))
            return plate
        plate.fill(palette.background)
        face = face_shape(size)
        plate.blit(shapes.paint(face, colour))
        if palette.outlined:
            plate.blit(shapes.paint(shapes.stroke(face + 0.5, 1), palette.dead, 0.55))
        if look & SEALED:
            x, y = shapes.axes(size)
            hatch = np.abs((x + y) % (size / 5) - size / 10) * 0.7071 - max(0.5, size * 0.012)
            plate.blit(shapes.paint(np.maximum(hatch, face), palette.warning, 0.3))
        if look & LOCKED:
            badge = shapes.padlock(max(7, round(size * 0.17)), palette.dead)
            plate.blit(badge, badge.get_rect(center=badge_centre(plate.get_rect())))
        return plate


@lru_cache(maxsize=6)
def sprites_for(size: int, palette: Palette) -> Sprites:
    return Sprites(size, palette)


def face_shape(size: int, inset: float = 0) -> DistanceField:
    half = size / 2 - max(1, round(size * 0.022)) - inset
    return shapes.box(*shapes.axes(size), half, half, size * 0.09)


def pipe_shape(tile: Tile, size: int, width: float) -> DistanceField:
    x, y = shapes.axes(size)
    thickness, ways = _crisp(size, width), [DIRECTIONS[side] for side in EXITS[tile]]
    right, down = map(sum, zip(*ways, strict=True))
    if len(ways) == 2 and right:
        return shapes.stroke(shapes.corner(-x * right, -y * down, size * BEND), thickness)
    arms = (
        np.maximum(np.abs(x * dy + y * dx), -(x * dx + y * dy)) - thickness / 2 for dx, dy in ways
    )
    shape: DistanceField = reduce(np.minimum, arms)
    return shape


def edge_point(tile: Rect, side: Side) -> tuple[int, int]:
    right, down = DIRECTIONS[side]
    return tile.left + (right + 1) * tile.width // 2, tile.top + (down + 1) * tile.height // 2


def edge_rect(tile: Rect, side: Side, along: float, across: float) -> Rect:
    """A bar centred on one side of a tile."""
    rect = Rect(0, 0, *((across, along) if side in (LEFT, RIGHT) else (along, across)))
    rect.center = edge_point(tile, side)
    return rect


def badge_centre(tile: Rect) -> tuple[int, int]:
    return tile.left + round(tile.width * 0.83), tile.top + round(tile.height * 0.83)


@lru_cache(maxsize=128)
def thin_pipe(tile: Tile, size: int, width: float, colour: Colour, edge: Colour) -> Surface:
    """A line that follows a pipe, edged so that it shows on any ground."""
    shape = pipe_shape(tile, size, width)
    image = shapes.paint(shape - max(1, size * 0.02), edge)
    image.blit(shapes.paint(shape, colour))
    return image


def rotated(image: Surface, degrees: float) -> Surface:
    """Smoothly, anticlockwise. The margin gives the pipe's cut ends soft edges too."""
    margined = Surface((image.get_width() + 4, image.get_height() + 4), pygame.SRCALPHA)
    margined.fill((*image.get_at((0, 0))[:3], 0))
    margined.blit(image, (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.rotozoom(margined, degrees, 1)


def _crisp(size: int, share: float) -> int:
    """A width near that share of the tile whose edges fall between pixels when it is centred."""
    return max(2 - size % 2, 2 * round((size * share - size % 2) / 2) + size % 2)

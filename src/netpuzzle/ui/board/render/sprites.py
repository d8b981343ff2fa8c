"""Pictures of tiles at one size, each made when it is first needed."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from netpuzzle.core.grid import EXITS
from netpuzzle.ui.board.geometry.lattice import Face, Lattice
from netpuzzle.ui.board.render import shapes, tile_overlays
from netpuzzle.ui.board.render.shapes import DistanceField
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.kit.theme import Colour, Palette, mix

# A look is one number that says all about a tile's picture. Its low eight bits are the tile.
SIDES = 255
LOOP_SHIFT, WALL_SHIFT, GLOW_SHIFT, PART_SHIFT = 8, 16, 24, 27
LIVE, LOCKED, SEALED, SOURCE_RING, HOVERED, FADED = (1 << bit for bit in range(30, 36))
GUESSED, LONE, PICKED = (1 << bit for bit in range(36, 39))
GROUP_SHIFT = 39
PARTS, GLOWS, GROUPS = 7 << PART_SHIFT, 7 << GLOW_SHIFT, 7 << GROUP_SHIFT
PIPE_BITS = SIDES | SIDES << LOOP_SHIFT | GLOWS | GROUPS | LIVE | SOURCE_RING | PICKED
PLATE_BITS = PARTS | LOCKED | SEALED | HOVERED | GUESSED | LONE
GLOW_LEVELS = 5

# Live pipe is wider as well as brighter, for eyes that cannot tell the two colours apart.
LIVE_WIDTH, DEAD_WIDTH = 0.2, 0.145
SMALLEST_GRIDDED, SMALLEST_DETAILED = 6, 14
SMALLEST_ROOMY = 36  # below this, ends are stressed, and a padlock would look like one
VEIL = 165  # over the copies round a wrapped board, out of 255


class Sprites(dict[int, Surface]):
    """Whole tiles by look. Squares are opaque, which makes them quicker to draw."""

    def __init__(self, lattice: Lattice, palette: Palette) -> None:
        self._lattice, self._palette = lattice, palette
        self._is_roomy = lattice.size >= SMALLEST_ROOMY
        self._plates: dict[int, Surface] = {}

    def __missing__(self, look: int) -> Surface:
        face, palette = self._face(look), self._palette
        tile_shapes = shapes_of(face)
        sprite = self._plate(look & PLATE_BITS).copy()
        if look & SIDES:
            for layer in self._pipe_layers(tile_shapes, look):
                sprite.blit(shapes.paint(*layer))
        if walls := EXITS[look >> WALL_SHIFT & SIDES]:
            half = max(1, round(face.unit * 0.05))
            sprite.blit(
                shapes.paint(shapes.union(map(tile_shapes.side, walls)) - half, palette.text)
            )
        if look & FADED:
            sprite.blit(shapes.paint(tile_shapes.radius - 10**4, palette.background, VEIL / 255))
        if not face.fills_its_box:
            opaque, sprite = sprite, Surface(face.size, pygame.SRCALPHA)
            sprite.blit(opaque)
            shapes.cut_out(sprite, tile_shapes.outline)
        self[look] = sprite
        return sprite

    def turning(self, look: int, steps: float) -> Surface:
        """The piece alone, so many of its own steps anticlockwise from where it lies."""
        face = self._face(look)
        tile_shapes = TileShapes(face._replace(shape=face.shape.turned(steps)))
        image = Surface(face.size, pygame.SRCALPHA)
        for shape, colour in self._pipe_layers(tile_shapes, look):
            image.blit(shapes.paint(np.maximum(shape, tile_shapes.outline + 0.5), colour))
        return image

    def _face(self, look: int) -> Face:
        return self._lattice.faces[(look & PARTS) >> PART_SHIFT]

    def _pipe_layers(
        self, tile_shapes: TileShapes, look: int
    ) -> list[tuple[DistanceField, Colour]]:
        palette, tile = self._palette, look & SIDES
        width, colour = LIVE_WIDTH if look & LIVE else DEAD_WIDTH, self._pipe_colour(look)
        shape = tile_shapes.pipes(tile, width * (1.5 if look & PICKED else 1))
        is_end = tile.bit_count() == 1 and not look & SOURCE_RING
        if look & SOURCE_RING:
            shape = tile_shapes.with_source(shape)
        elif is_end:
            shape = np.minimum(shape, tile_shapes.end(1 if self._is_roomy else 1.5))
        layers = [(shape, colour)]
        if look & PICKED:
            layers.append((tile_shapes.pipes(tile, 0.06), palette.background))
        if is_end and not self._is_roomy and not look & (LIVE | GROUPS):
            layers.append((tile_shapes.end(1.5), palette.end))
        if loop := look >> LOOP_SHIFT & SIDES:
            period = tile_shapes.unit / 4
            dashes = np.abs(tile_shapes.radius % period - period / 2) - period / 4
            layers.append((tile_shapes.pipes(loop, width), palette.warning))
            layers.append((np.maximum(tile_shapes.pipes(loop, 0.05), dashes), palette.tile))
        return layers

    def _pipe_colour(self, look: int) -> Colour:
        palette = self._palette
        if look & LIVE:
            return mix(palette.live, palette.glow, ((look & GLOWS) >> GLOW_SHIFT) / GLOW_LEVELS)
        if group := (look & GROUPS) >> GROUP_SHIFT:
            return palette.groups[group - 1]
        return palette.dead

    def _plate(self, look: int) -> Surface:
        if look not in self._plates:
            self._plates[look] = self._draw_plate(look)
        return self._plates[look]

    def _draw_plate(self, look: int) -> Surface:
        face, palette, size = self._face(look), self._palette, self._lattice.size
        tile_shapes, unit = shapes_of(face), face.unit
        colour = palette.locked if look & LOCKED else palette.tile
        colour = mix(colour, palette.guess, 0.2 if look & GUESSED else 0)
        colour = mix(colour, palette.cursor, 0.13 if look & HOVERED else 0)
        edge = mix(colour, palette.dead, 0.55 if palette.outlined and not look & LOCKED else 0.22)
        plate = Surface(face.size)
        if size < SMALLEST_DETAILED:
            colour = mix(colour, palette.warning, 0.15 if look & SEALED else 0)
            plate.fill(edge if size >= SMALLEST_GRIDDED else colour)
            plate.blit(shapes.paint(shape := tile_shapes.outline + 1, colour))
        else:
            plate.fill(palette.background)
            plate.blit(shapes.paint(shape := tile_shapes.plate(), edge))
            plate.blit(shapes.paint(shape + 1, colour))
            if look & SEALED:
                plate.blit(
                    shapes.paint(np.maximum(_stripes(tile_shapes), shape), palette.warning, 0.3)
                )
        if look & LONE:
            width = max(1.5, unit * 0.035)
            plate.blit(shapes.paint(shapes.stroke(shape + width / 2, width), palette.hint))
        if look & GUESSED:
            plate.blit(tile_overlays.outline(face, "dotted", palette.guess))
        if look & LOCKED and self._is_roomy:
            ink = palette.guess if look & GUESSED else mix(colour, palette.dead, 0.7)
            badge = shapes.padlock(max(7, round(unit * 0.17)), ink)
            plate.blit(badge, badge.get_rect(center=face.point(Rect(), tile_shapes.badge)))
        return plate


def _stripes(tile_shapes: TileShapes) -> DistanceField:
    unit = tile_shapes.unit
    stripes: DistanceField = (
        np.abs((tile_shapes.x + tile_shapes.y) % (unit / 5) - unit / 10) * 0.7071
    )
    return stripes - max(0.5, unit * 0.012)


@lru_cache(maxsize=16)
def sprites_for(lattice: Lattice, palette: Palette) -> Sprites:
    return Sprites(lattice, palette)

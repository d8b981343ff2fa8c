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

# Each part of a tiling is mixed with this much shadow, so that cubes stand out and small tiles
# are told from large ones.
SHADES = {
    "octa": (0, 0.3),
    "tri": (0, 0.3),
    "trihex": (0, 0.3, 0.3),
    "cube": (0.5, 0, 0.25),
    "etrat": (0.3, 0, 0.3),
    "snub": (0, 0.3, 0.3, 0, 0.3, 0.3),
    "rhombi": (0, 0.25, 0.5, 0.25, 0.5, 0.25),
}


class Sprites(dict[int, Surface]):
    """Whole tiles by look. Squares are opaque, which makes them quicker to draw."""

    def __init__(self, lattice: Lattice, palette: Palette) -> None:
        self._lattice, self._palette = lattice, palette
        self._is_roomy = lattice.size >= SMALLEST_ROOMY
        self._plates: dict[int, Surface] = {}

    def __missing__(self, look: int) -> Surface:
        face, palette = self._face(look), self._palette
        on_tile = shapes_of(face)
        sprite = self._plate(look & PLATE_BITS).copy()
        if look & SIDES:
            for layer in self._pipe_layers(on_tile, look):
                sprite.blit(shapes.paint(*layer))
        if walls := EXITS[look >> WALL_SHIFT & SIDES]:
            half = max(1, round(face.unit * 0.05))
            sprite.blit(shapes.paint(shapes.union(map(on_tile.side, walls)) - half, palette.text))
        if look & FADED:
            sprite.blit(shapes.paint(on_tile.radius - 10**4, palette.background, VEIL / 255))
        if not face.fills_its_box:
            opaque, sprite = sprite, Surface(face.size, pygame.SRCALPHA)
            sprite.blit(opaque)
            shapes.cut_out(sprite, on_tile.outline)
        self[look] = sprite
        return sprite

    def turning(self, look: int, steps: float) -> Surface:
        """The piece alone, so many of its own steps anticlockwise from where it lies."""
        face = self._face(look)
        on_tile = TileShapes(face._replace(shape=face.shape.turned(steps)))
        image = Surface(face.size, pygame.SRCALPHA)
        for shape, colour in self._pipe_layers(on_tile, look):
            image.blit(shapes.paint(np.maximum(shape, on_tile.outline + 0.5), colour))
        return image

    def _face(self, look: int) -> Face:
        return self._lattice.faces[(look & PARTS) >> PART_SHIFT]

    def _pipe_layers(self, on_tile: TileShapes, look: int) -> list[tuple[DistanceField, Colour]]:
        palette, tile = self._palette, look & SIDES
        width, colour = LIVE_WIDTH if look & LIVE else DEAD_WIDTH, self._pipe_colour(look)
        shape = on_tile.pipes(tile, width * (1.5 if look & PICKED else 1))
        is_end = tile.bit_count() == 1 and not look & SOURCE_RING
        if look & SOURCE_RING:
            shape = on_tile.with_source(shape)
        elif is_end:
            shape = np.minimum(shape, on_tile.end(1 if self._is_roomy else 1.5))
        layers = [(shape, colour)]
        if look & PICKED:
            layers.append((on_tile.pipes(tile, 0.06), palette.background))
        if is_end and not self._is_roomy and not look & (LIVE | GROUPS):
            layers.append((on_tile.end(1.5), palette.end))
        if loop := look >> LOOP_SHIFT & SIDES:
            period = on_tile.unit / 4
            dashes = np.abs(on_tile.radius % period - period / 2) - period / 4
            layers.append((on_tile.pipes(loop, width), palette.warning))
            layers.append((np.maximum(on_tile.pipes(loop, 0.05), dashes), palette.tile))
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

    def _plate_colour(self, look: int) -> Colour:
        palette, shades = self._palette, SHADES.get(self._lattice.tiling.name)
        shade = shades[(look & PARTS) >> PART_SHIFT] if shades else 0
        # Where there is no room for a padlock, shading must not be taken for a lock.
        if look & LOCKED or not self._is_roomy:
            shade /= 2
        colour = mix(palette.locked if look & LOCKED else palette.tile, palette.shadow, shade)
        colour = mix(colour, palette.guess, 0.2 if look & GUESSED else 0)
        return mix(colour, palette.cursor, 0.13 if look & HOVERED else 0)

    def _draw_plate(self, look: int) -> Surface:
        face, palette, size = self._face(look), self._palette, self._lattice.size
        on_tile, unit = shapes_of(face), face.unit
        colour = self._plate_colour(look)
        edge = mix(colour, palette.dead, 0.55 if palette.outlined and not look & LOCKED else 0.22)
        plate = Surface(face.size)
        if size < SMALLEST_DETAILED:
            colour = mix(colour, palette.warning, 0.15 if look & SEALED else 0)
            plate.fill(edge if size >= SMALLEST_GRIDDED else colour)
            plate.blit(shapes.paint(shape := on_tile.outline + 1, colour))
        else:
            plate.fill(palette.background)
            plate.blit(shapes.paint(shape := on_tile.plate(), edge))
            plate.blit(shapes.paint(shape + 1, colour))
            if look & SEALED:
                plate.blit(shapes.paint(np.maximum(_stripes(on_tile), shape), palette.warning, 0.3))
        if look & LONE:
            width = max(1.5, unit * 0.035)
            plate.blit(shapes.paint(shapes.stroke(shape + width / 2, width), palette.hint))
        if look & GUESSED:
            plate.blit(tile_overlays.outline(face, "dotted", palette.guess))
        if look & LOCKED and self._is_roomy:
            ink = palette.guess if look & GUESSED else mix(colour, palette.dead, 0.7)
            badge = shapes.padlock(max(7, round(unit * 0.17)), ink)
            plate.blit(badge, badge.get_rect(center=face.point(Rect(), on_tile.badge)))
        return plate


def _stripes(on_tile: TileShapes) -> DistanceField:
    unit = on_tile.unit
    stripes: DistanceField = np.abs((on_tile.x + on_tile.y) % (unit / 5) - unit / 10) * 0.7071
    return stripes - max(0.5, unit * 0.012)


@lru_cache(maxsize=16)
def sprites_for(lattice: Lattice, palette: Palette) -> Sprites:
    return Sprites(lattice, palette)

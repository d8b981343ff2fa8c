"""A plate is the face of a tile, under its pipes."""

import numpy as np
from pygame import Rect, Surface

from netpuzzle.ui.board.lattice import Lattice
from netpuzzle.ui.board.render import looks, shapes, tile_overlays
from netpuzzle.ui.board.render.halo import lit_ground
from netpuzzle.ui.board.render.shapes import DistanceField
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.kit.theme import Colour, Palette, mix

# These are sizes of a tile in pixels.
SMALLEST_GRIDDED = 6  # Smaller tiles have no line between them.
SMALLEST_DETAILED = 14  # Smaller ones have no gap and no round corners.
SMALLEST_ROOMY = 36  # On smaller ones a padlock would look like an end.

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


def draw_plate(lattice: Lattice, palette: Palette, look: int) -> Surface:
    """Return an opaque picture, which the caller cuts to the tile's outline."""
    face = lattice.faces[looks.part_of(look)]
    on_tile, colour = shapes_of(face), plate_colour(lattice, palette, look)
    edge = mix(colour, palette.dead, 0.55 if palette.outlined and not look & looks.LOCKED else 0.16)
    plate = Surface(face.size)
    if lattice.size < SMALLEST_DETAILED:
        shape = on_tile.outline + 1
        colour = mix(colour, palette.warning, 0.15 if look & looks.SEALED else 0)
        plate.fill(edge if lattice.size >= SMALLEST_GRIDDED else colour)
        plate.blit(shapes.paint(shape, colour))
    else:
        shape = on_tile.plate()
        plate.fill(ground_colour(palette, look))
        plate.blit(shapes.paint(shape, edge))
        plate.blit(shapes.paint(shape + 1, colour))
        if look & looks.SEALED:
            plate.blit(shapes.paint(np.maximum(_stripes(on_tile), shape), palette.warning, 0.3))
    if look & looks.LONE:
        width = max(1.5, face.unit * 0.035)
        plate.blit(shapes.paint(shapes.stroke(shape + width / 2, width), palette.hint))
    if look & looks.GUESSED:
        plate.blit(tile_overlays.outline(face, tile_overlays.Line.DOTTED, palette.guess))
    if look & looks.LOCKED and lattice.size >= SMALLEST_ROOMY:
        ink = palette.guess if look & looks.GUESSED else mix(colour, palette.dead, 0.7)
        badge = shapes.padlock(max(7, round(face.unit * 0.17)), ink)
        plate.blit(badge, badge.get_rect(center=face.point(Rect(), on_tile.badge)))
    return plate


def ground_colour(palette: Palette, look: int) -> Colour:
    return lit_ground(palette) if look & looks.WON else palette.background


def plate_colour(lattice: Lattice, palette: Palette, look: int) -> Colour:
    shades = SHADES.get(lattice.tiling.name)
    shade = shades[looks.part_of(look)] if shades else 0
    # Where there is no room for a padlock, shading must not be taken for a lock.
    if look & looks.LOCKED or lattice.size < SMALLEST_ROOMY:
        shade /= 2
    colour = mix(palette.locked if look & looks.LOCKED else palette.tile, palette.shadow, shade)
    colour = mix(colour, palette.guess, 0.2 if look & looks.GUESSED else 0)
    if look & looks.WON:  # The tiles step back, and leave the network to shine.
        colour = mix(colour, palette.background, 0.3)
    colour = mix(colour, palette.live, 0.24 * looks.glow_of(look))
    return mix(colour, palette.end, 0.11 if look & looks.HOVERED else 0)


def _stripes(on_tile: TileShapes) -> DistanceField:
    unit = on_tile.unit
    stripes: DistanceField = np.abs((on_tile.x + on_tile.y) % (unit / 5) - unit / 10) * 0.7071
    return stripes - max(0.5, unit * 0.012)

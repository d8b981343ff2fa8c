"""A sprite is the picture of a whole tile, pipes on a plate. Each is made when first needed."""

from functools import lru_cache

import numpy as np
from pygame import SRCALPHA, Rect, Surface

from netpuzzle.core.grid import EXITS, Side
from netpuzzle.ui.board.lattice import Face, Lattice
from netpuzzle.ui.board.render import looks, shapes, tile_overlays
from netpuzzle.ui.board.render.shapes import DistanceField
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.kit.theme import Colour, Palette, mix

# These are sizes of a tile in pixels.
HALO_OPACITY = 0.22  # A won board's halo is this opaque where the tiles end.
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
# Live pipe is wider as well as brighter, for eyes that cannot tell the two colours apart.
LIVE_WIDTH, DEAD_WIDTH = 0.2, 0.145
DRAWING_WIDTH = 0.32
SMALLEST_PLAIN_END = 24  # On tiles of fewer pixels, an end is enlarged and has its own colour.
LAMP_CORE = 0.56  # The part of an end that lights up is this share of it.
LAMP_GLOW = 0.5  # A lit lamp's glow is this opaque beside it.
VEIL = 165  # The repeats round a wrapped board are dimmed by this much, out of 255.


def draw_plate(lattice: Lattice, palette: Palette, look: int) -> Surface:
    """Return an opaque picture, which the caller cuts to the tile's outline."""
    face = lattice.faces[looks.part_of(look)]
    on_tile, colour = shapes_of(face), plate_colour(lattice, palette, look)
    edge = mix(colour, palette.dead, 0.16 if look & looks.LOCKED else palette.tile_edge)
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
            plate.blit(shapes.paint(np.maximum(on_tile.stripes, shape), palette.warning, 0.3))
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


def lit_ground(palette: Palette) -> Colour:
    """Return the colour that shows between the tiles of a won board, and just outside them."""
    return mix(palette.background, palette.live, HALO_OPACITY)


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


def _is_end(look: int) -> bool:
    return (look & looks.SIDES).bit_count() == 1 and not look & looks.SOURCE_RING


def _is_lit(look: int) -> bool:
    return _is_end(look) and look & (looks.LIVE | looks.WAITING | looks.BACKDROP) == looks.LIVE


class Sprites(dict[int, Surface]):
    """This maps looks to sprites of one size. Squares are opaque, and so quicker to draw."""

    def __init__(self, lattice: Lattice, palette: Palette) -> None:
        self._lattice, self._palette = lattice, palette
        self._stresses_ends = lattice.size < SMALLEST_PLAIN_END
        self._plates: dict[int, Surface] = {}

    def __missing__(self, look: int) -> Surface:
        face, palette = self._face(look), self._palette
        on_tile = shapes_of(face)
        sprite = self._plate(look & looks.PLATE_BITS).copy()
        if _is_lit(look) and self._lattice.size >= SMALLEST_DETAILED:
            strength = LAMP_GLOW + (1 - LAMP_GLOW) * looks.glow_of(look)
            sprite.blit(shapes.wash(strength * on_tile.lamp_light, palette.live))
        if look & looks.SIDES:
            for layer in self._pipe_layers(on_tile, look):
                sprite.blit(shapes.paint(*layer))
        walls = EXITS[look >> looks.WALL_SHIFT & looks.SIDES]
        if walls:
            half = max(1, round(face.unit * 0.05))
            sprite.blit(shapes.paint(shapes.union(map(on_tile.side, walls)) - half, palette.text))
        if look & looks.FADED:
            veil = Surface(face.size, SRCALPHA)
            veil.fill((*ground_colour(palette, look), VEIL))
            sprite.blit(veil)
        if not face.fills_its_box:
            opaque, sprite = sprite, Surface(face.size, SRCALPHA)
            sprite.blit(opaque)
            shapes.cut_out(sprite, on_tile.outline)
        self[look] = sprite
        return sprite

    def turning(self, look: int, steps: float) -> Surface:
        """Draw the pipes alone, turned `steps` of the tile's steps anticlockwise."""
        face = self._face(look)
        on_tile = TileShapes(face._replace(shape=face.shape.turned(steps)))
        image = Surface(face.size, SRCALPHA)
        for shape, colour in self._pipe_layers(on_tile, look):
            image.blit(shapes.paint(np.maximum(shape, on_tile.outline + 0.5), colour))
        return image

    def filling(self, look: int, inlet: Side | None, share: float) -> Surface:
        """Draw the part of the pipes that the flow has filled, from a side or from the centre."""
        on_tile = shapes_of(self._face(look))
        start = 0 if inlet is None else on_tile.shape.spoke(inlet)
        furthest = max(abs(spoke - start) for spoke in on_tile.shape.spokes)
        reached = shapes.length(on_tile.x - start.real, on_tile.y - start.imag) - share * furthest
        pipes, _ = self._pipe_layers(on_tile, look)[0]
        filled = np.maximum(np.maximum(pipes, reached), on_tile.outline)
        return shapes.paint(filled, self._palette.glow)

    def _face(self, look: int) -> Face:
        return self._lattice.faces[looks.part_of(look)]

    def _pipe_layers(self, on_tile: TileShapes, look: int) -> list[tuple[DistanceField, Colour]]:
        """List the pipes, and then whatever is drawn on them."""
        palette, tile = self._palette, look & looks.SIDES
        width = LIVE_WIDTH if look & looks.LIVE else DEAD_WIDTH
        shape = on_tile.pipes(tile, width * (1.5 if look & looks.PICKED else 1))
        is_end, end_share = _is_end(look), 1.5 if self._stresses_ends else 1
        if look & looks.SOURCE_RING:
            shape = on_tile.with_source(shape)
        elif is_end:
            shape = np.minimum(shape, on_tile.end(end_share))
        if looks.group_of(look) > len(palette.groups):  # The colours come round again, with beads.
            shape = np.minimum(shape, on_tile.beads(tile))
        layers = [(shape, self._pipe_colour(look))]
        if drawn := look >> looks.DRAWN_SHIFT & looks.SIDES:
            is_won = look & looks.BACKDROP
            arms = on_tile.arms(drawn, DRAWING_WIDTH if is_won else LIVE_WIDTH, along=tile)
            if is_won and is_end:
                return [(np.minimum(arms, on_tile.end(end_share)), palette.hint)]
            layers.append((arms, palette.hint if is_won else palette.live))
        if look & looks.PICKED:
            layers.append((on_tile.pipes(tile, 0.06), palette.background))
        if is_end and self._stresses_ends and not look & (looks.LIVE | looks.GROUPS):
            layers.append((on_tile.end(end_share), palette.end))
        if is_end and self._lattice.size >= SMALLEST_DETAILED:
            core = palette.lamp if _is_lit(look) else palette.unlit
            layers.append((on_tile.end(end_share * LAMP_CORE), core))
        loop = look >> looks.LOOP_SHIFT & looks.SIDES
        if loop:
            period = on_tile.unit / 4
            dashes = np.abs(on_tile.radius % period - period / 2) - period / 4
            layers.append((on_tile.pipes(loop, width), palette.warning))
            layers.append((np.maximum(on_tile.pipes(loop, 0.05), dashes), palette.tile))
        return layers

    def _pipe_colour(self, look: int) -> Colour:
        palette, group = self._palette, looks.group_of(look)
        if look & (looks.WAITING | looks.BACKDROP):
            return mix(palette.live, palette.tile, 0.6)
        if look & looks.LIVE:
            return mix(palette.live, palette.glow, looks.glow_of(look))
        return palette.groups[(group - 1) % len(palette.groups)] if group else palette.dead

    def _plate(self, look: int) -> Surface:
        if look not in self._plates:
            self._plates[look] = draw_plate(self._lattice, self._palette, look)
        return self._plates[look]


@lru_cache(maxsize=16)
def sprites_for(lattice: Lattice, palette: Palette) -> Sprites:
    return Sprites(lattice, palette)

"""A sprite is the picture of a whole tile. Each is made when its look is first needed."""

from functools import lru_cache

import numpy as np
from pygame import SRCALPHA, Surface

from netpuzzle.core.grid import EXITS, Side
from netpuzzle.ui.board.lattice import Face, Lattice
from netpuzzle.ui.board.render import looks, shapes
from netpuzzle.ui.board.render.plates import draw_plate, ground_colour
from netpuzzle.ui.board.render.shapes import DistanceField
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.kit.theme import Colour, Palette, mix

# Live pipe is wider as well as brighter, for eyes that cannot tell the two colours apart.
LIVE_WIDTH, DEAD_WIDTH = 0.2, 0.145
SMALLEST_PLAIN_END = 24  # On tiles of fewer pixels, an end is enlarged and has its own colour.
VEIL = 165  # The repeats round a wrapped board are dimmed by this much, out of 255.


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
        """Draw the pipes alone, so many of the tile's steps anticlockwise from where they lie."""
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
        is_end = tile.bit_count() == 1 and not look & looks.SOURCE_RING
        if look & looks.SOURCE_RING:
            shape = on_tile.with_source(shape)
        elif is_end:
            shape = np.minimum(shape, on_tile.end(1.5 if self._stresses_ends else 1))
        layers = [(shape, self._pipe_colour(look))]
        if look & looks.PICKED:
            layers.append((on_tile.pipes(tile, 0.06), palette.background))
        if is_end and self._stresses_ends and not look & (looks.LIVE | looks.GROUPS):
            layers.append((on_tile.end(1.5), palette.end))
        loop = look >> looks.LOOP_SHIFT & looks.SIDES
        if loop:
            period = on_tile.unit / 4
            dashes = np.abs(on_tile.radius % period - period / 2) - period / 4
            layers.append((on_tile.pipes(loop, width), palette.warning))
            layers.append((np.maximum(on_tile.pipes(loop, 0.05), dashes), palette.tile))
        return layers

    def _pipe_colour(self, look: int) -> Colour:
        palette, group = self._palette, (look & looks.GROUPS) >> looks.GROUP_SHIFT
        if look & looks.WAITING:
            return mix(palette.live, palette.tile, 0.6)
        if look & looks.LIVE:
            return mix(palette.live, palette.glow, looks.glow_of(look))
        return palette.groups[group - 1] if group else palette.dead

    def _plate(self, look: int) -> Surface:
        if look not in self._plates:
            self._plates[look] = draw_plate(self._lattice, self._palette, look)
        return self._plates[look]


@lru_cache(maxsize=16)
def sprites_for(lattice: Lattice, palette: Palette) -> Sprites:
    return Sprites(lattice, palette)

"""These pictures are laid over one tile, or on one of its sides."""

from enum import Enum, auto
from functools import lru_cache

import numpy as np
from pygame import SRCALPHA, Surface

from netpuzzle.core.grid import Side, Tile
from netpuzzle.ui.board.lattice import Face
from netpuzzle.ui.board.render import shapes
from netpuzzle.ui.board.render.shapes import DistanceField
from netpuzzle.ui.board.render.tile_shapes import TileShapes, shapes_of
from netpuzzle.ui.kit.theme import Colour


class Line(Enum):
    """These are the ways to outline a tile."""

    THIN = auto()
    BOLD = auto()
    DOTTED = auto()
    DASHED = auto()
    CORNERS = auto()


@lru_cache(maxsize=64)
def plate(face: Face, colour: Colour) -> Surface:
    return shapes.paint(shapes_of(face).plate(), colour)


@lru_cache(maxsize=32)
def tint(face: Face, colour: Colour, opacity: float) -> Surface:
    return shapes.paint(shapes_of(face).plate(inset=-face.unit * 0.02), colour, opacity)


@lru_cache(maxsize=64)
def outline(face: Face, style: Line, colour: Colour) -> Surface:
    on_tile, unit = shapes_of(face), face.unit
    is_fine = style in (Line.THIN, Line.DOTTED)
    width = max(1, round(unit * 0.015)) if is_fine else max(2, round(unit * 0.045))
    line = shapes.stroke(on_tile.plate(inset=width / 2), width)
    edge = abs(face.shape.corners[0] - face.shape.corners[1])
    if style is Line.CORNERS:
        line = np.maximum(line, edge * 0.22 - _along_the_rim(on_tile))
    elif style in (Line.DASHED, Line.DOTTED):
        period = edge / max(2, round(edge / unit / 0.22))
        line = np.maximum(
            line, period * 0.2 - np.abs(_along_the_rim(on_tile) % period - period / 2)
        )
    return shapes.paint(line, colour)


@lru_cache(maxsize=128)
def thin_pipe(
    face: Face, tile: Tile, width: float, colour: Colour, edge: Colour, is_ghost: bool
) -> Surface:
    """Draw a line along pipes, edged so that it shows on any ground. A ghost has its end too."""
    on_tile = shapes_of(face)
    shape = on_tile.pipes(tile, width)
    if is_ghost and tile.bit_count() == 1:
        shape = np.minimum(shape, on_tile.end(0.9))
    return _edged(shape, face, colour, edge, within=on_tile.outline)


@lru_cache(maxsize=16)
def source(face: Face, colour: Colour, ground: Colour) -> Surface:
    """Draw the source's ring and dot on a disc that hides whatever crosses the tile's middle."""
    on_tile = shapes_of(face)
    image = shapes.paint(on_tile.source_disc, ground)
    image.blit(shapes.paint(on_tile.source, colour))
    return image


@lru_cache(maxsize=256)
def side_mark(
    face: Face, side: Side, is_pipe: bool, colour: Colour, edge: Colour, hollow: bool = False
) -> Surface:
    """Draw a plug across a side or a bar along it, to be centred on the side's middle."""
    unit, corners = face.unit, face.shape.corners
    if is_pipe:
        spoke = face.shape.spoke(side)
        half, thickness = spoke / abs(spoke) * unit * 0.135, unit * 0.13
    else:
        half, thickness = (corners[side] - corners[side - 1]) * 0.36, unit * 0.08
    thickness = max(3, thickness)
    x, y = shapes.axes(2 * round(abs(half) + thickness + 3))
    shape = shapes.segment(x, y, -half, half) - thickness / 2
    image = _edged(shape - hollow, face, colour, edge)
    if hollow:
        image.blit(shapes.paint(shape + max(0.5, thickness * 0.2), edge))
    return image


def _edged(
    shape: DistanceField,
    face: Face,
    colour: Colour,
    edge: Colour,
    within: DistanceField | None = None,
) -> Surface:
    image = Surface(shape.shape, SRCALPHA)
    for layer, ink in (shape - max(1, face.unit * 0.022), edge), (shape, colour):
        image.blit(shapes.paint(layer if within is None else np.maximum(layer, within), ink))
    return image


def _along_the_rim(on_tile: TileShapes) -> DistanceField:
    """Measure how far along its nearest side each pixel is from that side's middle."""
    x, y, shape = on_tile.x, on_tile.y, on_tile.shape
    sides = [(x - s.real, y - s.imag, n) for s, n in zip(shape.spokes, shape.normals, strict=True)]
    nearest = np.argmax([shapes.along(*side) for side in sides], axis=0)
    offsets = [np.abs(shapes.along(x, y, normal * 1j)) for x, y, normal in sides]
    along: DistanceField = np.choose(nearest, offsets)
    return along

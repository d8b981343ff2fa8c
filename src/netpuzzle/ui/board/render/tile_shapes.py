"""Work out the shapes on one tile of any polygon: its plate, its pipes and its badge's place."""

import math
from functools import cached_property, lru_cache

import numpy as np

from netpuzzle.core.grid import EXITS, Side, Tile
from netpuzzle.core.tilings.shape import Point, dot
from netpuzzle.ui.board.lattice import Face
from netpuzzle.ui.board.render import shapes
from netpuzzle.ui.board.render.shapes import DistanceField

# These are shares of a face's unit.
END, RING, DOT, BEAD, GAP, CORNER = 0.19, 0.29, 0.14, 0.125, 0.022, 0.09
SQUARE_BEND, OTHER_BEND = 0.44, 0.6  # A bend begins this far along a spoke.


class TileShapes:
    def __init__(self, face: Face) -> None:
        self.face, self.shape, self.unit = face, face.shape, face.unit
        (width, height), centre = face.size, face.shape.centre
        self.x = np.arange(width, dtype=np.float32)[:, None] + np.float32(0.5 - centre.real)
        self.y = np.arange(height, dtype=np.float32)[None, :] + np.float32(0.5 - centre.imag)
        self._spokes, self._apothem = self.shape.spokes, self.shape.apothem
        self._source_unit = min(self.unit, self._apothem * 2.5)
        self._arms: dict[Side, DistanceField] = {}

    @cached_property
    def radius(self) -> DistanceField:
        return shapes.length(self.x, self.y)

    @cached_property
    def outline(self) -> DistanceField:
        """The outline is half a pixel too large, so that no seam shows between two tiles."""
        return shapes.sharp_polygon(self.x, self.y, self.shape) - 0.5

    @cached_property
    def lamp_light(self) -> DistanceField:
        """Say how brightly a lamp lights each pixel, from 1 beside it to 0 at the nearest side."""
        beyond = np.maximum(0, 1 - self.radius / self._apothem)
        light: DistanceField = np.minimum(1, 2.6 * beyond**2)
        return light

    @cached_property
    def stripes(self) -> DistanceField:
        unit = self.unit
        stripes: DistanceField = np.abs((self.x + self.y) % (unit / 5) - unit / 10) * 0.7071
        return stripes - max(0.5, unit * 0.012)

    @cached_property
    def dots(self) -> DistanceField:
        pitch = max(4, self.unit / 7)
        return shapes.length(self.x % pitch - pitch / 2, self.y % pitch - pitch / 2) - pitch / 5

    def beads(self, tile: Tile) -> DistanceField:
        """Thread a bead on each of the tile's pipes."""
        places = (self._spokes[side] * 0.68 for side in EXITS[tile])
        beads = shapes.union(shapes.length(self.x - at.real, self.y - at.imag) for at in places)
        return beads - self.unit * BEAD

    @cached_property
    def badge(self) -> Point:
        """A badge goes between two pipes, towards the lower right."""
        corner = max(self.shape.corners, key=lambda each: round(dot(each, 1 + 1.2j) / abs(each), 3))
        return corner * (1 - min(0.6, 0.17 * self.unit / self._apothem))

    def plate(self, inset: float = 0) -> DistanceField:
        gap = max(1, round(self.unit * GAP) if self.face.fills_its_box else self.unit * GAP * 1.4)
        return shapes.polygon(self.x, self.y, self.shape, gap + inset, self.unit * CORNER)

    def side(self, side: Side, share: float = 1) -> DistanceField:
        """Measure the distance to a side, or to a share of it about its middle."""
        corners, middle = self.shape.corners, self._spokes[side]
        ends = (middle + (corners[n] - middle) * share for n in (side - 1, side))
        return shapes.segment(self.x, self.y, *ends)

    def pipes(self, tile: Tile, width: float) -> DistanceField:
        """The pipes run on past the tile's sides."""
        exits = EXITS[tile]
        if len(exits) == 2 and 2 * (exits[1] - exits[0]) != self.shape.side_count:
            lines = self._bend(*exits)
        else:
            lines = shapes.union(map(self._arm, exits))
        return lines - self._crisp(width) / 2

    def arms(self, exits: Tile, width: float, along: Tile) -> DistanceField:
        """These are some of the pipes of the tile `along`, each as far as its middle."""
        if exits == along:
            return self.pipes(along, width)
        if along.bit_count() != 2:
            return shapes.union(self.pipes(1 << side, width) for side in EXITS[exits])
        (ours,), (theirs,) = EXITS[exits], EXITS[along ^ exits]
        nearer = self.side(ours, share=0) - self.side(theirs, share=0)
        return np.maximum(self.pipes(along, width), nearer)

    def end(self, share: float = 1) -> DistanceField:
        if self.face.fills_its_box:
            half = self._crisp(2 * END * share) / 2
            x, y = (shapes.along(self.x, self.y, self._way(side)) for side in (0, 1))
            return shapes.box(x, y, half, half, self.unit * 0.06 * share)
        return self.radius - min(self.unit * END * 1.2, self._apothem * 0.62) * share

    @property
    def source_disc(self) -> DistanceField:
        """This is the area within the source's ring."""
        return self.radius - self._source_unit * RING

    @property
    def source(self) -> DistanceField:
        ring = shapes.stroke(self.source_disc, self._source_unit * 0.07)
        return shapes.union([ring, self.radius - self._source_unit * DOT])

    def with_source(self, pipes: DistanceField) -> DistanceField:
        return shapes.union([np.maximum(pipes, -self.source_disc), self.source])

    def _arm(self, side: Side) -> DistanceField:
        if side not in self._arms:
            self._arms[side] = shapes.ray(self.x, self.y, self._way(side))
        return self._arms[side]

    def _bend(self, first: Side, second: Side) -> DistanceField:
        x, y, ways = self.x, self.y, (self._way(first), self._way(second))
        start = abs(self._spokes[0]) * (SQUARE_BEND if self.face.fills_its_box else OTHER_BEND)
        pivot = sum(ways) * start / (1 + dot(*ways))
        radius = math.sqrt(abs(pivot) ** 2 - start**2)
        arc = np.abs(shapes.length(x - pivot.real, y - pivot.imag) - radius)
        arc[np.maximum(*(shapes.along(x, y, way) for way in ways)) > start] = self.unit
        return shapes.union([arc, *(shapes.ray(x, y, way, start) for way in ways)])

    def _way(self, side: Side) -> Point:
        return self._spokes[side] / abs(self._spokes[side])

    def _crisp(self, share: float) -> float:
        """Pick a width near that share of the unit. On squares its edges fall between pixels."""
        if not self.face.fills_its_box:
            return max(1.2, self.unit * share)
        odd = self.face.size[0] % 2
        return max(2 - odd, 2 * round((self.unit * share - odd) / 2) + odd)


@lru_cache(maxsize=32)
def shapes_of(face: Face) -> TileShapes:
    return TileShapes(face)

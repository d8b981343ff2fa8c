"""Draw smooth shapes at any size, from distance fields.

A distance field gives each pixel's distance from a shape's outline, and is negative inside it. A
disc of radius 5 is `length(x, y) - 5`. The minimum of two fields is their union, the maximum is
their overlap, and subtracting a number swells a shape. `paint` makes a pixel opaque by how far
inside it lies, which smooths the edge.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from netpuzzle.core.tilings.shape import Shape, dot
from netpuzzle.ui.kit.theme import Colour

DistanceField = NDArray[np.floating[Any]]


def axes(size: int) -> tuple[DistanceField, DistanceField]:
    """Return the x and y of each pixel of a square, measured from its centre."""
    line = np.arange(size, dtype=np.float32) - np.float32((size - 1) / 2)
    return line[:, None], line[None, :]


def length(x: DistanceField, y: DistanceField) -> DistanceField:
    return np.sqrt(x * x + y * y)


def along(x: DistanceField, y: DistanceField, way: complex) -> DistanceField:
    """Measure how far each pixel lies in the direction `way`, which has length 1."""
    return x * way.real + y * way.imag


def ray(x: DistanceField, y: DistanceField, way: complex, start: float = 0) -> DistanceField:
    return length(along(x, y, way * 1j), np.minimum(along(x, y, way) - start, 0))


def segment(x: DistanceField, y: DistanceField, start: complex, end: complex) -> DistanceField:
    middle, half = (start + end) / 2, (end - start) / 2
    x, y, way = x - middle.real, y - middle.imag, half / abs(half) if half else 1
    return length(along(x, y, way * 1j), np.maximum(np.abs(along(x, y, way)) - abs(half), 0))


def union(fields: Iterable[DistanceField]) -> DistanceField:
    joined: DistanceField = reduce(np.minimum, fields)
    return joined


def sharp_polygon(x: DistanceField, y: DistanceField, shape: Shape) -> DistanceField:
    sides = zip(shape.spokes, shape.normals, strict=True)
    return -union(dot(spoke, normal) - along(x, y, normal) for spoke, normal in sides)


def polygon(
    x: DistanceField, y: DistanceField, shape: Shape, inset: float = 0, radius: float = 0
) -> DistanceField:
    """Centre the shape on the origin, shrink it by `inset` and round its corners by `radius`."""
    share = max(0.01, 1 - (inset + radius) / shape.apothem)
    core = shape.scaled(share, share)
    corners, within = core.corners, sharp_polygon(x, y, core)
    rim = union(segment(x, y, corners[n - 1], corners[n]) for n in range(len(corners)))
    return np.where(within > 0, rim, within) - radius


def corner(x: DistanceField, y: DistanceField, radius: float) -> DistanceField:
    """Make the quadrant of negative x and y, rounded at the origin."""
    x, y = x + radius, y + radius
    outside = length(np.maximum(x, 0), np.maximum(y, 0))
    return outside + np.minimum(np.maximum(x, y), 0) - radius


def box(
    x: DistanceField, y: DistanceField, half_width: float, half_height: float, radius: float = 0
) -> DistanceField:
    return corner(np.abs(x) - half_width, np.abs(y) - half_height, radius)


def stroke(shape: DistanceField, width: float) -> DistanceField:
    """Make a line along the shape's outline."""
    return np.abs(shape) - width / 2


def paint(shape: DistanceField, colour: Colour, opacity: float = 1) -> pygame.Surface:
    return wash(_cover(shape) * opacity, colour)


def wash(opacities: NDArray[np.floating[Any]], colour: Colour) -> pygame.Surface:
    surface = pygame.Surface(opacities.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = opacities * 255
    return surface


def cut_out(surface: pygame.Surface, shape: DistanceField) -> None:
    pygame.surfarray.pixels_alpha(surface)[:] = _cover(shape) * 255


def _cover(shape: DistanceField) -> DistanceField:
    cover: DistanceField = np.maximum(np.minimum(0.5 - shape, 1), 0)  # `clip` is slower.
    return cover


@lru_cache(maxsize=64)
def cross(size: int, colour: Colour) -> pygame.Surface:
    x, y = axes(size)
    down, up = (x + y) * 0.7071, (x - y) * 0.7071
    arm, half = size * 0.56, size * 0.11
    return paint(np.minimum(box(down, up, arm, half, half), box(up, down, arm, half, half)), colour)


@lru_cache(maxsize=64)
def tick(size: int, colour: Colour) -> pygame.Surface:
    x, y = axes(size)
    left, foot, right = (size * point for point in (-0.22 + 0.02j, -0.06 + 0.18j, 0.23 - 0.15j))
    strokes = np.minimum(segment(x, y, left, foot), segment(x, y, foot, right))
    return paint(strokes - max(0.7, size * 0.07), colour)


@lru_cache(maxsize=64)
def padlock(size: int, colour: Colour) -> pygame.Surface:
    x, y = axes(size)
    body = box(x, y - size * 0.2, size * 0.38, size * 0.28, size * 0.09)
    shackle = stroke(box(x, y + size * 0.02, size * 0.21, size * 0.38, size * 0.21), size * 0.13)
    return paint(np.minimum(body, shackle), colour)

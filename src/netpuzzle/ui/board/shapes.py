"""Smooth shapes at any size, from distance fields: pixels to the outline, negative inside."""

from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from netpuzzle.ui.kit.theme import Colour

DistanceField = NDArray[np.floating[Any]]


def axes(size: int) -> tuple[DistanceField, DistanceField]:
    """x and y of each pixel of a square, from its centre."""
    line = np.arange(size, dtype=np.float32) - np.float32((size - 1) / 2)
    return line[:, None], line[None, :]


def length(x: DistanceField, y: DistanceField) -> DistanceField:
    return np.sqrt(x * x + y * y)


def corner(x: DistanceField, y: DistanceField, radius: float) -> DistanceField:
    """The quadrant of negative x and y, rounded at the origin."""
    x, y = x + radius, y + radius
    outside = length(np.maximum(x, 0), np.maximum(y, 0))
    return outside + np.minimum(np.maximum(x, y), 0) - radius


def box(
    x: DistanceField, y: DistanceField, half_width: float, half_height: float, radius: float = 0
) -> DistanceField:
    return corner(np.abs(x) - half_width, np.abs(y) - half_height, radius)


def stroke(shape: DistanceField, width: float) -> DistanceField:
    """A line along the shape's outline."""
    return np.abs(shape) - width / 2


def paint(shape: DistanceField, colour: Colour, opacity: float = 1) -> pygame.Surface:
    surface = pygame.Surface(shape.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(0.5 - shape, 0, 1) * (255 * opacity)
    return surface


@lru_cache(maxsize=64)
def cross(size: int, colour: Colour) -> pygame.Surface:
    x, y = axes(size)
    along, across = (x + y) * 0.7071, (x - y) * 0.7071
    arm, half = size * 0.56, size * 0.11
    return paint(
        np.minimum(box(along, across, arm, half, half), box(across, along, arm, half, half)), colour
    )


@lru_cache(maxsize=64)
def padlock(size: int, colour: Colour) -> pygame.Surface:
    x, y = axes(size)
    body = box(x, y - size * 0.2, size * 0.38, size * 0.28, size * 0.09)
    shackle = stroke(box(x, y + size * 0.02, size * 0.21, size * 0.38, size * 0.21), size * 0.13)
    return paint(np.minimum(body, shackle), colour)

"""Opaque tiles kept from frame to frame, so that only those that have changed are drawn again."""

import numpy as np
from pygame import Rect, Surface

from netpuzzle.ui.board.sight import Numbers, Sight
from netpuzzle.ui.board.sprites import Sprites


class Layer:
    """For one size of tile and one palette."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._surface = Surface(size)
        self._sight: Sight | None = None
        self._looks: Numbers = np.zeros(0, np.int64)

    def showing(self, sight: Sight, looks: Numbers, pictures: Sprites, place: Rect) -> Surface:
        stale = np.flatnonzero(looks != (self._looks if sight is self._sight else -1))
        lefts, tops = (sight.corner_array[stale] - place.topleft).T.tolist()
        images = map(pictures.__getitem__, looks[stale].tolist())
        self._surface.fblits(zip(images, zip(lefts, tops, strict=True), strict=True))
        self._sight, self._looks = sight, looks
        return self._surface

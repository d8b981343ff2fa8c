"""A layer keeps tiles from frame to frame, so that only those that change are drawn again."""

import numpy as np
from pygame import Rect, Surface

from netpuzzle.ui.board.lattice import Lattice
from netpuzzle.ui.board.render.sprites import Sprites
from netpuzzle.ui.board.visible import Numbers, VisibleTiles, points

TILES_A_PATCH = 40  # So many can be drawn in the time that one patch takes.


class Layer:
    """A layer serves one view, and lies over the ground that the screen holds when it is made."""

    def __init__(
        self, screen: Surface, area: Rect, visible: VisibleTiles, lattice: Lattice
    ) -> None:
        self._surface = Surface(area.size)
        self._surface.blit(screen, (0, 0), area)
        is_opaque = all(face.fills_its_box for face in lattice.faces)
        self._ground = None if is_opaque else self._surface.copy()
        self._reach = np.max([face.size for face in lattice.faces], axis=0)
        self._corners = visible.corners - area.topleft
        self._looks: Numbers = np.full(len(visible.cells), -1)

    def showing(self, looks: Numbers, sprites: Sprites) -> Surface:
        """Bring the layer up to date with these looks, and return its picture."""
        stale, self._looks = np.flatnonzero(looks != self._looks), looks
        if not self._ground:
            self._lay(stale, sprites)
        elif len(stale) * TILES_A_PATCH < len(looks):
            for corner in self._corners[stale]:
                self._patch(corner, self._ground, sprites)
        else:
            self._surface.blit(self._ground)
            self._lay(np.arange(len(looks)), sprites)
        return self._surface

    def _patch(self, corner: Numbers, ground: Surface, sprites: Sprites) -> None:
        """Soft edges overlap, so the ground is put back and the neighbours are laid again."""
        self._surface.set_clip(Rect(corner.tolist(), self._reach.tolist()))
        self._surface.blit(ground)
        is_near = np.abs(self._corners - corner) < self._reach
        self._lay(np.flatnonzero(is_near[:, 0] & is_near[:, 1]), sprites)
        self._surface.set_clip(None)

    def _lay(self, which: Numbers, sprites: Sprites) -> None:
        images = map(sprites.__getitem__, self._looks[which].tolist())
        self._surface.fblits(zip(images, points(self._corners[which]), strict=True))

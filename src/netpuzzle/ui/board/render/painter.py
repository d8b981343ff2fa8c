"""The painter lays the tiles in view over the halo and the border, and keeps them for reuse."""

import numpy as np
from pygame import Rect, Surface

from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.lattice import Lattice
from netpuzzle.ui.board.render import frame
from netpuzzle.ui.board.render.frame import draw_halo
from netpuzzle.ui.board.render.looks import FADED
from netpuzzle.ui.board.render.sprites import Sprites, sprites_for
from netpuzzle.ui.board.visible import Numbers, VisibleTiles, points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas

# Redrawing one tile among its neighbours costs as much as laying this many tiles afresh.
TILES_A_PATCH = 40
# A view with more tiles than this is worth a layer. Squares are opaque, and quicker to draw.
MANY_TILES, MANY_SQUARES = 500, 2000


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


class TilePainter:
    """A view of many tiles is kept in a layer from its second frame on.

    The first frame makes none, because a pan or a zoom never shows the same view twice.
    """

    def __init__(self) -> None:
        self._last_view: object = None
        self._layer: Layer | None = None

    def paint(
        self, canvas: Canvas, camera: Camera, looks: Numbers, style: frame.FrameStyle
    ) -> None:
        grid, visible, area = camera.grid, visible_tiles(camera), frame.reach(canvas, camera)
        seen = looks[visible.cells]
        if grid.wrap and grid.tiling is not SQUARES:
            seen |= visible.repeated * FADED
        sprites = sprites_for(camera.lattice, canvas.palette)
        view = visible, tuple(area), canvas.palette, style
        is_at_rest, self._last_view = view == self._last_view, view
        if not is_at_rest:
            self._layer = None
        draw_halo(canvas, camera, style.halo)
        with canvas.clipped(area):
            if not self._layer:
                frame.draw_under_tiles(canvas, camera, style)
                many = MANY_SQUARES if grid.tiling is SQUARES else MANY_TILES
                if is_at_rest and len(seen) > many:
                    self._layer = Layer(canvas.surface, area, visible, camera.lattice)
            if self._layer:
                canvas.surface.blit(self._layer.showing(seen, sprites), area)
            else:
                images = map(sprites.__getitem__, seen.tolist())
                canvas.surface.fblits(zip(images, points(visible.corners), strict=True))

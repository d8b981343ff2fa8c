"""Lays the tiles in view, over the board's border."""

from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board.geometry.camera import Camera
from netpuzzle.ui.board.geometry.visible import Numbers, points, visible_tiles
from netpuzzle.ui.board.render import frame, sprites
from netpuzzle.ui.board.render.layer import Layer
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import Colour

MANY_TILES = 500  # with soft edges; opaque ones are four times as quick


class TilePainter:
    """A view of many tiles gets a layer with its second frame: a pan or zoom shows none twice."""

    def __init__(self) -> None:
        self._view: object = None  # of the last frame
        self._layer: Layer | None = None

    def paint(self, canvas: Canvas, camera: Camera, looks: Numbers, border: Colour | None) -> None:
        grid, visible, area = camera.grid, visible_tiles(camera), frame.reach(canvas, camera)
        seen = looks[visible.cells]
        if grid.wrap and grid.tiling is not SQUARES:
            seen |= visible.repeated * sprites.FADED
        pictures = sprites.sprites_for(camera.lattice, canvas.palette)
        view = visible, tuple(area), canvas.palette, border
        is_at_rest, self._view = view == self._view, view
        if not is_at_rest:
            self._layer = None
        with canvas.clipped(area):
            if not self._layer:
                if border:
                    frame.draw_under_tiles(canvas, camera, border)
                if is_at_rest and len(seen) > MANY_TILES * (4 if grid.tiling is SQUARES else 1):
                    self._layer = Layer(canvas.surface, area, visible, camera.lattice)
            if self._layer:
                canvas.surface.blit(self._layer.showing(seen, pictures), area)
            else:
                images = map(pictures.__getitem__, seen.tolist())
                canvas.surface.fblits(zip(images, points(visible.corners), strict=True))

"""The painter lays the tiles in view, over the board's halo and border."""

from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.render import frame
from netpuzzle.ui.board.render.halo import draw_halo
from netpuzzle.ui.board.render.layer import Layer
from netpuzzle.ui.board.render.looks import FADED
from netpuzzle.ui.board.render.sprites import sprites_for
from netpuzzle.ui.board.visible import Numbers, points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas

# A view with more tiles than this is worth a layer. Squares are opaque, and quicker to draw.
MANY_TILES, MANY_SQUARES = 500, 2000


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

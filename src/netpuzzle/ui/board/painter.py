"""Lays the tiles in view, over the board's border."""

from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.ui.board import frame, sprites
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.layer import Layer
from netpuzzle.ui.board.sight import Numbers, points, sight_of
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import Colour

MANY_TILES = 500  # with soft edges; opaque ones are four times as quick


class TilePainter:
    """A view of many tiles gets a layer with its second frame: a pan or zoom shows none twice."""

    def __init__(self) -> None:
        self._view: object = None  # of the last frame
        self._layer: Layer | None = None

    def paint(self, canvas: Canvas, camera: Camera, looks: Numbers, border: Colour) -> None:
        grid, sight, area = camera.grid, sight_of(camera), frame.reach(canvas, camera)
        seen = looks[sight.cells]
        if grid.wrap and grid.tiling is not SQUARES:
            seen |= sight.beyond * sprites.FADED
        pictures = sprites.sprites_for(camera.lattice, canvas.palette)
        view = sight, tuple(area), canvas.palette, border
        is_at_rest, self._view = view == self._view, view
        if not is_at_rest:
            self._layer = None
        with canvas.clipped(area):
            if not self._layer:
                frame.draw_under_tiles(canvas, camera, border)
                if is_at_rest and len(seen) > MANY_TILES * (4 if grid.tiling is SQUARES else 1):
                    self._layer = Layer(canvas.surface, area, sight, camera.lattice)
            if self._layer:
                canvas.surface.blit(self._layer.showing(seen, pictures), area)
            else:
                images = map(pictures.__getitem__, seen.tolist())
                canvas.surface.fblits(zip(images, points(sight.corners), strict=True))

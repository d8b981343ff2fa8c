"""Draws a draft with the game's own sprites. Drawn pipes are bright, and grown ones are dim."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.tilings.patch import Slot
from netpuzzle.play.editor.draft import Draft
from netpuzzle.play.editor.strokes import Mirroring, mirrors_of
from netpuzzle.play.editor.verdict import DraftVerdict
from netpuzzle.ui.board.camera import FRAME, Camera, proportions
from netpuzzle.ui.board.render import frame, looks, shapes, tile_overlays
from netpuzzle.ui.board.render.group_colours import neighbour_array
from netpuzzle.ui.board.render.sprites import LIVE_WIDTH, sprites_for
from netpuzzle.ui.board.render.tile_shapes import shapes_of
from netpuzzle.ui.board.visible import Numbers, points, visible_tiles
from netpuzzle.ui.kit.canvas import Canvas, disc
from netpuzzle.ui.kit.theme import Palette, mix

THUMBNAIL_OVERSAMPLING = 3


def draw_draft(
    canvas: Canvas,
    camera: Camera,
    draft: Draft,
    verdict: DraftVerdict | None,
    hovered: Slot = NOWHERE,
) -> None:
    """Draw the tiles, and a faint outline in each empty slot. The camera looks at all the slots."""
    palette, visible = canvas.palette, visible_tiles(camera)
    found = _looks(draft, verdict, hovered)
    is_there = _numbers(draft.shape)[visible.cells] > 0
    parts = np.array(camera.grid.parts)[visible.cells[~is_there]]
    faint = mix(palette.background, palette.frame, 0.3)
    outlines = [
        tile_overlays.outline(face, tile_overlays.Line.THIN, faint) for face in camera.lattice.faces
    ]
    seen = found[visible.cells]
    if not camera.grid.is_square_block:  # The frame dims the repeats of squares.
        seen |= visible.repeated * looks.FADED
    sprites = sprites_for(camera.lattice, palette)
    with canvas.clipped(frame.reach(canvas, camera)):
        holes = map(outlines.__getitem__, parts.tolist())
        canvas.surface.fblits(zip(holes, points(visible.corners[~is_there]), strict=True))
        frame.draw_rim(canvas, camera, palette.frame, palette.background, _outer_slots(draft))
        tiles = map(sprites.__getitem__, seen[is_there].tolist())
        canvas.surface.fblits(zip(tiles, points(visible.corners[is_there]), strict=True))
        if hovered != NOWHERE and not draft.shape[hovered]:
            tint = tile_overlays.tint(camera.face(hovered), palette.frame, 0.3)
            canvas.surface.fblits([(tint, rect) for rect in camera.rects(hovered)])
    frame.draw_over_tiles(canvas, camera, frame.FrameStyle(palette.frame, palette.background))


def draw_mirror(canvas: Canvas, camera: Camera, draft: Draft, mirror: Mirroring) -> None:
    """Dash the mirrors' lines, or ring the point about which a half turn is made."""
    if mirror is Mirroring.OFF:
        return
    middle = camera.lattice.pixels(mirrors_of(draft.patch).middle) + complex(*camera.origin)
    x, y, view, colour = round(middle.real), round(middle.imag), camera.view, canvas.palette.cursor
    dash, width = canvas.px(7), canvas.px(1.6)
    with canvas.clipped(view):
        if mirror is Mirroring.HALF_TURN:
            canvas.stamp(disc(dash, colour, canvas.px(2)), (x, y))
            return
        for top in range(view.top, view.bottom, 2 * dash):
            canvas.fill(Rect(x - width // 2, top, width, dash), colour)
        for left in range(view.left, view.right, 2 * dash) if mirror is Mirroring.FOUR_WAYS else ():
            canvas.fill(Rect(left, y - width // 2, dash, width), colour)


def draw_thumbnail(canvas: Canvas, room: Rect, draft: Draft, is_bright: bool = False) -> None:
    canvas.stamp(_thumbnail(draft, room.size, canvas.palette, is_bright), room.center)


@lru_cache(maxsize=64)
def _thumbnail(draft: Draft, size: tuple[int, int], palette: Palette, is_bright: bool) -> Surface:
    """Draw the shape and the drawn pipes large, and shrink them so that small tiles stay even."""
    width, height = proportions(draft.canvas)
    fitted = Rect(0, 0, round(100 * width), round(100 * height)).fit(Rect((0, 0), size))
    tile = max(4, THUMBNAIL_OVERSAMPLING * fitted.width / width)
    area = Rect(0, 0, tile * width + 2 * FRAME, tile * height + 2 * FRAME)
    camera, large = Camera(draft.canvas, zooms=False), Surface(area.size, pygame.SRCALPHA)
    camera.place(area, 1)
    colour = palette.live if is_bright else mix(palette.background, palette.dead, 0.55)
    large.fill((*colour, 0))
    for slot in draft.grid.slots:
        face, rect = camera.face(slot), camera.nearest(slot)
        large.blit(tile_overlays.plate(face, colour), rect)
        if draft.drawn[slot]:
            on_tile = shapes_of(face)
            pipes = np.maximum(on_tile.pipes(draft.drawn[slot], 2 * LIVE_WIDTH), on_tile.outline)
            large.blit(shapes.paint(pipes, palette.live), rect)
    return pygame.transform.smoothscale(large, fitted.size)


def _outer_slots(draft: Draft) -> NDArray[np.bool_]:
    """Say of each slot whether its tile may lie on the edge. A spare rim is hidden by others."""
    has_tile = np.frombuffer(draft.shape + b"\0", np.bool_)  # The last is for NOWHERE.
    is_inner = has_tile[neighbour_array(draft.canvas)].all(axis=1)
    outer: NDArray[np.bool_] = has_tile[:-1] & ~is_inner
    return outer


def _looks(draft: Draft, verdict: DraftVerdict | None, hovered: Slot) -> Numbers:
    drawn, grown = _numbers(draft.drawn), _numbers(draft.grown)
    found = looks.fixtures(draft.canvas) | drawn | grown | _numbers(draft.walls) << looks.WALL_SHIFT
    found |= ((drawn > 0) & (grown == 0)) * looks.LIVE
    found |= (drawn * (grown > 0)) << looks.DRAWN_SHIFT
    if hovered != NOWHERE:
        found[hovered] |= looks.HOVERED
    if verdict:
        found[verdict.cut_off] |= looks.SEALED
        for slot, exits in verdict.loops.items():
            # The verdict may be a moment behind the draft, which may have lost these pipes.
            found[slot] |= (exits & draft.pipes[slot]) << looks.LOOP_SHIFT
    return found


def _numbers(layer: bytes) -> Numbers:
    return looks.widened(bytearray(layer))

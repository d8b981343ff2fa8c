"""Read the picture as a player would."""

import pygame.mask  # The game does not import it.


def colour_at(rig, point):
    rig.app.draw()
    return tuple(rig.app.window.surface.get_at(point))[:3]


def towards(rig, cell, side, share):
    """Find the point that far from a tile's centre to the middle of one of its sides."""
    camera = rig.controller.camera
    face = camera.face(cell)
    return face.point(camera.nearest(cell), face.shape.spoke(side) * share)


def count_of(rig, colour, rect, within=1):
    """Count the pixels there that have just that colour, or one less than `within` from it."""
    rig.app.draw()
    part = rig.app.window.surface.subsurface(rect)
    return pygame.mask.from_threshold(part, colour, (within,) * 3).count()

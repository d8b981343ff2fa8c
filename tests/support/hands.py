"""A scripted player who points."""

from netpuzzle.core.pointing import turn_towards


def place_that_aims(rig, cell, goal):
    """Find a point of the screen at which a click gives the tile this turn."""
    camera, grid = rig.controller.camera, rig.game.grid
    face = camera.face(cell)
    ways = (face.shape.spoke(half / 2) for half in range(2 * face.shape.side_count))
    slack = 0.2j  # A way on the edge of its wedge would fall either side of it by a pixel.
    way = next(
        way
        for way in ways
        if all(turn_towards(grid, cell, goal, way * (1 + by)) == goal for by in (-slack, slack))
    )
    return face.point(camera.nearest(cell), way * 0.65)

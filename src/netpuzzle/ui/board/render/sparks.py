"""A record is celebrated with sparks, which each lamp throws up as the winning flow reaches it."""

import cmath
import math
from random import Random

from netpuzzle.core.grid import Cell
from netpuzzle.ui.board.animation import SPARK_SECONDS
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.kit.canvas import Canvas, disc

MOST_LAMPS, SPARKS_A_LAMP = 24, 14
REACH, FALL, RADIUS = 120, 70, 6  # These are in layout units.


def draw_sparks(canvas: Canvas, camera: Camera, lamps: dict[Cell, float], now: float) -> None:
    """`lamps` says when each lights, in seconds since the win, as does `now`."""
    palette = canvas.palette
    colours = palette.hint, palette.lamp, palette.live, palette.guess
    for cell in list(lamps)[:: math.ceil(len(lamps) / MOST_LAMPS) or 1]:
        life = (now - lamps[cell]) / SPARK_SECONDS
        if not 0 < life < 1:
            continue
        luck = Random(cell)  # So each spark keeps its course from frame to frame.
        for _ in range(SPARKS_A_LAMP):
            course = cmath.rect(REACH * luck.uniform(0.35, 1), luck.uniform(0, math.tau))
            way = (course * (1 - (1 - life) ** 3) + FALL * life**2 * 1j) * canvas.scale
            spark = disc(canvas.px(RADIUS * (1 - life**2)), luck.choice(colours))
            x, y = camera.centre(cell)
            canvas.stamp(spark, (x + round(way.real), y + round(way.imag)))

"""Draws a screen into the window."""

from collections.abc import Callable

from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.shell.screens import Screen

MOST_PASSES = 4  # A screen that has only just measured itself asks for another pass.


def draw_background(canvas: Canvas) -> None:
    canvas.surface.fill(canvas.palette.background)


def draw_frame(
    screen: Screen, canvas: Canvas, draw_ground: Callable[[Canvas], None] = draw_background
) -> None:
    for _ in range(MOST_PASSES):
        draw_ground(canvas)
        screen.prepare(canvas)
        screen.controls.clear()
        widgets = Widgets(canvas, screen.controls)
        if screen.draw(widgets):
            break
    widgets.draw_tooltip()

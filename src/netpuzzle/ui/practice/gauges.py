"""These small pictures show a level, and how a round is going."""

from collections.abc import Sequence

from pygame import Rect

from netpuzzle.play.practice.drills import TOP_LEVEL
from netpuzzle.ui.kit.canvas import Canvas, disc
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.theme import mix

BAR, BAR_PITCH, TALLEST = 4, 6, 17
LEVEL_WIDTH = BAR_PITCH * TOP_LEVEL


def draw_level(canvas: Canvas, rect: Rect, level: int) -> None:
    """Draw rising bars at the left of `rect`, as many of them lit as the level says."""
    palette, px = canvas.palette, canvas.px
    for number in range(1, TOP_LEVEL + 1):
        bar = Rect(0, 0, px(BAR), px(TALLEST * (number + 1) / (TOP_LEVEL + 1)))
        bar.bottomleft = rect.left + (number - 1) * px(BAR_PITCH), rect.centery + px(TALLEST / 2)
        colour = palette.live if number <= level else mix(palette.panel, palette.dead, 0.35)
        canvas.rounded(bar, colour, px(1.5))


def draw_outcomes(canvas: Canvas, rect: Rect, outcomes: Sequence[bool], places: int) -> None:
    """Draw a tick or a cross for each of the latest outcomes, and a dot for each place left."""
    palette, shown = canvas.palette, outcomes[-places:]
    radius = min(rect.height // 2, rect.width * 2 // (5 * places))
    for place in range(places):
        centre = rect.left + radius + (rect.w - 2 * radius) * place // (places - 1), rect.centery
        if place >= len(shown):
            canvas.stamp(disc(radius // 3, mix(palette.background, palette.dead, 0.5)), centre)
            continue
        name, colour = ("tick", palette.right) if shown[place] else ("close", palette.warning)
        canvas.stamp(disc(radius, mix(palette.background, colour, 0.22)), centre)
        canvas.stamp(icon(name)(round(radius * 1.25), colour), centre)

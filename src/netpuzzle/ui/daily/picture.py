"""Draws a month's picture, and the emblem that stands on Home until there is one."""

from functools import lru_cache

from pygame import Rect

from netpuzzle.codes import parse_game_id
from netpuzzle.core.game import Game
from netpuzzle.play.daily.pictures import MonthPicture
from netpuzzle.ui.board.camera import FRAME, Camera
from netpuzzle.ui.board.render.position import Extras, draw_board
from netpuzzle.ui.kit.canvas import Canvas

EMBLEM = parse_game_id("6x3:9d4948ab5e1e234356")
_game_on = lru_cache(maxsize=4)(Game)


def draw_picture(canvas: Canvas, rect: Rect, picture: MonthPicture | None) -> None:
    """With no picture, draw the emblem."""
    game, extras = _game_on(EMBLEM), Extras(framed=False)
    if picture:
        game, extras = _game_on(picture.network), Extras(framed=False, unreached=picture.unreached)
        # Nobody has to find the ends here, so small ones need not stand out.
        palette = canvas.palette.of_month(picture.month.month)._replace(end=canvas.palette.dead)
        canvas = Canvas(canvas.surface, palette, canvas.scale)
    camera, frame = Camera(game.grid, zooms=False), 2 * canvas.px(FRAME)
    camera.place(rect.inflate(frame, frame), canvas.scale)
    draw_board(canvas, camera, game, extras)

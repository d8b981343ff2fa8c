"""The small solved board on Home."""

from pygame import Rect

from netpuzzle.codes import parse_game_id
from netpuzzle.core.game import Game
from netpuzzle.ui.board.camera import FRAME, Camera
from netpuzzle.ui.board.render.position import Extras, draw_board
from netpuzzle.ui.kit.canvas import Canvas

EMBLEM = Game(parse_game_id("6x3:9d4948ab5e1e234356"))


def draw_emblem(canvas: Canvas, rect: Rect) -> None:
    camera, frame = Camera(EMBLEM.grid), 2 * canvas.px(FRAME)
    camera.place(rect.inflate(frame, frame), canvas.scale)
    draw_board(canvas, camera, EMBLEM, Extras(framed=False))

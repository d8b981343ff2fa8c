"""The small solved board on the ready screen."""

from pygame import Rect

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Grid
from netpuzzle.ui.board.geometry.camera import Camera
from netpuzzle.ui.board.render.position import draw_board
from netpuzzle.ui.kit.canvas import Canvas

EMBLEM = Game(Board(Grid(7, 2), bytes([1, 13, 5, 13, 4, 9, 4, 1, 6, 1, 7, 5, 7, 4])))


def draw_emblem(canvas: Canvas, rect: Rect) -> None:
    camera = Camera(EMBLEM.grid)
    camera.place(rect, canvas.scale)
    draw_board(canvas, camera, EMBLEM)

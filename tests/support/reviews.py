"""Boards and games for the tests of a review, with moves written as a player would note them."""

from netpuzzle.core.commands import Turn
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.review.review import review
from netpuzzle.storage.game_log import Note
from tests.support.boards import board
from tests.support.scripted import Scripted

BOARDS = [f"{tiling}7{wrap}-a" for tiling in TILINGS for wrap in ("", "w")]
BOARDS += ["7x7w+expert-a", "7x7+walls+holes-a"]


def player(code="7x7-a", **habits):
    return Scripted(board(code), **habits)


def troubles(scripted):
    return [insight.moment.trouble for insight in review(scripted.replay()).insights]


def played_by_eye(code, moves):
    """Play moves such as `43UL`, which points the tile in row 4, column 3 up and left."""
    player = Scripted(board(code))
    for move in moves.split():
        if move.isdecimal():
            player.wait(int(move))
        elif move == "hint":
            player.do(Note.HINT)
        else:
            tile = sum(1 << "RULD".index(way) for way in move[2:])
            player.turn(7 * int(move[0]) + int(move[1]), tile)
    player.to_do = list(player.grid.cells)
    return review(player.replay())


def clicked(code, moves):
    """Play clicks such as `43x2`, two on row 4, column 3, about a second apart, and waits."""
    player = Scripted(board(code))
    for move in moves.split():
        if move.isdecimal():
            player.wait(int(move))
            continue
        player.wait(1)
        for _ in range(int(move[3:])):
            player.do(Turn(player.grid.width * int(move[0]) + int(move[1]), 1))
    return review(player.replay())

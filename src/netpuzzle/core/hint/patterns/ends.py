"""Two ends never join, because they would make the smallest island."""

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Link


def parts_two_ends(board: Board, link: Link) -> bool:
    return (
        board.tiles[link[0]].bit_count() == 1 == board.tiles[board.grid.beside(*link)].bit_count()
    )

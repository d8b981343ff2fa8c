"""Writes a board in the format that `--format` asks for."""

import json

from netpuzzle.codes import game_id
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.core.board import Board


def board_value(board: Board, format_name: str, asked_as: str = "") -> object:
    """Return the board as it stands inside JSON, or raise Problem if the format cannot hold it.

    A board with a side of 2 has two game IDs. It is answered in Tatham's form unless the text that
    asked for it names the tiling, as both our form and hexapipes' do.
    """
    if format_name == "hexapipes":
        return as_hexapipes(board)
    return game_id(board, narrow_as_tathams="square" not in asked_as.lower())


def as_line(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)

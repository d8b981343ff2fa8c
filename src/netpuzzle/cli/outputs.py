"""A board in the format that `--format` asks for."""

import json

from netpuzzle.codes import game_id
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.core.board import Board


def board_value(board: Board, format_name: str) -> object:
    """As it stands inside JSON. Raises Problem."""
    return as_hexapipes(board) if format_name == "hexapipes" else game_id(board)


def board_line(board: Board, format_name: str) -> str:
    """Raises Problem."""
    value = board_value(board, format_name)
    return value if isinstance(value, str) else json.dumps(value)

"""Prepares what several commands write: a board in the chosen format, and a file's path."""

import json
from pathlib import Path

from netpuzzle.codes import game_id
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.core.board import Board
from netpuzzle.problem import Problem


def output_path(name: str, may_replace: bool) -> Path:
    """Return the path to write to, or raise Problem if that would replace a file unasked."""
    if Path(name).exists() and not may_replace:
        raise Problem("file.exists", path=name)
    return Path(name)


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

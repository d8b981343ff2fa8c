"""Asking for a board by size, seed code or game ID, as people type and paste them."""

import re
from typing import NamedTuple

from netpuzzle.codes.game_ids import read_tiles
from netpuzzle.codes.seeds import SeedCode, parse_seed
from netpuzzle.codes.size import Size, read_size
from netpuzzle.codes.text import excerpt, unwrap
from netpuzzle.core.board import Board
from netpuzzle.core.generate import generate
from netpuzzle.core.grid import shared_grid
from netpuzzle.core.work import Checkpoint, carry_on
from netpuzzle.problem import Unreadable

_DASHES = "-‐‑‒–—―−"


class Puzzle(NamedTuple):
    """A board, with its seed code if it has one."""

    board: Board
    code: SeedCode | None = None


BoardSpec = Size | SeedCode | Board


def build(name: BoardSpec, checkpoint: Checkpoint = carry_on) -> Puzzle:
    if isinstance(name, Board):
        return Puzzle(name)
    code = SeedCode.fresh(name) if isinstance(name, Size) else name
    grid = shared_grid(code.size.width, code.size.height, code.size.wrap, frozenset())
    return Puzzle(generate(grid, str(code), checkpoint), code)


def parse(text: str) -> BoardSpec:
    """Raises Unreadable."""
    text = unwrap(text)
    if not text:
        raise Unreadable("code.empty")
    size, end = read_size(text)
    separator, rest = text[end : end + 1], text[end + 1 :]
    if not separator:
        return size
    if separator == ":":
        return read_tiles(size, rest, offset=end + 1)
    if separator == "#":
        raise Unreadable("code.tatham_seed")
    if separator not in _DASHES:
        raise Unreadable("code.stray_after_size", character=excerpt(separator), place=end + 1)
    # A line of `netpuzzle generate`; a terminal or a spreadsheet may have changed its tab.
    if second_column := re.search(rf'[\t ,;]"?({size}:[0-9a-f]{{9}})', rest, re.IGNORECASE):
        return parse_game_id(rest[second_column.start(1) :])
    return SeedCode(size, parse_seed(rest))


def parse_game_id(text: str) -> Board:
    board = parse(text)
    if not isinstance(board, Board):
        raise Unreadable("code.not_game_id", text=excerpt(text))
    return board

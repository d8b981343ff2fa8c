"""Finds the size that is missing from the tiles of a game ID."""

import re
from itertools import count

from netpuzzle.codes.game_ids import read_tiles
from netpuzzle.codes.size import MAX_SIDE, MIN_SIDE, READABLE_SIDES, Size
from netpuzzle.core.board import Board
from netpuzzle.core.solver.search import solve
from netpuzzle.problem import Problem, Unreadable

# The player waits for the answer, so the search is kept short.
MOST_TILES_OF_AN_OBLONG, MOST_TRIES = 900, 300


def are_bare_tiles(text: str) -> bool:
    return bool(re.fullmatch("(?i)[0-9a-f][0-9a-fvh]{8,}", text))


def read_bare_tiles(tiles: str) -> Board:
    """Return the square board that has a solution, or raise Unreadable with a size to try."""
    tile_count = len(re.sub("[vhVH]", "", tiles))
    for size in _sizes_of(tile_count):
        board = _if_solvable(size, tiles)
        if board and size.width == size.height:
            return board
        if board:
            raise Unreadable("code.bare_tiles_solvable", size=str(size))
    side = max(MIN_SIDE, round(tile_count**0.5))
    raise Unreadable(
        "code.bare_tiles", size=f"{side}x{side}", least=READABLE_SIDES[0], most=MAX_SIDE
    )


def _sizes_of(tile_count: int) -> list[Size]:
    """List the sizes of that many tiles: the squarest first, and a border before wrapping."""
    sizes = [
        Size(width, tile_count // width, wrap)
        for wrap in (False, True)
        for width in READABLE_SIDES
        if tile_count % width == 0 and tile_count // width in READABLE_SIDES
        if tile_count <= MOST_TILES_OF_AN_OBLONG or width**2 == tile_count
    ]
    return sorted(sizes, key=lambda size: abs(size.width - size.height))


def _if_solvable(size: Size, tiles: str) -> Board | None:
    tries = count()

    def give_up_soon() -> None:
        if next(tries) > MOST_TRIES:
            raise Problem("solve.too_hard")

    try:
        board = read_tiles(size, f"{size}:{tiles}", len(f"{size}:"))
        return board if solve(board, give_up_soon) else None
    except Problem:
        return None

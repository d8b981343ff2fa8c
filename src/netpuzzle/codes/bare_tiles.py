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
    area = len(re.sub("[vhVH]", "", tiles))
    side = max(MIN_SIDE, round(area**0.5))
    widths = READABLE_SIDES if area <= MOST_TILES_OF_AN_OBLONG else [side]
    sizes = [Size(width, area // width, wrap) for wrap in (False, True) for width in widths]
    for size in sorted(sizes, key=lambda size: abs(size.width - size.height)):
        if size.area == area and (board := _if_solvable(size, tiles)):
            if size.width == size.height:
                return board
            raise Unreadable("code.bare_tiles_solvable", size=str(size))
    raise Unreadable(
        "code.bare_tiles", size=f"{side}x{side}", least=READABLE_SIDES[0], most=MAX_SIDE
    )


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

"""Suggests the size that is missing from the tiles of a game ID."""

import re
from itertools import count

from netpuzzle.codes.game_ids import read_tiles
from netpuzzle.codes.size import MAX_SIDE, MIN_SIDE, READABLE_SIDES, Size
from netpuzzle.codes.text import excerpt
from netpuzzle.core.solver.search import solve
from netpuzzle.problem import Problem, Unreadable

# The suggestion is made while the player waits, so the search for it is kept short.
MOST_TILES, MOST_TRIES = 900, 300


def are_bare_tiles(text: str) -> bool:
    return bool(re.fullmatch("(?i)[0-9a-f][0-9a-fvh]{8,}", text))


def needs_a_size(tiles: str) -> Unreadable:
    """Return the refusal, which names a size at which the tiles have a solution if one is found."""
    tile_count, shown = len(re.sub("[vhVH]", "", tiles)), excerpt(tiles, 16)
    for size in _sizes_of(tile_count) if tile_count <= MOST_TILES else ():
        if _has_a_solution(size, tiles):
            return Unreadable("code.bare_tiles_solvable", example=f"{size}:{shown}")
    side = max(MIN_SIDE, round(tile_count**0.5))
    least = READABLE_SIDES[0]
    return Unreadable(
        "code.bare_tiles", example=f"{side}x{side}:{shown}", least=least, most=MAX_SIDE
    )


def _sizes_of(tile_count: int) -> list[Size]:
    """List the sizes of that many tiles: the squarest first, and a border before wrapping."""
    sizes = [
        Size(width, tile_count // width, wrap)
        for wrap in (False, True)
        for width in READABLE_SIDES
        if tile_count % width == 0 and tile_count // width in READABLE_SIDES
    ]
    return sorted(sizes, key=lambda size: abs(size.width - size.height))


def _has_a_solution(size: Size, tiles: str) -> bool:
    tries = count()

    def give_up_soon() -> None:
        if next(tries) > MOST_TRIES:
            raise Problem("solve.too_hard")

    try:
        return bool(solve(read_tiles(size, f"{size}:{tiles}", len(f"{size}:")), give_up_soon))
    except Problem:
        return False

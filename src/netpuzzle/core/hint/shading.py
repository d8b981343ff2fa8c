"""For a player who locks nothing, Check shades the part of the board that holds the mistakes.

Naming the wrong tiles would leave nothing to solve, so they are covered with patches instead. A
patch is a tile with all those that touch it, which on squares is three by three. Each patch is
placed to cover as many wrong tiles as it can, and a lone wrong tile may be anywhere in its patch.
"""

from collections.abc import Iterable
from functools import cache, partial

from netpuzzle.core.board import Board
from netpuzzle.core.generate.trees import random_bytes
from netpuzzle.core.grid import NOWHERE, Cell, Grid

NEARLY_DONE = 1 / 3  # With no more than this share of its tiles wrong, a board has been worked on.


def mistakes(board: Board, start: Board, solution: bytes) -> set[Cell]:
    """Return the wrong tiles, leaving out those that the player has yet to get to.

    While much of the board is still scrambled, a tile that was never turned is no mistake.
    """
    wrong = {cell for cell in board.grid.cells if board.tiles[cell] != solution[cell]}
    if len(wrong) <= NEARLY_DONE * len(solution):
        return wrong
    return {cell for cell in wrong if board.tiles[cell] != start.tiles[cell]}


def patches_over(grid: Grid, wrong: Iterable[Cell]) -> list[set[Cell]]:
    """Cover the wrong tiles. The same tiles always get the same patches."""
    patch_at, uncovered, patches = cache(partial(_touching, grid)), set(wrong), []

    def merit(patch: set[Cell]) -> tuple[bool, int, int, bytes]:
        """Ties are broken by lot, so that a patch's place gives no wrong tile away."""
        lot = random_bytes(f"patch {min(patch)} over {cell}", 4)
        return len(patch) < len(grid.cells), len(patch & uncovered), len(patch), lot

    for cell in sorted(uncovered):
        if cell in uncovered:
            around = [patch_at(middle) for middle in sorted(patch_at(cell))]
            patches.append(max((patch for patch in around if cell in patch), key=merit))
            uncovered -= patches[-1]
    return patches


def _touching(grid: Grid, middle: Cell) -> set[Cell]:
    """Return a tile and all that share a corner with it, found by walking round each corner."""
    found = {middle}
    for first in grid.polygons[middle].sides:
        for direction in 1, -1:
            cell, side = grid.far_end((middle, first))
            while cell not in (middle, NOWHERE):
                found.add(cell)
                side = (side + direction) % grid.polygons[cell].side_count
                cell, side = grid.far_end((cell, side))
    return found

"""Check finds which locks and marks are wrong, or shades the part that holds the mistakes.

For a player who locks nothing, naming the wrong tiles would leave nothing to solve, so they are
covered with patches at first. A patch is a tile with all those that touch it, which on squares is
three by three. Each patch is placed to cover as many wrong tiles as it can, and a lone wrong tile
may be anywhere in its patch.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game, Marks
from netpuzzle.core.generate.trees import random_bytes
from netpuzzle.core.grid import NOWHERE, Cell, Grid, Link
from netpuzzle.core.moves import Kind
from netpuzzle.core.solver.search import Belief, Search, TooHard, prepare
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem

MOST_SECOND_LOOKS = 6  # Each is a search for a solution that is nearer to the picture.
NEARLY_DONE = 1 / 3  # With no more than this share of its tiles wrong, a board has been worked on.
FEW_OVERLOOKED = 4  # More untouched tiles than this are a part that the player has yet to get to.


class NoSolution(Problem):
    def __init__(self) -> None:
        super().__init__("solve.none")


@dataclass(frozen=True)
class Verdict:
    solution: bytes  # It keeps as many of the locks and marks as it can.
    several: bool  # Other solutions keep those too.
    wrong_locks: list[Cell]
    wrong_marks: list[Link]
    undecided: frozenset[Cell] = frozenset()  # These tiles may lie otherwise in those others.


def check(
    board: Board,
    locks: Iterable[Cell],
    heartbeat: Heartbeat = carry_on,
    marks: Marks | None = None,
) -> Verdict:
    """Hold the locks and marks against the solution that keeps most of them.

    It raises NoSolution if the board has none, and TooHard if the search reaches its limit.
    """
    search = prepare(board, heartbeat)
    if search is None:
        raise NoSolution
    locks, marked, deducer = sorted(locks), sorted((marks or {}).items()), search.deducer
    beliefs = [(cell, deducer.tables.picture(board.tiles[cell])) for cell in locks]
    beliefs += [(cell, deducer.tables.fact(side, is_pipe)) for (cell, side), is_pipe in marked]
    undecided = frozenset(deducer.unsettled())
    kept, (solution, *others) = _keeping_most(search, [b for b in beliefs if b[0] in undecided])
    if others:
        solution = _nearer_the_picture(search, kept, solution)
    wrong_locks = [cell for cell in locks if board.tiles[cell] != solution[cell]]
    wrong_marks = [(c, side) for (c, side), pipe in marked if solution[c] >> side & 1 != pipe]
    return Verdict(
        solution, bool(others), wrong_locks, wrong_marks, undecided if others else frozenset()
    )


def _keeping_most(search: Search, beliefs: list[Belief]) -> tuple[list[Belief], list[bytes]]:
    """Return the beliefs that can be kept, and up to two solutions that keep them.

    Where they cannot all hold, each is kept if it fits with those before it.
    """
    if found := search.solutions(beliefs, most=2):
        return beliefs, found
    if not (found := search.solutions([], most=1)):
        raise NoSolution
    kept, picture = [], search.deducer.tables.picture
    for cell, facts in beliefs:
        kept.append((cell, facts))
        if facts & ~picture(found[0][cell]):
            found = search.solutions(kept, most=1) or found
        if facts & ~picture(found[0][cell]):
            kept.pop()
    return kept, search.solutions(kept, most=2)


def _nearer_the_picture(search: Search, kept: list[Belief], solution: bytes) -> bytes:
    """Look among several solutions for the one that the player is building."""
    deducer, tiles = search.deducer, search.deducer.board.tiles
    undecided = deducer.unsettled()

    def misses(goal: bytes) -> list[Cell]:
        return [cell for cell in undecided if tiles[cell] != goal[cell]]

    possible = [cell for cell in misses(solution) if tiles[cell] in deducer.turns(cell)]
    with suppress(TooHard):  # The solution in hand will do.
        for cell in possible[:MOST_SECOND_LOOKS]:
            beliefs = [*kept, (cell, deducer.tables.picture(tiles[cell]))]
            for other in search.solutions(beliefs, most=1):
                if len(misses(other)) < len(misses(solution)):
                    kept, solution = beliefs, other
    return solution


def mistakes(board: Board, turned: set[Cell], solution: bytes) -> set[Cell]:
    """Return the wrong tiles, leaving out those that the player has yet to get to.

    While much of the board is still scrambled, a tile that was never turned is no mistake. Nor are
    many such tiles, where they would hide the player's own mistakes.
    """
    wrong = {cell for cell in board.grid.cells if board.tiles[cell] != solution[cell]}
    is_nearly_done = len(wrong) <= NEARLY_DONE * len(solution)
    would_hide_them = bool(wrong & turned) and len(wrong - turned) > FEW_OVERLOOKED
    return wrong if is_nearly_done and not would_hide_them else wrong & turned


def turned_in(game: Game) -> set[Cell]:
    """Return the tiles that the player has turned since they were scrambled, even right round."""
    turned: set[Cell] = set()
    for move in game.moves[: game.done]:
        cells = {change.cell for change in move.changes if change.turns}
        if move.kind is Kind.RESTART:
            turned.clear()
        elif move.kind is Kind.JUMBLE:
            turned -= cells
        else:
            turned |= cells
    return turned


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

"""A remark says at once whether the tile just turned fits, and if not, what is wrong with it.

It keeps to what the picture shows, so it never gives the right way away. Only a tile that lies
right and that the player has locked or turned is cited against its neighbour.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Side
from netpuzzle.core.moves import Kind
from netpuzzle.core.solver.search import solve
from netpuzzle.words.catalogue import Words
from netpuzzle.words.sentences import compass


class RemarkKind(StrEnum):
    """These are the things that a remark can say, the plainest first."""

    FITS = auto()
    EDGE = auto()  # A pipe points off the board, or into a wall.
    BLANK = auto()  # A pipe runs into a settled tile's blank side.
    UNMET = auto()  # A settled tile's pipe is not met.
    ENDS = auto()
    LOOP = auto()
    ISLAND = auto()
    HIDDEN = auto()  # The tile lies wrong, but the trouble comes only some steps later.


@dataclass(frozen=True)
class Remark:
    cell: Cell
    kind: RemarkKind
    side: Side = 0  # The trouble is on this side, if it is on one.

    def text(self, game: Game, words: Words) -> str:
        name = compass(game.grid.tiling.shapes[game.grid.parts[self.cell]])[self.side]
        way, place = words(f"way.{name}"), words(f"place.{name}")
        return words(f"remark.{self.kind}", way=way, place=place)


@lru_cache(maxsize=4)
def solution_of(start: Board) -> bytes:
    """Return the solution of a board that has exactly one."""
    return solve(start)[0]


def remark_on_last_turn(game: Game) -> Remark | None:
    """Return None if the last move was not a turn, or was a guess after a checkpoint."""
    if not game.done or game.checkpoints or game.moves[game.done - 1].kind is not Kind.TURN:
        return None
    return remark_on(game, game.moves[game.done - 1].changes[0].cell)


def remark_on(game: Game, cell: Cell) -> Remark:
    flow, grid, solution = game.flow, game.grid, solution_of(game.start)
    tile, around = flow.tiles[cell], grid.neighbours[cell]
    if tile == solution[cell]:
        return Remark(cell, RemarkKind.FITS)
    handled = {*game.locked_cells(), *(change.cell for change in game.changes_since(0))}
    settled = {other for other in handled if flow.tiles[other] == solution[other]}
    sides_by_kind = {
        RemarkKind.EDGE: [side for side in EXITS[tile] if around[side] == NOWHERE],
        RemarkKind.BLANK: [
            side for side in EXITS[tile & ~solution[cell]] if around[side] in settled
        ],
        RemarkKind.UNMET: [
            side for side in EXITS[solution[cell] & ~tile] if around[side] in settled
        ],
    }
    for kind, sides in sides_by_kind.items():
        if sides:
            return Remark(cell, kind, sides[0])
    first_exit = EXITS[tile][0]
    if tile.bit_count() == 1 == flow.tiles[around[first_exit]].bit_count():
        return Remark(cell, RemarkKind.ENDS, first_exit)
    if flow.loops[cell]:
        return Remark(cell, RemarkKind.LOOP)
    return Remark(cell, RemarkKind.ISLAND if flow.sealed[cell] else RemarkKind.HIDDEN)

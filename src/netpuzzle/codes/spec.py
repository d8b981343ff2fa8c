"""Asking for a board by size, seed code or game ID, as people type and paste them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from netpuzzle.codes.game_ids import read_tiles
from netpuzzle.codes.seeds import SeedCode, parse_seed
from netpuzzle.codes.size import MAX_SIDE, MIN_SIDE, Size, read_size
from netpuzzle.codes.text import excerpt, unwrap
from netpuzzle.core.board import Board
from netpuzzle.core.game import Move
from netpuzzle.core.generate.graded import Grade, generate_graded
from netpuzzle.core.generate.trees import generate, holes_for, walls_for
from netpuzzle.core.grid import Grid, shared_grid
from netpuzzle.core.moved import taking_checkpoint
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.outline import trimmed
from netpuzzle.core.tilings.patch import patch_of
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Unreadable

_DASHES = "-‐‑‒–—―−"
_BARE_TILES = "(?i)[0-9a-f][0-9a-fvh]{8,}"


class Puzzle(NamedTuple):
    """A board, with its seed code if it has one."""

    board: Board
    code: SeedCode | None = None

    @property
    def size(self) -> Size:
        return self.code.size if self.code else Size.of(self.board.grid)


class History(NamedTuple):
    """A game that another program saved."""

    start: Board
    moves: tuple[Move, ...]


class Readings(NamedTuple):
    """Tiles from a file that does not say whether they wrap."""

    plain: Board
    wrapped: Board

    def solvable(self, heartbeat: Heartbeat) -> Board:
        return next((board for board in self if solve(board, heartbeat)), self.plain)


BoardSpec = Size | SeedCode | Board | Readings


@dataclass(frozen=True)
class SharedResult:
    """A friend's result as Share copies it: the board, and the time to beat."""

    board: SeedCode | Board
    milliseconds: int
    turns: int = 0


@taking_checkpoint
def build(name: BoardSpec, heartbeat: Heartbeat = carry_on) -> Puzzle:
    if isinstance(name, Board):
        return Puzzle(name)
    if isinstance(name, Readings):
        return Puzzle(name.solvable(heartbeat))
    code = SeedCode.fresh(name) if isinstance(name, Size) else name
    if not code.size.grade:
        return Puzzle(generate(_grid_for(code), str(code), heartbeat), code)
    grade = Grade(code.size.grade)
    return Puzzle(generate_graded(_grid_for(code), str(code), grade, heartbeat), code)


def _grid_for(code: SeedCode) -> Grid:
    size, tiling = code.size, TILINGS[code.size.tiling]
    patch = patch_of(tiling, size.width, size.height, size.wrap)
    holes = holes_for(patch, str(code)) if size.holes else trimmed(patch)
    grid = shared_grid(size.width, size.height, size.wrap, frozenset(), tiling, holes)
    if size.walls:
        return Grid(size.width, size.height, size.wrap, walls_for(grid, str(code)), tiling, holes)
    return grid


def parse(text: str) -> BoardSpec:
    """Raises Unreadable."""
    text = unwrap(text)
    if not text:
        raise Unreadable("code.empty")
    try:
        return _parse(text)
    except Unreadable:
        if re.fullmatch(_BARE_TILES, text):
            raise _needs_a_size(text) from None
        raise


def _parse(text: str) -> BoardSpec:
    size, end = read_size(text)
    separator, rest = text[end : end + 1], text[end + 1 :]
    if separator == ":":
        return read_tiles(size, text, start=end + 1)
    size.checked()
    if not separator:
        return size
    if separator == "#":
        raise Unreadable("code.tatham_seed")
    if separator not in _DASHES:
        raise Unreadable("code.stray_after_size", character=excerpt(separator), place=end + 1)
    # A line of `netpuzzle generate`; a terminal or a spreadsheet may have changed its tab.
    same_size = f"(?:{size.tiling})?{size.width}x{size.height}{'w' * size.wrap}"
    if second_column := re.search(
        rf'[\t ,;]"?({same_size}:(?:[0-9a-f][hs-z]*){{9}})', rest, re.IGNORECASE
    ):
        return parse_game_id(rest[second_column.start(1) :])
    return SeedCode(size, parse_seed(rest))


def _needs_a_size(tiles: str) -> Unreadable:
    side = max(MIN_SIDE, round(len(re.sub("[vhVH]", "", tiles)) ** 0.5))
    example = f"{side}x{side}:{excerpt(tiles, 16)}"
    return Unreadable("code.bare_tiles", example=example, least=MIN_SIDE, most=MAX_SIDE)


def parse_game_id(text: str) -> Board:
    board = parse(text)
    if not isinstance(board, Board):
        raise Unreadable("code.not_game_id", text=excerpt(text))
    return board

"""Reads a size, a seed code or a game ID as people type and paste them, and builds its board."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from netpuzzle.codes.game_ids import read_tiles
from netpuzzle.codes.seeds import SeedCode, parse_seed
from netpuzzle.codes.size import MAX_SIDE, MIN_SIDE, READABLE_SIDES, Size, read_size
from netpuzzle.codes.text import excerpt, unwrap
from netpuzzle.core.board import Board
from netpuzzle.core.generate.graded import Grade, generate_graded
from netpuzzle.core.generate.trees import generate, holes_for, walls_for
from netpuzzle.core.grid import Grid, shared_grid
from netpuzzle.core.moves import Move
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.outline import trimmed
from netpuzzle.core.tilings.patch import patch_of
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem, Unreadable

_DASHES = "-‐‑‒–—―−"
MOST_FRESH_SEEDS = 5


class Puzzle(NamedTuple):
    """A puzzle is a board, with its seed code if it has one."""

    board: Board
    code: SeedCode | None = None

    @property
    def size(self) -> Size:
        return self.code.size if self.code else Size.of(self.board.grid)


class History(NamedTuple):
    """A history is a game that another program saved."""

    start: Board
    moves: tuple[Move, ...]


class Readings(NamedTuple):
    """Tiles that do not say whether they wrap have these two readings."""

    plain: Board
    wrapped: Board

    def solvable(self, heartbeat: Heartbeat) -> Board:
        return next((board for board in self if solve(board, heartbeat)), self.plain)


BoardSpec = Size | SeedCode | Board | Readings


@dataclass(frozen=True)
class SharedResult:
    """A friend's result, as Share copies it, gives the board and the time to beat."""

    board: SeedCode | Board
    milliseconds: int
    turns: int = 0
    others: tuple["SharedResult", ...] = ()  # A day's result also has its other boards' times.


def build(name: BoardSpec, heartbeat: Heartbeat = carry_on) -> Puzzle:
    """Return the puzzle, or raise Problem. A bare size gets a fresh seed that has a board."""
    if isinstance(name, Board):
        return Puzzle(name)
    if isinstance(name, Readings):
        return Puzzle(name.solvable(heartbeat))
    if isinstance(name, SeedCode):
        puzzle = _generated(name, heartbeat)
        if puzzle is None:
            raise Problem("code.seed_no_board", seed=excerpt(name.seed), size=str(name.size))
        return puzzle
    for _ in range(MOST_FRESH_SEEDS):
        puzzle = _generated(SeedCode.fresh(name), heartbeat)
        if puzzle is not None:
            return puzzle
    raise Problem("grade.out_of_steps")


def _generated(code: SeedCode, heartbeat: Heartbeat) -> Puzzle | None:
    """Return the seed's puzzle. A rare seed never reaches the grade that it asks for."""
    grid = _grid_for(code)
    if not code.size.grade:
        return Puzzle(generate(grid, str(code), heartbeat), code)
    try:
        return Puzzle(generate_graded(grid, str(code), Grade(code.size.grade), heartbeat), code)
    except Problem as problem:
        if problem.key == "grade.out_of_steps":
            return None
        raise


def _grid_for(code: SeedCode) -> Grid:
    size, tiling = code.size, TILINGS[code.size.tiling]
    patch = patch_of(tiling, size.width, size.height, size.wrap)
    holes = holes_for(patch, str(code)) if size.holes else trimmed(patch)
    grid = shared_grid(size.width, size.height, size.wrap, frozenset(), tiling, holes)
    if size.walls:
        return Grid(size.width, size.height, size.wrap, walls_for(grid, str(code)), tiling, holes)
    return grid


def parse(text: str) -> BoardSpec:
    """Read a size, a seed code or a game ID, or raise Unreadable."""
    text = unwrap(text)
    if not text:
        raise Unreadable("code.empty")
    try:
        return _parse(text)
    except Unreadable:
        if not re.fullmatch("(?i)[0-9a-f][0-9a-fvh]{8,}", text):
            raise
    return _bare_tiles(text)


def _bare_tiles(tiles: str) -> Readings:
    """Read tiles that come with no size as a square board, if their pipes could make a network."""
    side = max(MIN_SIDE, round(len(re.sub("[vhVH]", "", tiles)) ** 0.5))
    size, sizes = f"{side}x{side}", (Size(side, side), Size(side, side, wrap=True))
    with suppress(Unreadable):
        readings = Readings(*(read_tiles(each, f"{size}:{tiles}", len(size) + 1) for each in sizes))
        if not readings.plain.spare_exits:
            return readings
    raise Unreadable("code.bare_tiles", least=READABLE_SIDES[0], most=MAX_SIDE)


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
    # This may be a line of `generate`, whose tab a terminal or a spreadsheet has changed.
    same_size = f"(?:{size.tiling})?{size.width}x{size.height}{'w' * size.wrap}"
    id_column = rf'[\t ,;]"?({same_size}:(?:[0-9a-f][hs-z]*){{9}})'
    second_column = re.search(id_column, rest, re.IGNORECASE)
    if second_column:
        return parse_game_id(rest[second_column.start(1) :])
    return SeedCode(size, parse_seed(rest))


def parse_game_id(text: str) -> Board:
    board = parse(text)
    if not isinstance(board, Board):
        raise Unreadable("code.not_game_id", text=excerpt(text))
    return board

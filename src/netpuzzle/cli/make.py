"""`netpuzzle make` prints a new scrambled board for each shape or drawn network."""

import os
from argparse import Namespace
from functools import partial

from netpuzzle import codes
from netpuzzle.cli.operands import as_line, board_value, for_each_board, position_of
from netpuzzle.codes.lines import Listed
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.generate.fill import fill, parts_of
from netpuzzle.core.generate.trees import scramble
from netpuzzle.core.generate.unique import make_unique, regrade
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import words_in

MOST_FILLS = 6  # One fill stops early to suit the editor, and on a small shape it often misses.


def run(arguments: Namespace, language: str) -> int:
    seed = None if arguments.seed is None else codes.parse_seed(arguments.seed)
    return for_each_board(arguments.operands, words_in(language), partial(_make, arguments, seed))


def _make(arguments: Namespace, seed: str | None, entry: Listed) -> None:
    opening, seed = entry.opening(), seed or os.urandom(8).hex()
    if isinstance(opening, codes.Size):  # Its walls and holes must follow from the seed too.
        opening = codes.SeedCode(opening, seed)
    given = position_of(opening).board
    grade = Grade(arguments.grade) if arguments.grade else None
    # With the board in it, one seed makes different boards of two that share a shape.
    seed = f"{seed} {codes.game_id(given)}"
    if len(parts_of(given.grid)) > 1:
        raise Problem("make.split")
    if arguments.keep_pipes:
        drawn = _network_of(given)
        network = regrade(drawn, grade) if grade else make_unique(drawn, drawn.tiles)
    else:
        network = _filled(given, grade, seed)
    print(as_line(board_value(scramble(network, seed), arguments.format, asked_as=entry.text)))


def _filled(given: Board, grade: Grade | None, seed: str) -> Board:
    for attempt in range(MOST_FILLS):
        network = fill(given.grid, bytes(len(given.tiles)), grade, seed + "+" * attempt)
        if grade_of(network) in ([grade] if grade else [Grade.SIMPLE, Grade.TRICKY]):
            return network
    raise Problem(f"make.none.{grade or 'usual'}")


def _network_of(given: Board) -> Board:
    """Return the network that the tiles show or, if they are scrambled, one that they can make."""
    flow = Flow(given)
    if flow.solved:
        return given
    for solution in solve(given):
        return Board(given.grid, solution)
    faults = {
        "make.loop": [cell for cell, exits in enumerate(flow.loops) if exits],
        "make.dangling": sorted(flow.loose),
        "make.apart": [cell for cell, is_live in enumerate(flow.live) if not is_live],
    }
    key = next(key for key, cells in faults.items() if cells)
    raise Problem(key, number=given.grid.slots[faults[key][0]] + 1)

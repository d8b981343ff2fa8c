"""Boards of the nine tilings, with walls and holes."""

import pytest

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.pointing import Cursor
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.tilings.nine import TILINGS
from tests.support.boards import board, every_solution

SIZES = "5", "6x5w", "9x7+holes", "8w+walls+holes"
KINDS = [tiling + size for tiling in TILINGS for size in SIZES]


@pytest.mark.parametrize("kind", KINDS)
def test_a_board_has_one_solution_which_the_four_rules_reach(kind):
    for seed in range(5):
        start = board(f"{kind}-{seed}")
        deducer = Deducer(start)
        deducer.settle()
        assert deducer.finished
        assert Flow(Board(start.grid, deducer.solution())).solved
        assert not Flow(start).solved
        assert codes.Size.of(start.grid) == codes.parse(kind)
        assert codes.parse(codes.game_id(start).upper()) == start
        if len(start.tiles) < 50:
            assert every_solution(start) == {deducer.solution()}


@pytest.mark.parametrize("tiling", TILINGS)
def test_holes_are_symmetric_and_no_tile_hangs_by_one_side(tiling):
    for seed in range(6):
        grid = board(f"{tiling}11x9+holes-{seed}").grid
        gaps = [centre - sum(grid.bounds) / 2 for centre in grid.centres]
        same, *images = (
            {(round(gap.real * across, 3), round(gap.imag * down, 3)) for gap in gaps}
            for across, down in ((1, 1), (-1, 1), (-1, -1))
        )
        assert same in images
        assert all(len(set(around) - {NOWHERE}) > 1 for around in grid.neighbours)


@pytest.mark.parametrize("kind", KINDS)
def test_the_arrows_reach_every_tile_and_go_the_way_they_point(kind):
    grid = board(f"{kind}-a").grid
    reached = [grid.source]
    for cell in reached:
        for way in 1, -1, 1j, -1j:
            cursor = Cursor(cell)
            step = cursor.along(grid, int(way.imag)) if way.imag else cursor.across(grid, way)
            gap = grid.centres[step.cell] - grid.centres[cell]
            assert grid.wrap or step.cell == cell or (gap / way).real > 0
            reached += [step.cell] * (step.cell not in reached)
    assert len(reached) == len(grid.cells)


def test_down_keeps_to_its_column_on_hexagons():
    grid, cursor, cells = board("hex7-a").grid, Cursor(3), []
    for _ in range(7):
        cursor = cursor.along(grid, 1)
        cells.append(cursor.cell)
    assert cells == [9, 17, 23, 31, 37, 45, 45]


def test_options_come_in_any_order():
    assert board("HEX7W + holes+Walls-a") == board("hex7x7w+walls+holes-a")
    assert board("9x9b0.3-abc") == board("9x9-abc")
    assert codes.game_id(board("9+walls-a")).startswith("9x9:")

"""Each test stands on both sides of one of the core's limits."""

import pytest

from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.grid import DOWN, LEFT, RIGHT
from netpuzzle.core.hint.next_step import SMALL_BOARD, regions
from netpuzzle.core.moves import Change, fits, mark_bit, summed
from netpuzzle.core.solver.search import solve
from netpuzzle.core.warnings import Warnings
from tests.support.boards import board, grid_of


@pytest.mark.parametrize(
    ("code", "sealed"),
    [
        ("3x2:154154", [0, 1, 2, 3, 4, 5]),  # Each row is exactly half.
        ("3x2:954214", [4, 5]),  # The other four tiles are just over half.
    ],
)
def test_a_sealed_group_is_an_island_up_to_exactly_half_the_board(code, sealed):
    assert [cell for cell, flag in enumerate(Flow(board(code)).sealed) if flag] == sealed


def test_on_an_odd_board_four_tiles_of_nine_are_an_island_and_five_are_not():
    flow = Flow(board("3x3:15c9ca222"))
    assert sorted(map(len, flow.groups())) == [4, 5]
    assert not flow.loose
    assert [cell for cell, flag in enumerate(flow.sealed) if flag] == [3, 4, 6, 7]


@pytest.mark.parametrize(("tiles", "count"), [("111111", 6), ("911111", 7)])
def test_the_last_six_loose_ends_are_shown_and_seven_are_not(tiles, count):
    game = Game(board(f"3x2:{tiles}"))
    game.turn(5, 1)
    assert len(list(game.flow.loose_ends())) == count
    assert len(Warnings(game).leaks) == (6 if count == 6 else 0)


@pytest.mark.parametrize(("tiling", "half"), [("square", 2), ("hex", 3), ("tri", 1)])
def test_a_change_from_outside_may_turn_half_way_round_and_no_further(tiling, half):
    grid = grid_of(tiling, 5, 5, wrap=True)
    allowed = [by for by in range(-5, 6) if fits(Change(0, by), grid)]
    assert allowed == list(range(-half, half + 1))


def test_only_the_first_of_two_tiles_may_hold_the_mark_between_them():
    grid = board("3-a").grid
    links = (4, RIGHT), (5, LEFT), (8, DOWN)
    allowed = [fits(Change(c, flips_marks=mark_bit(side, True)), grid) for c, side in links]
    assert allowed == [True, False, False]


def test_turns_are_summed_clockwise_up_to_half_way_and_anticlockwise_beyond():
    grid = board("3-a").grid
    totals = [summed([Change(0, 1)] * count, grid) for count in (2, 3, 4)]
    assert totals == [[Change(0, 2)], [Change(0, -1)], []]


def test_undo_stops_at_the_start_and_redo_at_the_last_move():
    game = Game(board("3-a"))
    game.turn(0, 1)
    assert (bool(game.go_to(2)), game.done) == (False, 1)
    assert (bool(game.go_to(-1)), game.done) == (True, 0)


def test_a_hint_looks_near_the_focus_first_only_when_more_than_a_small_board_is_in_view():
    grid = grid_of("square", 12, 12, wrap=False)
    assert len(regions(grid, 0, range(SMALL_BOARD))) == 2
    assert len(regions(grid, 0, range(SMALL_BOARD + 1))) == 3


@pytest.mark.parametrize("count", [1, 8, 9, 64])
def test_turning_few_tiles_or_many_at_once_gives_the_flow_of_the_new_picture(count):
    start = board("8-a")
    flow, solution = Flow(start), solve(start)[0]
    flow.set_tiles({cell: solution[cell] for cell in range(count)})
    fresh = Flow(start._replace(tiles=solution[:count] + start.tiles[count:]))
    for part in "live", "live_count", "sealed", "loops", "loose", "met":
        assert getattr(flow, part) == getattr(fresh, part)

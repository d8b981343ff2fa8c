from random import Random

import pytest

from netpuzzle.codes import parse_game_id
from netpuzzle.core.assistant import assist
from netpuzzle.core.game import Game
from netpuzzle.core.grid import DOWN, NOWHERE, RIGHT
from netpuzzle.core.moves import Change, Kind
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from tests.support.boards import board

ROW = "4x3:1a38f7f71111"  # An end and a straight begin its top row, and a cross lies below the end.


def after_locking(game, cell, may_lock):
    game.set_locks([cell], True)
    return assist(game, game.grid.neighbours[cell], may_lock)


def fits(game, cell):
    for side, other in enumerate(game.grid.neighbours[cell]):
        has_pipe = game.flow.tiles[cell] >> side & 1
        if other == NOWHERE and has_pipe:
            return False
        theirs = game.flow.tiles[other] >> game.grid.facing[cell][side] & 1
        if other != NOWHERE and game.locks[other] and has_pipe != theirs:
            return False
    return True


def test_the_weaker_assistant_turns_the_neighbours_and_goes_no_further():
    game = Game(parse_game_id("4x3:1a3877771111"))
    game.set_mark((1, RIGHT), True)
    batch = assist(game, [1, 2], may_lock=False)
    assert (batch.changes, batch.dead_end) == ((Change(1, 1), Change(2, 2)), None)


def test_the_stronger_one_locks_and_goes_on_a_round_at_a_time():
    game = Game(parse_game_id("4x3:1a3817771111"))
    batch = after_locking(game, 0, may_lock=True)
    assert Change(1, 1, True) in batch.rounds[0]
    assert Change(2, 2, True) in batch.rounds[1]
    assert game.locked_cells() == [0]


def test_a_tile_goes_to_the_nearest_way_that_fits():
    game = Game(parse_game_id("3x3:111131111"))
    game.set_mark((4, DOWN), True)
    assert assist(game, [4], may_lock=True).changes == (Change(4, 1),)


@pytest.mark.parametrize("tiling", TILINGS)
def test_on_any_tiling_it_goes_the_shortest_way_to_the_nearest_turn_that_fits(tiling):
    start, turned = board(f"{'' if tiling == 'square' else tiling}6-near"), 0
    for cell in start.grid.cells:
        rotations = start.grid.polygons[cell].rotations[start.tiles[cell]]
        for side, other in enumerate(start.grid.neighbours[cell]):
            game = Game(start)
            if other == NOWHERE or not game.set_mark((cell, side), True):
                continue
            fitting = [
                min(steps, len(rotations) - steps)
                for steps, turn in enumerate(rotations)
                if turn >> side & 1 and not turn & start.grid.closed_sides[cell]
            ]
            for change in assist(game, [cell], may_lock=False).changes:
                assert abs(change.turns) == min(fitting)
                turned += 1
    assert turned > 20


def test_it_stops_where_nothing_fits():
    batch = after_locking(Game(parse_game_id(ROW)), 0, may_lock=True)
    assert batch.dead_end == 4  # The cross cannot keep off the border.
    assert batch.changes == (Change(1, 1, True),)


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("kind", ["7", "6w+walls"])
def test_from_right_locks_it_locks_only_right_tiles_and_leaves_none_that_clash(tiling, kind):
    game = Game(board(f"{tiling}{kind}-a"))
    solution, cells, assisted = solve(game.start)[0], game.grid.cells.copy(), 0
    Random(1).shuffle(cells)
    for cell in (cell for cell in cells if not game.locks[cell]):
        game.follow_hint(cell, solution[cell])
        batch = assist(game, game.grid.neighbours[cell], may_lock=True)
        assisted += len(game.extend(Kind.ASSISTED, batch.changes))
        assert batch.dead_end is None
        assert all(game.flow.tiles[each] == solution[each] for each in game.locked_cells())
        around = {other for each in game.locked_cells() for other in game.grid.neighbours[each]}
        assert all(fits(game, each) for each in around - {NOWHERE})
    assert game.solved
    assert assisted > len(cells) / 3

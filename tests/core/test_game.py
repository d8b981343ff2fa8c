from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.grid import DOWN, RIGHT, SQUARE, UP
from netpuzzle.core.solver.search import solve
from netpuzzle.storage.game_log import MoveEncoder, decode_moves
from tests.support.boards import KNOWN, SOLVABLE, WAYS, board, is_tree, joined, read


def test_clockwise_takes_up_to_right_and_right_to_down():
    assert SQUARE.turned(1 << UP, 1) == 1 << RIGHT
    assert SQUARE.turned(1 << RIGHT, 1) == 1 << DOWN


@pytest.mark.parametrize("name", SOLVABLE)
def test_every_solution_wins_and_the_scramble_does_not(name):
    assert not Flow(board(name)).solved
    for solution in KNOWN[name].solutions:
        assert Flow(board(solution)).solved


def test_the_picture_is_judged_not_the_presses():
    game = Game(board(KNOWN["edges-only"].solutions[0]))
    straight, cross = game.flow.tiles.index(5), game.flow.tiles.index(15)
    game.turn(cross, 1)
    assert game.solved
    game.turn(straight, 1)
    assert not game.solved
    game.turn(straight, 1)
    assert game.solved


def test_a_network_with_a_loop_is_no_win():
    assert not Flow(board("3x3:9dcbfe376")).solved


@pytest.mark.parametrize("name", ["matched-not-solved", "tatham-wrap-walls", "4w-a", "3w-b", "6-c"])
def test_flow_follows_every_turn(name):
    random, start = Random(name), board(name)
    game = Game(Board(start.grid, solve(start)[0]))
    for _ in range(400):
        if game.done > 8:
            game.go_to(random.randrange(4))
        game.turn(random.choice(start.grid.cells), random.choice([1, -1]))
        flow, (tiles, leads) = game.flow, read(codes.game_id(game.board))
        live = joined(tiles, leads)
        assert {cell for cell, on in enumerate(flow.live) if on} == live
        assert (flow.live_count, flow.solved) == (len(live), is_tree(tiles, leads))
        for cell, tile in enumerate(tiles):
            met = [b for b, other in leads[cell].items() if tile & b and tiles[other] & WAYS[b][2]]
            looped = [
                b
                for b in met
                if leads[cell][b] in joined(tiles, leads, cell, {cell, leads[cell][b]})
            ]
            group = joined(tiles, leads, cell)
            assert flow.loose.get(cell, 0) == tile - sum(met)
            assert flow.loops[cell] == sum(looped)
            assert flow.sealed[cell] == (
                2 * len(group) <= len(tiles) and not group & set(flow.loose)
            )


def test_undo_and_redo_pass_through_every_state():
    random, game = Random(1), Game(board("5-undo"))

    def state(game):
        flow, afresh = game.flow, Flow(game.board)
        for part in "live", "sealed", "loops", "loose", "live_count":
            assert getattr(flow, part) == getattr(afresh, part)
        return game.board, game.locked_cells(), game.turns

    states = {0: state(game)}
    for _ in range(300):
        cell = random.randrange(25)
        random.choice(
            [
                lambda cell: game.turn(cell, random.choice([1, -1])),
                lambda cell: game.set_locks([cell, cell // 2], random.random() < 0.4),
                lambda cell: game.follow_hint(cell, game.start.tiles[cell]),
                lambda cell: game.restart() if cell < 3 else game.go_to(game.done - 1),
            ]
        )(cell)
        states[game.done] = state(game)
    for done in random.choices(range(len(game.moves) + 1), k=100):
        game.go_to(done)
        assert state(game) == states[done] == state(Game(game.start, game.moves, done))


def test_a_locked_tile_refuses_to_turn():
    game = Game(board("5-a"))
    game.set_locks([3], True)
    assert not game.turn(3, 1)
    assert game.board == game.start


def test_a_drag_of_locks_is_one_step_of_undo():
    game = Game(board("5-a"))
    game.set_locks([0], True)
    game.set_locks([1, 2], True, same_drag=True)
    assert (game.locked_cells(), game.done) == ([0, 1, 2], 1)
    game.go_to(0)
    assert not game.locked_cells()


def test_rewinding_finds_the_lock_that_still_stands():
    game = Game(board("5-a"))
    game.set_locks([4], True)
    game.set_locks([4], False)
    game.turn(4, 1)
    game.set_locks([4], True)
    game.set_locks([7], True)
    assert game.before_locking([7, 4]) == 3


def test_locked_tiles_clash_with_each_other_and_the_border():
    game = Game(board("3x3:182111111"))
    game.set_locks([0], True)
    assert game.clashes() == []
    game.set_locks([1, 2], True)
    assert sorted(game.clashes()) == [(0, RIGHT), (2, UP)]


def test_distance_goes_round_a_wrapped_board_and_not_round_a_plain_one():
    plain, wrapped = board("7x5-a").grid, board("7x5w-a").grid
    assert [plain.distance(0, cell) for cell in (6, 28, 34, 17)] == [6, 4, 10, 5]
    assert [wrapped.distance(0, cell) for cell in (6, 28, 34, 17)] == [1, 1, 2, 5]


def test_the_fewest_turns_go_the_short_way_round():
    assert board("3x3:1115f3111").turns_to(board("3x3:824afc111").tiles) == 1 + 1 + 2 + 1 + 2


def state(game):
    return game.board, bytes(game.locks), game.marks()


def fiddle(game, random, count):
    for _ in range(count):
        cell = random.choice(game.grid.cells)
        side = random.choice(game.grid.polygons[cell].sides)
        match random.randrange(3):
            case 0:
                game.turn(cell, random.choice([1, -1]))
            case 1:
                game.set_locks([cell], not game.locks[cell])
            case 2:
                game.set_mark((cell, side), random.choice([True, False, None]))


@pytest.mark.parametrize("code", ["5-a", "octa5w-a", "tri5+walls-a"])
def test_checkpoints_nest_and_each_return_is_one_step_of_undo(code):
    game, random, states = Game(board(code)), Random(1), []
    for _ in range(3):
        fiddle(game, random, 30)
        states.append(state(game))
        game.set_checkpoint()
        game.set_checkpoint()
    fiddle(game, random, 30)
    guessed = state(game)
    game.return_to_checkpoint()
    assert (state(game), len(game.checkpoints)) == (states[2], 2)
    game.go_to(game.done - 1)
    assert (state(game), len(game.checkpoints)) == (guessed, 3)
    game.keep_guess()
    assert state(game) == guessed
    game.return_to_checkpoint()
    assert state(game) == states[1]
    game.restart()
    assert (state(game), game.checkpoints) == (state(Game(game.start)), ())
    text = MoveEncoder().encode(game.moves)
    assert list(decode_moves(text, game.grid)) == game.moves


def test_a_mark_belongs_to_both_tiles_and_a_border_takes_none():
    game = Game(board("3-a"))
    game.set_mark((4, 1), True)
    game.set_mark((1, 3), False)
    game.set_mark((0, 1), True)
    assert (game.marks(), game.mark((4, 1)), game.done) == ({(1, 3): False}, False, 2)


def test_the_source_can_move_and_a_restart_leaves_it_there():
    game = Game(board("7-a"))
    fiddle(game, Random(2), 200)
    game.flow.move_source(30)
    for _ in range(2):
        tiles, leads = read(codes.game_id(game.board))
        assert {c for c in game.grid.cells if game.flow.live[c]} == joined(tiles, leads, 30)
        game.restart()

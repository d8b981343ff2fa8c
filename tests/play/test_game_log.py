from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.core import commands
from netpuzzle.core.moves import Change
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from netpuzzle.play.session.opening import from_board, from_save
from netpuzzle.problem import Problem
from netpuzzle.storage.earlier.tables import OldGame, OldRow, facts_of
from netpuzzle.storage.game_log import Note, read_log
from tests.support.boards import board

ONE_OF_EACH = [
    commands.Turn(3, -1),
    commands.SetLocks((1, 2), True),
    commands.SetLocks((7,), True, same_drag=True),
    commands.Turn(7, 1, despite_lock=True),
    commands.SetCheckpoint(),
    commands.SetMark((6, 0), False),
    commands.SetMark((6, 0), None),
    commands.SetMark((8, 0), True, by_hint=True),
    commands.Withdraw((1,), ((8, 0),)),
    commands.ReturnToCheckpoint(),
    commands.Undo(),
    commands.KeepGuess(),
    commands.Undo(),
    commands.Redo(),
    commands.FollowHint(0, solve(board("5-a"))[0][0]),
    commands.MoveSource(4),
    commands.Turn(9, 1),
    commands.LockBehind(9),
    commands.Assist((Change(10, -1, True), Change(11, 2))),
    commands.Jumble((Change(12, 1), Change(13, -1))),
    commands.BeginSolution(),
    commands.SolutionStep((Change(14, 1, True), Change(15, flips_marks=256))),
    commands.GoBack(1),
    commands.Restart(),
]


def win(active, locking=False):
    game = active.game
    for cell, goal in enumerate(solve(game.start)[0]):
        while game.flow.tiles[cell] != goal:
            active.add_time(1.234)
            active.play(commands.Turn(cell, 1))
        if locking:
            active.play(commands.SetLocks((cell,), True))


def replay_of(store, active):
    replay = store.games.replay_of(active.result.record)
    return read_log(codes.parse_game_id(replay.start), replay.log)


def test_every_kind_of_command_is_tried_here():
    assert {type(each) for each in ONE_OF_EACH} == set(commands.Command.by_letter.values())


def test_the_log_keeps_every_command_with_its_time_through_restarts_of_the_program(launch):
    store = launch()
    active = from_board(store, codes.parse("5-a"), carry_on)
    for command in ONE_OF_EACH:
        before = active.log
        active.add_time(1.5)
        active.play(command)
        assert active.log.startswith(before)
        active = from_save(store := launch(), store.games.latest())
    active.count_hint()
    win(active)
    log = replay_of(launch(), active)
    expected = [(1500 * number, each) for number, each in enumerate(ONE_OF_EACH, 1)]
    assert list(log.entries[: len(expected) + 1]) == [*expected, (expected[-1][0], Note.HINT)]
    assert log.last_position().moves == active.game.moves
    assert log.entries[-1].milliseconds == active.result.record.milliseconds


def test_a_command_that_does_nothing_is_not_logged(launch):
    active = from_board(launch(), codes.parse("5-a"), carry_on)
    for command in commands.Undo(), commands.SetLocks((0,), True), commands.Turn(0, 1):
        active.play(command)
    assert active.log == "0 0\n0l[0],true "


def test_a_game_of_an_earlier_release_is_logged_from_there_on(launch):
    store = launch()
    old = OldGame(codes.game_id(board("5-a")), 25, "t1+1 t2+1 t3+1", done=2, milliseconds=9000)
    store.database.put(*facts_of([OldRow("games", 1, old)]))
    active = from_save(store, store.games.latest())
    active.play(commands.Redo())
    win(active)
    log = replay_of(store, active)
    assert (log.began, log.first_position().done, log.last_position().solved) == (9000, 2, True)


def test_a_seven_by_seven_with_every_tile_locked_takes_under_two_kilobytes(launch):
    active = from_board(launch(), codes.parse("7-a"), carry_on)
    win(active, locking=True)
    assert 1000 < len(active.log) < 2000


@given(st.text("0123456789tlmwhzyrbcxksnajopHU[],-nulltrue \n", max_size=30))
def test_a_damaged_log_is_refused_with_a_sentence(tail):
    with suppress(Problem):
        log = read_log(board("5-a"), f"0 0\n{tail}")
        assert len(log.entries) == len(tail.split())
        log.last_position()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "0 0\n5t25,1",
        "0 0\n5t",
        "0 0\n5Q",
        "0 0 t99+1\n",
        "0 0\n5j[[1,3]]",
        "0 0\n5j[[-1,1]]",
        "0 0\n5a[[1,1]]",
    ],
)
def test_these_logs_make_no_sense(text):
    with pytest.raises(Problem, match=r"log\.damaged"):
        read_log(board("5-a"), text).last_position()

"""Show the solution."""

from datetime import date

import pytest

from netpuzzle.codes import SeedCode, parse_size
from netpuzzle.core.solver.search import solve
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.play.session.solution_show import STEP_SECONDS
from netpuzzle.storage.game_log import read_log

STILL = {"animation": "off"}


def show(rig):
    rig.keys("escape")
    rig.press("solution", "show")


def state(game):
    return game.board, game.locked_cells(), game.marks(), game.turns


def steps_in(rig, seconds):
    def count():
        return len(rig.game.last_move.changes)

    before = count()
    for _ in range(round(seconds / 0.25)):
        rig.wait(0.25, gap=0.25)
        rig.finish_work()
    return count() - before


@pytest.mark.parametrize("code", ["5-a", "hex5w-a", "octa5-a", "four-solutions", "7w+expert-a"])
def test_it_steps_past_wrong_locks_and_marks_to_the_end_and_one_undo_gives_the_game_back(
    play, code
):
    rig = play(code, **STILL)
    rig.click(1)
    rig.controller.aids.set_locks(range(4), True)
    for cell in range(5, 9):
        rig.controller.toggle_mark((cell, 0), True)
    before = state(rig.game)
    show(rig)
    for _ in range(200):
        if not rig.game.solved:
            assert rig.games.hinter.open_hint.page(rig.shell.words).title in rig.texts()
            rig.keys("right")
    assert rig.game.solved
    assert "sets no record" in rig.texts()
    log = read_log(rig.game.start, rig.games.active.log)
    replayed = log.first_position()
    list(log.played(replayed))
    assert replayed.moves == rig.game.moves
    rig.keys("z")
    assert (state(rig.game), rig.games.active.result) == (before, None)


def test_it_plays_itself_at_a_speed_that_can_be_changed_and_paused(play):
    rig = play("9-a", **STILL)
    show(rig)
    assert steps_in(rig, 1.5 * STEP_SECONDS) == 1
    rig.keys("up", "up")
    assert "×4" in rig.texts()
    assert steps_in(rig, 1.5 * STEP_SECONDS) >= 4
    for key in (
        "space",
        "escape",
        "p",
    ):  # It also waits under the menu, and while the game is paused.
        rig.keys(key)
        assert steps_in(rig, STEP_SECONDS) == 0
        rig.keys(key)
        assert steps_in(rig, STEP_SECONDS / 2) >= 1


@pytest.mark.parametrize("key", ["space", "right", "end"])
def test_the_game_is_still_there_after_a_restart_of_the_program(start, play, key):
    rig = play("5-a", **STILL)
    rig.click(7)
    before = state(rig.game)
    show(rig)
    rig.keys(key)
    shown = state(rig.game)
    rig.close()
    rig = start(**STILL)
    rig.shell.play()
    rig.app.draw()
    assert state(rig.game) == shown
    assert steps_in(rig, 2 * STEP_SECONDS) == 0
    if key != "end":
        rig.keys("space")
        assert steps_in(rig, 1.5 * STEP_SECONDS) == 1
    rig.press("my_game")
    assert state(rig.game) == before
    rig.win()
    assert rig.games.store.records.latest(-1) == []


def test_a_game_left_under_its_solution_waits_in_the_menu(play):
    rig = play("5-a", **STILL)
    rig.click(7)
    show(rig)
    rig.keys("end", "n")
    assert "5x5-a" in [saved.code for saved in rig.saved()]


@pytest.mark.parametrize("looks", [False, True])
def test_the_board_earns_no_record_or_daily_tick_even_in_a_later_game(play, looks):
    code = str(SeedCode.daily(parse_size("5"), date.today()))
    rig = play(code, **STILL)
    rig.keys("escape")
    rig.press("solution", "show" if looks else "keep_trying")
    rig.keys("z")
    rig.close()
    rig = play(code, **STILL)
    rig.win()
    assert len(rig.games.store.records.latest(-1)) == (0 if looks else 1)
    assert DailyHistory.of(rig.games.store).counts(date.today()) != looks
    assert ("sets no record" in rig.texts()) == looks
    rig.keys("z")
    assert rig.game.solved  # A win by hand stands.


def test_a_move_of_the_player_s_own_takes_over(play):
    rig = play("7-a", **STILL)
    show(rig)
    steps_in(rig, 1.5 * STEP_SECONDS)
    rig.click(24)
    assert steps_in(rig, 2 * STEP_SECONDS) == 0
    assert "show_pause" not in rig.app.screen.controls.all


def test_a_board_with_no_solution_says_so_and_is_left_alone(play):
    rig = play("no-solution", **STILL)
    show(rig)
    assert not solve(rig.game.start)
    assert (rig.game.moves, "no solution" in rig.texts()) == ([], True)


def test_it_is_not_offered_without_hints(play):
    rig = play("5-a", hints=False)
    rig.keys("escape")
    assert not rig.app.screen.controls.all["solution"].callback

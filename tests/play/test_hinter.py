"""Hint and Check as a player meets them, without a window."""

import threading

import pytest

from netpuzzle import codes
from netpuzzle.core.commands import Jumble, MoveSource, Restart, SetLocks, Turn
from netpuzzle.core.hint.repair import Repair
from netpuzzle.core.moves import Change
from netpuzzle.core.solver.search import solve
from netpuzzle.play.learn.course import Exercise, lessons
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.words.catalogue import words_in
from netpuzzle.words.pages import Page

TRAP = "7x7:95ddc9429e223c963541ea889c8a3ebea3e82b6bde3574222"
TWO_SLIPS = (
    "7x7:35ddc9429e223c963541ea889c8a377ea3e81d6bde3574224"  # The corners 0 and 48 are wrong.
)


@pytest.fixture
def opened(launch, monkeypatch):
    monkeypatch.setattr("netpuzzle.play.session.jobs.PATIENCE", 60)

    def opened(code):
        games = GameSwitcher(launch(), has_room=True)
        games.open(codes.parse(code))
        return games

    return opened


def press_hint(games):
    games.hinter.hint(lambda: (0, None), words_in("en"))
    return games.hinter.open_hint


def put_right(games, cell):
    game = games.active.game
    turn = solve(game.board)[0][cell]
    while game.flow.tiles[cell] != turn:
        games.active.play(Turn(cell, 1))


def test_the_locks_that_hints_leave_never_make_the_player_a_locker(opened):
    games = opened("7x7-a")
    game = games.active.game
    solution = solve(game.board)[0]
    while not game.solved:
        shown = press_hint(games)
        assert isinstance(shown.hint, Repair)
        assert game.flow.tiles[shown.cell] != solution[shown.cell]
        press_hint(games)


@pytest.mark.parametrize(("locks", "is_repair"), [(4, True), (5, False)])
def test_a_player_who_locks_gets_hints_and_a_check_that_build_on_locks(opened, locks, is_repair):
    games = opened(TRAP)
    games.active.play(SetLocks(tuple(range(locks)), True))
    assert isinstance(press_hint(games).hint, Repair) == is_repair
    games.hinter.check()
    assert bool(games.hinter.shaded) == is_repair
    assert is_repair or games.notices.note.key == "check.fine"


@pytest.mark.parametrize("command", [Turn(48, 1), MoveSource(24)])
def test_an_open_hint_outlives_neither_a_move_elsewhere_nor_a_move_of_the_source(opened, command):
    games = opened(TRAP)
    assert press_hint(games)
    games.active.play(command)
    assert not games.hinter.open_hint


def test_a_hint_stays_while_its_own_tile_is_on_the_way(opened):
    games = opened(TWO_SLIPS)
    assert press_hint(games).cell == 0
    games.active.play(Turn(0, -1))
    assert games.hinter.open_hint
    put_right(games, 0)
    assert not games.hinter.open_hint


@pytest.mark.parametrize("command", [None, Turn(48, 1), MoveSource(24)])
def test_a_move_cancels_the_hint_that_is_still_being_worked_out(opened, monkeypatch, command):
    games, may_answer = opened(TRAP), threading.Event()
    monkeypatch.setattr("netpuzzle.play.session.jobs.PATIENCE", 0)
    monkeypatch.setattr(
        "netpuzzle.words.pages.hint_pages",
        lambda *_, **__: [Page("", "", may_answer.wait(60))],
    )
    assert not press_hint(games)
    if command:
        games.active.play(command)
    may_answer.set()
    games.jobs.finish()
    assert bool(games.hinter.open_hint) == bool(games.active.hints) == (command is None)


def test_check_shades_more_than_the_wrong_tiles_and_is_counted(opened):
    games = opened(TRAP)
    games.hinter.check()
    game = games.active.game
    wrong = {
        cell for cell, turn in enumerate(solve(game.board)[0]) if game.flow.tiles[cell] != turn
    }
    assert wrong < set(games.hinter.shaded)
    assert len(games.hinter.shaded) < 25
    assert games.active.checks == 1
    assert f"{len(wrong)} of the shaded tiles are wrong" in games.words.say(
        games.hinter.about_the_shading
    )
    games.hinter.check()
    assert set(games.hinter.shaded) == wrong
    put_right(games, min(wrong))
    assert games.words.say(games.hinter.about_the_shading).startswith(
        f"{len(wrong) - 1} wrong tile"
    )


def test_a_patch_goes_once_it_is_mended_and_the_rest_once_the_player_turns_away(opened):
    games = opened(TWO_SLIPS)
    games.hinter.check()
    both = games.hinter.shaded
    games.active.play(Turn(0, -1))
    assert games.hinter.shaded == both
    put_right(games, 0)
    assert 0 not in games.hinter.shaded
    assert 48 in games.hinter.shaded
    games.active.play(Turn(6, 1))
    assert not games.hinter.shaded


@pytest.mark.parametrize("act", [press_hint, lambda games: games.hinter.dismiss()])
def test_shading_gives_way_to_a_hint_or_to_escape(opened, act):
    games = opened(TRAP)
    games.hinter.check()
    act(games)
    assert not games.hinter.shaded


def test_check_calls_no_tile_a_mistake_that_the_player_has_yet_to_turn(opened):
    games = opened("7x7-a")
    tiles, solution = games.active.game.board.tiles, solve(games.active.game.board)[0]
    wrong = [cell for cell, turn in enumerate(solution) if tiles[cell] != turn]
    for cell in wrong[:-6]:
        put_right(games, cell)
    games.hinter.check()
    said = games.words.say(games.hinter.about_the_shading)
    assert said.startswith("All that you have turned is correct, and 6 shaded tiles")
    games.active.play(Turn(max(set(games.hinter.shaded) - set(wrong), key=lambda c: -tiles[c]), 1))
    assert "is correct" not in games.words.say(games.hinter.about_the_shading)


def test_early_in_a_game_check_judges_only_what_the_player_has_turned(opened):
    games = opened("7x7-a")
    games.hinter.check()
    assert games.notices.note.key == "check.not_begun"
    put_right(games, 0)
    games.hinter.check()
    assert (games.notices.note.key, games.hinter.shaded) == ("check.so_far", [])
    games.active.play(Turn(0, -1))
    if games.active.game.board == games.active.game.start:
        games.active.play(Turn(0, -1))
    games.hinter.check()
    assert 0 in games.hinter.shaded
    assert len(games.hinter.shaded) == 9


def test_even_a_stray_lock_is_pointed_out_if_it_is_wrong(opened):
    games = opened(TWO_SLIPS)
    games.active.play(SetLocks((48,), True))
    games.hinter.check()
    assert (games.hinter.wrong_locks, games.hinter.shaded) == ([48], [])
    assert press_hint(games).page(words_in("en")).title == "A wrong lock"


def test_a_lesson_goes_step_by_step_unless_the_pupil_turns_without_locking(opened):
    games = opened(TRAP)
    games.open_exercise(next(e for e in map(first_exercise, lessons()) if e.position.locks))
    shown = press_hint(games)
    assert not isinstance(shown.hint, Repair)
    games.hinter.dismiss()
    games.active.play(Turn(shown.cell, 1))
    games.active.play(Turn(shown.cell, -1))
    assert isinstance(press_hint(games).hint, Repair)


def first_exercise(lesson):
    return Exercise(lesson, 0)


def test_check_counts_a_wrong_tile_that_went_right_round_until_a_restart(opened):
    games = opened("7x7-malina")
    for _ in range(4):
        games.active.play(Turn(31, 1))
    for _ in range(2):
        games.hinter.check()
    assert games.hinter.shaded == [31]
    games.active.play(Turn(0, 1))
    games.active.play(Restart())
    games.hinter.check()
    assert "nothing to check yet" in words_in("en").say(games.notices.note)


def test_a_hint_after_a_check_is_about_what_the_check_found(opened):
    games = opened("7x7-malina")
    games.active.play(Turn(32, 2))
    unasked = press_hint(games).cell
    games.hinter.dismiss()
    games.hinter.check()
    assert press_hint(games).cell == 32 != unasked


def test_check_blames_the_player_for_nothing_that_a_jumble_turned(opened):
    games = opened("7x7-malina")
    games.active.play(Jumble((Change(31, 1), Change(32, 2))))
    games.hinter.check()
    assert "nothing to check yet" in words_in("en").say(games.notices.note)

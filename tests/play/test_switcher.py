"""Play without a window, as the phone's server will."""

import time
from datetime import date

import pytest

from netpuzzle import codes
from netpuzzle.core.commands import (
    SetLocks,
    Turn,
    Undo,
)
from netpuzzle.core.solver.search import solve
from netpuzzle.play.session.next_board import NextBoard
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem
from tests.support.boards import board, code_of
from tests.support.programs import eventually
from tests.support.saves import writes_failing


@pytest.fixture
def switcher(launch, monkeypatch):
    monkeypatch.setattr("netpuzzle.play.session.jobs.PATIENCE", 60)

    def switcher(code=None):
        games = GameSwitcher(launch(), has_room=True)
        games.open(codes.parse(code_of(code))) if code else games.resume_last()
        return games

    return switcher


def win(games, code, seconds):
    games.open(codes.parse(code))
    for _ in range(seconds):
        games.active.add_time(1)
    game = games.active.game
    for cell, turn in enumerate(solve(game.board)[0]):
        while game.flow.tiles[cell] != turn:
            games.active.play(Turn(cell, 1))
    return games.active.result


def test_every_part_of_a_game_is_resumed_as_itself(switcher):
    games = switcher(f"5x5-daily-{date.today()}")
    games.active.play(Turn(7, -1))
    games.active.play(SetLocks((2, 3), True))
    for step in [games.active.count_hint] * 3 + [games.active.count_check] * 4:
        step()
    games.active.play(Turn(8, 1))
    games.active.play(Undo())
    games.active.add_time(1.5)
    games.close()
    again = switcher().active
    assert (again.hints, again.checks, again.seconds) == (3, 4, 1.5)
    assert (again.puzzle, again.game.moves) == (games.active.puzzle, games.active.game.moves)
    assert again.position() == games.active.position()


def test_a_link_brings_its_locks_clock_and_help(switcher):
    games = switcher()
    games.open(link := codes.Position(board("5-a"), codes.parse("5-a"), (1, 9), 72, 0, False, 3, 4))
    assert games.active.position() == link


def test_the_game_played_last_resumes_whenever_the_others_reached_the_disk(switcher):
    games = switcher("5-first")
    with writes_failing():
        games.active.play(Turn(0, 1))
        games.open(codes.parse("5-second"))
        games.store.flush()
    games.active.play(Turn(0, 1))
    games.close()
    again = switcher()
    assert again.active.label == "5x5-second"
    assert [saved.label for saved in again.other_games(9)] == ["5x5-first"]


def test_a_win_is_told_where_it_stands(switcher):
    games = switcher()
    results = [win(games, *each) for each in [("5-a", 50), ("5-b", 60), ("5-c", 40), ("5-a", 9)]]
    results.append(win(games, "5x5:349c8a8a2a37fd6956bc21562", 1))
    assert [(result.ranking, result.best_before) for result in results] == [
        ("best", None),
        ("ranked", 50),
        ("best", 50),
        ("repeat", 40),
        ("head_start", 40),
    ]


def test_a_warning_about_the_disk_goes_when_it_recovers_and_comes_back_when_it_fails(switcher):
    games = switcher("5-a")
    for _ in range(2):
        with writes_failing():
            games.active.play(Turn(0, 1))
            games.store.flush()
            assert games.notices.update()
            assert games.notices.alert.key == "store.cannot_save"
        games.store.flush()
        assert games.notices.update()
        assert not games.notices.alert


def test_a_damaged_save_leaves_the_open_game(switcher):
    games = switcher("5-a")
    with pytest.raises(Problem, match="damaged_game"):
        games.resume(games.active.saved._replace(point="lostx9"))
    assert games.active.label == "5x5-a"


def test_the_next_board_is_made_once_ahead_of_new_and_only_for_the_kind_in_play(
    launch, monkeypatch
):
    games, made, build = GameSwitcher(launch(), has_room=True), [], codes.build

    def spy(spec, heartbeat):
        made.append(build(spec, heartbeat))
        return made[-1]

    def think():
        for moment in range(5):
            games.tick(moment, in_window=True)

    games.open(codes.parse("hex6-a"))
    games.jobs.finish()
    monkeypatch.setattr(codes, "build", spy)
    think()
    eventually(lambda: made)
    think()
    games.new()
    games.jobs.finish()
    assert [games.active.puzzle] == made
    think()
    games.choose_difficulty("easy")
    games.jobs.finish()
    assert games.active.label.startswith("5x5-")


def test_the_next_board_waits_while_it_is_held_unless_the_player_waits_for_it(monkeypatch):
    next_board, beats, size = NextBoard(), [], codes.Size(5, 5)

    def build(_, heartbeat):
        beats.append("begun")
        heartbeat()
        beats.append("went on")
        return "a board"

    monkeypatch.setattr(codes, "build", build)
    with next_board.held():
        next_board.prepare(size)
        eventually(lambda: beats)
        time.sleep(0.05)
        assert beats == ["begun"]
        assert next_board.take(size, lambda: None) == "a board"

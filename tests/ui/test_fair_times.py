"""A board can be seen exactly while its clock runs, and a time counts unless a sign says why."""

import pygame
import pytest

from netpuzzle import codes
from netpuzzle.ui.shell.shell import Destination
from tests.support.saves import add_win, won
from tests.ui.test_win import win_in


def picture(rig):
    rig.app.draw()
    return pygame.image.tobytes(
        rig.app.window.surface.subsurface(rig.controller.camera.view), "RGB"
    )


def test_in_another_window_one_board_looks_like_any_other_and_the_clock_stands(play):
    rig, covered = play("5-a"), []
    for code in "5-a", "5-b":
        rig.shell.open_board(code)
        rig.send(pygame.WINDOWFOCUSLOST)
        seconds = rig.games.active.seconds
        rig.wait(30)
        covered.append(picture(rig))
        assert (rig.games.active.seconds, "Paused" in rig.texts()) == (seconds, True)
        rig.send(pygame.WINDOWFOCUSGAINED)
        assert picture(rig) != covered[-1]
    assert covered[0] == covered[1]


def test_the_click_that_brings_the_window_back_turns_nothing(play):
    rig = play("5-a")
    rig.send(pygame.WINDOWFOCUSLOST)
    rig.send(pygame.WINDOWFOCUSGAINED)
    rig.click(12)
    assert not rig.game.moves
    rig.wait(0.5)
    rig.click(12)
    assert rig.game.turns == 1


def test_a_board_that_a_phone_is_playing_stays_in_sight_and_its_clock_runs(play, monkeypatch):
    rig = play("5-a")
    monkeypatch.setattr(type(rig.app.sharing), "is_watched", True)
    rig.send(pygame.WINDOWFOCUSLOST)
    rig.wait(5)
    assert ("Paused" in rig.texts(), rig.games.active.seconds >= 5) == (False, True)


def test_a_solved_board_stays_in_sight(play):
    rig = play("5-a")
    rig.win()
    rig.send(pygame.WINDOWFOCUSLOST)
    assert "Paused" not in rig.texts()


@pytest.mark.parametrize("way_back", ["a launch", "its code", "its code after another board"])
def test_a_named_board_that_was_only_looked_at_keeps_its_clock_and_its_record(play, way_back):
    rig = play("5-a")
    rig.wait(4)
    if way_back == "its code after another board":
        rig.keys("n")
    rig.close()
    rig = play() if way_back == "a launch" else play("5-a")
    assert "No best time" not in rig.texts()
    rig.win()
    result = rig.games.active.result
    assert (result.record.code, result.ranking) == ("5x5-a", "best")
    assert result.record.milliseconds >= 4000
    rig.press("review")
    assert "5×5 in 0:04" in rig.texts()
    assert "begins at" not in rig.texts()


def test_a_random_board_that_was_only_looked_at_gives_way_to_another_of_its_kind(play):
    rig = play("hex5-a")
    rig.keys("n")
    rig.wait(4)
    seen = rig.games.active.puzzle.code
    rig.close()
    active = play().games.active
    assert (active.puzzle.code != seen, active.size, active.seconds < 4) == (True, seen.size, True)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_game_that_can_set_no_record_says_so_and_why_from_then_on(play, language):
    rig = play("5-a", language=language, size=(480, 480))

    def signs():
        bars = "helped", "repeat", "seen"
        lines = dict(rig.lines())
        return [bar for bar in bars if lines.get(rig.shell.words(f"unranked.{bar}"))]

    rig.click(12)
    assert signs() == []
    rig.games.open(codes.parse("5-a"))
    rig.click(12)
    assert signs() == ["seen"]
    rig.win()
    rig.shell.open_board("5-a")
    assert signs() == ["repeat"]
    rig.shell.open_board("5-b")
    rig.keys("h", "h")
    assert signs() == ["helped"]


def test_deleting_a_slow_game_improves_no_average(start):
    rig = start()
    records = rig.games.store.records
    for seconds in 10, 11, 50, 60, 12, 13, 14:
        add_win(rig.games.store, won(seconds=seconds))
    rig.shell.show(Destination.RECORDS)
    assert "best 0:24.3" in rig.texts()
    for slow in (each for each in records.latest(-1) if each.milliseconds >= 50_000):
        records.set_deleted(slow, True)
        rig.app.screen.reload()
        assert "best 0:1" not in rig.texts()


def test_games_with_the_assistant_have_bests_and_averages_of_their_own(play):
    rig = play("5-a")
    win_in(rig, "5-a", 10)
    for seed, seconds in zip("bcdef", (50, 40, 60, 45, 30), strict=True):
        rig.shell.open_board(f"5-{seed}")
        rig.games.active.note_assisted()
        rig.games.active.seconds = seconds
        rig.win()
    assert "Best with the assistant" in rig.texts()
    assert "Your best was 0:40.0." in rig.texts()
    rig.shell.show(Destination.RECORDS)
    assert "0 : 3 0 . 0 best" in rig.texts()
    assert "0 : 4 5 . 0 average of 5" in rig.texts()
    rig.click_on("way.by_hand")
    assert "0 : 1 0 . 0 best" in rig.texts()

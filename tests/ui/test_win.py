from datetime import date

import pygame
import pytest

from netpuzzle import codes
from netpuzzle.core.solver.search import solve
from tests.support.boards import board


def win_in(rig, code, seconds, keys=""):
    rig.shell.open_board(code)
    rig.finish_work()
    rig.keys(*keys)
    rig.games.active.seconds = seconds
    for cell, goal in enumerate(solve(rig.game.board)[0]):
        way = rig.game.grid.polygons[cell].shortest_way(rig.game.flow.tiles[cell], goal)
        if way:
            rig.controller.turn(cell, way)
    return rig.texts()


def test_the_card_leads_with_what_went_well(play):
    rig = play("5-a")
    assert win_in(rig, "5-a", 72.46).startswith("Solved 1:12.4 First win No wasted turn")
    text = win_in(rig, "5-b", 60.5)
    assert text.startswith("Solved 1:00.5 Best time")
    assert "1:12.4 Previous best" in text
    assert "Best time" not in win_in(rig, "5-c", 61)
    assert win_in(rig, "7-a", 90).startswith("Solved 1:30.0 First board of this kind")


def test_a_faultless_game_with_the_left_button_is_called_so_everywhere(play):
    rig = play("7-a")
    rig.win()
    assert rig.game.turns > rig.games.active.result.record.fewest
    assert f"{rig.game.turns}, none wasted" in rig.texts()
    assert "No wasted turn" in rig.texts()


def test_after_a_jumble_there_is_no_praise_for_the_turns(play):
    rig = play("7-a")
    rig.shell.action("jumble").callback()
    rig.win()
    assert "wasted" not in rig.texts()


def test_only_a_player_who_would_have_set_a_record_is_told_why_not(play):
    rig, reason = play("5-a"), "A best time needs"
    assert reason not in win_in(rig, "5-a", 50, keys="hh")
    win_in(rig, "5-b", 40)
    assert reason not in win_in(rig, "5-c", 45, keys="hh")
    assert reason in win_in(rig, "5-d", 30, keys="hh")


@pytest.mark.parametrize("folded", [False, True])
def test_enter_leads_through_the_days_boards(play, folded):
    rig = play(f"7-daily-{date.today()}", folded=folded)
    for size in "5x5", "9x9":
        rig.win()
        assert f"Next daily: {size[0]}×" in rig.texts()
        rig.keys("return")
        assert rig.shell.window_title() == f"Net · {size}-daily-{date.today()}"
    rig.win()
    assert "challenge" in rig.texts()


def test_enter_after_any_other_win_opens_another_board_of_its_kind(play):
    rig = play("hex5w-a")
    rig.win()
    rig.keys("return")
    assert rig.shell.window_title().startswith("Net · hex5x5w-")
    assert not rig.game.solved


def test_restart_opens_a_won_board_afresh_and_the_win_stays_recorded(play):
    rig = play("5-a")
    rig.win()
    rig.press("menu", "restart")
    assert (rig.shell.window_title(), rig.game.moves) == ("Net · 5x5-a", [])
    assert rig.games.store.records.has_solved(rig.games.active.fingerprint)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("seconds", "beats"), [(72.3, True), (72.5, False)])
def test_a_shared_result_opens_its_board_with_the_time_to_beat(play, language, seconds, beats):
    rig = play("5-a", language=language)
    win_in(rig, "5-ёлка", 72.46)
    rig.press("share")
    line = pygame.scrap.get_text()
    rig.shell.change("language", "en")
    assert "A friend who pastes it into Net gets this board" in rig.texts()
    rig.shell.open_board(f"Look: {line}")
    rig.finish_work()
    assert (rig.shell.window_title(), rig.game.moves) == ("Net · 5x5-ёлка", [])
    assert "To beat: 1:12.4" in rig.texts()
    assert ("Faster than your friend" in win_in(rig, line, seconds)) == beats


def test_a_copied_position_sets_no_best_time(play):
    rig = play("7-a")
    win_in(rig, "7-b", 90)
    rig.shell.open_board("7-a")
    solution = solve(rig.game.start)[0]
    for cell in [cell for cell in range(49) if rig.game.flow.tiles[cell] != solution[cell]][17:]:
        rig.controller.turn(
            cell,
            rig.game.grid.polygons[cell].shortest_way(rig.game.flow.tiles[cell], solution[cell]),
        )
    rig.keys("ctrl+shift+c")
    assert "You had seen this board before" in win_in(rig, pygame.scrap.get_text(), 3)
    assert rig.games.store.records.best("7x7") == 90


@pytest.mark.parametrize("grade", ["+tricky", "+expert", ""])
def test_an_imported_board_has_the_records_and_the_new_of_its_grade(play, grade):
    rig = play(codes.game_id(board(f"7x7{grade}-a")))
    rig.win()
    assert rig.games.store.records.sizes() == [f"7x7{grade}"]
    rig.keys("n")
    assert rig.shell.window_title().startswith(f"Net · 7x7{grade}-")


@pytest.mark.parametrize("folded", [False, True])
@pytest.mark.parametrize("code", ["5-a", f"5-daily-{date.today()}"])
def test_review_opens_from_the_win_and_leads_back_to_it(play, code, folded):
    rig = play(code, folded=folded)
    assert "review" not in rig.app.screen.controls.all
    rig.win()
    win = rig.texts()
    rig.press("review")
    assert "A clean game" in rig.texts()
    rig.keys("escape")
    assert rig.texts() == win


def test_a_board_that_came_solved_has_nothing_to_review(play):
    start = board("5-a")
    rig = play(codes.game_id(start._replace(tiles=solve(start)[0])))
    assert rig.texts().startswith("Solved")
    assert "review" not in rig.app.screen.controls.all


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(480, 480), (640, 480), (480, 800)])
def test_every_button_of_a_win_can_be_read(play, language, size):
    rig = play("5-a", size=size, language=language)
    rig.win()
    assert [text for text, fits in rig.lines() if not fits] == []


def test_undo_on_the_next_board_brings_a_win_back_with_its_praise_and_review(play):
    rig = play("5-a")
    text = win_in(rig, "5-a", 50)
    rig.keys("return", "z")
    assert rig.texts() == text
    assert "Review" in text

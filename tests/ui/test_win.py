from datetime import date

import pygame
import pytest

from netpuzzle import codes
from netpuzzle.core.solver.search import solve
from tests.support.boards import board
from tests.support.pixels import count_of
from tests.support.rig import LARGE_TEXT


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


def test_a_win_says_in_one_sentence_how_it_went(play):
    rig = play("5-a")
    for number, (seconds, said) in enumerate(
        [
            (72.46, "Your first win 1:12.4 No turn wasted."),
            (60.5, "Your best 5×5 1:00.5 Your best was 1:12.4. No turn wasted."),
            (100, "Solved 1:40.0 Your best is 1:00.5. No turn wasted."),
            (62, "Solved 1:02.0 10 s faster than usual."),
            (200, "Solved 3:20.0 2 min 13 s slower than usual."),
            (74, "Solved 1:14.0 About your usual time."),
        ]
    ):
        assert said in win_in(rig, f"5-{number}", seconds)
    assert "This game and the 5 before it" in rig.texts()
    assert "First win on 7×7 1:30.0 Help: 1 hint." in win_in(rig, "7-a", 90, keys="h")
    assert "First win on such a board" in win_in(rig, "hex7-a", 90)
    rig.shell.open_board("5-z")
    assert "usually 1:13" in rig.texts()
    assert "1:01.6 11 s faster than usual." in win_in(rig, "5-y", 61.6)
    assert "Your best 7×7 1:35.0 No turn wasted." in win_in(rig, "7-b", 95.05)
    assert "1:35.0 A hair quicker than your old best." in win_in(rig, "7-c", 95.01)


def test_the_chart_has_a_bar_for_each_of_the_last_games_as_high_as_it_was_long(play):
    rig = play("5-a", (1016, 688))
    for number, seconds in enumerate([40, 20, 80]):
        win_in(rig, f"5-{number}", seconds)
    above = rig.app.screen.controls.all["again"].rect.move(0, -124)
    chart = pygame.Rect(above.topleft, (above.width, 116))
    longest = count_of(rig, rig.shell.palette.live, chart)
    win_in(rig, "5-z", 40)
    assert count_of(rig, rig.shell.palette.live, chart) == pytest.approx(longest / 2, rel=0.15)


def test_a_faultless_game_with_the_left_button_is_called_so(play):
    rig = play("7-a")
    rig.win()
    assert rig.game.turns > rig.games.active.result.record.fewest
    assert "No turn wasted." in rig.texts()


def test_the_sizes_stay_in_reach_after_a_win(play):
    rig = play("5-a")
    rig.win()
    rig.click_on("difficulty.hard")
    rig.finish_work()
    assert rig.shell.window_title().startswith("Net · 9x9-")


@pytest.mark.parametrize("size", [(1016, 688), (480, 480), (480, 720)])
@pytest.mark.parametrize("pause", [0.5, 5])
def test_pressing_hint_too_often_never_takes_the_win_away(play, size, pause):
    rig = play("5-a", size, language="ru")
    rig.stop_time()
    place = rig.app.screen.controls.all["hint"].rect.center
    for _ in range(60):
        rig.drag(place)
        rig.finish_work()
        rig.wait(pause)
    assert rig.shell.window_title() == "Сеть · 5x5-a · Решено"
    assert not rig.shell.stack.screens


def test_a_button_that_a_win_puts_under_the_hand_waits_until_the_player_has_stopped(play):
    rig = play("5-a", folded=True)
    rig.stop_time()
    rig.win(but_for_one_turn=True)
    rig.click(rig.controller.aim.cursor)
    for _ in range(4):
        assert rig.app.screen.controls.all["again"].rect.colliderect(rig.controller.camera.outer)
        rig.wait(0.5)
        rig.drag(rig.app.screen.controls.all["again"].rect.clip(rig.controller.camera.outer).center)
        assert rig.game.solved
    rig.wait(1.5)
    rig.click_on("again")
    assert not rig.game.solved


def test_one_enter_too_many_on_hint_leaves_the_win(play):
    rig = play("5-a")
    rig.stop_time()
    rig.press("hint")
    rig.keys(*["return"] * 60)
    assert rig.shell.window_title() == "Net · 5x5-a · Solved"


def test_a_double_click_on_hint_does_not_take_it_unread(play):
    rig = play("5-a")
    rig.stop_time()
    for _ in range(2):
        rig.click_on("hint")
        rig.finish_work()
    assert (bool(rig.games.hinter.open_hint), rig.game.moves) == (True, [])
    rig.wait(0.5)
    rig.click_on("hint")
    assert rig.game.moves


def test_after_a_jumble_there_is_no_praise_for_the_turns(play):
    rig = play("7-a")
    rig.shell.action("jumble").callback()
    rig.win()
    assert "turn" not in rig.texts()


def test_only_a_player_who_would_have_set_a_record_is_told_why_not(play):
    rig, reason = play("5-a"), "A best time needs"
    assert reason not in win_in(rig, "5-a", 50, keys="hh")
    win_in(rig, "5-b", 40)
    assert reason not in win_in(rig, "5-c", 45, keys="hh")
    assert reason in win_in(rig, "5-d", 30, keys="hh")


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
@pytest.mark.parametrize(
    ("seconds", "said"),
    [(72.3, "0.1 s faster than your friend."), (80, "Your friend was 8 s faster.")],
)
def test_a_shared_result_opens_its_board_with_the_time_to_beat(play, language, seconds, said):
    rig = play("5-a", language=language)
    win_in(rig, "5-ёлка", 72.46)
    rig.press("copy_result")
    line = pygame.scrap.get_text()
    rig.shell.change("language", "en")
    assert "A friend who pastes it into Net gets this board" in rig.texts()
    rig.shell.open_board(f"Look: {line}")
    rig.finish_work()
    assert (rig.shell.window_title(), rig.game.moves) == ("Net · 5x5-ёлка", [])
    assert "To beat: 1:12.4" in rig.texts()
    assert said in win_in(rig, line, seconds)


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
    assert "Solved The board came already solved." in rig.texts()
    assert "review" not in rig.app.screen.controls.all


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(480, 480), (640, 480), (480, 800), *LARGE_TEXT])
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

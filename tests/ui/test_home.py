"""Home, the calendar, and getting from one screen to another."""

import time
from datetime import date, timedelta

import pygame
import pytest

from netpuzzle import codes
from netpuzzle.play.daily.boards import weekly_code
from netpuzzle.play.learn.course import Exercise, lessons
from netpuzzle.ui.game.actions import AT_THE_BOARD
from netpuzzle.ui.kit.theme import PALETTES
from netpuzzle.ui.shell.shell import Destination
from netpuzzle.words.catalogue import LANGUAGES, words_in
from netpuzzle.words.phrases import day_text
from tests.support.dailies import solve_daily
from tests.support.pixels import count_of
from tests.support.programs import eventually
from tests.support.saves import moves

TODAY, GOAL = date.today(), "one network with no loose end"
ABOUT_SOMETHING = (
    "ADD_TO_PACK",
    "BROWSER",
    "DAY_DONE",
    "PRACTICE",
    "REVIEW",
    "TRY_IT",
)  # Their own tests open these.
YESTERDAY = TODAY - timedelta(1)


def in_words(day):
    return day_text(day, words_in("en"))


def test_a_first_launch_says_the_goal_and_shows_no_code(start):
    rig = start()
    text = rig.texts()
    assert all(each in text for each in (GOAL, "Start", "Today", "Learn", "More boards"))
    assert rig.games.active.puzzle.code.seed not in text


@pytest.mark.parametrize(
    "place", [each for each in Destination if each.name not in ABOUT_SOMETHING]
)
def test_home_can_be_reached_from_every_place(play, place):
    rig = play("5-a")
    rig.shell.show(place)
    rig.app.draw()
    if "home" not in rig.app.screen.controls.all:  # A sheet lies over a screen that has the icon.
        rig.keys("escape")
    rig.click_on("home")
    assert GOAL in rig.texts()


def test_home_can_be_reached_from_a_lesson_and_leads_back_to_it(play):
    rig = play("5-a")
    rig.games.open_exercise(Exercise(lessons()[0]))
    rig.keys("home")
    assert GOAL in rig.texts()
    rig.keys("return")
    assert rig.shell.stack.is_at_board and rig.games.active.exercise


def test_after_a_win_start_opens_a_fresh_board_of_that_size(play):
    rig = play("7-a")
    rig.win()
    rig.keys("home", "return")
    assert (rig.game.grid.width, rig.game.solved, rig.shell.stack.is_at_board) == (7, False, True)


def test_home_offers_the_other_language_under_its_own_name(start):
    rig = start()
    assert "Русский" in rig.texts()
    rig.click_on("language")
    assert "Начать" in rig.texts()


def test_home_shows_todays_ticks_and_the_streak(start):
    rig = start()
    for count in range(6):
        solve_daily(rig.games.store, TODAY - timedelta(count), "medium")
    assert "6" in [text for text, _ in rig.lines()]
    chips = {name: rig.app.screen.controls.all[f"daily.{name}"].rect for name in ("easy", "medium")}
    colour = PALETTES["dark"].of_month(TODAY.month).live
    ticked = [name for name, rect in chips.items() if count_of(rig, colour, rect)]
    assert ticked == ["medium"]


def test_the_calendar_opens_a_past_day_whose_win_ticks_but_starts_no_streak(start):
    rig = start()
    rig.click_on("daily")
    rig.keys("left", "left", "return")
    assert rig.shell.window_title() == f"Net · 5x5-daily-{TODAY - timedelta(2)}"
    assert in_words(TODAY - timedelta(2)) in rig.texts()
    rig.games.active.seconds = 21.7
    rig.win()
    assert "running" not in rig.texts()
    rig.keys("home")
    rig.click_on("daily")
    rig.keys("left", "left")
    assert all(
        each in rig.texts() for each in ("0:21.", "too late for the streak", "make a streak")
    )


def test_a_missed_day_is_made_up_tomorrow(start):
    rig = start()
    solve_daily(rig.games.store, TODAY)
    rig.click_on("daily")
    rig.keys("left")
    assert "You can still make this day up" in rig.texts()
    rig.keys("return")
    assert "its day counts towards your streak" in rig.texts()
    rig.win()
    assert "2 days running" in rig.texts()


def test_the_calendar_goes_back_by_months_and_never_past_today(start):
    rig = start()
    rig.click_on("daily")
    rig.keys("pageup", "pagedown", "pagedown", "down", "right")
    assert in_words(TODAY) in rig.texts()
    assert rig.app.screen.controls.all["month_after"].callback is None


def test_the_board_of_the_week_is_carried_on_and_tells_its_progress(start):
    rig = start()
    for _ in range(2):
        rig.press("daily", "weekly")
        rig.keys("space", "1", "home")
    rig.press("daily")
    (saved,) = rig.saved()
    assert (saved.code, moves(rig.games.store)) == (str(weekly_code(TODAY)), ["t0+1 t0+1"])
    assert f"{saved.connected} of {saved.tiles} connected" in rig.texts()


def test_a_tooltip_names_a_control_and_its_key_on_hover_and_on_focus(play):
    rig = play("5-a")
    assert "·" not in rig.texts()
    rig.send(pygame.MOUSEMOTION, pos=rig.app.screen.controls.all["undo"].rect.center)
    assert "Undo  ·  Z" in rig.texts()
    rig.send(pygame.MOUSEMOTION, pos=(1, 1))
    while rig.app.screen.controls.focus != "hint":
        rig.keys("tab")
    assert "Hint  ·  H" in rig.texts()


BORROWED = "continue", "dismiss", "done", "way_back", "unfold", "back"  # Their cards show the keys.


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_opens_with_turning_and_its_second_page_lists_every_key(play, language):
    rig, words = play("5-a", (1000, 1000), language=language), words_in(language)
    rig.keys("f1")
    text = rig.texts()
    assert text.index(words("help.play.turning").split("\n")[0]) < 80
    assert "Ctrl+Z" not in text
    rig.press("keys")
    text = rig.texts()
    for _ in range(12):
        rig.keys("pagedown")
        text += rig.texts()
    labels = [
        words(f"action.{action.name}")
        for action in AT_THE_BOARD.all
        if action.keys and action.name not in BORROWED
    ]
    assert [label for label in labels if label not in text or "action." in label] == []


def test_every_released_key_is_still_in_the_table():
    released = """space shift+space l h w shift+w c u r z ctrl+z y ctrl+y ctrl+shift+z
        n 1 2 3 b + - 0 ctrl+c ctrl+shift+c ctrl+v ctrl+o p m f1 escape f11 ctrl+q
        t v e i x a d f s g k shift+k ctrl+k enter left shift+up ctrl+down"""
    assert set(released.split()) <= {
        key for action in AT_THE_BOARD.all for key in action.keys.split()
    }


def test_the_cursor_waits_for_a_key_and_then_stays_for_the_next_board(play):
    rig = play("5-a", animation="off")

    def is_shown():
        return bool(count_of(rig, PALETTES["dark"].cursor, rig.controller.camera.outer))

    assert not is_shown()
    rig.keys("right", "n")
    assert is_shown()
    rig.click(3)
    rig.keys("n")
    assert not is_shown()


def test_the_calendar_offers_to_continue_a_daily_board_that_was_begun(start):
    rig = start()
    rig.press("daily")
    assert "Continue" not in rig.texts()
    rig.keys("return", "space", "home")
    rig.press("daily")
    assert "Continue 5×5" in rig.texts()


def test_a_daily_board_says_what_it_is_until_the_streak_is_kept(play):
    rig = play(f"5-daily-{TODAY}")
    assert "Everyone has this board today." in rig.texts()
    rig.win()
    rig.keys("return")
    assert "Everyone has" not in rig.texts()


def test_the_padlock_that_a_first_hint_leaves_is_explained_once(play):
    rig, tip = play("7-a"), "so the hint has locked it"
    rig.keys("h", "h")
    assert tip in rig.texts()
    rig.keys("h", "h")
    assert tip not in rig.texts()


def test_a_trap_shows_its_loop_even_if_the_player_had_no_hand_in_it(play):
    rig = play("7x7:95ddc9429e223c963541ea889c8a3ebea3e82b6bde3574222")
    assert "The dashed pipes run in a circle." in rig.texts()
    rig.click(0)
    assert "The dashed pipes" not in rig.texts()


def test_a_click_on_a_locked_tile_is_answered_unless_the_player_works_with_locks(play):
    rig, tip = play("7-a"), "That tile is locked"
    rig.click(0, button=2)
    rig.click(0)
    assert tip in rig.texts()
    for cell in range(1, 6):
        rig.click(cell, button=2)
    rig.click(0)
    assert tip not in rig.texts()


def test_a_player_who_has_won_is_no_longer_told_how_to_turn_a_tile(play):
    rig = play("5-a")
    assert "Click a tile" in rig.texts()
    rig.win()
    rig.keys("return")
    assert "Click a tile" not in rig.texts()


def test_after_a_win_of_another_kind_home_shows_the_size_that_start_opens(play):
    rig = play("hex5-a", difficulty="medium")
    rig.win()
    rig.keys("home")
    rect = rig.app.screen.controls.all["difficulty.medium"].rect
    assert count_of(rig, PALETTES["dark"].live, rect)
    rig.keys("return")
    assert rig.shell.window_title().startswith("Net · 7x7-")


def test_a_missed_day_is_offered_and_mends_the_streak(start):
    rig = start()
    for days in 2, 3, 4:
        solve_daily(rig.games.store, TODAY - timedelta(days))
    assert "Missed yesterday?" in rig.texts()
    rig.press("daily.yesterday")
    rig.win()
    assert "4 days running" in rig.texts()
    rig.keys("home")
    assert "Missed yesterday?" not in rig.texts()


def test_at_midnight_home_turns_to_the_new_day_and_is_kind_about_a_streak_that_ended(
    start, time_machine
):
    rig = start()
    for days in 2, 3, 4:
        solve_daily(rig.games.store, TODAY - timedelta(days))
    assert "has ended" not in rig.texts()
    rig.app.step([])
    before = pygame.image.tobytes(rig.app.window.surface, "RGB")
    time_machine.move_to(time.time() + 24 * 3600)
    rig.app.step([])
    assert pygame.image.tobytes(rig.app.window.surface, "RGB") != before
    assert "Your streak has ended, but your best of 3 days stands." in rig.texts()


def test_f2_opens_the_live_game_in_the_browser(play, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    play("5-a").keys("f2")
    (link,) = eventually(lambda: opened)
    assert link.startswith("http://127.0.0.1:")
    assert str(codes.parse_any(link).code) == "5x5-a"

"""A day has three boards and an ending, and a month has a picture."""

from datetime import date, datetime, timedelta

import pygame
import pytest

from netpuzzle.codes.listing import read_listing
from netpuzzle.core.flow import Flow
from netpuzzle.play.daily.pictures import BOOK, MonthPicture
from netpuzzle.play.packs.pack import shipped_labels, shipped_packs
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.ui.kit.theme import PALETTES
from netpuzzle.words.catalogue import words_in
from tests.support.dailies import solve_daily
from tests.support.pixels import count_of

FRIDAY = date(2026, 12, 25)
DECEMBER = PALETTES["dark"].of_month(12).live


@pytest.fixture(autouse=True)
def on_friday_evening(time_machine):
    time_machine.move_to(datetime(2026, 12, 25, 18, 47, 30).timestamp())


def win_in(rig, seconds):
    rig.finish_work()
    rig.games.active.seconds = seconds
    rig.win()


def play_the_day(play, **settings):
    rig = play(f"5-daily-{FRIDAY}", **settings)
    rig.stop_time()
    for seconds in 22.4, 72, 185:
        rig.keys(*"h" * (seconds > 100))
        win_in(rig, seconds)
        rig.keys("return")
    return rig


@pytest.mark.parametrize(
    ("code", "heading"),
    [
        ("7-daily-2026-12-25", "Daily No. 359 Friday, 25 December"),
        ("5-daily-2026-01-01", "Daily No. 1 Thursday, 1 January"),
        ("5-daily-2025-12-31", "Daily board Wednesday, 31 December 2025"),
        ("cube9+expert-daily-2026-12-25", "Challenge No. 359 25 December · Cubes 9×9, expert"),
    ],
)
def test_a_daily_is_headed_with_its_number_and_date(play, code, heading):
    assert play(code, (1016, 688)).texts().startswith(heading)


@pytest.mark.parametrize("larger", [False, True])
def test_a_dailys_sizes_are_that_days_boards_with_their_ticks(play, larger):
    rig = play("5-daily-2026-12-20", larger_boards=larger)
    rig.win()
    rig.click_on("difficulty.hard")
    rig.finish_work()
    assert rig.shell.window_title() == "Net · 9x9-daily-2026-12-20"
    rects = [rig.app.screen.controls.all[f"difficulty.{name}"].rect for name in ("easy", "medium")]
    assert [count_of(rig, rig.shell.palette.live, rect, 60) > 0 for rect in rects] == [True, False]
    rig.keys("2")
    assert rig.shell.window_title() == "Net · 7x7-daily-2026-12-20"
    rig.click_on("new")
    assert "daily" not in rig.shell.window_title()


def test_a_solved_daily_opens_as_solved_adds_no_fact_and_can_be_played_again(start):
    rig = start()
    solve_daily(rig.games.store, FRIDAY)
    rig.app.draw()
    rig.press("daily.easy")
    rig.wait(5)
    assert rig.shell.window_title() == f"Net · 5x5-daily-{FRIDAY} · Solved"
    assert "Solved 0:21.7" in rig.texts()
    assert not rig.games.store.database.read("SELECT 1 FROM deals WHERE code LIKE '%daily%'")
    rig.press("play_again")
    assert (rig.game.solved, rig.game.moves) == (False, [])
    win_in(rig, 9)
    rig.keys("2", "1")
    assert "Solved 0:21.7" in rig.texts()


@pytest.mark.parametrize("folded", [False, True])
def test_enter_leads_through_the_three_boards_to_the_days_end(play, folded):
    text = play_the_day(play, folded=folded).texts()
    assert "December’s picture · 1 of 31 days" in text
    assert "Done for today Day 1 of a streak" in text
    assert "5×5 0:22.4 your best 7×7 1:12.0 your best 9×9 3:05.0 1 hint" in text
    assert "New boards in 5 h 13 min Copy result Challenge Past days" in text


def test_the_days_end_counts_down_and_after_midnight_offers_the_new_day(play, time_machine):
    rig = play_the_day(play)
    before = pygame.image.tobytes(rig.app.window.surface, "RGB")
    time_machine.shift(timedelta(minutes=12))
    rig.app.step([])
    assert pygame.image.tobytes(rig.app.window.surface, "RGB") != before
    assert "New boards in 5 h 1 min" in rig.texts()
    time_machine.shift(timedelta(hours=6))
    rig.app.step([])
    assert not [each for each in ("for today", "New boards") if each in rig.texts()]
    rig.press("today")
    assert rig.texts().startswith("Daily No. 360")


def test_a_day_made_up_leads_on_to_today(play):
    rig = play(f"5-daily-{FRIDAY - timedelta(1)}")
    solve_daily(rig.games.store, FRIDAY - timedelta(2))
    rig.win()
    assert "2 days running" in rig.texts()
    rig.keys("return")
    assert rig.texts().startswith("Daily No. 359")


def test_todays_win_offers_to_save_a_streak_that_yesterday_broke(play):
    rig = play(f"5-daily-{FRIDAY}")
    solve_daily(rig.games.store, FRIDAY - timedelta(2))
    rig.win()
    assert "Save your streak" in rig.texts()
    rig.press("yesterday")
    rig.win()
    assert "3 days running" in rig.texts()


def test_home_leads_to_the_days_end_and_a_challenge_gets_its_star(play):
    rig = play_the_day(play)
    rig.keys("escape", "home")
    assert "Done for today" in rig.texts()
    rig.press("daily", "past_days")
    cell = rig.app.screen.controls.all["day.25"].rect
    plain = count_of(rig, DECEMBER, cell, 60)
    rig.keys("escape")
    rig.press("challenge")
    rig.win()
    rig.keys("return")
    rig.press("past_days")
    assert count_of(rig, DECEMBER, cell, 60) > plain


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "as_it_comes",
    [
        "{}\n{}",
        "{}\r\n{}\r\n",
        "[18:02] Аня: {} {}",
        "> {}\n> {}",
        "Look!\n{}\n`{}`\nBeat that",
        "{}",
    ],
)
def test_a_posted_day_opens_its_boards_with_their_times_to_beat(
    play, computer, language, as_it_comes
):
    rig = play_the_day(play, language=language)
    rig.press("copy_result")
    line, code = pygame.scrap.get_text().split("\n")
    if language == "en":
        assert line == "Net No. 359 · 5×5 0:22.4 · 7×7 1:12.0 · 9×9 3:05.0 (1 hint) · 🔥1"
    assert code == f"5x5-daily-{FRIDAY}"
    friend = GameSwitcher(computer("friend"), has_room=True)
    Shelf(friend).open(read_listing(as_it_comes.format(line, code)))
    friend.jobs.finish()
    assert (friend.active.label, friend.active.time_to_beat) == (code, 22_400)
    friend.choose_size("hard")
    friend.jobs.finish()
    assert friend.active.time_to_beat == 185_000


def test_a_challenges_result_opens_the_challenge(play):
    rig = play(f"5-daily-{FRIDAY}")
    win_in(rig, 20)
    rig.shell.open_board(f"cube9+expert-daily-{FRIDAY}")
    win_in(rig, 250)
    rig.press("copy_result")
    assert " · ★ 4:10.0 · " in pygame.scrap.get_text()
    rig.keys("n", "ctrl+v")
    assert rig.texts().startswith("Challenge No. 359")
    assert "To beat: 4:10.0" in rig.texts()


def test_the_picture_takes_the_emblems_place_and_a_late_day_lights_it_too(start):
    rig = start(None, (1016, 688))
    place, lit = pygame.Rect(0, 180, 520, 280), []
    assert "picture" not in rig.texts()
    for day in 25, 3, 4:
        solve_daily(rig.games.store, FRIDAY.replace(day=day), late=day < 25)
        lit.append(count_of(rig, DECEMBER, place))
    assert 0 < lit[0] < lit[1] < lit[2]
    assert not count_of(rig, PALETTES["dark"].live, place)
    assert "December’s picture · 3 of 31 days" in rig.texts()


def test_a_finished_month_is_kept_in_the_calendar(start):
    rig = start()
    for day in range(1, 31):
        solve_daily(rig.games.store, date(2026, 11, day), late=True)
    assert "December’s picture · 0 of 31 days" in rig.texts()
    rig.click_on("daily")
    rig.keys("pageup")
    assert "November’s picture is complete" in rig.texts()


@pytest.mark.parametrize("month", range(1, 13))
def test_every_day_of_every_month_carries_the_flow_further_and_the_last_fills_it(month):
    first = date(2028, month, 1)  # It is a leap year.
    days = ((first + timedelta(31)).replace(day=1) - first).days
    pictures = [MonthPicture(first, solved, days) for solved in range(days + 1)]
    left = [len(picture.unreached) for picture in pictures]
    assert left == sorted(set(left), reverse=True)
    assert (left[0], left[-1]) == (len(pictures[0].network.tiles), 0)
    assert Flow(pictures[0].network).solved


def test_a_months_picture_has_the_name_of_its_board_in_the_book():
    words = words_in("en")
    titles = [board.labels.title for board in shipped_packs(words)[0].boards]
    assert titles == [shipped_labels(name, words).title for name in BOOK]

from datetime import date, datetime, timedelta

import pytest

from netpuzzle import codes
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.daily.boards import daily_codes, dated_title, weekly_code
from netpuzzle.play.daily.streaks import DailyHistory, day_kept
from netpuzzle.storage.games import SavedGame
from netpuzzle.words.catalogue import words_in
from tests.support.dailies import solve_daily

SATURDAY, MONDAY = date(2026, 12, 26), date(2026, 12, 21)


def days_ago(count):
    return SATURDAY - timedelta(count)


def test_a_day_keeps_the_boards_that_it_was_released_with():
    assert [str(code) for code in daily_codes(SATURDAY).values()] == [
        f"{size}-daily-2026-12-26" for size in ("5x5", "7x7", "9x9", "9x9w+expert")
    ]


def test_each_day_of_the_week_keeps_its_challenge():
    sizes = [str(daily_codes(MONDAY + timedelta(day))["challenge"].size) for day in range(7)]
    released = """9x9+tricky hex7x7+tricky tri9x9w+tricky octa6x6+expert cube9x9+expert 9x9w+expert
        hex7x7w+expert"""
    assert sizes == released.split()


def test_each_week_of_the_round_keeps_its_board():
    sizes = [str(weekly_code(MONDAY + timedelta(weeks=week)).size) for week in range(10)]
    released = """hex15x15+holes+expert tri14x14+holes+tricky octa11x11+holes+expert
        15x15+holes+expert etrat13x13+holes+tricky trihex15x15+holes+expert cube14x14+holes+expert
        snub16x16+holes+tricky rhombi13x13+holes+tricky hex15x15+holes+expert"""
    assert sizes == released.split()


def test_the_board_of_the_week_changes_on_monday_and_goes_round_the_tilings():
    assert str(weekly_code(SATURDAY)) == "hex15x15+holes+expert-weekly-2026-12-21"
    assert weekly_code(MONDAY) == weekly_code(MONDAY + timedelta(6))
    assert weekly_code(MONDAY).size != weekly_code(MONDAY - timedelta(1)).size
    weeks = [weekly_code(MONDAY + timedelta(weeks=n)) for n in range(9)]
    assert {code.size.tiling for code in weeks} == set(TILINGS)
    for code in weeks:
        assert 120 <= len(codes.build(code).board.tiles) <= 210, code


@pytest.mark.parametrize(
    ("code", "title"),
    [
        ("7x7-daily-2026-12-26", "26 December, 7×7"),
        ("9x9w+expert-daily-2026-12-26", "26 December, Challenge"),
        ("hex15x15+holes+expert-weekly-2026-12-21", "Week of 21 December"),
        ("8x8-daily-2026-12-26", None),
        ("7x7-daily-2026-02-30", None),
        ("7x7-weekly-2026-12-21", None),
        ("7x7-a", None),
    ],
)
def test_only_a_real_daily_or_weekly_board_is_called_by_its_day(code, title):
    shown = dated_title(SavedGame("id", "", 0, code), words_in("en"))
    assert shown.replace(" 2026", "") == (title or code)


@pytest.mark.parametrize(
    ("finished", "counts"),
    [
        ("2026-12-24T23:59-10:00", False),
        ("2026-12-25T00:00+12:00", True),
        ("2026-12-27T23:59-10:00", True),
        ("2026-12-28T00:00+12:00", False),
    ],
)
def test_a_board_keeps_its_day_from_the_day_before_to_the_day_after(finished, counts):
    day = day_kept("5x5-daily-2026-12-26", datetime.fromisoformat(finished))
    assert day == (SATURDAY if counts else None)


@pytest.mark.parametrize("code", ["", "5x5-daily-2026-12-32", "5x5-my-daily-2026-12-26"])
def test_no_other_board_keeps_a_day(code):
    assert day_kept(code, datetime(2026, 12, 26)) is None


@pytest.mark.parametrize(
    ("solved", "streak", "longest"),
    [([], 0, 0), ([0], 1, 1), ([1, 2], 2, 2), ([2, 3], 0, 2), ([0, 1, 3, 4, 5], 2, 3)],
)
def test_any_of_a_days_boards_keeps_the_streak_and_today_breaks_none(
    launch, solved, streak, longest
):
    store = launch()
    for count in solved:
        solve_daily(store, days_ago(count), "easy" if count % 2 else "challenge")
    history = DailyHistory.of(store)
    assert (history.streak(SATURDAY), history.longest_streak()) == (streak, longest)


def test_a_late_win_earns_its_tick_and_mends_no_streak(launch):
    store = launch()
    solve_daily(store, SATURDAY)
    solve_daily(store, days_ago(1), late=True)
    solve_daily(store, days_ago(2))
    history = DailyHistory.of(store)
    assert [each.name for each in history.unsolved(days_ago(1))] == ["medium", "hard"]
    assert history.streak(SATURDAY) == 1


def test_a_day_shows_the_time_of_the_first_win(launch):
    store = launch()
    for milliseconds in 9000, 4000:
        solve_daily(store, SATURDAY, milliseconds=milliseconds)
    assert DailyHistory.of(store).time_on(daily_codes(SATURDAY)["easy"]) == 9000

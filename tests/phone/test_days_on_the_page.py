"""Today on the phone, the ways back to a board, and taps that were meant for something else."""

from datetime import date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from netpuzzle import codes
from netpuzzle.codes.seeds import daily_number
from netpuzzle.core.solver.search import solve
from netpuzzle.phone.submissions import RaceEntry
from netpuzzle.play.packs.pack import shipped_packs
from netpuzzle.play.packs.shelf import PackPlace, Shelf
from tests.support.boards import board
from tests.support.browser import card, centre, labels, open_games, pause, turn, win_by_taps
from tests.support.dailies import solve_daily
from tests.support.programs import eventually

pytestmark = pytest.mark.long

TODAY = date.today()


def win_on_the_computer(desk):
    with desk.held():
        position = desk.game.board
        for cell, goal in enumerate(solve(position)[0]):
            if by := position.grid.polygons[cell].shortest_way(position.tiles[cell], goal):
                desk.turn(cell, by)


def double_tap(page, selector):
    """Tap twice at one place, 200 ms apart by the events' own clock however busy the machine is."""
    box, session = page.locator(selector).bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] * 0.6, "y": box["y"] + box["height"] / 2}
    now = page.evaluate("Date.now() / 1000")
    for moment in now, now + 0.2:
        for kind, points in ("touchStart", [finger]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": moment}
            session.send("Input.dispatchTouchEvent", event)
        page.wait_for_timeout(400)


def test_today_leads_through_the_three_boards_to_the_days_end(desk, phones):
    with desk.held() as games:
        solve_daily(games.store, TODAY - timedelta(1))
    page = phones.open(desk.share("5-a").game)
    expect(page.locator("#open-today")).to_have_text("Today ○○○ 1")
    page.locator("#open-today").tap()
    pause(page)
    page.locator("#today-list button").first.tap()
    expect(page.locator("#code")).to_contain_text(f"Daily No. {daily_number(TODAY)}")
    for size, onward in (5, "Next: 7×7"), (7, "Next: 9×9"), (9, "Done for today"):
        expect(page).to_have_title(f"Net · {size}x{size}-daily-{TODAY}")
        win_on_the_computer(desk)
        expect(page.locator("#next")).to_have_text(onward)
        expect(card(page)).to_contain_text("2 days running")
        pause(page)
        page.locator("#next").tap()
    expect(page.locator("#today")).to_contain_text("Done for today")
    expect(page.locator("#today-about")).to_contain_text("New boards in")
    page.go_back()
    expect(page.locator("#open-today")).to_have_text("Today ✓✓✓ 2")
    page.locator("#sizes [aria-description=Solved]", has_text="5×5").tap()
    expect(page).to_have_title(f"Net · 5x5-daily-{TODAY} · Solved")


def test_a_hosted_page_keeps_its_own_days_and_offers_the_unfinished_game(host, phones):
    page = phones.open(host.address, reduced_motion="reduce")
    for ahead in 0, 2:
        page.clock.set_fixed_time(datetime.combine(TODAY + timedelta(ahead), time(12)))
        page.goto(host.address)
        page.locator("#open-today").tap()
        pause(page)
        page.locator("#today-list button").first.tap()
        expect(page).to_have_title(f"Net · 5x5-daily-{TODAY + timedelta(ahead)}")
        win_by_taps(page, board(f"5-daily-{TODAY + timedelta(ahead)}"))
        expect(page.locator("#open-today")).to_have_text("Today ✓○○ 1")
    pause(page)
    page.locator("#open-today").tap()
    pause(page)
    page.get_by_role("button", name="Yesterday’s").tap()
    expect(page).to_have_title(f"Net · 5x5-daily-{TODAY + timedelta(1)}")
    win_by_taps(page, board(f"5-daily-{TODAY + timedelta(1)}"))
    expect(card(page)).to_contain_text("3 days running")
    pause(page)
    page.get_by_role("button", name="Next: 7×7").tap()
    expect(page.get_by_role("gridcell")).to_have_count(49)
    turn(page, 0)
    played = labels(page)
    page.goto(host.address)
    page.get_by_role("button", name="Continue").tap()
    eventually(lambda: labels(page) == played)


@pytest.mark.parametrize("sheet", ["games", "rules", "today"])
def test_back_closes_a_sheet_and_the_clock_stands_still_under_it(desk, phones, sheet):
    page = phones.open(desk.share("5-a").game)
    eventually(lambda: desk.sharing.is_watched)
    page.locator(f"#open-{sheet}").tap()
    eventually(lambda: not desk.sharing.is_watched)
    page.go_back()
    expect(page.locator("#widget")).to_be_visible()
    eventually(lambda: desk.sharing.is_watched)


def test_an_untouched_pack_board_speaks_the_phones_language_and_outlasts_new(desk, phones):
    with desk.held() as games:
        Shelf(games).play(PackPlace(shipped_packs(games.words)[0], 2))
        games.jobs.finish()
    page = phones.open(desk.share().game, locale="ru")
    for way_back in "undo", "games":
        expect(page.locator("#code")).to_have_text("Рыбка")
        expect(page.locator("#card-title")).to_have_text("Рыбка · 2 из 12")
        page.locator("#new").tap()
        expect(page.locator("#code")).to_contain_text("10x6")
        if way_back == "undo":
            expect(card(page)).to_contain_text("вернёт прошлое поле")
            page.locator("#undo").tap()
        else:
            turn(page, 3)
            open_games(page).get_by_role("button", name="Рыбка").tap()
    expect(page.locator("#code")).to_have_text("Рыбка")


def test_games_calls_a_board_from_elsewhere_by_its_kind(desk, phones):
    desk.share(codes.game_id(board("hex5-a")))
    desk.turn(3)
    expect(open_games(phones.open(desk.share("5-a").game))).to_contain_text("Hexagons 5×5")


def test_a_friends_result_is_announced_on_one_board_only(desk, phones):
    page, start = phones.open(desk.share("5-a").game), board("5-a")
    solved = codes.game_id(start._replace(tiles=solve(start)[0]))
    with desk.held():
        desk.sharing._desk[0].race(RaceEntry("a", solved=solved, seconds=30, turns=30, name="Ann"))
    expect(card(page)).to_contain_text("Ann has solved it")
    page.locator("#new").tap()
    expect(page.locator("#code")).not_to_have_text("5x5-a")
    assert "Ann" not in card(page).text_content()


def test_a_win_stays_in_sight_through_a_restart_of_the_computer(desk, phones):
    page = phones.open(desk.share("5-a").game)
    win_on_the_computer(desk)
    expect(card(page)).to_contain_text("Your first win")
    desk.restart_the_program()
    expect(page.locator("#next")).to_have_text("The computer’s game", timeout=15000)
    expect(card(page)).to_contain_text("Your first win")
    page.locator("#next").tap()
    expect(page.locator("#turns")).to_have_text("0 turns")


def test_a_double_tap_neither_spends_a_hint_nor_takes_one_unread(desk, phones):
    page = phones.open(desk.share("5-a").game)
    double_tap(page, "#hint")
    expect(page.locator("#card-first")).to_have_text("Turn it")
    assert not desk.game.moves
    win_on_the_computer(desk)
    expect(page.locator("#next")).to_be_visible()
    pause(page)
    double_tap(page, "#next")
    expect(page.locator("#turns")).to_have_text("0 turns")
    with desk.held() as games:
        assert (games.active.hints, games.active.checks) == (0, 0)


def test_a_loops_words_leave_the_board_where_it_is(desk, phones):
    page = phones.open(desk.share("4x4:1111119c11661111").race, locale="ru")
    before = centre(page, 10)
    turn(page, 10)
    expect(card(page)).to_contain_text("Петля")
    assert centre(page, 10) == before

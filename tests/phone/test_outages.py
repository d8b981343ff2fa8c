"""What the player sees while the computer is out of reach, and after it is back."""

import json

import pytest
from playwright.sync_api import expect

from netpuzzle.phone.snapshot import version_of
from tests.support.browser import card, labels, open_games, tile, turn, wait_for_outage
from tests.support.programs import eventually

pytestmark = pytest.mark.long

NEARLY_SOLVED = "3x3:2d49fc228"  # One turn of the first tile and two of the last solve it.
WIN = 0, 8, 8


def wins(desk):
    with desk.held() as games:
        return games.store.records.summary("3x3").solved


def test_the_phone_plays_on_and_its_moves_outlast_a_restart_of_both(desk, phones):
    link = desk.share("5-a").game
    page = phones.open(link)
    turn(page, 1)
    eventually(lambda: desk.game.done)
    desk.sharing.stop()
    turn(page, 2)
    wait_for_outage(page)
    turn(page, 3)
    context, seen = page.context, labels(page)
    page.close()
    assert desk.restart_the_program().game.split("#")[0] == link.split("#")[0]
    assert labels(phones.tab(context, link)) == seen
    assert (desk.game.turns, desk.games.other_games(9)) == (3, [])


def test_if_both_moved_meanwhile_both_versions_are_kept_and_the_player_is_told(desk, phones):
    page = phones.open(desk.share("5-a").game)
    desk.sharing.stop()
    turn(page, 2)
    wait_for_outage(page)
    turn(page, 3)
    desk.turn(9)
    desk.share()
    expect(card(page)).to_contain_text("Your version is kept")
    expect(page.locator("#turns")).to_have_text("1 turn")
    with desk.held() as games:
        assert games.notices.note.key == "phone.parted"
    open_games(page).get_by_role("button", name="5x5-a").tap()
    eventually(lambda: desk.games.active.history == "t2+1 t3+1")


def test_a_new_that_got_no_answer_costs_neither_the_moves_after_it_nor_the_win(desk, phones):
    page = phones.open(desk.share(NEARLY_SOLVED).game)
    desk.sharing.stop()
    page.locator("#new").tap()
    wait_for_outage(page)
    expect(card(page)).to_contain_text("need the computer")
    turn(page, *WIN)
    page.get_by_role("button", name="Another board").tap()
    expect(card(page)).to_contain_text("Solved")
    expect(card(page)).to_contain_text("need the computer")
    seen = page.locator("#time").text_content()
    desk.share()
    expect(card(page)).not_to_contain_text("computer")
    expect(page.locator("#time")).to_have_text(seen)
    assert (desk.game.solved, desk.game.turns, wins(desk)) == (True, 3, 1)
    assert desk.games.active.seconds >= 2


def test_a_board_shared_again_before_its_first_move_goes_on_as_the_same_game(desk, phones):
    page = phones.open(desk.share("5x5-a").game)
    desk.sharing.stop()
    turn(page, 2)
    wait_for_outage(page)
    desk.restart_the_program("5x5-a")
    expect(card(page)).to_contain_text("Tap a tile")
    turn(page, 3)
    eventually(lambda: desk.game.turns == 2)
    assert not desk.games.other_games(9)


def test_a_win_stands_though_the_computer_moved_and_counts_once(desk, phones):
    page = phones.open(desk.share(NEARLY_SOLVED).game)
    desk.sharing.stop()
    turn(page, *WIN)
    desk.turn(4)
    desk.share()
    expect(card(page)).to_contain_text("Your win is kept")
    assert (page.title().endswith("Solved"), wins(desk)) == (True, 1)
    page.get_by_role("button", name="The computer’s game").tap()
    expect(card(page)).not_to_contain_text("Your win is kept")
    assert (desk.game.solved, wins(desk)) == (True, 1)


def test_a_win_out_of_reach_keeps_the_time_and_the_zone_of_the_phone(desk, phones):
    page = phones.open(desk.share(NEARLY_SOLVED).game, timezone_id="America/St_Johns")
    desk.sharing.stop()
    page.evaluate("Date.now = () => Date.UTC(2026, 0, 2, 3, 20)")
    turn(page, *WIN)
    page.evaluate("Date.now = () => Date.UTC(2026, 0, 2, 12)")
    desk.share()
    eventually(lambda: wins(desk))
    (record,) = desk.games.store.records.latest(9)
    assert record.finished.isoformat() == "2026-01-01T23:50:00-03:30"


def test_an_outbox_of_version_2_arrives_with_its_moves_and_its_time_away(desk, phones):
    link = desk.share("5-a").game
    page, active = phones.open(link), desk.games.active
    outbox = {
        "phone": "old",
        "game": active.saved.id,
        "version": version_of(active),
        "first": 1,
        "commands": [["time", 70], ["turn", 3, 1]],
        "own": {"board": active.saved.start, "moves": "t3+1", "done": 1, "seconds": 70, "hints": 0},
    }
    page.evaluate("(text) => localStorage['netpuzzle.2.outbox.old'] = text", json.dumps(outbox))
    page.reload()
    eventually(lambda: active.history == "t3+1")
    assert 70 <= active.seconds < 100


def test_a_win_in_a_tab_that_was_closed_is_not_said_to_be_under_games(desk, phones):
    link = desk.share(NEARLY_SOLVED).game
    page = phones.open(link)
    context = page.context
    desk.sharing.stop()
    turn(page, *WIN)
    page.close()
    desk.turn(4)
    desk.share()
    expect(card(phones.tab(context, link))).to_contain_text("Your win is kept")
    assert wins(desk) == 1


def test_an_outbox_that_cannot_be_stored_is_said_and_still_delivered(desk, phones):
    page = phones.open(desk.share("5-a").game)
    page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })")
    desk.sharing.stop()
    tile(page, 2).tap()
    expect(card(page)).to_contain_text("Keep this tab open", timeout=15000)
    desk.share()
    expect(card(page)).to_contain_text("Tap a tile")
    assert desk.game.turns == 1


@pytest.mark.parametrize("count", [500, 501])
def test_an_outbox_of_the_last_release_is_delivered_whatever_its_length(desk, phones, count):
    page = phones.open(desk.share("5-a").game)
    script = """async (count) => {
        const body = JSON.stringify({ phone: "a" });
        const { game, version } = await (await fetch("sync", { method: "POST", body })).json();
        const commands = Array(count).fill(["turn", 1, 1]);
        const outbox = { phone: "a", game, version, first: 1, commands, wasAway: true, own: null };
        localStorage["netpuzzle.2.outbox.a"] = JSON.stringify(outbox);
    }"""
    page.evaluate(script, count)
    page.reload()
    expect(page.locator("#turns")).to_have_text(f"{count} turns")
    assert page.evaluate("Object.keys(localStorage)") == []


def test_a_friends_result_arrives_after_new_and_a_restart_and_the_host_is_told(desk, phones):
    friend = phones.open(desk.share(NEARLY_SOLVED).race)
    desk.share("5-a")
    desk.sharing.stop()
    turn(friend, *WIN)
    friend.get_by_label("Your name").fill("Ann")
    friend.get_by_role("button", name="Send").tap()
    expect(card(friend)).to_contain_text("your result will arrive")
    host = phones.open(desk.restart_the_program().game)
    expect(card(friend)).to_contain_text("1. Ann: 0:")
    expect(card(host)).to_contain_text("Ann has solved the 3×3 board that you shared")
    host.get_by_role("button", name="Got it").tap()
    expect(card(host)).to_contain_text("Tap a tile")
    desk.turn(0)
    assert desk.games.notices.alert.key == "phone.rival_won_earlier"

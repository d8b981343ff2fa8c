"""Games that the browser keeps by itself: races, and those of an exported page."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from netpuzzle.codes.links import hosted_link, race_position
from tests.support.boards import DATA, board, puzzle
from tests.support.browser import labels, open_games, turn, win_by_taps
from tests.support.programs import eventually

pytestmark = pytest.mark.long


def open_from_the_list(page, name):
    open_games(page).get_by_role("button", name=name).first.tap()


def test_a_hosted_link_plays_with_no_desktop(host, phones):
    page = phones.open(hosted_link(host.address, race_position(puzzle("hex5-b"))))
    expect(page.locator("#hint")).to_be_hidden()
    win_by_taps(page, board("hex5-b"))


def test_the_bare_address_offers_boards_with_their_codes_installs_and_reloads_offline(host, phones):
    page = phones.open(host.address)
    page.get_by_role("button", name="Easy").tap()
    expect(page.get_by_role("gridcell")).to_have_count(25)
    page.evaluate("void navigator.serviceWorker.ready.then(() => (window.isKept = true))")
    eventually(lambda: page.evaluate("window.isKept"))
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    host.shutdown()
    host.server_close()
    turn(page, 0)  # New passes over a board that has been played, so it cannot come again.
    first = page.locator("#code").text_content()
    page.reload()
    expect(page.locator("#code")).to_have_text(first)
    page.locator("#new").tap()
    expect(page.locator("#code")).not_to_have_text(first)
    win_by_taps(page, board(page.locator("#code").text_content()))


@pytest.mark.parametrize(
    "redirects",
    [{"/net/index.html": "/net/"}, {"/net/": "/net", "/net/index.html": "/net"}],
    ids=["no index", "no slash"],
)
def test_a_host_that_redirects_serves_a_first_visit_and_later_ones(host, phones, redirects):
    host.redirects = redirects
    link = hosted_link(host.address, race_position(puzzle("5-a")))
    page = phones.open(link)
    turn(page, 1)
    is_kept = "navigator.serviceWorker.getRegistration('.').then((found) => found?.active?.state)"
    eventually(lambda: page.evaluate(is_kept) == "activated")
    for address in link, link.replace("/#", "/index.html#"):
        expect(phones.tab(page.context, address).locator("#turns")).to_have_text("1 turn")


@pytest.mark.parametrize(("solved", "left"), [(20, 20), (21, 20)])
def test_only_the_oldest_solved_games_are_ever_dropped(desk, phones, solved, left):
    page = phones.open(desk.share("5-a").race)
    save = {"link": "board=3x3:2d49fc222", "moves": ["t0+1"]}
    wins = {f"won{n}": save | {"solved": True, "saved": 100 + n} for n in range(solved)}
    others = {f"open{n}": save | {"solved": False, "saved": n} for n in range(25)}
    items = {f"netpuzzle.2.game.{name}": json.dumps(each) for name, each in (wins | others).items()}
    page.evaluate("(items) => void Object.assign(localStorage, items)", items)
    page.reload()
    expect(page.locator("#code")).to_have_text("5x5-a")
    kept = {
        key.split(".")[-1] for key in page.evaluate("Object.keys(localStorage)") if key in items
    }
    assert kept == {*others, *list(wins)[-left:]}


def test_undo_stops_at_its_own_game_and_the_last_one_waits_in_the_list(host, phones):
    page = phones.open(hosted_link(host.address, race_position(puzzle("5-a"))))
    turn(page, 1, 2, 3)
    page.get_by_role("button", name="7×7").tap()
    expect(page.get_by_role("gridcell")).to_have_count(49)
    turn(page, 1, 2)
    for _ in range(5):
        page.keyboard.press("z")
        page.locator("#undo").tap(force=True)
    page.locator("#redo").tap()
    expect(page.locator("#turns")).to_have_text("1 turn")
    name, context = page.locator("#code").text_content(), page.context
    page.close()
    page = phones.tab(context, host.address)
    for game, turns in ("5x5-a", "3 turns"), (name, "1 turn"):
        page.reload()
        open_from_the_list(page, game)
        expect(page.locator("#turns")).to_have_text(turns)


def test_an_older_tab_never_overwrites_a_newer_and_a_rescan_finds_the_game(desk, phones):
    link = desk.share("5-a").race
    older = phones.open(link)
    newer = phones.tab(older.context, link + "&time=9")
    turn(newer, 1, 2)
    older.wait_for_timeout(1300)
    turn(older, 3)
    newer.reload()
    expect(newer.locator("#turns")).to_have_text("3 turns")
    assert labels(newer) == labels(older)


def test_a_large_race_is_still_there_with_the_server_off(desk, phones):
    large = desk.share("30-a").race
    page = phones.open(large)
    turn(page, 40)
    page.goto(desk.share("5-a").race)
    expect(page.get_by_role("gridcell")).to_have_count(25)
    desk.sharing.stop()
    open_from_the_list(page, "30x30-a")
    expect(page.get_by_role("gridcell")).to_have_count(900)
    expect(page.locator("#turns")).to_have_text("1 turn")


@pytest.mark.parametrize("version", ["format-1", "format-2", "format-4"])
def test_what_a_release_stored_in_the_browser_opens_whole(host, phones, version):
    stored = json.loads((DATA / "browser" / f"{version}.json").read_text())
    page = phones.open(host.address)
    page.evaluate("(items) => Object.assign(localStorage, items)", stored["storage"])
    page.reload()
    open_from_the_list(page, "5x5-a")
    expect(page.locator("#turns")).to_have_text(f"{stored['turns']} turns")
    assert [", locked" in label for label in labels(page)] == [n == 7 for n in range(25)]
    assert urlsplit(page.url).fragment == stored["link"]
    page.locator("#undo").tap()
    page.reload()
    expect(page.locator("#time")).to_contain_text("1:1")
    assert not any(", locked" in label for label in labels(page))


def test_the_days_that_a_release_kept_in_the_browser_count(host, phones):
    stored = json.loads((DATA / "browser" / "format-4.json").read_text())
    page = phones.open(host.address)
    page.evaluate("(items) => Object.assign(localStorage, items)", stored["storage"])
    page.clock.set_fixed_time("2026-12-30T12:00:00")
    page.reload()
    expect(page.locator("#streak")).to_have_text("1")


def test_a_friends_result_appears_beside_the_hosts_as_text_and_changes_no_game(desk, phones):
    game, race = desk.share("3x3:2d49fc222")
    friend, own = phones.open(race.replace("race=1", "race=0")), phones.open(game)
    expect(friend.locator("#hint")).to_be_hidden()
    turn(friend, 0)
    friend.get_by_label("Your name").fill("<b>Аня</b>")
    friend.get_by_role("button", name="Send").tap()
    expect(friend.locator("#card")).to_contain_text("1. <b>Аня</b>: 0:0")
    assert not desk.game.moves
    turn(own, 0)
    for page, host_name in (own, "You"), (friend, "The host"):
        expect(page.locator("#card")).to_contain_text("<b>Аня</b>")
        expect(page.locator("#card")).to_contain_text(f"{host_name}: 0:0")

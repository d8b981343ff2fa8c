"""The game as a player meets it: its own process, a real X window, a real mouse and keyboard."""

import math

import pytest
import zxingcpp
from PIL import ImageFilter
from playwright.sync_api import expect

from netpuzzle.codes import parse_any
from netpuzzle.core.grid import SQUARE
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from scripts.kill_trial import survives_a_kill
from tests.support.boards import KNOWN, board, code_of
from tests.support.browser import tile, win_by_taps
from tests.support.programs import eventually, need

# SDL takes a key that goes up and down again within 2 ms for one that is being held.
SHIFT_CLICK = "keydown shift click --delay 0 1 keyup shift sleep 0.01"


def turns_to_win(start):
    return [SQUARE.shortest_way(*pair) for pair in zip(start.tiles, solve(start)[0], strict=True)]


def test_a_win_by_mouse(desktop):
    player, start = desktop.start("7x7-mouse"), board("7x7-mouse")
    assert player.title == "Net · 7x7-mouse"
    player.keys("Return")
    actions = []
    for cell, (centre, by) in enumerate(
        zip(player.tile_centres(start.grid), turns_to_win(start), strict=True)
    ):
        back = "click --delay 0 3" if cell % 2 else SHIFT_CLICK
        actions += [centre, *([back] if by < 0 else ["click --delay 0 1"] * by)]
    player.mouse(*actions)
    eventually(lambda: player.title == "Net · 7x7-mouse · Solved")
    assert player.quit() == (0, "")


def test_a_win_by_keyboard(desktop):
    player, turns = desktop.start("5x5-ёлка", "--lang", "ru"), turns_to_win(board("5x5-ёлка"))
    keys = ["Return"]
    for cell, by in enumerate(turns):
        keys += ["shift+space"] if by < 0 else ["space"] * by
        keys += ["Down", *["Left"] * 4] if cell % 5 == 4 else ["Right"]
    player.keys(*keys)
    eventually(lambda: player.title == "Сеть · 5x5-ёлка · Решено")


def test_matched_exits_alone_do_not_win(desktop):
    player = desktop.start(KNOWN["matched-not-solved"].id)
    player.keys("Return", "ctrl+c")
    eventually(lambda: desktop.clipboard == KNOWN["matched-not-solved"].id)
    assert not player.title.endswith("Solved")


def test_shortcuts_and_the_clipboard_under_a_russian_layout(desktop):
    desktop.run(need("setxkbmap"), "ru")
    try:
        player = desktop.start("5x5-a")
        desktop.clipboard = "9x9w-Ёж"
        player.keys("Return", "ctrl+Cyrillic_em")
        eventually(lambda: player.title == "Net · 9x9w-ёж")
        player.keys("ctrl+Cyrillic_ya")
        eventually(lambda: player.title == "Net · 5x5-a")
    finally:
        desktop.run("setxkbmap", "us")


def scan(player):
    """Both codes, left one first, through a tilted and slightly blurred lens."""

    def links():
        photo = player.screenshot().rotate(7, expand=True).filter(ImageFilter.GaussianBlur(0.6))
        found = sorted(zxingcpp.read_barcodes(photo), key=lambda code: code.position.top_left.x)
        return len(found) == 2 and [code.text for code in found]

    return eventually(links)


@pytest.mark.parametrize(
    ("code", "size"), [("5x5-a", (1016, 688)), ("tatham-wrap-walls", (640, 480))]
)
@pytest.mark.long
def test_both_qr_codes_lead_to_games_that_taps_win(desktop, phones, code, size):
    player = desktop.start(code_of(code))
    player.resize(*size)
    player.keys("Return", "space", "m")
    game, race = scan(player)
    assert parse_any(race).board == board(code) != parse_any(game).board
    for link, has_hints in (race, False), (game, True):
        page = phones.open(link)
        assert page.locator("#hint").is_visible() == has_hints
        win_by_taps(page, parse_any(link).board)
    eventually(lambda: player.title.endswith("Solved"))


@pytest.mark.long
def test_the_window_and_a_phone_play_one_game_through_a_restart_from_the_panel(desktop, phones):
    player = desktop.start("3x3:2d49fc221")
    player.keys("Return", "m")
    page = phones.open(scan(player)[0])
    more, stop_sharing = ["shift+Tab"] * 3, ["shift+Tab"] * 2
    player.keys(*more, "Return", *stop_sharing, "Return")
    expect(page.locator("#card")).to_contain_text("You can play on", timeout=9000)
    tile(page, 0).tap()
    player.keys("shift+Tab", "Return", "Escape")
    expect(page.locator("#card")).not_to_contain_text("You can play on")
    player.keys(*["Down", "Right"] * 2, "shift+space")
    expect(page).to_have_title("Net · 3x3 · Solved", timeout=1000)
    page.locator("#next").tap()
    eventually(lambda: player.title == page.title() != "Net · 3x3 · Solved")


@pytest.mark.parametrize("code", ["15x15-k3f9q2", "16x16-a"])
@pytest.mark.long
def test_the_densest_codes_scan_from_the_smallest_window(desktop, phones, code):
    player = desktop.start(code, "--lang", "ru")
    player.resize(640, 480)
    player.keys("Return", *["Down"] * 15, *["Right"] * 15, "l", "m")
    for link in scan(player):
        assert phones.open(link).locator("[role=gridcell]").count() == len(board(code).tiles)


@pytest.mark.parametrize("seed", range(2))
def test_kill_9_loses_nothing(desktop, home, seed):
    # Twice, so that the second run opens what the first one left. The script checks the timing.
    for run in seed, seed + 100:
        assert survives_a_kill(desktop, home, run, promise=math.inf)


@pytest.mark.parametrize("wrap", ["", "w"])
@pytest.mark.long
def test_hints_alone_win_on_every_tiling(desktop, wrap):
    player = desktop.start("3-a")
    player.keys("Return")
    for tiling in TILINGS:
        desktop.clipboard = code = f"{tiling}5x5{wrap}-a"
        player.keys("ctrl+v")
        eventually(lambda code=code: player.title.endswith(code.removeprefix("square")))
        eventually(lambda: player.keys(*["h"] * 20) or player.title.endswith("Solved"))

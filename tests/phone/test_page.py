import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from netpuzzle import codes
from netpuzzle.codes.links import hosted_link, parse_fragment, race_position
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.search import solve
from netpuzzle.phone.page import export_page
from netpuzzle.resources import ASSETS
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.boards import KNOWN, SOLVABLE, board, puzzle, share, turned_at_random
from tests.support.browser import tile, win_by_taps


def labels(page):
    return page.locator("[role=gridcell]").evaluate_all(
        "cells => cells.map(cell => cell.ariaLabel)"
    )


def test_javascript_floods_and_judges_as_python_does(server, phones):
    random, positions = Random(2), [board("3x3:9dcbfe376"), *map(board, KNOWN)]
    for start in [*map(board, SOLVABLE), board("3w-a"), board("20x9w-a")]:
        solved = Board(start.grid, solve(start)[0])
        positions += [turned_at_random(solved, random, share) for share in (0, 0.02, 0.1, 1) * 8]
    answers = phones.open(share(server).game).evaluate(
        """async (ids) => {
            const { Board } = await import("./board.js");
            return ids.map((id) => new Board(id).flood()).map((f) => [[...f.live], f.solved]);
        }""",
        [*map(codes.game_id, positions)],
    )
    assert answers == [[list(flow.live), flow.solved] for flow in map(Flow, positions)]


def test_turning_back_locking_undo_and_reload(server, phones):
    page = phones.open(share(server, "3x3:2d49fc222", locks=(8,), turns=4).game)
    first = labels(page)
    assert first[0] == "Row 1, column 1: end, pointing up; the source"
    assert first[8].endswith("not connected; locked")
    page.get_by_role("button", name="Turn back").tap()
    tile(page, 0).tap()
    assert "pointing left" in labels(page)[0]
    page.get_by_role("button", name="Lock").tap()
    tile(page, 1).tap()
    page.get_by_role("button", name="Turn", exact=True).tap()
    tile(page, 1).tap()
    before = labels(page)
    page.reload()
    expect(page.locator("#turns")).to_have_text("5")
    assert labels(page) == before != first
    for _ in range(2):
        page.get_by_role("button", name="Undo").tap()
    assert labels(page) == first


def test_the_page_tells_the_desktop_its_very_position(server, phones):
    page = phones.open(share(server, locks=(1, 7), seconds=125, turns=31).game)
    expect(page.locator("#time")).to_contain_text("2:0")
    tile(page, 3).tap()
    page.get_by_role("button", name="Lock").tap()
    tile(page, 12).tap()
    with page.expect_request(re.compile("hint")) as asked:
        page.locator("#hint").tap()
    expected = Game(board("5x5-a"))
    expected.turn(3, 1)
    sent = parse_fragment(asked.value.post_data)
    assert (sent.board, sent.locks) == (expected.board, (1, 7, 12))
    expect(page.locator("#turns")).to_have_text("32")


def test_live_pipe_is_bright_on_the_page_too(server, phones):
    page = phones.open(share(server, "3x3:2d49fc222").game, color_scheme="dark")

    def colour(cell):
        picture = Image.open(BytesIO(tile(page, cell).screenshot(animations="disabled")))
        return picture.convert("RGB").getpixel((picture.width // 2, picture.height // 2))

    assert colour(4) == PALETTES["dark"].dead
    tile(page, 0).tap()
    assert colour(4) == PALETTES["dark"].live


def test_the_keyboard_wins(server, phones):
    page = phones.open(share(server, "3x3:2d49fc221").game)
    for key in "Tab", "Space", *["ArrowDown", "ArrowRight"] * 3, "Shift+Space":
        page.keyboard.press(key)
    assert page.title() == "Net · 3x3 · Solved"


@pytest.mark.parametrize("name", ["needs-loop", "tatham-wrap-walls"])
def test_hints_alone_win_in_the_phones_language(server, phones, name):
    page = phones.open(share(server, name).game, locale="ru-RU")
    while not page.title().endswith("Решено"):
        page.locator("#hint").tap()
        expect(page.locator("#card-title")).to_have_text(re.compile("[а-я]"))
        page.locator("#hint").tap()
    expect(page.locator("#connected")).to_have_text("49/49")


def test_new_boards_come_from_the_desktop_and_undo_returns(server, phones):
    page = phones.open(share(server).game)
    tile(page, 0).tap()
    page.get_by_role("button", name="Hard").tap()
    expect(page.get_by_role("gridcell")).to_have_count(81)
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator("#turns")).to_have_text("1")


def test_a_board_stays_playable_without_the_desktop(server, phones):
    page = phones.open(share(server).game)
    server.stop()
    for cell, button in enumerate(["#hint", "#new"]):
        page.locator(button).tap()
        expect(page.locator("#card")).to_contain_text("does not answer")
        for _ in range(4):
            tile(page, cell).tap()
    win_by_taps(page, board("5x5-a"))


def test_an_edited_race_link_still_has_no_hints(server, phones):
    page = phones.open(share(server).race.replace("race=1", "race=0"))
    expect(page.locator("#hint")).to_be_hidden()


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (412, 915)])
def test_the_page_fits_and_a_large_board_pans(server, phones, size):
    overflow = "node => node.scrollWidth - node.clientWidth"
    for code, pans in ("11x11-" + "<b>я" * 3, False), ("30x30-a", True):
        page = phones.open(share(server, code).game, size, locale="ru")
        assert page.locator("html").evaluate(overflow) == 0
        assert bool(page.locator("#window").evaluate(overflow)) == pans or size[0] > size[1]
        assert all(button.evaluate(overflow) == 0 for button in page.locator("button").all())


def test_a_seed_stays_text_and_a_bad_link_is_explained(server, phones):
    link = share(server, "3x3-<b>x</b>").game
    expect(phones.open(link).locator("#code")).to_have_text("3x3-<b>x</b>")
    expect(phones.open(link.split("#")[0] + "#board=5x5:12").locator("#card")).to_contain_text(
        "damaged"
    )


def test_the_exported_page_plays_from_a_static_host(tmp_path, phones):
    export_page(tmp_path / "net")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page = phones.open(
            hosted_link(f"http://127.0.0.1:{host.server_port}/net", race_position(puzzle("5x5-b")))
        )
        host.shutdown()
    expect(page.locator("#hint")).to_be_hidden()
    win_by_taps(page, board("5x5-b"))


def test_the_page_has_the_desktops_colours():
    blocks = re.findall(r":root \{(.*?)\}", (ASSETS / "phone" / "style.css").read_text(), re.DOTALL)
    for block, theme in zip(blocks, ("dark", "light"), strict=True):
        for name, colour in re.findall(r"--([a-z-]+): #(\w+)", block):
            assert tuple(bytes.fromhex(colour)) == getattr(PALETTES[theme], name.replace("-", "_"))

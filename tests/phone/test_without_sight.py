"""The page by keys alone: what it hands to a screen reader, and where it keeps the focus."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from netpuzzle.core.solver.search import solve
from tests.support.boards import board
from tests.support.browser import labels
from tests.support.programs import missing

pytestmark = pytest.mark.long

AXE = Path(__file__).parents[2] / ".ci" / "node_modules" / "axe-core" / "axe.min.js"
CODE = "3x3:2d49fc222"  # Only the source is wrong.


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText")


def hear(page, key, said):
    page.keyboard.press(key)
    expect(page.locator("#speech")).to_contain_text(said)


def win_by_keys(page, position):
    """The cursor starts on the first tile."""
    for cell, goal in enumerate(solve(position)[0]):
        for _ in range(position.grid.polygons[cell].rotations[position.tiles[cell]].index(goal)):
            page.keyboard.press("Space")
        page.keyboard.press("PageDown")


@pytest.fixture
def page(desk, phones):
    return phones.open_on_a_computer(desk.share(CODE).game)


def test_the_cursor_and_a_turn_are_spoken(page):
    expect(page.locator("#speech")).to_contain_text("Board, 3 by 3. Arrows move")
    assert focused(page) == "End: up. The source. Unmet: up. Row 1, column 1."
    hear(page, "ArrowUp", "Edge.")
    hear(page, "Shift+Space", "Left. Unmet: left.")
    hear(page, "l", "Locked.")
    page.keyboard.press("ArrowRight")
    assert focused(page) == "T: right, left, down. Dead. Unmet: left. Row 1, column 2."
    assert labels(page)[0] == "End: left. The source, locked. Unmet: left. Row 1, column 1."


def test_keys_read_a_row_a_column_and_the_neighbours_and_find_what_is_left(page):
    hear(page, "r", "Row 1. 1, end: up, live. 2, T: right, left, down. 3, end: left.")
    hear(page, "Shift+R", "Column 1. 1, end: up, live. 2, elbow: right, down. 3, end: up.")
    hear(
        page, "a", "On the right: a pipe, T. Above: edge. On the left: edge. Below: no pipe, elbow."
    )
    for key, place in ("Shift+D", "Row 3, column 3."), ("e", "Row 1, column 1."):
        page.keyboard.press(key)
        assert focused(page).endswith(place)


def test_a_hint_names_its_tile_and_takes_the_cursor_there(page):
    page.keyboard.press("PageUp")
    hear(page, "h", "Row 1, column 1.")
    assert focused(page).endswith("Row 1, column 1.")
    hear(page, "h", "Your first win.")
    assert page.evaluate("document.activeElement.role") == "gridcell"


def test_a_check_says_where_to_look(page):
    for key in "Shift+Space", "c":
        page.keyboard.press(key)
    expect(page.locator("#speech")).to_contain_text("1 tile is wrong")
    expect(page.locator("#speech")).to_contain_text("Look at row 1")


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("3x3:3d4374111", "Loop: row 1, columns 1, 2; row 2, columns 1, 2."),
        ("3x3:24c9fc222", "Island: row 1, columns 1, 2."),
    ],
)
def test_a_loop_or_an_island_is_named_by_its_tiles(desk, phones, code, said):
    hear(phones.open_on_a_computer(desk.share(code).race), "Space", said)


def test_the_focus_comes_back_to_a_tile_after_every_sheet_and_new_board(page):
    for key, name in ("F1", "How to play"), ("g", "Games"), ("t", "Today"):
        hear(page, key, name)
        assert page.evaluate("Boolean(document.activeElement.closest('[role=dialog]'))")
        page.keyboard.press("Escape")
        expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
    hear(page, "2", "Board, 7 by 7.")
    hear(page, "t", "Today")
    hear(page, "Enter", "Daily No.")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_another_tiling_can_be_won_by_keys(desk, phones):
    page = phones.open_on_a_computer(desk.share("hex5-a").race)
    win_by_keys(page, board("hex5-a"))
    expect(page.locator("#speech")).to_contain_text("Solved.")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_axe_finds_no_fault_in_any_view(desk, phones, host, scheme):
    if not AXE.exists():
        missing("axe-core")
    faults = {}

    def check(view, page, shown):
        expect(page.locator(shown)).to_be_visible()
        page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run({ preload: false })")["violations"]
        faults.update({(view, each["id"]): each["nodes"][0]["html"] for each in found})

    links = desk.share(CODE)
    page = phones.open_on_a_computer(links.game, color_scheme=scheme)
    check("board", page, "canvas")
    for key, name in ("F1", "rules"), ("g", "games"), ("t", "today"):
        page.keyboard.press(key)
        check(name, page, f"#{name}")
        page.keyboard.press("Escape")
        expect(page.locator("canvas")).to_be_visible()
    page.locator("#show-tools").press("Enter")
    check("tools", page, "#tools")
    for name in "hint", "won":
        page.keyboard.press("h")
        check(name, page, f"#card.{name}")
    rival = phones.open_on_a_computer(links.race, color_scheme=scheme)
    rival.keyboard.press("Space")
    check("race", rival, "#race")
    check("hosted", phones.open_on_a_computer(host.address, color_scheme=scheme), "#sizes")
    assert not faults

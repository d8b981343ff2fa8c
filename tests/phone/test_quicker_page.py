"""The flick on the page, and what the page makes of the window's quicker hands."""

import pytest
from playwright.sync_api import expect

from netpuzzle.core.grid import RIGHT, UP
from netpuzzle.play.session.aids import Aids
from netpuzzle.play.session.solution_show import SolutionShow
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.browser import card, centre, choose_tool, colour_at, labels, tile, touch
from tests.support.programs import eventually

pytestmark = pytest.mark.long


@pytest.mark.parametrize("tool", ["Turn", "Flick"])
def test_a_flick_is_one_move_and_only_with_its_tool(desk, phones, tool):
    page = phones.open(desk.share("3x3:2d49fc222").game)
    choose_tool(page, tool)
    x, y = centre(page, 7)
    touch(page, [(x, y)], [(x, y + 30)], [(x + 2, y + 2)])  # This one is thought better of.
    for right, down in (0, 40), (-40, 5), (40, -5):
        touch(page, [(x, y)], [(x + right, y + down)])
    tile(page, 2).tap()
    eventually(lambda: desk.game.flow.tiles[2] == 1 << UP)
    flicks = [change.turns for change in desk.game.changes_since(0) if change.cell == 7]
    assert flicks == ([2, 1, 2] if tool == "Flick" else [])
    assert desk.game.flow.tiles[7] == 1 << (RIGHT if tool == "Flick" else UP)


def test_a_mark_fades_while_a_lock_says_the_same(desk, phones):
    page = phones.open(desk.share("3x3:1c4171111").game)
    (left, y), (right, _) = centre(page, 0), centre(page, 1)
    choose_tool(page, "Mark")
    page.touchscreen.tap(left + 0.4 * (right - left), y)
    choose_tool(page, "Lock")
    is_bright = []
    for _ in range(3):
        is_bright.append(colour_at(page, (left + right) / 2, y) == PALETTES["light"].cursor)
        tile(page, 1).tap()
    assert is_bright == [True, False, True]


def test_the_assistant_jumble_and_the_solution_arrive_as_moves_that_the_page_undoes(desk, phones):
    page = phones.open(desk.share("5-a").game)
    first = labels(page)
    with desk.held() as games:
        games.preferences.change("assistant", "locks")
        aids = Aids(games.active, games.preferences, games.notices)
        aids.set_locks([12], True)
        aids.finish_locking()
        aids.jumble()
        turns = games.active.game.turns
        games.active.begin_solution()
        SolutionShow(games).finish()
        games.jobs.finish()
    expect(card(page)).to_contain_text("Your own game is still there")
    assert not page.title().endswith("Solved")
    expect(page.locator("#new")).to_be_visible()
    page.get_by_role("button", name="Back to my game").tap()
    eventually(lambda: desk.game.done == 2)
    expect(page.locator("#turns")).to_contain_text(f"{turns} turn")
    assert turns > 0
    for _ in range(2):
        page.locator("#undo").tap()
    eventually(lambda: desk.game.done == 0)
    assert labels(page) == first

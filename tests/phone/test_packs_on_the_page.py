import pytest
from playwright.sync_api import expect

from netpuzzle.codes.listing import read_listing
from netpuzzle.play.packs.shelf import Shelf
from tests.support.boards import board
from tests.support.browser import card, win_by_taps

pytestmark = pytest.mark.long

MARKUP = "<img src=x onerror=alert(1)>{title}"
PACK = f"""\
# Pack: Friday
# Title: {MARKUP}
# Author: <b>Ann</b>
# Note: {"Ж" * 280}
3x3:2d49fc222
4x4-b
"""


def test_the_page_shows_a_packs_words_as_text_and_next_leads_on(desk, phones):
    with desk.held() as games:
        Shelf(games).open(read_listing(PACK))
        games.jobs.finish()
    page = phones.open(desk.share().game)
    expect(page.locator("#card-title")).to_have_text(f"{MARKUP} · 1 of 2")
    expect(card(page)).to_contain_text("By <b>Ann</b>")
    assert card(page).locator("img, b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    win_by_taps(page, board("3x3:2d49fc222"))
    page.locator("#next").tap()
    expect(page.locator("#card-title")).to_have_text("Friday · 2 of 2")

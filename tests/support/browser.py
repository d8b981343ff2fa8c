"""Drives Chromium at the size of a phone."""

import re
from contextlib import contextmanager
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from netpuzzle.core.solver.search import solve
from tests.support.programs import need


@contextmanager
def chromium():
    path = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )


class Phones:
    def __init__(self, browser):
        self._browser = browser
        self.errors = []

    def open(self, link, size=(320, 568), locale="en-GB", **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = self._browser.new_context(
            viewport=viewport, is_mobile=True, has_touch=True, locale=locale, **options
        )
        return self.tab(context, link)

    def open_on_a_computer(self, link, **options):
        return self.tab(self._browser.new_context(locale="en-GB", **options), link)

    def tab(self, context, link):
        page = context.new_page()
        page.on("pageerror", self.errors.append)
        page.on(
            "console",
            lambda note: "Content Security" in note.text and self.errors.append(note.text),
        )
        page.goto(link)
        expect(page.locator("#card-text")).to_have_text(re.compile("[^…]$"))
        return page

    def close(self):
        for context in self._browser.contexts:
            context.close()


def tile(page, cell):
    return page.locator("[role=gridcell]").nth(cell)


def card(page):
    return page.locator("#card")


def turn(page, *cells):
    for cell in cells:
        tile(page, cell).tap()


def choose_tool(page, name):
    if not page.locator("#tools").is_visible():
        page.locator("#show-tools").tap()
    page.get_by_role("button", name=name, exact=True).tap()


def open_games(page):
    page.locator("#open-games").tap()
    pause(page)
    return page.locator("#game-list")


def pause(page):
    """Wait as a person would, so that the next tap is not taken for one too many."""
    page.wait_for_timeout(1050 if page.locator("#card.won").count() else 500)


def wait_for_outage(page):
    expect(card(page)).to_contain_text("You can play on", timeout=15000)


def win_by_taps(page, position, solved="Solved"):
    assert not page.title().endswith(solved)
    for cell, (now, goal) in enumerate(zip(position.tiles, solve(position)[0], strict=True)):
        for _ in range(position.grid.polygons[cell].rotations[now].index(goal)):
            tile(page, cell).tap()
    assert page.title().endswith(solved)


def labels(page):
    return page.locator("[role=gridcell]").evaluate_all("cells => cells.map(c => c.ariaLabel)")


def centre(page, cell):
    box = tile(page, cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, *moments, hold=0):
    """Each moment is the points of the fingers that are down."""
    session = page.context.new_cdp_session(page)
    for number, points in enumerate([*moments, []]):
        kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.wait_for_timeout(20 if number else 20 + hold)


def colour_at(page, x, y):
    page.wait_for_timeout(150)
    picture = page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
    return Image.open(BytesIO(picture)).convert("RGB").getpixel((0, 0))

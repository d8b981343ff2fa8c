"""Chromium, the size of a phone."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from netpuzzle.core.grid import SQUARE
from netpuzzle.core.search import solve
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
        page = context.new_page()
        page.on("pageerror", self.errors.append)
        page.on(
            "console",
            lambda note: "Content Security" in note.text and self.errors.append(note.text),
        )
        page.goto(link)
        expect(page.locator("#card-text")).not_to_be_empty()
        return page

    def close(self):
        for context in self._browser.contexts:
            context.close()


def tile(page, cell):
    return page.locator("[role=gridcell]").nth(cell)


def win_by_taps(page, position, solved="Solved"):
    assert not page.title().endswith(solved)
    for cell, (now, goal) in enumerate(zip(position.tiles, solve(position)[0], strict=True)):
        for _ in range(SQUARE.shortest_way(now, goal) % 4):
            tile(page, cell).tap()
    assert page.title().endswith(solved)

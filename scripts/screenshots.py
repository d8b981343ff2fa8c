"""Takes the pictures in docs/ from the real window and the real page.

python -m scripts.screenshots
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import Phones, chromium
from tests.support.desk import Desk
from tests.support.desktop import Desktop

IMAGES = Path(__file__).parents[1] / "docs" / "images"
CODE, HINTS_TAKEN = "7x7-k3f943", 13


def window(desktop, name, **settings):
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "settings.json").write_text(json.dumps({"format": 1, **settings}))
        player = desktop.start(CODE, NETPUZZLE_HOME=home)
        player.mouse((5, 5))
        player.keys("Return", *["h"] * (2 * HINTS_TAKEN + 1))
        player.screenshot(after=38).save(IMAGES / name, optimize=True)
        player.kill()


def phone(name):
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Desk(Path(home))) as desk,
        chromium() as browser,
    ):
        link = desk.share("hex5x6-k3f9q2").game
        page = Phones(browser).open(link, (390, 760), color_scheme="dark", device_scale_factor=2)
        for press in range(2 * HINTS_TAKEN + 1):
            page.locator("#hint").tap()
            expect(page.locator("#card")).to_have_class("quiet" if press % 2 else "")
        page.wait_for_timeout(300)
        page.screenshot(path=IMAGES / name)


if __name__ == "__main__":
    desktop = Desktop()
    try:
        window(desktop, "game.png", language="en")
        window(desktop, "game-ru.png", language="ru", theme="light")
    finally:
        desktop.close()
    phone("phone.png")

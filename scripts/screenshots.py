"""Takes the pictures in docs/ from the real window and the real page.

python -m scripts.screenshots
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.solver.search import solve
from tests.support.boards import board
from tests.support.browser import Phones, chromium, tile
from tests.support.desk import Desk
from tests.support.desktop import Desktop

IMAGES = Path(__file__).parents[1] / "docs" / "images"
CODE, PHONES_CODE, SHARE_DONE = "7x7-k3f9q2", "hex5x6-k3f9q2", 0.55


def clicks_outwards(code):
    """List the clicks of a player who locks nothing, and works outwards from the source."""
    start = board(code)
    solution = solve(start)[0]
    depths = Flow(Board(start.grid, solution)).depths()
    done = sorted(start.grid.cells, key=depths.__getitem__)[: int(SHARE_DONE * len(solution))]
    ways = {cell: start.grid.polygons[cell].rotations[start.tiles[cell]] for cell in done}
    return [cell for cell in done for _ in range(ways[cell].index(solution[cell]))]


def window(desktop, name, **settings):
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "settings.json").write_text(json.dumps({"format": 1, **settings}))
        player = desktop.start(CODE, NETPUZZLE_HOME=home)
        player.keys("Return")
        centres = player.tile_centres(board(CODE).grid)
        for cell in clicks_outwards(CODE):
            player.mouse(centres[cell], "click 1")
        player.mouse((5, 5))
        player.keys("h")
        player.screenshot(after=38).save(IMAGES / name, optimize=True)
        player.kill()


def phone(name):
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Desk(Path(home))) as desk,
        chromium() as browser,
    ):
        link = desk.share(PHONES_CODE).game
        page = Phones(browser).open(link, (390, 760), color_scheme="dark", device_scale_factor=2)
        for cell in clicks_outwards(PHONES_CODE):
            tile(page, cell).tap()
        page.locator("#hint").tap()
        expect(page.locator("#card")).to_have_class("hint")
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

"""Takes the pictures in docs/ from the real window and the real page.

python -m scripts.screenshots
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.solver.search import solve
from tests.support.boards import board
from tests.support.browser import Phones, chromium, pause, tile
from tests.support.desk import Desk
from tests.support.desktop import Desktop

IMAGES = Path(__file__).parents[1] / "docs" / "images"
CODE, PHONES_CODE, SHARE_DONE = "7x7-k3f9q2", "hex5x6-k3f9q2", 0.55
WIN_FRAMES = 14


def clicks_outwards(code, share=SHARE_DONE):
    """List the clicks of a player who locks nothing, and works outwards from the source."""
    start = board(code)
    solution = solve(start)[0]
    depths = Flow(Board(start.grid, solution)).depths()
    done = sorted(start.grid.cells, key=depths.__getitem__)[: int(share * len(solution))]
    ways = {cell: start.grid.polygons[cell].rotations[start.tiles[cell]] for cell in done}
    return [cell for cell in done for _ in range(ways[cell].index(solution[cell]))]


def film(desktop, name, **settings):
    """Film a board being won, with one hint on the way."""
    frames, lengths = [], []

    def shoot(milliseconds, after=0.05):
        frames.append(player.screenshot(after))
        lengths.append(milliseconds)

    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "settings.json").write_text(json.dumps({"format": 1, **settings}))
        player = desktop.start(CODE, NETPUZZLE_HOME=home)
        player.keys("Return")
        centres, clicks = player.tile_centres(board(CODE).grid), clicks_outwards(CODE, share=1)
        shoot(900, after=1)
        for number, cell in enumerate(clicks):
            if number == len(clicks_outwards(CODE)):
                player.keys("h")
                shoot(2400, after=1)
            player.mouse(centres[cell], "click 1")
            shoot(110, after=0.2 if number + 1 < len(clicks) else 0)
        for _ in range(WIN_FRAMES):
            shoot(80)
        shoot(3000, after=1)
        player.kill()
    # With one palette for all, a frame holds only what has changed.
    sample = Image.new("RGB", (frames[0].width, 3 * frames[0].height))
    for place, frame in enumerate([frames[lengths.index(2400)], frames[-WIN_FRAMES], frames[-1]]):
        sample.paste(frame, (0, place * frame.height))
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / name, save_all=True, append_images=others, duration=lengths, loop=0)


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
        pause(page)
        page.locator("#hint").tap()
        expect(page.locator("#card")).to_have_class("hint")
        page.wait_for_timeout(300)
        page.screenshot(path=IMAGES / name)


if __name__ == "__main__":
    desktop = Desktop()
    try:
        film(desktop, "game.gif", language="en")
        film(desktop, "game-ru.gif", language="ru", theme="light")
    finally:
        desktop.close()
    phone("phone.png")

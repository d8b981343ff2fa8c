"""Times the phone page in Chromium, with no GPU.

python -m benchmarks.phone
"""

import gzip
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.report import percentile, report
from netpuzzle.phone.page import page_files
from tests.support.browser import Phones, centre, chromium
from tests.support.desk import Desk

# This times from the finger lifting until the canvas has its pixels, which reading one forces.
TIMER = """() => {
    window.times = [];
    const pixel = () => document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    addEventListener("pointerup", () => (window.began = performance.now()), true);
    addEventListener("pointerup", () => times.push((pixel(), performance.now() - began)));
}"""


def main():
    packed = (gzip.compress(each, 1) for each in page_files().values())
    report("first load", sum(map(len, packed)) / 1000, 150, 1, "KB")
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Desk(Path(home))) as desk,
        chromium() as browser,
    ):
        for size in "30", "hex30", "30w":
            page = Phones(browser).open(
                desk.share(f"{size}-a").game, (390, 760), device_scale_factor=2
            )
            page.evaluate(TIMER)
            for cell in Random(1).sample(range(900), 100):
                page.touchscreen.tap(*centre(page, cell))
                page.wait_for_timeout(120)
            report(
                f"a tap at {size}, 95th percentile", percentile(page.evaluate("times"), 0.95), 16, 1
            )
            page.close()


if __name__ == "__main__":
    main()

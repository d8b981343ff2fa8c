"""Measure the other tilings beside squares.

python -m benchmarks.tilings
"""

import resource
import statistics
from random import Random

from benchmarks.core import ms_of
from benchmarks.report import percentile, report
from benchmarks.window import open_game, real_screen, times
from netpuzzle.core.tilings.nine import TILINGS
from tests.support.boards import board

SIZES = [f"{side}{wrap}" for side in (5, 8, 11, 15) for wrap in ("", "w")]
CLICK_BUDGETS_MS = {"40": 16, "40w": 16, "100": 33}


def microseconds_a_tile(*tilings):
    """Time the tilings in turns, so that a change in the machine's speed falls on each alike."""
    rounds = [[ms_of(board, f"{tiling}15-{n}") for tiling in tilings] for n in range(500)]
    return [
        statistics.mean(1000 * ms / len(made.tiles) for ms, made in runs)
        for runs in zip(*rounds, strict=True)
    ]


def generating():
    ms, _ = ms_of(board, "octa15w-a")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    report("the first board of octagons", ms, 250, 1)
    report("memory by then, with the window's libraries", megabytes, 150, 1, "MB")
    for tiling in TILINGS:
        cost = microseconds_a_tile(tiling, "square")
        report(f"a tile of {tiling}15, against squares", *cost, 3, "µs")
        codes = (f"{tiling}{size}-{n}" for size in SIZES for n in range(1000))
        report("  slowest of 1,000 at each size", max(ms_of(board, c)[0] for c in codes), 250, 1)


def clicking(home):
    for tiling in TILINGS:
        for size, budget in CLICK_BUDGETS_MS.items():
            rig = open_game(home, f"{tiling}{size}-a")
            clicks = times(rig.click, Random(1).choices(rig.game.grid.cells, k=300))
            report(f"click to frame at {tiling}{size}, 99th", percentile(clicks, 0.99), budget, 1)
            rig.close()


if __name__ == "__main__":
    generating()
    with real_screen() as (_, home):
        clicking(home)

"""Graded boards, and hints on hard ones.

python -m benchmarks.hints [FILE]    a list of boards from elsewhere, such as hexapipes' dailies
"""

import gc
import statistics
import sys
from pathlib import Path

from benchmarks.core import explained_hint, ms_of, slowest_hint_in_a_game
from benchmarks.report import report
from netpuzzle import codes
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.hint.next_step import walkthrough
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.words.catalogue import words_in
from netpuzzle.words.sentences import Narrator
from tests.support.boards import board, comb


def longest_chain(start):
    steps = walkthrough(start, solve(start)[0], several=False)
    return max(
        (t.length for step in steps if step.rule == "what-if" for t in step.trials), default=0
    )


def explained_board(start):
    narrator = Narrator(start.grid, words_in("en"))
    return [narrator.reason(step) for step in walkthrough(start, solve(start)[0], several=False)]


def combs():
    """The comb is quick to solve, but every what-if on it runs right across the board."""
    for side in 50, 200:
        slowest = max(ms_of(explained_hint, comb(side), [], marks)[0] for marks in (None, {}))
        report(f"a hint on the comb, {side}x{side}", slowest, 3000, 1)
    report("the comb explained, 50x50", ms_of(explained_board, comb(50))[0], 10_000, 1)


def main():
    gc.freeze()  # as the game does, or a hint would pay for looking over the test tools' objects
    combs()
    for grade, most in ("tricky", 50), ("expert", 500):
        for tiling in TILINGS:
            times = [ms_of(board, f"{tiling}11+{grade}-{n}")[0] for n in range(21)]
            report(f"{tiling}11+{grade}, median of 21", statistics.median(times), most, 1)
    for size in (f"{tiling}11{wrap}" for tiling in TILINGS for wrap in ("", "w")):
        boards = [board(f"{size}+expert-{n}") for n in range(5)]
        report(f"slowest hint, {size}+expert", max(map(slowest_hint_in_a_game, boards)), 100, 1)
    for path in sys.argv[1:]:
        boards = [codes.build(each.opening()).board for each in read_listing(Path(path)).boards]
        report(f"longest chain of {len(boards)} boards", max(map(longest_chain, boards)), 8, 1, "")
        report("slowest hint on them", max(map(slowest_hint_in_a_game, boards)), 300, 1)


if __name__ == "__main__":
    main()

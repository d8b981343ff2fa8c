"""The editor: how soon a verdict follows a stroke, and how long Fill takes.

python -m benchmarks.editor [FILE]    also fills the shapes in a list, such as hexapipes' dailies
"""

import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

import pygame

from benchmarks.report import percentile, report
from netpuzzle import codes
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.generate.fill import fill
from netpuzzle.core.generate.trees import grow, shuffled
from netpuzzle.core.generate.unique import make_unique
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.editor.editor import GRADES, Editor
from netpuzzle.play.editor.presets import preset
from netpuzzle.play.editor.strokes import Brush
from netpuzzle.play.editor.verdict import State, judge
from netpuzzle.ui.editor.screen import EditorScreen
from tests.support.rig import Rig

SEEDS = range(5)


def timed(work, *arguments):
    """Return the milliseconds of processor time that the work took, and its result."""
    start = time.process_time()
    result = work(*arguments)
    return 1000 * (time.process_time() - start), result


def drafts_of(tiling):
    size = codes.Size(15, 15, tiling=tiling)
    return preset("whole", size), preset("heart", size), preset("whole", size._replace(wrap=True))


def fills(name, grids):
    for grade in GRADES:
        runs = [timed(fill, grid, bytes(len(grid.cells)), grade, str(n)) for n, grid in grids]
        times, met = [ms for ms, _ in runs], sum(grade_of(board) is grade for _, board in runs)
        label = f"Fill, {name}, {grade}, {met}/{len(runs)} met"
        report(f"{label}, median", percentile(times, 0.5), 1000, 1)
        report(f"{label}, slowest", max(times), 1000, 1)


def verdicts(tiling):
    """The costliest stroke is the one that completes a network, which a random tree stands for."""
    judging, mending = [], []
    for draft, seed in product(drafts_of(tiling), range(20)):
        tree = grow(draft.grid, shuffled(draft.grid.joints, str(seed)))
        ms, verdict = timed(lambda fresh: judge(fresh.network), draft.with_network(tree))
        judging.append(ms)
        if verdict.state is State.AMBIGUOUS:
            mending.append(timed(make_unique, tree, tree.tiles)[0])
    report(f"verdict, {tiling}15, slowest of {len(judging)}", max(judging), 100, 1)
    report(f"Make unique, {tiling}15, slowest of {len(mending)}", max(mending, default=0), 5000, 1)


def hopeless_grades():
    for name, size in ("cross", codes.Size(5, 5)), ("hourglass", codes.Size(7, 7, tiling="tri")):
        grid = preset(name, size).grid
        ms, board = timed(fill, grid, bytes(len(grid.cells)), Grade.EXPERT, "a")
        report(f"asking for expert, {size} {name}: {grade_of(board)}", ms, 5000, 1)


def strokes(size):
    """Time, by the wall clock, each step of a drag through a filled board and its frame."""
    with tempfile.TemporaryDirectory() as home:
        rig, random = Rig(Path(home)), Random(0)
        editor = Editor(rig.games.store, rig.games.jobs, preset("whole", size))
        screen = EditorScreen(rig.shell, editor)
        rig.shell.stack.open(screen)
        rig.keys("f")
        editor.choose_tool(Brush.PIPES)
        view, times = screen.pen.camera.view, []
        x, y = view.center
        rig.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
        for step in range(60):
            x, y = x + random.randint(-30, 30), y + random.randint(-30, 30)
            start = time.perf_counter()
            rig.send(pygame.MOUSEMOTION, pos=(x, y))
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(0.15 if step % 10 == 0 else 0.01)  # A pause lets the verdict begin.
        rig.close()
    report(f"a stroke's step and frame, {size}, 95%", percentile(times, 0.95), 100, 1)


def main():
    for tiling in TILINGS:
        verdicts(tiling)
    grids = [draft.grid for tiling in TILINGS for draft in drafts_of(tiling)]
    fills("15×15", list(product(SEEDS, grids)))
    hopeless_grades()
    for size in "15", "octa15", "40", "hex100", "200":
        strokes(codes.parse_size(size))
    for path in sys.argv[1:]:
        boards = read_listing(Path(path)).boards
        fills("the list", [(0, codes.build(each.opening()).board.grid) for each in boards])


if __name__ == "__main__":
    main()

"""Finds the boards of the course, and writes them into assets/lessons/course.json.

python -m scripts.course
"""

import json
from random import Random

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.core.board import Board
from netpuzzle.core.generate.trees import grow
from netpuzzle.core.hint.next_step import next_hint
from netpuzzle.core.hint.reasons import Deduction
from netpuzzle.core.solver.deduce import stalled_cells
from netpuzzle.core.solver.search import solve
from netpuzzle.play.course import COURSE_FILE
from tests.support.boards import grid_of
from tests.support.pupil import IDEAS, left_open

BOARDS_A_LESSON = 5
# Tiling, side, wrap; the share of tiles that start open; how many may be left for the player.
PLANS = {
    "turning": ("square", 3, False, 0.4, range(3, 5)),
    "border": ("square", 4, False, 0.5, range(4, 9)),
    "meet": ("square", 4, False, 0.6, range(4, 9)),
    "blank": ("square", 4, False, 0.7, range(4, 9)),
    "elbows": ("square", 5, False, 1, range(4, 11)),
    "ends": ("square", 6, False, 1, range(4, 15)),
    "loops": ("square", 5, False, 1, range(4, 11)),
    "islands": ("square", 5, False, 1, range(4, 11)),
    "wrapping": ("square", 4, True, 0.7, range(4, 10)),
    "opening": ("square", 4, True, 1, range(16, 17)),
    "rings": ("square", 4, True, 0.9, range(4, 16)),
    "what_if": ("square", 5, True, 0.9, range(5, 16)),
    "hexagons": ("hex", 4, False, 1, range(16, 17)),
    "unaided": ("square", 6, True, 1, range(36, 37)),
}


def shows_the_idea(name, number, reason):
    """Whether the first hint is the very thing that the lesson teaches."""
    pipes = {fact.pipe for fact in reason.facts}
    wanted = {
        "border": reason.rule == "edge",
        "meet": True in pipes and not reason.pattern,
        "blank": pipes == {False} and reason.rule == "neighbour" and not reason.pattern,
        "elbows": reason.side is not None and reason.rule in ("edge", "neighbour"),
        "ends": reason.pattern == ("ends", "capped")[number % 2],
        "loops": reason.rule == "loop" and not reason.pattern,
        "islands": reason.rule == "island" and not reason.pattern,
        "opening": not reason.facts and not reason.trials,
        "rings": reason.pattern == ("ring", "block")[number % 2],
        "what_if": reason.rule == "what-if" and [t.length for t in reason.trials] in ([1], [2]),
    }
    return wanted.get(name, True)


def find(name, number):
    tiling, side, wrap, share, sizes = PLANS[name]
    grid, taught = grid_of(tiling, side, side, wrap), IDEAS[: IDEAS.index(name) + 1]
    random = Random(f"{name} {number}")
    while True:
        tree = grow(grid, random.sample(grid.joints, len(grid.joints)))
        given = [cell for cell in grid.cells if random.random() >= share]
        if name == "ends" and number % 2:  # a capped piece shows only where the four rules stall
            left = stalled_cells(tree)
        else:
            left = grid.cells if name == "unaided" else left_open(tree, given, taught[:-1])
        locks = [cell for cell in grid.cells if cell not in left]
        if len(left) not in sizes or left_open(tree, locks, taught) or solve(tree)[1:]:
            continue
        if name == "unaided" and not left_open(tree, [], IDEAS[: IDEAS.index("rings")]):
            continue
        start = Board(
            grid, bytes(_scrambled(tree, cell, cell in left, random) for cell in grid.cells)
        )
        reason = next_hint(start, locks, grid.source, most_pages=1).reason
        if isinstance(reason, Deduction) and shows_the_idea(name, number, reason):
            return fragment(codes.Position(start, locks=tuple(locks)))


def _scrambled(tree, cell, is_open, random):
    tile = tree.tiles[cell]
    wrong = [turn for turn in tree.grid.polygons[cell].turns[tile] if turn != tile]
    return random.choice(wrong) if is_open and wrong else tile


def main():
    lessons = json.loads(COURSE_FILE.read_text("utf-8"))
    for lesson in lessons:
        lesson["boards"] = [find(lesson["name"], number) for number in range(BOARDS_A_LESSON)]
        print(lesson["name"], flush=True)
    COURSE_FILE.write_text(json.dumps(lessons, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()

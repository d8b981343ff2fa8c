"""Make a harder board by regrowing a spot at a time, and keeping what leaves more unsettled.

Graded seed codes depend on every choice made here: see docs/formats.md.
"""

from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.generate.trees import (
    cut_around,
    deducible_tree,
    grow,
    random_bytes,
    scramble,
    shuffled,
)
from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.core.solver.grades import Grade, left_by
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem

__all__ = ["Grade", "generate_graded", "graded_sides"]

MOST_STEPS = 40_000
STEPS_WITHOUT_GAIN = 600  # After this many, the climb starts afresh from another tree.
# The reasoning of the grade below must not finish a graded board.
STALLS = {Grade.TRICKY: Grade.SIMPLE, Grade.EXPERT: Grade.TRICKY}

_MOST_SIDES = {Grade.TRICKY: 40, Grade.EXPERT: 25}
_NEVER = 99
# These are the least sides of a bordered board: plain, with walls, and with holes. Every edge gives
# the plainer rules a way in.
_LEAST_SIDES = {
    Grade.TRICKY: {
        "square": (5, 5, 8),
        "hex": (5, 5, 7),
        "octa": (5, 5, 5),
        "tri": (5, 7, 13),
        "trihex": (5, 5, 11),
        "cube": (5, 6, 9),
        "etrat": (5, 5, 9),
        "snub": (5, 7, 11),
        "rhombi": (5, 5, 7),
    },
    Grade.EXPERT: {
        "square": (6, 11, 11),
        "hex": (5, 5, 8),
        "octa": (5, 5, 6),
        "tri": (7, _NEVER, _NEVER),
        "trihex": (5, 8, 13),
        "cube": (5, 7, 13),
        "etrat": (6, _NEVER, _NEVER),
        "snub": (7, 13, _NEVER),
        "rhombi": (5, 11, 11),
    },
}


class Foothold(NamedTuple):
    """A foothold is a tree on the way up, with the cells that make it hard."""

    tree: Board
    stalled: list[Cell]  # The grade below leaves these unsettled.
    # If there are none, the cells that stall the simple rules may be a guide.
    promising: list[Cell]

    @classmethod
    def on(cls, tree: Board, grade: Grade) -> "Foothold":
        stalled = left_by(STALLS[grade], tree)
        is_guided = not stalled and _needs_a_guide(tree.grid, grade)
        return cls(tree, stalled, left_by(Grade.SIMPLE, tree) if is_guided else [])

    @property
    def height(self) -> tuple[int, int]:
        return len(self.stalled), len(self.promising)


def generate_graded(grid: Grid, code: str, grade: Grade, heartbeat: Heartbeat = carry_on) -> Board:
    """Climb until the grade below leaves a quarter of the board unsettled, and scramble it.

    It raises Problem if the climb runs out of steps.
    """
    here, last_gain = Foothold.on(deducible_tree(grid, code, heartbeat), grade), 0
    for step in range(MOST_STEPS):
        if 4 * len(here.stalled) >= len(grid.cells):
            return scramble(here.tree, code)
        heartbeat()
        if step - last_gain >= STEPS_WITHOUT_GAIN:
            here = Foothold.on(deducible_tree(grid, f"{step} {code}", heartbeat), grade)
            last_gain = step
        spot = spot_to_regrow(grid, here.stalled or here.promising, f"spot {step} {code}")
        kept, loose = cut_around(here.tree, spot)
        if (tree := grow(grid, kept + shuffled(loose, f"regrow {step} {code}"))) == here.tree:
            continue
        there = Foothold.on(tree, grade)
        if there.height >= here.height and not (there.stalled and left_by(grade, tree)):
            last_gain = step if there.height > here.height else last_gain
            here = there
    raise Problem("grade.out_of_steps")


def _needs_a_guide(grid: Grid, grade: Grade) -> bool:
    """Within a border, triangles stall the four rules too seldom to be found by chance."""
    return grade is Grade.EXPERT and grid.tiling is TILINGS["tri"] and not grid.wrap


def spot_to_regrow(grid: Grid, unsettled: list[Cell], label: str) -> set[Cell]:
    """Pick cells to regrow, mostly at the rim of what is unsettled.

    While nothing is unsettled, the spot is larger and may be anywhere.
    """
    dice = random_bytes(label, 6)
    rim = {other for cell in unsettled for other in grid.neighbours[cell]} - {NOWHERE, *unsettled}
    centres = sorted(rim) if rim and dice[4] % 4 else grid.cells
    centre = centres[int.from_bytes(dice[:4], "little") % len(centres)]
    return grid.around(centre, dice[5] % 2 if unsettled else 3)


def graded_sides(grade: Grade, tiling: str, wrap: bool, walls: bool, holes: bool) -> range:
    """Return the widths and heights at which the climb is known to arrive, if there are any."""
    plain, walled, holed = (5, 5, 5) if wrap else _LEAST_SIDES[grade][tiling]
    least = max(plain, walled * walls, holed * holes) + 2 * (walls and holes and not wrap)
    return range(least, _MOST_SIDES[grade] + 1)

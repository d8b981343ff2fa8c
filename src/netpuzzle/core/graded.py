"""Boards that need harder reasoning: regrow a spot at a time, keeping what leaves more unsettled.

Graded seed codes depend on every choice made here: see docs/formats.md.
"""

from netpuzzle.core.board import Board
from netpuzzle.core.generate import (
    cut_around,
    deducible_tree,
    grow,
    random_bytes,
    scramble,
    shuffled,
)
from netpuzzle.core.grades import Grade, left_by
from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.core.work import Checkpoint, carry_on
from netpuzzle.problem import Problem

__all__ = ["Grade", "generate_graded", "graded_sides"]

MOST_STEPS = 40_000
STEPS_WITHOUT_GAIN = 600  # then the climb starts afresh, from another tree
STALLS = {Grade.TRICKY: Grade.SIMPLE, Grade.EXPERT: Grade.TRICKY}  # what must not finish a grade

_MOST_SIDES = {Grade.TRICKY: 40, Grade.EXPERT: 25}
_NEVER = 99
# With a border: plain, with walls, with holes. Every edge gives the plainer rules a way in.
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
        "tri": (11, _NEVER, _NEVER),
        "trihex": (5, 8, 13),
        "cube": (5, 7, 13),
        "etrat": (6, _NEVER, _NEVER),
        "snub": (7, 13, _NEVER),
        "rhombi": (5, 11, 11),
    },
}


def generate_graded(
    grid: Grid, code: str, grade: Grade, checkpoint: Checkpoint = carry_on
) -> Board:
    """Raises Problem."""
    tree = deducible_tree(grid, code, checkpoint)
    stalled, last_gain = left_by(STALLS[grade], tree), 0
    for step in range(MOST_STEPS):
        if 4 * len(stalled) >= len(grid.cells):
            return scramble(tree, code)
        checkpoint()
        if step - last_gain >= STEPS_WITHOUT_GAIN:
            tree = deducible_tree(grid, f"{step} {code}", checkpoint)
            stalled, last_gain = left_by(STALLS[grade], tree), step
        kept, loose = cut_around(tree, _spot(grid, stalled, f"spot {step} {code}"))
        other = grow(grid, kept + shuffled(loose, f"regrow {step} {code}"))
        left = left_by(STALLS[grade], other) if other != tree else []
        if other != tree and len(left) >= len(stalled) and not (left and left_by(grade, other)):
            last_gain = step if len(left) > len(stalled) else last_gain
            tree, stalled = other, left
    raise Problem("grade.out_of_steps")


def _spot(grid: Grid, stalled: list[Cell], label: str) -> set[Cell]:
    """Mostly at the rim of what is unsettled; while nothing is, larger and anywhere."""
    dice = random_bytes(label, 6)
    rim = {other for cell in stalled for other in grid.neighbours[cell]} - {NOWHERE, *stalled}
    centres = sorted(rim) if rim and dice[4] % 4 else grid.cells
    centre = centres[int.from_bytes(dice[:4], "little") % len(centres)]
    return grid.around(centre, dice[5] % 2 if stalled else 3)


def graded_sides(grade: Grade, tiling: str, wrap: bool, walls: bool, holes: bool) -> range:
    """The widths and heights at which the climb is known to arrive. There may be none."""
    plain, walled, holed = (5, 5, 5) if wrap else _LEAST_SIDES[grade][tiling]
    least = max(plain, walled * walls, holed * holes) + 2 * (walls and holes and not wrap)
    return range(least, _MOST_SIDES[grade] + 1)

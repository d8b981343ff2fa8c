"""A move is data. It holds differences, so it can be played either way."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from netpuzzle.core.grid import NOWHERE, Cell, Grid, Side
from netpuzzle.core.tilings.shape import MOST_SIDES

# Each side has a low bit for "pipe here" and a high bit for "no pipe here". Of two tiles, the one
# that comes first holds the marks between them.
MarkBits = int
EITHER_MARK = 1 | 1 << MOST_SIDES  # These are the two bits of side 0.


class Kind(Enum):
    """A kind's value is its letter in saves and on the phone, and must never change."""

    TURN = "t"
    LOCK = "l"
    MARK = "m"
    HINT = "h"
    RESTART = "r"
    CHECKPOINT = "c"  # It opens a checkpoint.
    KEEP = "k"  # It closes a checkpoint, and leaves the guess standing.
    BACK = "b"  # It returns to a checkpoint, or to just before a mistake.
    ASSISTED = "a"  # It is the player's lock or mark, and all that the assistant made of it.
    JUMBLE = "j"  # It scrambles the unlocked tiles, and its turns are not counted.
    SOLUTION = "s"  # It holds all that "Show the solution" has played so far.


class Change(NamedTuple):
    cell: Cell
    turns: int = 0  # A positive number turns the tile clockwise.
    flips_lock: bool = False
    flips_marks: MarkBits = 0


class Move(NamedTuple):
    """A move is one step of undo."""

    kind: Kind
    changes: tuple[Change, ...] = ()
    closes: int = 0  # The move closes this many of the open checkpoints.


def mark_bit(side: Side, is_pipe: bool | None) -> MarkBits:
    return 0 if is_pipe is None else 1 << (side if is_pipe else side + MOST_SIDES)


def fits(change: Change, grid: Grid) -> bool:
    """Say whether a change from outside could have been made on this grid."""
    cell, turns, _, marks = change
    if 2 * abs(turns) > grid.polygons[cell].side_count:
        return False
    if not marks:
        return True
    held = (side for side, other in enumerate(grid.neighbours[cell]) if other != NOWHERE)
    sides = sum(1 << side for side in held if grid.first_end((cell, side)) == (cell, side))
    return not marks & ~(sides | sides << MOST_SIDES)


def changes_of(fields: Iterable[tuple[Cell, int, bool, MarkBits]]) -> list[Change]:
    return [Change(*each) for each in fields]


def summed(changes: Iterable[Change], grid: Grid, direction: int = 1) -> list[Change]:
    """Merge the changes into one for each tile, which turns it the shortest way round.

    With a direction of -1, the result undoes them.
    """
    totals: dict[Cell, tuple[int, bool, MarkBits]] = {}
    for cell, turns, flips_lock, flips_marks in changes:
        by, lock, marks = totals.get(cell, (0, False, 0))
        totals[cell] = by + direction * turns, lock ^ flips_lock, marks ^ flips_marks
    net = []
    for cell, (by, lock, marks) in totals.items():
        count = grid.polygons[cell].side_count
        by = (by + (count - 1) // 2) % count - (count - 1) // 2
        if by or lock or marks:
            net.append(Change(cell, by, lock, marks))
    return net

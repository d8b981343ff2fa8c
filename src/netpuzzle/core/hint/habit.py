"""The kind of help that a player gets depends on whether they work with locks and marks."""

from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell
from netpuzzle.core.moves import Kind

STRAY = 4  # So many locks and marks may be slips of the hand, or have come with a link.
BY_HINTS = Kind.HINT, Kind.SOLUTION


def works_with_locks(game: Game) -> bool:
    """Say whether more than a stray few of the locks and marks are the player's own.

    Locks that a setting makes for the player are their own: they chose to work that way, and the
    assistant's locks follow from theirs.
    """
    own_locks: dict[Cell, bool] = {}
    own_marks: dict[Cell, bool] = {}
    for move in game.moves[game.given : game.done]:
        if move.kind in (Kind.RESTART, Kind.BACK):  # These only bring back what was there.
            continue
        for change in move.changes:
            if change.flips_lock:
                own_locks[change.cell] = move.kind not in BY_HINTS
            if change.flips_marks:
                own_marks[change.cell] = move.kind not in BY_HINTS
    locks = [cell for cell in game.locked_cells() if own_locks.get(cell)]
    marks = [cell for cell, _ in game.marks() if own_marks.get(cell)]
    return len(locks) + len(marks) > STRAY

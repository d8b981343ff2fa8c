"""The work of looking for an explanation is limited.

It is counted in steps rather than seconds, so a board gets the same hints on every machine.
"""

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell
from netpuzzle.core.solver.deduce import Bookmark, Deducer
from netpuzzle.core.solver.sides import Knowledge

STEPS_FOR_A_HINT = 200_000
STEPS_FOR_A_WALKTHROUGH = 1_500_000
COST_OF_A_PROBE = 5  # It is paid on top of the steps that the probe takes.


class Spent(Exception):
    """The allowance has run out, so the caller falls back on the solution that search found."""


class MeteredDeducer(Deducer):
    """This deducer charges for what is only tried. The steps that it keeps are free."""

    def __init__(self, board: Board, allowance: int) -> None:
        super().__init__(board)
        self.allowance = allowance

    def allows(self, cell: Cell, facts: Knowledge) -> bool:
        self.allowance -= 1
        return super().allows(cell, facts)

    def rewind(self, bookmark: Bookmark) -> None:
        step_count, _ = bookmark
        self.allowance -= COST_OF_A_PROBE + len(self.trail) - step_count
        super().rewind(bookmark)

    def spend(self, steps: int) -> None:
        """Charge for more work, and raise Spent if nothing is left."""
        self.allowance -= steps
        if self.allowance < 0:
            raise Spent

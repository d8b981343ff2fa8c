"""On a board with several solutions, this finds the tiles that differ between them."""

from functools import partial

from netpuzzle.core.board import Board
from netpuzzle.core.generate.unique import ambiguous_cells
from netpuzzle.core.grid import Cell
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.jobs import Jobs, Purpose


class Differences:
    """They say nothing of how any tile should lie, so looking at them does not count as help."""

    def __init__(self, active: ActiveGame, jobs: Jobs) -> None:
        self._active, self._jobs = active, jobs
        self.shown: set[Cell] = set()

    @property
    def exist(self) -> bool:
        return self._active.solution_count > 1

    def toggle(self) -> None:
        if self.shown:
            self.shown = set()
        else:
            work = partial(_differing_cells, self._active.game.start)
            self._jobs.start(Purpose.HINTING, work, self._show)

    def _show(self, cells: set[Cell]) -> None:
        self.shown = cells


def _differing_cells(board: Board, heartbeat: Heartbeat) -> set[Cell]:
    return ambiguous_cells(Board(board.grid, solve(board, heartbeat)[0]), heartbeat)

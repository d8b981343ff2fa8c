"""What the board shows unasked: its warnings, and the tiles that differ between its solutions."""

import time
from functools import partial

from netpuzzle.core.board import Board
from netpuzzle.core.generate.unique import ambiguous_cells
from netpuzzle.core.grid import Cell
from netpuzzle.core.solver.search import solve
from netpuzzle.core.warnings import Fault, Warnings
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.jobs import Jobs, Purpose
from netpuzzle.play.session.switcher import GameSwitcher

READING_SECONDS = 3  # A tip that flashed by between two clicks has not been read.


class WarningTips:
    def __init__(self, games: GameSwitcher) -> None:
        active, store = games.active, games.store
        self._preferences, self._explained = store.preferences, store.warnings_explained
        # A lesson begins nearly solved, so its last loose ends are no news.
        self.warnings = Warnings(active.game, finds_leaks=not active.exercise)
        self._shown: Fault | None = None
        self._shown_since = 0.0
        active.changed.connect(lambda _: self._follow_move())

    @property
    def due(self) -> Fault | None:
        """The first kind of warning on the board that has never been explained."""
        settings = self._preferences.now
        faults = self.warnings.faults if settings.warnings else []
        return next((each for each in faults if each not in self._explained), None)

    def note_shown(self, fault: Fault | None) -> None:
        """Record which tip is on screen now, if any."""
        if fault is not self._shown:
            self._shown, self._shown_since = fault, time.monotonic()

    def note_as_read(self) -> None:
        if self._shown:
            self._explained.add(self._shown.value)
        self._shown = None

    def _follow_move(self) -> None:
        if time.monotonic() - self._shown_since > READING_SECONDS:
            self.note_as_read()
        self.warnings.update()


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

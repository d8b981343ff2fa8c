"""The board's warnings, and which of them the player has yet to have explained."""

import time

from netpuzzle.core.warnings import Fault, Warnings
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

"""The board's warnings, and which of them the player has yet to have explained."""

import time
from functools import cached_property

from netpuzzle.core.warnings import Fault, Warnings
from netpuzzle.play.active_game import ActiveGame
from netpuzzle.storage.settings import Preferences

READING_SECONDS = 3  # one that flashed by between two clicks has not been read


class WarningTips:
    def __init__(self, active: ActiveGame, preferences: Preferences) -> None:
        self._game, self._preferences = active.game, preferences
        self._is_lesson = bool(active.exercise)  # those begin nearly solved
        self._shown: tuple[Fault, float] | None = None
        active.changed.connect(lambda _: self._update())

    @cached_property
    def warnings(self) -> Warnings:
        return Warnings(self._game, finds_leaks=not self._is_lesson)

    def to_explain(self) -> Fault | None:
        """Asking counts as showing it."""
        settings = self._preferences.now
        known = settings.warnings_explained.split()
        fault = next((each for each in self.warnings.faults if each not in known), None)
        if not (fault and settings.warnings):
            self._shown = None
        elif not self._shown or self._shown[0] is not fault:
            self._shown = fault, time.monotonic()
        return self._shown[0] if self._shown else None

    def note_as_read(self) -> None:
        if self._shown:
            known = f"{self._preferences.now.warnings_explained} {self._shown[0]}"
            self._preferences.change("warnings_explained", known.strip())
        self._shown = None

    def _update(self) -> None:
        if self._shown and time.monotonic() - self._shown[1] > READING_SECONDS:
            self.note_as_read()
        self.warnings.update()

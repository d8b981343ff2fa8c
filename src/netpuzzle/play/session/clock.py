"""Decides when a game's time runs."""

from netpuzzle.play.session.active_game import ActiveGame

LONGEST_TICK = 2  # A longer gap between two readings means that the computer slept.


class Clock:
    """Time runs while the unsolved board is in sight: in the window, unpaused, or on a phone."""

    def __init__(self, active: ActiveGame) -> None:
        self._active = active
        self.paused = False
        self._last_reading: float | None = None

    def runs(self, in_window: bool, on_phone: bool) -> bool:
        return ((in_window and not self.paused) or on_phone) and not self._active.game.solved

    def advance(self, now: float, in_window: bool = False, on_phone: bool = False) -> None:
        """Count the time since the last reading, if the board was in sight meanwhile."""
        before, self._last_reading = self._last_reading, now
        if before is not None and now - before < LONGEST_TICK and self.runs(in_window, on_phone):
            self._active.add_time(now - before)

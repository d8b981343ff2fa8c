"""A replayer knows where a replay stands, and whether it runs."""

from time import perf_counter

from netpuzzle.play.review.playback import Playback

SPEEDS = 1, 2, 4, 16
LONGEST_FRAME = 0.25  # After a longer gap, as when another page lay on top, time does not leap.


class Replayer:
    """`game` catches up with `position` once a frame, in `advance`, however much input came."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.position = self._shown = len(playback.steps)
        self.milliseconds: float = playback.ended
        self.game = playback.game_at(self.position)
        self.is_playing, self.speed = False, SPEEDS[1]
        self._last_frame = 0.0

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, len(self.playback.steps)))
        self.milliseconds, self.is_playing = self.playback.time_of(self.position), False

    def seek(self, milliseconds: float) -> None:
        self.milliseconds = max(self.playback.began, min(milliseconds, self.playback.ended))
        self.position = self.playback.position_at(self.milliseconds)
        self.is_playing &= self.milliseconds < self.playback.ended

    def toggle(self) -> None:
        """Play or stop. From the end, it plays from the start."""
        if self.position == len(self.playback.steps):
            self.go_to(0)
        self.is_playing, self._last_frame = not self.is_playing, perf_counter()

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def advance(self) -> None:
        now = perf_counter()
        if self.is_playing:
            passed = min(now - self._last_frame, LONGEST_FRAME)
            self.seek(self.milliseconds + 1000 * passed * self.speed)
        self._last_frame = now
        if self._shown != self.position:
            self.playback.arrange(self.game, self.position)
            self._shown = self.position

"""Feedback answers each change to the game with movement and sound."""

from netpuzzle.core.assistant import Batch
from netpuzzle.core.moves import Change
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.ui.board import sound
from netpuzzle.ui.board.pane import Pane
from netpuzzle.ui.board.sweep import Sweep

MOST_SPINS = 150  # A restart that turns more tiles than this just jumps.


class Feedback:
    def __init__(self, games: GameSwitcher, pane: Pane) -> None:
        self._active, self._game = games.active, games.active.game
        self._preferences = games.preferences
        self._camera, self._animation, self._aim = pane.camera, pane.animation, pane.aim
        self._live = self._live_before = bytes(self._game.flow.live)
        self._active.changed.connect(self._show)
        self._active.source_moved.connect(lambda _: self._note_live())

    def show_batch(self, batch: Batch) -> None:
        """The assistant's batch has been played. Let the picture catch up a round at a time."""
        if batch.rounds:
            self._animation.start_sweep(Sweep(batch.rounds, self._game, self._live_before))
        if batch.dead_end is not None:
            self._camera.follow(batch.dead_end)

    def _show(self, changes: list[Change]) -> None:
        game, animation = self._game, self._animation
        self._note_live()
        animation.stop_sweep()
        turned = [change for change in changes if change.turns]
        if turned:
            for change in turned if len(turned) <= MOST_SPINS else ():
                animation.spin(change.cell, change.turns)
            animation.ripple(game.flow.depths() if game.solved else [])
            if game.solved:  # The flow is to be seen whole.
                self._aim.cursor_shown = False
                self._camera.fit()
        if self._preferences.now.sound:
            self._sound(won=bool(turned) and self._active.is_won)

    def _note_live(self) -> None:
        self._live_before, self._live = self._live, bytes(self._game.flow.live)

    def _sound(self, won: bool) -> None:
        connected = self._game.flow.live_count
        sound.click()
        if won:
            sound.win()
        elif connected > self._live_before.count(1):
            sound.grow(connected / len(self._live))

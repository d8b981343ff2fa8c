"""A sweep is the picture catching up with the assistant's batch, a round at a time."""

import numpy as np

from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell
from netpuzzle.core.moves import Change
from netpuzzle.ui.board.render import looks
from netpuzzle.ui.board.visible import Numbers

ROUND_SECONDS, LONGEST_SECONDS = 0.08, 3.0
LIT_ROUNDS = 3  # A tile stays lit for so many rounds after the sweep has reached it.


class Sweep:
    """It is made just after the batch has been played, and works out how the tiles lay before."""

    def __init__(self, rounds: list[list[Change]], game: Game, live_before: bytes) -> None:
        self._rounds, self._reached = rounds, 0
        self._live_before = looks.widened(bytearray(live_before)) * looks.LIVE
        changes = [change for each in rounds for change in each]
        polygons, tiles = game.grid.polygons, game.flow.tiles
        self._cells = np.array([change.cell for change in changes])
        self._tiles_before = np.array(
            [polygons[cell].turned(tiles[cell], -turns) for cell, turns, _, _ in changes]
        )
        self._shown = 0  # So many of the changes lie in the rounds that have been reached.

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._cells

    @property
    def seconds(self) -> float:
        return min(LONGEST_SECONDS, ROUND_SECONDS * (len(self._rounds) + LIT_ROUNDS))

    @property
    def lit(self) -> list[Cell]:
        rounds = self._rounds[max(0, self._reached - LIT_ROUNDS) : self._reached]
        return [change.cell for each in rounds for change in each]

    def advance(self, progress: float) -> list[Change]:
        """Move on to this share of the whole time, and return the changes that it brings."""
        reached = 1 + int(progress * (len(self._rounds) + LIT_ROUNDS))
        due = [change for each in self._rounds[self._reached : reached] for change in each]
        self._reached, self._shown = reached, self._shown + len(due)
        return due

    def hold_back(self, now: Numbers) -> Numbers:
        """Return the board's looks without what the sweep has yet to reach."""
        shown, waiting = self._cells[: self._shown], self._cells[self._shown :]
        held = now & ~(looks.LIVE | looks.LONE) | self._live_before
        held[shown] = now[shown]
        held[waiting] &= ~(looks.SIDES | looks.LOCKED | looks.GUESSED)
        held[waiting] |= self._tiles_before[self._shown :]
        return held

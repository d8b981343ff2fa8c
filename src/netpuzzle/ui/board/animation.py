"""A move takes effect at once. Animation only lets the picture catch up with it."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell
from netpuzzle.core.moves import Change
from netpuzzle.ui.board.render import looks
from netpuzzle.ui.board.visible import Numbers

ROUND_SECONDS, LONGEST_SECONDS = 0.08, 3.0
LIT_ROUNDS = 3  # A tile stays lit for this many rounds after the sweep has reached it.
TURN_SECONDS, REFUSAL_SECONDS, RIPPLE_SECONDS = 0.1, 0.35, 1.7
PACE = {"normal": 1.0, "fast": 0.5, "off": 0.0}  # Each setting takes this share of those times.
AFTERGLOW = 0.4  # The glow trails the flow's front by this share of the longest branch.
MOST_SWEPT_SPINS = 12  # A spinning tile is dear to draw, so the rest of a wide sweep just jumps.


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
        self._shown = 0  # This many of the changes lie in the rounds that have been reached.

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


@dataclass(frozen=True)
class Spin:
    began: float
    steps: float


@dataclass(frozen=True)
class Wave:
    """This is one moment of the flow that runs out from the source of a won board.

    With the front at 2.5, the tiles at depths 0 and 1 are full and still glowing, those at
    depth 2 are half full, and the rest are waiting.
    """

    depths: Numbers  # Each cell lies this many pipes from the source.
    progress: float  # This runs from 0 to 1, by when the last glow has died away.

    @property
    def front(self) -> float:
        return self.progress * (self._length + self._trail)

    @property
    def crest(self) -> list[Cell]:
        """List the tiles that are filling now."""
        return [int(cell) for cell in np.flatnonzero(self.depths == int(self.front))]

    @property
    def glows(self) -> NDArray[np.float64]:
        """Give each cell's glow, which is 1 as it becomes full and then falls to 0."""
        since_full = self.front - self.depths - 1
        return np.where(since_full < 0, 0, np.maximum(0, 1 - since_full / self._trail))

    @property
    def halo(self) -> float:
        """The halo swells from 0 to 1 as the board fills."""
        return min(1, self.front / self._length) ** 2

    @property
    def _length(self) -> int:
        return int(self.depths.max()) + 1

    @property
    def _trail(self) -> float:
        return AFTERGLOW * self._length


class Animation:
    def __init__(self) -> None:
        self.pace = 1.0
        self.now = 0.0
        self.refused: dict[Cell, float] = {}  # These locked tiles were asked to turn, and when.
        self._spins: dict[Cell, Spin] = {}
        self._depths: Numbers = np.array([])
        self._ripple_began: float | None = None
        self.sweep: Sweep | None = None
        self._sweep_began = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._spins or self.refused or self.sweep or self._ripple_began is not None)

    def advance(self, now: float) -> None:
        """Move on to that time, and forget what has finished by then."""
        self.now = now
        spins, refused = self._spins.items(), self.refused.items()
        self._spins = {c: spin for c, spin in spins if now - spin.began < TURN_SECONDS * self.pace}
        self.refused = {cell: began for cell, began in refused if now - began < REFUSAL_SECONDS}
        began = self._ripple_began
        if began is not None and now - began >= RIPPLE_SECONDS * self.pace:
            self._ripple_began = None
        self._advance_sweep()

    def spin(self, cell: Cell, turns: int) -> None:
        if self.pace:
            self._spins[cell] = Spin(self.now, self.lags().get(cell, 0) + turns)

    def start_sweep(self, sweep: Sweep) -> None:
        """The sweep takes its tiles' spins over, and the flow of a win waits for it."""
        if not self.pace:
            return
        self._spins = {cell: spin for cell, spin in self._spins.items() if cell not in sweep}
        self.sweep, self._sweep_began = sweep, self.now
        if self._ripple_began is not None:
            self._ripple_began += sweep.seconds * self.pace
        self._advance_sweep()

    def stop_sweep(self) -> None:
        self.sweep = None

    def refuse(self, cell: Cell) -> None:
        self.refused[cell] = self.now

    def ripple(self, depths: list[int]) -> None:
        """Start the wave from the source or, with no depths, stop it."""
        self._depths = np.array(depths)
        self._ripple_began = self.now if depths and self.pace else None

    def lags(self) -> dict[Cell, float]:
        """Say how far each moving tile is drawn from where it lies, in steps anticlockwise."""
        lags = {}
        for cell, began in self.refused.items() if self.pace else ():
            progress = (self.now - began) / REFUSAL_SECONDS
            lags[cell] = 0.1 * (1 - progress) * math.sin(progress * 5 * math.pi)
        for cell, spin in self._spins.items():
            lags[cell] = (
                spin.steps * (1 - (self.now - spin.began) / (TURN_SECONDS * self.pace)) ** 2
            )
        return lags

    def wave(self) -> Wave | None:
        """Return the winning flow as it is now, or None if it is not running."""
        if self._ripple_began is None or self.sweep or self.now < self._ripple_began:
            return None
        return Wave(self._depths, (self.now - self._ripple_began) / (RIPPLE_SECONDS * self.pace))

    def _advance_sweep(self) -> None:
        if not self.sweep:
            return
        elapsed, whole = self.now - self._sweep_began, self.sweep.seconds * self.pace
        if elapsed >= whole:
            self.sweep = None
            return
        for change in self.sweep.advance(elapsed / whole):
            if change.turns and len(self._spins) < MOST_SWEPT_SPINS:
                self.spin(change.cell, change.turns)

"""Animation. A move has already happened; this only lets the picture catch up."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from netpuzzle.core.grid import Cell
from netpuzzle.ui.board.sprites import GLOW_LEVELS

TURN_SECONDS, REFUSAL_SECONDS, RIPPLE_SECONDS = 0.1, 0.35, 1.3
PACE = {"normal": 1.0, "fast": 0.5, "off": 0.0}  # as a share of those times


class Spin(NamedTuple):
    began: float
    degrees: float


class Motion:
    def __init__(self) -> None:
        self.pace = 1.0
        self.now = 0.0
        self.refused: dict[Cell, float] = {}  # locked tiles that were asked to turn, and when
        self._spins: dict[Cell, Spin] = {}
        self._ripple: tuple[float, NDArray[np.float64]] | None = None

    @property
    def moving(self) -> bool:
        return bool(self._spins or self.refused or self._ripple)

    def advance(self, now: float) -> None:
        self.now = now
        spins, refused = self._spins.items(), self.refused.items()
        self._spins = {c: spin for c, spin in spins if now - spin.began < TURN_SECONDS * self.pace}
        self.refused = {cell: began for cell, began in refused if now - began < REFUSAL_SECONDS}
        if self._ripple and now - self._ripple[0] >= RIPPLE_SECONDS * self.pace:
            self._ripple = None

    def spin(self, cell: Cell, turns: int) -> None:
        if self.pace:
            self._spins[cell] = Spin(self.now, self.angles().get(cell, 0) + 90 * turns)

    def refuse(self, cell: Cell) -> None:
        self.refused[cell] = self.now

    def ripple(self, depths: list[int] | None) -> None:
        """Start the wave from the source or, with None, stop it."""
        self._ripple = (self.now, np.array(depths) / max(depths)) if depths and self.pace else None

    def angles(self) -> dict[Cell, float]:
        """How far each moving tile is drawn from where it really is, anticlockwise."""
        angles = {}
        for cell, began in self.refused.items() if self.pace else ():
            progress = (self.now - began) / REFUSAL_SECONDS
            angles[cell] = 9 * (1 - progress) * math.sin(progress * 5 * math.pi)
        for cell, spin in self._spins.items():
            angles[cell] = (
                spin.degrees * (1 - (self.now - spin.began) / (TURN_SECONDS * self.pace)) ** 2
            )
        return angles

    def glow(self) -> NDArray[np.int32] | None:
        if not self._ripple:
            return None
        began, distances = self._ripple
        crest = (self.now - began) / (RIPPLE_SECONDS * self.pace) * 1.5 - 0.25
        height = np.clip(1 - np.abs(distances - crest) / 0.25, 0, 1)
        return np.rint(height * GLOW_LEVELS).astype(np.int32)

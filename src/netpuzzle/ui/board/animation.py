"""Animation. A move has already happened; this only lets the picture catch up."""

import math
from typing import NamedTuple

from netpuzzle.core.grid import Cell

TURN_SECONDS, REFUSAL_SECONDS, RIPPLE_SECONDS = 0.1, 0.35, 1.3
RIPPLE_WIDTH = 0.25  # as a share of the longest branch
PACE = {"normal": 1.0, "fast": 0.5, "off": 0.0}  # as a share of the times above


class Spin(NamedTuple):
    began: float
    steps: float


class Animation:
    def __init__(self) -> None:
        self.pace = 1.0
        self.now = 0.0
        self.refused: dict[Cell, float] = {}  # locked tiles that were asked to turn, and when
        self._spins: dict[Cell, Spin] = {}
        self.depths: list[int] = []  # of each cell from the source, for the ripple
        self._ripple_began: float | None = None

    @property
    def moving(self) -> bool:
        return bool(self._spins or self.refused or self._ripple_began is not None)

    def advance(self, now: float) -> None:
        self.now = now
        spins, refused = self._spins.items(), self.refused.items()
        self._spins = {c: spin for c, spin in spins if now - spin.began < TURN_SECONDS * self.pace}
        self.refused = {cell: began for cell, began in refused if now - began < REFUSAL_SECONDS}
        began = self._ripple_began
        if began is not None and now - began >= RIPPLE_SECONDS * self.pace:
            self._ripple_began = None

    def spin(self, cell: Cell, turns: int) -> None:
        if self.pace:
            self._spins[cell] = Spin(self.now, self.lags().get(cell, 0) + turns)

    def refuse(self, cell: Cell) -> None:
        self.refused[cell] = self.now

    def ripple(self, depths: list[int]) -> None:
        """Start the wave from the source or, with no depths, stop it."""
        self.depths = depths
        self._ripple_began = self.now if depths and self.pace else None

    def lags(self) -> dict[Cell, float]:
        """How far each moving tile is drawn from where it really is, in steps anticlockwise."""
        lags = {}
        for cell, began in self.refused.items() if self.pace else ():
            progress = (self.now - began) / REFUSAL_SECONDS
            lags[cell] = 0.1 * (1 - progress) * math.sin(progress * 5 * math.pi)
        for cell, spin in self._spins.items():
            lags[cell] = (
                spin.steps * (1 - (self.now - spin.began) / (TURN_SECONDS * self.pace)) ** 2
            )
        return lags

    def glow_by_depth(self) -> list[float]:
        """From 0 to 1, for each distance from the source; empty when there is no ripple."""
        if self._ripple_began is None:
            return []
        progress = (self.now - self._ripple_began) / (RIPPLE_SECONDS * self.pace)
        crest, deepest = progress * (1 + 2 * RIPPLE_WIDTH) - RIPPLE_WIDTH, max(self.depths)
        return [max(0, 1 - abs(n / deepest - crest) / RIPPLE_WIDTH) for n in range(deepest + 1)]

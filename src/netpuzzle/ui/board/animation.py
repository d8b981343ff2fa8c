"""A move takes effect at once. Animation only lets the picture catch up with it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell
from netpuzzle.core.moves import Change
from netpuzzle.ui.board.render import looks
from netpuzzle.ui.board.visible import Numbers

ROUND_SECONDS, LONGEST_SECONDS = 0.08, 3.0
LIT_ROUNDS = 3  # A tile stays lit for this many rounds after the sweep has reached it.
TURN_SECONDS, REFUSAL_SECONDS = 0.1, 0.35
# The flow takes this long to fill a won board, one tile of a new branch, and a branch at most.
WIN_SECONDS, TILE_SECONDS, BRANCH_SECONDS = 1.2, 0.07, 0.24
SPARK_SECONDS = 1.3  # A record's sparks last this long, from each lamp as the flow reaches it.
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
    """This is the flow running out: along a branch just joined, or all over a board just won.

    With the front at 2.5, the tiles at depths 0 and 1 are full and still glowing, those at
    depth 2 are half full, and the rest are waiting.
    """

    depths: Numbers  # Each cell lies this many pipes along the way, or -1 if it is not on it.
    seconds: float  # The front takes this long to reach the end.
    is_win: bool = False
    is_record: bool = False
    age: float = 0

    @classmethod
    def of_win(cls, flow: Flow, is_record: bool) -> "Wave":
        return cls(np.array(flow.depths()), WIN_SECONDS, is_win=True, is_record=is_record)

    @classmethod
    def of_branch(cls, flow: Flow, live_before: bytes) -> "Wave | None":
        """Make the wave over whatever has come alive, if anything has."""
        is_new = np.frombuffer(flow.live, np.uint8) > np.frombuffer(live_before, np.uint8)
        if not is_new.any():
            return None
        depths = np.array(flow.depths())
        depths = np.where(is_new, depths - depths[is_new].min(), -1)
        return cls(depths, min(BRANCH_SECONDS, TILE_SECONDS * (depths.max() + 1)))

    @property
    def is_over(self) -> bool:
        trail = SPARK_SECONDS if self.is_record else AFTERGLOW * self.seconds
        return self.age >= self.seconds + trail

    @property
    def front(self) -> float:
        return self.age / self.seconds * self._length

    @property
    def crest(self) -> list[Cell]:
        """List the tiles that are filling now."""
        return [int(cell) for cell in np.flatnonzero(self.depths == int(self.front))]

    @property
    def waiting(self) -> NDArray[np.bool_]:
        """Say of each cell whether it is yet to be full."""
        return self.depths >= int(self.front)

    @property
    def glows(self) -> NDArray[np.float64]:
        """Give each cell's glow, which is 1 as it becomes full and then falls to 0."""
        fading = 1 - (self.front - self.depths - 1) / (AFTERGLOW * self._length)
        return np.where(self.waiting | (self.depths < 0), 0, np.maximum(0, fading))

    @property
    def halo(self) -> float:
        """The halo swells from 0 to 1 as the board fills."""
        return min(1, self.age / self.seconds) ** 2

    def lamps(self, flow: Flow) -> dict[Cell, float]:
        """Say how many seconds after the wave's start each end on its way lights up."""
        tiles = np.frombuffer(flow.tiles, np.uint8)
        cells = np.flatnonzero((self.depths >= 0) & (tiles & (tiles - 1) == 0))
        moments = (self.depths[cells] + 1) * self.seconds / self._length
        lamps = dict(zip(cells.tolist(), moments.tolist(), strict=True))
        lamps.pop(flow.source, None)
        return lamps

    @cached_property
    def _length(self) -> int:
        return int(self.depths.max()) + 1


class Animation:
    def __init__(self) -> None:
        self.pace = 1.0
        self.now = 0.0
        self.refused: dict[Cell, float] = {}  # These locked tiles were asked to turn, and when.
        self._spins: dict[Cell, Spin] = {}
        self._wave: Wave | None = None
        self._wave_began = 0.0
        self.sweep: Sweep | None = None
        self._sweep_began = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._spins or self.refused or self.sweep or self._wave)

    def advance(self, now: float) -> None:
        """Move on to that time, and forget what has finished by then."""
        self.now = now
        spins, refused = self._spins.items(), self.refused.items()
        self._spins = {c: spin for c, spin in spins if now - spin.began < TURN_SECONDS * self.pace}
        self.refused = {cell: began for cell, began in refused if now - began < REFUSAL_SECONDS}
        if self._wave and self.pace:
            self._wave = replace(self._wave, age=(now - self._wave_began) / self.pace)
        if self._wave and (self._wave.is_over or not self.pace):
            self._wave = None
        self._advance_sweep()

    def spin(self, cell: Cell, turns: int) -> None:
        if self.pace:
            self._spins[cell] = Spin(self.now, self.lags().get(cell, 0) + turns)

    def start_sweep(self, sweep: Sweep) -> None:
        """The sweep takes over its tiles' spins and their lighting. A win's wave waits for it."""
        if not self.pace:
            return
        self._spins = {cell: spin for cell, spin in self._spins.items() if cell not in sweep}
        self.sweep, self._sweep_began = sweep, self.now
        self._wave = self._wave if self._wave and self._wave.is_win else None
        self._wave_began += sweep.seconds * self.pace
        self._advance_sweep()

    def stop_sweep(self) -> None:
        self.sweep = None

    def refuse(self, cell: Cell) -> None:
        self.refused[cell] = self.now

    def start_wave(self, wave: Wave | None) -> None:
        """Start this wave in place of any that is running."""
        self._wave, self._wave_began = wave if self.pace else None, self.now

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

    @property
    def wave(self) -> Wave | None:
        return None if self.sweep else self._wave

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

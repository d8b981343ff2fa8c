"""A game's log, played through once, so that any of its positions can be had at once."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from netpuzzle.core.commands import Assist, LockBehind
from netpuzzle.core.game import Game
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Tile
from netpuzzle.core.moves import Kind, MarkBits
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem
from netpuzzle.storage.game_log import GameLog, Note

STEPS_TO_A_SNAPSHOT = 128
BY_HAND = Kind.TURN, Kind.LOCK, Kind.MARK


class Spot(NamedTuple):
    """This is all that one cell holds."""

    tile: Tile
    locked: int
    marks: MarkBits


@dataclass(frozen=True)
class PlayedStep:
    """A step is one command of the log, told by what it changed."""

    milliseconds: int
    before: dict[Cell, Spot]
    after: dict[Cell, Spot]
    turns: dict[Cell, int]  # It gives the steps that each tile went round, either way.
    kind: Kind | None  # It is None if no move was played, as with Undo.
    source: Cell
    is_in_guess: bool  # A checkpoint was open when the command came.
    extends_drag: bool
    is_automatic: bool  # An aid added it to the player's move.

    @property
    def is_by_hand(self) -> bool:
        """Say whether the player chose these tiles, as they do not with a hint or a restart."""
        return self.kind in BY_HAND


class Playback:
    """Position `n` is the board after `n` steps. A log that does not end solved raises Problem."""

    def __init__(self, log: GameLog, heartbeat: Heartbeat = carry_on) -> None:
        self.log, self.is_timed = log, bool(log.entries)
        if not self.is_timed:  # A phone handed the game over whole.
            log = log.from_the_deal()
        game = log.first_position()
        self.start, self.grid, self.began = log.start, game.grid, log.began
        self.steps: list[PlayedStep] = []
        self.notes: list[tuple[int, int, Note]] = []  # Each has its position, and then its time.
        spots = [_spot(game, cell) for cell in game.grid.cells]
        self._snapshots, done = [spots.copy()], game.done
        is_in_guess = bool(game.checkpoints)
        for (milliseconds, event), changes in log.played(game):
            heartbeat()
            if isinstance(event, Note):
                self.notes.append((len(self.steps), milliseconds, event))
                continue
            after = {change.cell: _spot(game, change.cell) for change in changes}
            extends_drag = bool(changes) and game.done == done
            step = PlayedStep(
                milliseconds,
                before={cell: spots[cell] for cell in after},
                after=after,
                turns={change.cell: abs(change.turns) for change in changes if change.turns},
                kind=game.moves[game.done - 1].kind if game.done > done or extends_drag else None,
                source=game.flow.source,
                is_in_guess=is_in_guess,
                extends_drag=extends_drag,
                is_automatic=isinstance(event, LockBehind | Assist),
            )
            self._add(step, spots)
            done, is_in_guess = game.done, bool(game.checkpoints)
        if not (game.solved and self.steps):
            raise Problem("log.damaged")
        self.solution, self.ended = game.board.tiles, self.steps[-1].milliseconds

    def time_of(self, position: int) -> int:
        return self.steps[position - 1].milliseconds if position else self.began

    def source_at(self, position: int) -> Cell:
        return self.steps[position - 1].source if position else self.grid.source

    def position_at(self, milliseconds: float) -> int:
        return bisect_right(self.steps, milliseconds, key=attrgetter("milliseconds"))

    def spots_at(self, position: int) -> list[Spot]:
        number = position // STEPS_TO_A_SNAPSHOT
        spots = self._snapshots[number].copy()
        for step in self.steps[number * STEPS_TO_A_SNAPSHOT : position]:
            for cell, spot in step.after.items():
                spots[cell] = spot
        return spots

    def was_live(self, cell: Cell, position: int) -> bool:
        """Follow the pipes from one tile, since flooding the board at every step would be slow."""
        spots, source = self.spots_at(position), self.source_at(position)
        group, reached = [cell], {cell}
        for here in group:
            if here == source:
                return True
            for side in EXITS[spots[here].tile]:
                other, back = self.grid.far_end((here, side))
                if other != NOWHERE and other not in reached and spots[other].tile >> back & 1:
                    reached.add(other)
                    group.append(other)
        return False

    def game_at(self, position: int) -> Game:
        """Return a game with no history that looks like this position."""
        game = Game(self.start)  # Warnings then tell the player's faults from the scramble's.
        self.arrange(game, position)
        return game

    def arrange(self, game: Game, position: int) -> None:
        """Make a game from `game_at` look like another position."""
        turned = {}
        for cell, (tile, locked, marks) in enumerate(self.spots_at(position)):
            game.locks[cell], game.mark_bits[cell] = locked, marks
            if tile != game.flow.tiles[cell]:
                turned[cell] = tile
        game.flow.set_tiles(turned)
        if self.source_at(position) != game.flow.source:
            game.flow.move_source(self.source_at(position))

    def tiles_right(self) -> list[int]:
        """Count, for every position, the tiles that lie as they did at the end."""
        solution = self.solution

        def count(spots: dict[Cell, Spot]) -> int:
            return sum(spot.tile == solution[cell] for cell, spot in spots.items())

        counts = [count(dict(enumerate(self.spots_at(0))))]
        for step in self.steps:
            counts.append(counts[-1] + count(step.after) - count(step.before))
        return counts

    def puts_right_from(self, position: int, cell: Cell) -> bool:
        """Say whether the next steps turn a tile to its right position, or lock it there."""
        following = (self.steps[each] for each in range(position, len(self.steps)))
        on_the_tile = list(takewhile(lambda step: cell in step.after, following))
        if not on_the_tile or on_the_tile[0].kind not in (Kind.TURN, Kind.LOCK, Kind.HINT):
            return False
        before, after = on_the_tile[0].before[cell], on_the_tile[-1].after[cell]
        return after.tile == self.solution[cell] and bool(before.tile != after.tile or after.locked)

    def passes_right_at(self, position: int, cell: Cell) -> bool:
        """Say whether the step to this position turned a tile right, and the next turned it on."""
        steps = self.steps[max(0, position - 1) : position + 1]
        turning = [step for step in steps if cell in step.turns and step.kind is Kind.TURN]
        return len(turning) == 2 and turning[0].after[cell].tile == self.solution[cell]

    def _add(self, step: PlayedStep, spots: list[Spot]) -> None:
        self.steps.append(step)
        for cell, spot in step.after.items():
            spots[cell] = spot
        if len(self.steps) % STEPS_TO_A_SNAPSHOT == 0:
            self._snapshots.append(spots.copy())


def _spot(game: Game, cell: Cell) -> Spot:
    return Spot(game.flow.tiles[cell], game.locks[cell], game.mark_bits[cell])

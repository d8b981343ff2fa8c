"""Warnings show the faults that the player had a hand in, and not those of the scramble.

Once no loose end is left, every fault is shown, since nothing else says why the game goes on.
"""

from enum import StrEnum, auto
from itertools import compress

from netpuzzle.core.flow import Flow, spread
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Link

FEW_LOOSE_ENDS = 6


class Fault(StrEnum):
    CLASH = auto()
    LOOP = auto()
    ISLAND = auto()
    LEAK = auto()


class Warnings:
    """These are the faults in a game. Call `update` after each move."""

    def __init__(self, game: Game, finds_leaks: bool = True) -> None:
        self._game, self._finds_leaks = game, finds_leaks
        first = Flow(game.start) if game.done else game.flow
        self._first_islands = _patches(first, first.sealed, ways=first.met)
        self._first_loops = _patches(first, first.loops, ways=first.loops)
        self.update()

    @property
    def faults(self) -> list[Fault]:
        blank = bytes(len(self.loops))
        present = self.clashes, self.loops != blank, self.sealed != blank, self.leaks
        return [fault for fault, found in zip(Fault, present, strict=True) if found]

    @property
    def in_loops_and_islands(self) -> set[Cell]:
        cells = self._game.grid.cells
        return {*compress(cells, self.loops), *compress(cells, self.sealed)}

    def update(self) -> None:
        game, flow = self._game, self._game.flow
        self.sealed = self._without(flow.sealed, self._first_islands)
        self.loops = self._without(flow.loops, self._first_loops)
        self.clashes = game.clashes()
        self.leaks: list[Link] = []  # These are the last few loose ends.
        is_nearly_done = self._finds_leaks and game.done and len(flow.loose) <= FEW_LOOSE_ENDS
        if is_nearly_done and len(ends := list(flow.loose_ends())) <= FEW_LOOSE_ENDS:
            self.leaks = [end for end in ends if end not in self.clashes]

    def _without(self, flags: bytearray, patches: list[list[Cell]]) -> bytearray:
        """Clear the flags of each patch that is still just as the scramble left it."""
        game, flags = self._game, flags.copy()
        tiles, first, locks = game.flow.tiles, game.start.tiles, game.locks
        for patch in patches if game.flow.loose else ():
            if not any(locks[cell] or tiles[cell] != first[cell] for cell in patch):
                for cell in patch:
                    flags[cell] = 0
        return flags


def _patches(flow: Flow, flags: bytearray, ways: bytearray) -> list[list[Cell]]:
    """Divide the flagged cells into patches that are joined along `ways`."""
    unseen, patches = set(compress(flow.grid.cells, flags)), []
    while unseen:
        patches.append(spread(flow.grid, [unseen.pop()], unseen, ways))
        unseen.difference_update(patches[-1])
    return patches

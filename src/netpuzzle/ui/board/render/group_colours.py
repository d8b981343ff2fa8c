"""Give each group of joined pipes a colour, which changes as seldom as it can.

A new group inherits the colour of the largest old group that it took tiles from. If it then
touches another group of that colour, the smaller of the two picks again. For example, when a turn
joins nine blue tiles to three pink ones, all twelve are blue, and a blue pair beside them changes.
"""

from functools import lru_cache
from itertools import count

import numpy as np

from netpuzzle.core.flow import Flow
from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.ui.board.visible import Numbers

COLOURS = 7  # They count from 1. Live pipe has 0, and so has a tile that joins nothing.


class GroupColours:
    """Call `update` after each change of the flow. The arrays end in an entry for NOWHERE."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self._neighbours = flow, neighbour_array(flow.grid)
        self._labels = np.zeros(len(flow.tiles) + 1, np.int64)
        self._colours = np.zeros(len(flow.tiles) + 1, np.int64)
        self._sizes = np.zeros(len(flow.tiles) + 1, np.int64)  # Each cell has its group's size.
        self._fresh_labels = count(1)
        self._regroup(flow.groups())

    @property
    def colours(self) -> Numbers:
        return self._colours[:-1]

    def group_of(self, cell: Cell) -> Numbers:
        return np.flatnonzero(self._labels == self._labels[cell])

    def update(self) -> None:
        groups = self._flow.regrouped
        self._regroup(self._flow.groups() if groups is None else groups)

    def _regroup(self, groups: list[list[Cell]]) -> None:
        lone = [group[0] for group in groups if len(group) == 1]
        joined = [
            np.fromiter(group, np.int64, len(group))
            for group in sorted(groups, key=len, reverse=True)
            if len(group) > 1
        ]
        inherited = [self._colours[cells[self._sizes[cells].argmax()]] for cells in joined]
        self._labels[lone] = -np.array(lone, np.int64) - 1
        self._colours[lone], self._sizes[lone] = 0, 1
        for cells, colour in zip(joined, inherited, strict=True):
            self._labels[cells], self._sizes[cells] = next(self._fresh_labels), len(cells)
            self._colours[cells] = 0 if self._flow.live[cells[0]] else colour
        for cells in joined:
            if not self._flow.live[cells[0]]:
                self._settle(cells)

    def _settle(self, cells: Numbers, patience: int = 4) -> None:
        """Recolour a group if a neighbour at least as large has its colour. Smaller ones yield.

        Each that yields may displace others in turn, up to `patience` steps away.
        """
        labels, colours, first = self._labels, self._colours, cells[0]
        around = self._neighbours[cells].ravel()
        around = around[labels[around] != labels[first]]
        weights = np.zeros(COLOURS + 1, np.int64)
        np.maximum.at(weights, colours[around], self._sizes[around])
        if not colours[first] or weights[colours[first]] >= len(cells):
            choices = np.roll(np.arange(1, COLOURS + 1), first)
            colours[cells] = choices[weights[choices].argmin()]
        for label in set(labels[around[colours[around] == colours[first]]].tolist()):
            if patience:
                rivals = np.flatnonzero(labels == label)
                colours[rivals] = 0
                self._settle(rivals, patience - 1)


@lru_cache(maxsize=12)
def neighbour_array(grid: Grid) -> Numbers:
    """Tabulate the neighbours by [cell][side], padded with NOWHERE."""
    most = grid.tiling.most_sides
    return np.array([around + (NOWHERE,) * (most - len(around)) for around in grid.neighbours])

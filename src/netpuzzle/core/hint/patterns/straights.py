"""Straights in a line lie along it all together, or not at all."""

from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Polygon, Tile
from netpuzzle.core.hint.patterns.pattern import Pattern, Run, forces_a_pipe, opposite
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.groups import Flaw

MOST_AT_A_GLANCE = 12  # Nobody takes in more straights than this at once.


def is_straight(tile: Tile, polygon: Polygon) -> bool:
    return len(exits := EXITS[tile]) == 2 and opposite(exits[0], polygon) == exits[1]


def _regions(deducer: Deducer, cell: Cell) -> list[set[Cell]]:
    """Return the straights near this one: a line of them is capped just as one would be."""
    grid, tiles = deducer.board
    if not is_straight(tiles[cell], grid.polygons[cell]):
        return []
    lines = [cell]
    for member in lines:
        if len(lines) > MOST_AT_A_GLANCE:
            break
        others = set(grid.neighbours[member]) - {NOWHERE, *lines}
        lines += sorted(each for each in others if is_straight(tiles[each], grid.polygons[each]))
    return [set(lines)] if len(lines) > 1 else []


CAPPED_STRAIGHTS = Pattern("straights", Flaw.ISLAND, _regions, forces_a_pipe)
STRAIGHTS = Run("straights", is_straight, alternates=False)

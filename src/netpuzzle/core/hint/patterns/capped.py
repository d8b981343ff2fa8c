"""A turn is capped if each of its pipes would run into an end, or into a group's last exit."""

from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.patterns.pattern import Pattern, new_neighbours
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.probe import Supposition


def _regions(deducer: Deducer, cell: Cell) -> list[set[Cell]]:
    groups, around, known = (
        deducer.groups(),
        deducer.board.grid.neighbours[cell],
        deducer.known[cell],
    )
    to_place = deducer.board.tiles[cell].bit_count() - len(deducer.tables.pipes[known])
    sides = deducer.tables.undecided[known]
    caps = sum(groups.free_exits[groups.label[around[side]]] == 1 for side in sides)
    return [{cell}] if caps >= to_place == groups.free_exits[groups.label[cell]] else []


def _meets_only_caps(deducer: Deducer, supposed: Supposition, _: set[Cell]) -> bool:
    groups = deducer.groups()
    joined = new_neighbours(deducer, supposed)
    return all(groups.free_exits[groups.label[other]] == 1 for other in joined)


CAPPED = Pattern("capped", Flaw.ISLAND, _regions, _meets_only_caps)

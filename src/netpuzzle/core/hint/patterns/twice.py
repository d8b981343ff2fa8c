"""A turn cannot enter one group twice, because that would close a loop."""

from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.patterns.pattern import Pattern, new_neighbours
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.probe import Supposition


def _regions(deducer: Deducer, cell: Cell) -> list[set[Cell]]:
    label, around = deducer.groups().label, deducer.board.grid.neighbours[cell]
    sides = deducer.tables.undecided[deducer.known[cell]]
    return [{cell}] if len({label[around[side]] for side in sides}) < len(sides) else []


def _enters_twice(deducer: Deducer, supposed: Supposition, _: set[Cell]) -> bool:
    label, joined = deducer.groups().label, new_neighbours(deducer, supposed)
    return len({label[other] for other in joined}) < len(joined)


TWICE = Pattern("twice", Flaw.LOOP, _regions, _enters_twice)

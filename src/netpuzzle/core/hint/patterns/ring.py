"""A pipe cannot run all the way round a wrapped row, because that ring would be a loop."""

from collections.abc import Iterator

from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.patterns.pattern import Pattern, opposite, runs_through
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.groups import Flaw


def _regions(deducer: Deducer, cell: Cell) -> Iterator[set[Cell]]:
    grid, fact = deducer.board.grid, deducer.tables.fact
    for first_side in range(grid.polygons[cell].side_count // 2 if grid.wrap else 0):
        ring, here, back = set(), cell, first_side
        while here not in ring and (side := opposite(back, grid.polygons[here])) is not None:
            if not deducer.allows(here, fact(back, pipe=True) | fact(side, pipe=True)):
                break
            ring.add(here)
            here, back = grid.far_end((here, side))
        if ring and (here, back) == (cell, first_side):
            yield ring


RING = Pattern("ring", Flaw.LOOP, _regions, runs_through, is_the_loop=True)

"""A block is the tiles round one corner, 2×2 on squares. It may close no loop or island."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap

from netpuzzle.core.grid import NOWHERE, Cell, Grid
from netpuzzle.core.hint.patterns.pattern import Pattern, forces_a_pipe, runs_through
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.probe import Supposition
from netpuzzle.core.solver.sides import Knowledge, side_tables

# A block pairs each tile with the two pipes by which it would turn the corner. Thousands are kept,
# and plain tuples cost the garbage collector nothing.
Block = tuple[tuple[Cell, Knowledge], ...]


def _loop_regions(deducer: Deducer, cell: Cell) -> Iterator[set[Cell]]:
    for block in _blocks(deducer.board.grid, cell):
        if all(starmap(deducer.allows, block)):
            yield {member for member, _ in block}


def _island_regions(deducer: Deducer, cell: Cell) -> Iterator[set[Cell]]:
    groups = deducer.groups()
    free_exits, label = groups.free_exits, groups.label
    for block in _blocks(deducer.board.grid, cell):
        if [free_exits[label[member]] for member, _ in block].count(1) > 1:
            yield {member for member, _ in block}


def _drives_a_pipe_round(deducer: Deducer, supposed: Supposition, region: set[Cell]) -> bool:
    """If the rest of the loop is there already, the turn simply enters one group twice."""
    return runs_through(deducer, supposed, region) and forces_a_pipe(deducer, supposed, region)


@lru_cache(maxsize=4096)
def _blocks(grid: Grid, cell: Cell) -> tuple[Block, ...]:
    """Return a block for each corner of the cell that has tiles all round it."""
    blocks, fact = [], side_tables(grid.tiling).fact
    for first_side in grid.polygons[cell].sides:
        block, here, onward = [], cell, first_side
        while grid.neighbours[here][onward] != NOWHERE:
            here, back = grid.far_end((here, onward))
            onward = (back + 1) % grid.polygons[here].side_count
            block.append((here, fact(back, pipe=True) | fact(onward, pipe=True)))
            if here == cell:
                blocks.append(tuple(block))
                break
    return tuple(blocks)


BLOCK = Pattern("block", Flaw.LOOP, _loop_regions, _drives_a_pipe_round, is_the_loop=True)
CAPPED_BLOCK = Pattern("block", Flaw.ISLAND, _island_regions, forces_a_pipe)

"""The block: the tiles round one corner, 2×2 on squares, close neither a loop nor an island."""

from collections.abc import Iterator
from functools import lru_cache

from netpuzzle.core.deduce import Deducer
from netpuzzle.core.grid import NOWHERE, Cell, Grid, Link, Side
from netpuzzle.core.groups import Flaw
from netpuzzle.core.patterns.pattern import Pattern, forces_a_pipe, runs_through


def _loop_regions(deducer: Deducer, cell: Cell) -> Iterator[set[Cell]]:
    grid, fact = deducer.board.grid, deducer.tables.fact

    def could_turn_the_corner(member: Cell, onward: Side) -> bool:
        back = (onward - 1) % grid.polygons[member].side_count
        return deducer.allows(member, fact(back, pipe=True) | fact(onward, pipe=True))

    for links in _blocks(grid, cell):
        if all(could_turn_the_corner(*link) for link in links):
            yield {member for member, _ in links}


def _island_regions(deducer: Deducer, cell: Cell) -> Iterator[set[Cell]]:
    groups = deducer.groups()
    for links in _blocks(deducer.board.grid, cell):
        if sum(groups.free_exits[groups.label[member]] == 1 for member, _ in links) > 1:
            yield {member for member, _ in links}


@lru_cache(maxsize=4096)
def _blocks(grid: Grid, cell: Cell) -> list[list[Link]]:
    """For each corner with tiles all round it, the way from tile to tile."""
    blocks = []
    for first_side in grid.polygons[cell].sides:
        links = [(cell, first_side)]
        while grid.neighbours[links[-1][0]][links[-1][1]] != NOWHERE:
            here, back = grid.far_end(links[-1])
            if here == cell:
                blocks.append(links)
                break
            links.append((here, (back + 1) % grid.polygons[here].side_count))
    return blocks


BLOCK = Pattern("block", Flaw.LOOP, _loop_regions, runs_through, is_the_loop=True)
CAPPED_BLOCK = Pattern("block", Flaw.ISLAND, _island_regions, forces_a_pipe)

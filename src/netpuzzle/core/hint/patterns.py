"""A pattern is what good players see at a glance.

Most are a what-if small enough to take in whole: the pattern only says where to look, and the
solver proves it there. A run is a stretch of like tiles that hands a fact along.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.grid import EXITS, NOWHERE, SQUARE, Cell, Grid, Link, Polygon, Side, Tile
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.probe import Refutation, Supposition, probe
from netpuzzle.core.solver.sides import Knowledge, side_tables

MOST_AT_A_GLANCE = 12  # Nobody takes in more straights than this at once.
# A block pairs each tile with the two pipes by which it would turn the corner. Thousands are kept,
# and plain tuples cost the garbage collector nothing.
Block = tuple[tuple[Cell, Knowledge], ...]


class Pattern(NamedTuple):
    name: str
    flaw: Flaw
    regions: Callable[[Deducer, Cell], Iterable[set[Cell]]]  # It says where to look around a tile.
    suits: Callable[[Deducer, Supposition, set[Cell]], bool]  # This quick test spares most probes.
    is_the_loop: bool = False  # If so, the region's own tiles must close the loop.

    def refute(
        self, deducer: Deducer, supposed: Supposition, regions: Iterable[set[Cell]]
    ) -> Refutation | None:
        for region in regions:
            if not self.suits(deducer, supposed, region):
                continue
            found = probe(deducer, supposed, within=region)
            if (
                isinstance(found, Refutation)
                and found.contradiction.flaw is self.flaw
                and (not self.is_the_loop or _closes(deducer, found, region))
            ):
                return replace(found, pattern=self.name)
        return None


class Run(NamedTuple):
    name: str
    is_made_of: Callable[[Tile, Polygon], bool]
    alternates: bool  # If so, a pipe on one side of a tile means none on the opposite side.


def opposite(side: Side, polygon: Polygon) -> Side | None:
    half, is_odd = divmod(polygon.side_count, 2)
    return None if is_odd else (side + half) % polygon.side_count


def runs_through(deducer: Deducer, supposed: Supposition, region: set[Cell]) -> bool:
    """Say whether two of the turn's pipes stay in the region."""
    around = deducer.board.grid.neighbours[supposed.cell]
    return len([side for side in EXITS[supposed.turn] if around[side] in region]) > 1


def forces_a_pipe(deducer: Deducer, supposed: Supposition, region: set[Cell]) -> bool:
    """Say whether the turn makes a neighbour in the region lay a pipe."""
    cell, tables, known = supposed.cell, deducer.tables, deducer.known
    grid, news = deducer.board.grid, tables.picture(supposed.turn) & ~known[cell]
    for side, fact in tables.crossings[grid.parts[cell]][news]:
        other = grid.neighbours[cell][side]
        if other in region and deducer.forced[other][known[other] | fact] & tables.all_sides:
            return True
    return False


def new_neighbours(deducer: Deducer, supposed: Supposition) -> list[Cell]:
    """Return the neighbours that the turn would join, and that are not joined yet."""
    around = deducer.board.grid.neighbours[supposed.cell]
    return [around[side] for side in EXITS[supposed.turn & ~deducer.known[supposed.cell]]]


def _closes(deducer: Deducer, refutation: Refutation, region: set[Cell]) -> bool:
    """Say whether the region has as many pipes within it as tiles, and so holds a loop."""
    grid, pipes = deducer.board.grid, deducer.tables.pipes
    links = [(cell, side) for cell in region for side in pipes[deducer.known[cell]]]
    links += [(step.cell, side) for step in refutation.steps for side in pipes[step.news]]
    inner = {grid.first_end(link) for link in links if {link[0], grid.beside(*link)} <= region}
    return len(inner) >= len(region)


# Two ends never join, because they would make the smallest island.


def parts_two_ends(board: Board, link: Link) -> bool:
    return (
        board.tiles[link[0]].bit_count() == 1 == board.tiles[board.grid.beside(*link)].bit_count()
    )


# An elbow uses just one of two opposite sides, so along a run pipes and blanks alternate.


def is_elbow(tile: Tile, polygon: Polygon) -> bool:
    return polygon is SQUARE and tile.bit_count() == 2 and len(SQUARE.turns[tile]) == 4


ELBOWS = Run("elbows", is_elbow, alternates=True)


# Straights in a line lie along it all together, or not at all.


def is_straight(tile: Tile, polygon: Polygon) -> bool:
    return len(exits := EXITS[tile]) == 2 and opposite(exits[0], polygon) == exits[1]


def _straights_regions(deducer: Deducer, cell: Cell) -> list[set[Cell]]:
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


CAPPED_STRAIGHTS = Pattern("straights", Flaw.ISLAND, _straights_regions, forces_a_pipe)
STRAIGHTS = Run("straights", is_straight, alternates=False)


# A turn is capped if each of its pipes would run into an end, or into a group's last exit.


def _capped_regions(deducer: Deducer, cell: Cell) -> list[set[Cell]]:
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


CAPPED = Pattern("capped", Flaw.ISLAND, _capped_regions, _meets_only_caps)


# A turn cannot enter one group twice, because that would close a loop.


def _twice_regions(deducer: Deducer, cell: Cell) -> list[set[Cell]]:
    label, around = deducer.groups().label, deducer.board.grid.neighbours[cell]
    sides = deducer.tables.undecided[deducer.known[cell]]
    return [{cell}] if len({label[around[side]] for side in sides}) < len(sides) else []


def _enters_twice(deducer: Deducer, supposed: Supposition, _: set[Cell]) -> bool:
    label, joined = deducer.groups().label, new_neighbours(deducer, supposed)
    return len({label[other] for other in joined}) < len(joined)


TWICE = Pattern("twice", Flaw.LOOP, _twice_regions, _enters_twice)


# A block is the tiles round one corner, 2×2 on squares. It may close no loop or island.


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


# A pipe cannot run all the way round a wrapped row, because that ring would be a loop.


def _ring_regions(deducer: Deducer, cell: Cell) -> Iterator[set[Cell]]:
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


RING = Pattern("ring", Flaw.LOOP, _ring_regions, runs_through, is_the_loop=True)

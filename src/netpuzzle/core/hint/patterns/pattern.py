"""A pattern is either a what-if within a small region, or a run of like tiles."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from netpuzzle.core.grid import EXITS, Cell, Polygon, Side, Tile
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.probe import Refutation, Supposition, probe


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

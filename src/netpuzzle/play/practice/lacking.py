"""A solver that lacks one idea shows where that idea is needed."""

from collections.abc import Iterable
from itertools import takewhile

from netpuzzle.core.board import Board
from netpuzzle.core.grid import NOWHERE, Cell
from netpuzzle.core.hint.what_if import PATTERNS, by_pattern
from netpuzzle.core.solver.deduce import Cause, Deducer
from netpuzzle.core.solver.sides import side_tables

# A glance judges a tile by the edge and its settled neighbours. Each of these ideas is listed with
# the kinds of evidence that a player who lacks it can still put together.
AT_A_GLANCE = {
    "edge": [{"meet", "blank"}],
    "meet": [{"edge", "blank"}],
    "blank": [{"edge", "meet"}],
    "neighbour": [{"edge", "meet"}, {"edge", "blank"}],
    "elbows": [{"edge", "meet", "blank"}],
}
ABOUT_GROUPS = {"ends", "loop", "island"}


def left_without(idea: str, solved: Board, given: Iterable[Cell]) -> set[Cell]:
    """Return the tiles that stay open when plainer ideas and those as plain have done their all."""
    if idea in AT_A_GLANCE:
        return _left_by_glances(solved, given, AT_A_GLANCE[idea])
    deducer = Deducer(solved)
    for cell in given:
        deducer.suppose(cell, solved.tiles[cell])
    if idea in ABOUT_GROUPS:
        _settle_by_groups(deducer, ABOUT_GROUPS - {idea})
    else:
        _settle_by_patterns_before(deducer, idea)
    return set(deducer.unsettled())


def _left_by_glances(solved: Board, given: Iterable[Cell], glances: list[set[str]]) -> set[Cell]:
    grid, tables = solved.grid, side_tables(solved.grid.tiling)
    left = set(grid.cells).difference(given)

    def is_decided(cell: Cell, kinds: set[str]) -> bool:
        tile, known = solved.tiles[cell], 0
        for side, other in enumerate(grid.neighbours[cell]):
            is_pipe = bool(tile >> side & 1)
            kind = "edge" if other == NOWHERE else "meet" if is_pipe else "blank"
            if other not in left and kind in kinds:
                known |= tables.fact(side, is_pipe)
        return len(tables.fitting[grid.parts[cell]][tile][known]) == 1

    while decided := {cell for cell in left for kinds in glances if is_decided(cell, kinds)}:
        left -= decided
    return left


def _settle_by_groups(deducer: Deducer, ideas: set[str]) -> None:
    """Apply the neighbour rule, and bar only those pipes that these ideas bar."""
    neighbours, tables = deducer.board.grid.neighbours, deducer.tables
    while deducer.pending:
        deducer.follow_neighbours()
        for cell in deducer.unsettled():
            for side in tables.undecided[deducer.known[cell]]:
                if _idea_against(deducer, cell, neighbours[cell][side]) in ideas:
                    deducer.learn(cell, tables.fact(side, pipe=False), Cause.GIVEN)


def _idea_against(deducer: Deducer, cell: Cell, other: Cell) -> str | None:
    """Return the idea that bars a pipe between two neighbours, if one does."""
    groups = deducer.groups()
    ours, theirs = groups.label[cell], groups.label[other]
    if ours == theirs:
        return "loop"
    size = groups.size[ours] + groups.size[theirs]
    if groups.free_exits[ours] == 1 == groups.free_exits[theirs] and size < len(deducer.known):
        return "ends" if size == 2 else "island"
    return None


def _settle_by_patterns_before(deducer: Deducer, idea: str) -> None:
    """Apply the four rules, and the patterns that are easier to see than this idea."""
    patterns = list(takewhile(lambda pattern: pattern.name != idea, PATTERNS))
    while deducer.pending:
        deducer.settle()
        for finding in by_pattern(deducer, deducer.unsettled(), patterns):
            deducer.learn(finding.cell, finding.facts, Cause.WHAT_IF)

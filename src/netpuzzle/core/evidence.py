"""What to draw on the board for a deduction."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from operator import and_

from netpuzzle.core.grid import Cell, Grid, Link, Tile
from netpuzzle.core.groups import Flaw
from netpuzzle.core.reasons import Basis, DeadEnd, Fact, Reason, Trial


@dataclass
class Evidence:
    target: Cell
    witnesses: list[Cell] = field(default_factory=list)  # neighbours that the reason cites
    group: list[Cell] = field(default_factory=list)  # would be cut off
    pipes: list[Link] = field(default_factory=list)  # sides that must have a pipe
    blanks: list[Link] = field(default_factory=list)  # sides that cannot
    barred: list[Link] = field(default_factory=list)  # sides where a pipe would spoil the tree
    path: list[Link] = field(default_factory=list)  # the known pipes of a loop or island
    ghosts: list[tuple[Cell, Tile, str]] = field(default_factory=list)  # turns, each with a label
    dead_end: Cell | None = None


def ghosts(cell: Cell, trial: Trial, count: int) -> list[tuple[Cell, Tile, str]]:
    """The tried turn and the first `count` links of its chain, the latest one for each cell."""
    chain = {step.cell: ghost(step, str(n)) for n, step in enumerate(trial.chain[:count], 1)}
    return [(cell, trial.turn, "?"), *chain.values()]


def ghost(deduction: Reason, label: str) -> tuple[Cell, Tile, str]:
    return deduction.cell, reduce(and_, deduction.turns), label


def mark_facts(marks: Evidence, facts: Iterable[Fact], grid: Grid) -> None:
    for fact in facts:
        link = marks.target, fact.side
        if fact.basis in (Basis.LOOP, Basis.ISLAND):
            marks.barred.append(link)
            marks.path += fact.links
        else:
            (marks.pipes if fact.pipe else marks.blanks).append(link)
        if fact.basis is Basis.ISLAND:
            marks.group += _cells([link, *fact.links], grid)
        elif fact.basis in (Basis.LOCKED, Basis.SETTLED, Basis.BOUND):
            marks.witnesses.append(grid.beside(*link))
    marks.group = sorted(set(marks.group))


def mark_dead_end(marks: Evidence, dead_end: DeadEnd, grid: Grid) -> None:
    marks.path += dead_end.links
    if dead_end.flaw is Flaw.ISLAND:
        marks.group = sorted({*marks.group, *_cells(dead_end.links, grid)})
    elif dead_end.flaw is Flaw.STUCK:
        marks.dead_end = dead_end.cell


def _cells(links: Iterable[Link], grid: Grid) -> list[Cell]:
    return [end for link in links for end in (link[0], grid.beside(*link))]

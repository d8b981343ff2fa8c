"""Evidence is what one page of a hint draws on the board."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from netpuzzle.core.grid import Cell, Grid, Link, Side, Tile
from netpuzzle.core.hint.proof import RUNS
from netpuzzle.core.hint.reasons import Basis, DeadEnd, Fact
from netpuzzle.core.hint.symptoms import Sign, Symptom
from netpuzzle.core.solver.groups import Flaw

NO_TURN = 0  # A ghost has this if only a side is known, and its tile is left as it lies.


@dataclass
class Evidence:
    target: Cell
    witnesses: list[Cell] = field(default_factory=list)  # The reason cites these neighbours.
    group: list[Cell] = field(default_factory=list)  # These tiles are, or would be, cut off.
    pipes: list[Link] = field(default_factory=list)  # These sides must have a pipe.
    blanks: list[Link] = field(default_factory=list)  # These sides cannot have one.
    barred: list[Link] = field(default_factory=list)  # A pipe here would make a loop or island.
    path: list[Link] = field(default_factory=list)  # These are the pipes of a loop or island.
    # These turns are drawn over the tiles, each with a label.
    ghosts: list[tuple[Cell, Tile, str]] = field(default_factory=list)
    dead_end: Cell | None = None
    # These sides are deduced or supposed on this page.
    found: list[tuple[Cell, Side, bool]] = field(default_factory=list)
    # These sides are from the pages before.
    earlier: list[tuple[Cell, Side, bool]] = field(default_factory=list)
    vouched: list[Cell] = field(default_factory=list)  # The hint says that these lie right.
    loose: list[Link] = field(default_factory=list)  # It starts from these loose ends.

    def add_turn(self, cell: Cell, turn: Tile, side: Side | None, label: str = "") -> None:
        """Draw a whole turn or, with a `side`, just that side of it."""
        earlier = next((each for each in self.ghosts if each[0] == cell), (cell, NO_TURN, label))
        self.ghosts = [each for each in self.ghosts if each[0] != cell]
        self.ghosts.append((cell, turn if side is None else earlier[1], earlier[2]))
        if side is not None:
            self.found.append((cell, side, bool(turn >> side & 1)))

    def add_facts(self, facts: Iterable[Fact], grid: Grid) -> None:
        for fact in facts:
            link = self.target, fact.side
            if fact.basis in (Basis.LOOP, Basis.ISLAND):
                self.barred.append(link)
                self.path += fact.links
            elif fact.basis is Basis.ENDS:
                self.barred.append(link)
            else:
                (self.pipes if fact.pipe else self.blanks).append(link)
            if fact.basis is Basis.ISLAND:
                self.group = sorted({*self.group, *_cells([link, *fact.links], grid)})
            elif fact.basis in (Basis.LOCKED, Basis.SETTLED, Basis.BOUND, Basis.ENDS):
                self.witnesses.append(grid.beside(*link))
            elif run := RUNS.get(fact.basis):
                for number, earlier in enumerate(fact.links, 1):
                    is_pipe = fact.pipe != (run.alternates and number % 2 == 1)
                    (self.pipes if is_pipe else self.blanks).append(earlier)
                    self.witnesses.append(earlier[0])

    def add_dead_end(self, dead_end: DeadEnd, grid: Grid) -> None:
        self.path += dead_end.links
        if dead_end.flaw is Flaw.ISLAND:
            self.group = sorted({*self.group, *_cells(dead_end.links, grid)})
        elif dead_end.flaw is Flaw.STUCK:
            self.dead_end = dead_end.cell

    def add_symptom(self, symptom: Symptom, grid: Grid) -> None:
        if symptom.sign is Sign.LOOSE_END:
            self.loose += symptom.links
        elif symptom.sign is Sign.LOOP:
            self.path += symptom.links
        elif symptom.sign is Sign.ISLAND:
            self.group = sorted(set(_cells(symptom.links, grid)))

    def tick(self, vouched: frozenset[Cell], grid: Grid) -> None:
        """Tick those of the vouched tiles whose sides this page relies on."""
        links = self.pipes + self.blanks + self.path
        ends = {end for cell, side in links for end in (cell, grid.neighbours[cell][side])}
        self.vouched = sorted(ends & vouched)

    def sides(self) -> list[tuple[Cell, Side, bool]]:
        """Return every side that this page says something of."""
        blanks = [(cell, side, False) for cell, side in self.blanks + self.barred]
        return [*((cell, side, True) for cell, side in self.pipes), *blanks, *self.found]


def _cells(links: Iterable[Link], grid: Grid) -> list[Cell]:
    return [end for link in links for end in (link[0], grid.beside(*link))]

"""A trail indexes a solver's steps, to say what was known of a cell at some time, and how.

The solver only notes its steps in order, each as a cell and the sides that it decided. A side is
decided once, so the trail files that step under both tiles that share the side. For example, step 0
finds that the elbow in the corner points right and down, and step 1 that the straight on its right
runs across. To explain step 1, we ask for the straight's facts before time 1. They are the border
above it, and a pipe on its left that is filed under step 0. Step 0 is explained in the same way,
and as times only fall, a proof never runs in a circle.
"""

from collections.abc import Container, Iterator

from netpuzzle.core.board import Board
from netpuzzle.core.grid import NOWHERE, Cell, Link, Side, Tile
from netpuzzle.core.hint.patterns import Run, opposite, parts_two_ends
from netpuzzle.core.hint.reasons import Basis, Fact
from netpuzzle.core.solver.deduce import Cause, Step
from netpuzzle.core.solver.sides import Lookup, side_tables


class Trail:
    """`board` is the picture before the reader. With a `trunk`, these steps are a what-if."""

    def __init__(
        self,
        board: Board,
        steps: list[Step],
        trunk: "Trail | None" = None,
        vouched: Container[Cell] = (),
    ) -> None:
        self._vouched = vouched
        self.start = steps[0].time if trunk else 0
        self._board, self._trunk = board, trunk
        self._grid, self._tables = board.grid, side_tables(board.grid.tiling)
        self._steps: dict[Cell, list[Step | None]] = {}  # A cell's list is indexed by side.
        self.extend(steps)

    def extend(self, steps: list[Step]) -> None:
        for step in steps:
            for side, _ in self._tables.crossings[self._grid.parts[step.cell]][step.news]:
                other, back = self._grid.far_end((step.cell, side))
                self._by_side(step.cell)[side] = self._by_side(other)[back] = step

    def step(self, cell: Cell, side: Side) -> Step | None:
        """Return the step that decided this side."""
        return self._by_side(cell)[side]

    def steps_at(self, cell: Cell, time: int) -> list[tuple[Side, Step]]:
        """Return the cell's sides that were decided before `time`, each with its step."""
        steps = enumerate(self._by_side(cell))
        return [(side, step) for side, step in steps if step and step.time < time]

    def facts(self, cell: Cell, time: int) -> Iterator[Fact]:
        """Yield what had reached the cell from outside before `time`."""
        for side, other in enumerate(self._grid.neighbours[cell]):
            if other == NOWHERE:
                on_border = self._grid.beside(cell, side) == NOWHERE
                yield Fact(side, False, Basis.BORDER if on_border else Basis.WALL)
        for side, step in self.steps_at(cell, time):
            if step.cause is Cause.LOOP:
                yield Fact(side, False, Basis.LOOP)
            elif step.cause is Cause.ISLAND:
                are_ends = parts_two_ends(self._board, (cell, side))
                yield Fact(side, False, Basis.ENDS if are_ends else Basis.ISLAND)
            elif step.cause is Cause.MARKED:
                basis = Basis.SUPPOSED if self._trunk and step.time >= self.start else Basis.MARKED
                yield Fact(side, self._is_pipe(cell, side, step), basis)
            elif step.cell != cell:
                is_pipe, basis = self._is_pipe(cell, side, step), self._plainness(step)
                is_argued = basis in (Basis.SETTLED, Basis.BOUND) and not self._trunk
                are_ends = is_argued and not is_pipe and parts_two_ends(self._board, (cell, side))
                yield Fact(side, is_pipe, Basis.ENDS if are_ends else basis)

    def turns_after(self, step: Step) -> tuple[Tile, ...]:
        known = self._grid.closed_sides[step.cell] << self._tables.blank_shift
        for side, earlier in self.steps_at(step.cell, step.time + 1):
            known |= self._tables.fact(side, self._is_pipe(step.cell, side, earlier))
        return self.fitting(step.cell)[known]

    def fitting(self, cell: Cell) -> Lookup[tuple[Tile, ...]]:
        return self._tables.fitting[self._grid.parts[cell]][self._board.tiles[cell]]

    def first_relied_on(self, cell: Cell, time: int) -> int:
        """Return when a step first relied on the cell being settled, if that was before `time`.

        Its turn must be proved from what was known by then, or the proof could run in a circle.
        """
        own = (step for _, step in self.steps_at(cell, time) if step.cell == cell)
        speaking = (step for step in own if step.is_about_its_tile)
        return min((s.time for s in speaking if len(self.turns_after(s)) == 1), default=time)

    def run_behind(self, link: Link, run: Run) -> tuple[Link, ...]:
        """Return the sides, nearest first, along which like tiles handed on this fact."""
        grid, links = self._grid, []
        while (step := self.step(*link)) and step.cause is None and step.cell != link[0]:
            cell, back = grid.far_end(link)
            side = opposite(back, grid.polygons[cell])
            if side is None or not run.is_made_of(self._board.tiles[cell], grid.polygons[cell]):
                break
            earlier = self.step(cell, side)
            is_plain = earlier and earlier.cause not in (Cause.LOOP, Cause.ISLAND)
            if earlier and not (is_plain and earlier.time < step.time):
                break
            links.append(link := (cell, side))
        return tuple(links)

    def group(self, cell: Cell, time: int) -> tuple[Link, ...]:
        """Return the pipes known before `time` that are joined to the cell."""
        return tuple(link for _, link in self._spread(cell, time))

    def way_round(self, cell: Cell, side: Side, time: int) -> tuple[Link, ...]:
        """Return the pipes known before `time` that reach the neighbour on `side` another way."""
        goal, way_in = self._grid.neighbours[cell][side], {}
        for reached, link in self._spread(cell, time, barred=(cell, side)):
            way_in[reached] = link
            if reached == goal:
                break
        path = [way_in[goal]]
        while path[-1][0] != cell:
            path.append(way_in[path[-1][0]])
        return tuple(reversed(path))

    def last_pipe(self, cell: Cell, other: Cell, time: int) -> Side:
        """Return the side of the latest pipe between two tiles.

        On a tiny wrapped board, they may meet along more than one side.
        """
        return max(
            (step.time, side)
            for side, step in self.steps_at(cell, time)
            if self._grid.neighbours[cell][side] == other and self._is_pipe(cell, side, step)
        )[1]

    def _by_side(self, cell: Cell) -> list[Step | None]:
        """A what-if starts from what its trunk knew of the cell at the time."""
        if cell not in self._steps:
            self._steps[cell] = [None] * self._grid.polygons[cell].side_count
            for side, step in self._trunk.steps_at(cell, self.start) if self._trunk else ():
                self._steps[cell][side] = step
        return self._steps[cell]

    def _spread(
        self, start: Cell, time: int, barred: Link | None = None
    ) -> Iterator[tuple[Cell, Link]]:
        reached, queue = {start}, [start]
        for cell in queue:
            for side, step in self.steps_at(cell, time):
                other = self._grid.neighbours[cell][side]
                usable = self._is_pipe(cell, side, step) and (cell, side) != barred
                if usable and other not in reached:
                    reached.add(other)
                    queue.append(other)
                    yield other, (cell, side)

    def _plainness(self, step: Step) -> Basis:
        """Say how plainly the tile that took this step shows it."""
        if self._trunk and step.time >= self.start:
            return Basis.BOUND
        if step.cause is Cause.GIVEN:
            return Basis.VOUCHED if step.cell in self._vouched else Basis.LOCKED
        lies_so = self.turns_after(step) == (self._board.tiles[step.cell],)
        return Basis.SETTLED if lies_so else Basis.BOUND

    def _is_pipe(self, cell: Cell, side: Side, step: Step) -> bool:
        own_side = side if step.cell == cell else self._grid.facing[cell][side]
        return bool(step.news & self._tables.fact(own_side, pipe=True))

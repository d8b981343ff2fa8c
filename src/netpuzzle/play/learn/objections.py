"""An objection says what is wrong with a tile as it lies, without naming the right way.

It is a remark on what is plain to see, or else a trial that follows the tile to a contradiction.
Lessons, practice and reviews all answer a wrong turn with one.
"""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum, auto

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import NOWHERE, Cell, Grid, Side
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.patterns import parts_two_ends
from netpuzzle.core.hint.reasons import Trial
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.solver.probe import Refutation, Supposition, probe
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import Page, PageWriter
from netpuzzle.words.sentences import compass


class RemarkKind(StrEnum):
    """These are the things that a remark can say, the plainest first."""

    FITS = auto()
    EDGE = auto()  # A pipe points off the board.
    WALL = auto()
    BLANK = auto()  # A pipe runs into a settled tile's blank side.
    UNMET = auto()  # A settled tile's pipe is not met.
    ENDS = auto()
    LOOP = auto()
    ISLAND = auto()
    HIDDEN = auto()  # The tile lies wrong, but the trouble comes only some steps later.


@dataclass(frozen=True)
class Remark:
    cell: Cell
    kind: RemarkKind
    side: Side = 0  # The trouble is on this side, if it is on one.

    def text(self, grid: Grid, words: Words) -> str:
        name = compass(grid.tiling.shapes[grid.parts[self.cell]])[self.side]
        way, place = words(f"way.{name}"), words(f"place.{name}")
        return words(f"remark.{self.kind}", way=way, place=place)


Objection = Remark | Trial


def plain_to_see(board: Board, settled: Container[Cell], cell: Cell) -> Remark | None:
    """Find a side on which the tile is at odds with the edge, a settled tile or another end."""
    (grid, tiles), remarks = board, []
    for side, other in enumerate(grid.neighbours[cell]):
        is_pipe = tiles[cell] >> side & 1
        if other == NOWHERE:
            kind = RemarkKind.EDGE if grid.beside(cell, side) == NOWHERE else RemarkKind.WALL
            remarks += [Remark(cell, kind, side)] if is_pipe else []
        elif other in settled and is_pipe != tiles[other] >> grid.facing[cell][side] & 1:
            remarks.append(Remark(cell, RemarkKind.BLANK if is_pipe else RemarkKind.UNMET, side))
        elif is_pipe and parts_two_ends(board, (cell, side)):
            remarks.append(Remark(cell, RemarkKind.ENDS, side))
    return min(remarks, key=lambda remark: list(RemarkKind).index(remark.kind), default=None)


def objection_to(
    board: Board,
    cell: Cell,
    locks: list[Cell],
    marks: Marks,
    vouched: frozenset[Cell] = frozenset(),
    heartbeat: Heartbeat = carry_on,
) -> Objection | None:
    """Return None if the four rules do not refute the tile. All that is given must be true."""
    if remark := plain_to_see(board, vouched.union(locks), cell):
        return remark
    solver = StepwiseSolver(board, locks, marks, heartbeat, vouched=vouched)
    deducer = solver.deducer
    if board.tiles[cell] not in deducer.turns(cell):  # A mark is against it.
        return None
    deducer.pending.clear()  # Only what the supposition leads to belongs in the chain.
    found = probe(deducer, Supposition(cell, board.tiles[cell]))
    return solver.proof.trial(found) if isinstance(found, Refutation) else None


def objection_pages(objection: Objection, grid: Grid, words: Words, source: Cell) -> list[Page]:
    if isinstance(objection, Trial):
        return PageWriter(grid, words, source).refutation_pages(objection)
    marks = Evidence(objection.cell, barred=[(objection.cell, objection.side)])
    return [Page(words("rule.correction"), objection.text(grid, words), marks)]

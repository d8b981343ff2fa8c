"""A probe supposes something, follows it a wave at a time, and takes it back."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from netpuzzle.core.grid import Cell, Side, Tile
from netpuzzle.core.solver.deduce import Cause, Deducer, Step
from netpuzzle.core.solver.groups import Contradiction, Flaw
from netpuzzle.core.solver.sides import STUCK, Knowledge

ENDLESS = 10**9


class Supposition(NamedTuple):
    """We suppose that a tile lies one way or, with a `side`, that this side is as in `turn`."""

    cell: Cell
    turn: Tile
    side: Side | None = None

    def covers(self, turn: Tile) -> bool:
        return turn == self.turn if self.side is None else not (turn ^ self.turn) >> self.side & 1


@dataclass(frozen=True, eq=False)
class Refutation:
    """A refutation holds what was supposed, the steps that followed, and where they ended."""

    supposed: Supposition
    steps: list[Step]
    contradiction: Contradiction
    waves: int
    pattern: str | None = None


@dataclass(frozen=True)
class Finding:
    """These facts about a cell hold because every turn without them was refuted."""

    cell: Cell
    facts: Knowledge
    refutations: list[Refutation]


def finding_from(deducer: Deducer, cell: Cell, refutations: list[Refutation]) -> Finding | None:
    """Return what the refutations show of a cell, if anything. The board must be solvable."""
    turns = deducer.turns(cell)
    left = tuple(t for t in turns if not any(each.supposed.covers(t) for each in refutations))
    facts = deducer.tables.agreed(left) & ~deducer.known[cell]
    return Finding(cell, facts, refutations) if facts and refutations else None


def probe(
    deducer: Deducer,
    supposed: Supposition,
    within: Container[Cell] | None = None,
    most_waves: int = ENDLESS,
) -> Refutation | bool:
    """Return a refutation if there is one, and otherwise whether more waves might bring one.

    `within` a region, only the neighbour rule is used, and only by the tiles there.
    """
    cell, turn, side = supposed
    bookmark = start, _ = deducer.bookmark()
    waves = 0
    if side is None:
        deducer.suppose(cell, turn)
    else:
        deducer.learn(cell, deducer.tables.fact(side, bool(turn >> side & 1)), Cause.MARKED)
    try:
        while deducer.pending and _take_wave(deducer, within, is_last=waves == most_waves):
            waves += 1
        return bool(deducer.pending)
    except Contradiction as contradiction:
        return Refutation(supposed, deducer.steps(start), contradiction.with_traceback(None), waves)
    finally:
        deducer.rewind(bookmark)


def _take_wave(deducer: Deducer, within: Container[Cell] | None, is_last: bool) -> bool:
    """Let each pending cell take one step, or only look for a contradiction if `is_last`."""
    known, forced = deducer.known, deducer.forced
    # This comes first, since a tile with too many pipes would mislead the groups.
    for cell in deducer.pending:
        if forced[cell][known[cell]] == STUCK:
            raise Contradiction(Flaw.STUCK, cell, cell)
    if within is None:
        deducer.forbid_loops_and_islands()
    else:
        deducer.groups()
    if is_last:
        return False
    wave, deducer.pending = dict.fromkeys(deducer.pending), []
    for cell in wave:
        if (news := forced[cell][known[cell]]) == STUCK:
            raise Contradiction(Flaw.STUCK, cell, cell)
        if news and (within is None or cell in within):
            deducer.learn(cell, news)
    return True

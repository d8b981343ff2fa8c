"""A deduction is data: the tile, the evidence and the result. It becomes words elsewhere."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from operator import attrgetter

from netpuzzle.core.grid import Cell, Link, Side, Tile
from netpuzzle.core.solver.deduce import Step
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.probe import Supposition

# A premise is an earlier step, and the side of its cell that matters here.
Premise = tuple[Step, Side]


class Rule(StrEnum):
    EDGE = "edge"
    NEIGHBOUR = "neighbour"
    LOOP = "loop"
    ISLAND = "island"
    WHAT_IF = "what-if"


class Basis(Enum):
    """A basis says how a fact about a side is known. The most obvious come first."""

    BORDER = auto()
    WALL = auto()
    SUPPOSED = auto()  # The what-if in hand supposes it.
    LOCKED = auto()  # The neighbour is locked.
    VOUCHED = auto()  # The hint gives its word that the neighbour is correct.
    MARKED = auto()  # The player has marked the side.
    SETTLED = auto()  # The neighbour fits only one way, and lies that way.
    BOUND = auto()  # The neighbour's remaining turns agree on this side, whatever it shows now.
    STRAIGHTS = auto()  # A run of straights, or below of elbows, has handed it along.
    ELBOWS = auto()
    ENDS = auto()  # Both tiles are ends.
    ISLAND = auto()
    LOOP = auto()


_PATTERN_BASES = Basis.STRAIGHTS, Basis.ELBOWS, Basis.ENDS


@dataclass(frozen=True)
class Fact:
    """One side of a tile has a pipe, or has none."""

    side: Side
    pipe: bool
    basis: Basis
    # These are the pipes of a loop or island, or the sides along a run.
    links: tuple[Link, ...] = ()


@dataclass(frozen=True)
class DeadEnd:
    """A tried turn fails if no turn of `cell` fits `facts`, or `links` are a loop or island."""

    flaw: Flaw
    cell: Cell
    facts: tuple[Fact, ...] = ()
    trials: tuple["Trial", ...] = ()  # These turns of `cell` fit, but have failed before.
    links: tuple[Link, ...] = ()

    @property
    def only_way_out(self) -> Fact | None:
        """Return the one loop or island that the stuck tile would have to make, if that is so."""
        barred = [fact for fact in self.facts if fact.basis in (Basis.LOOP, Basis.ISLAND)]
        return barred[0] if len(barred) == 1 and not self.trials else None


@dataclass(frozen=True)
class Trial:
    """A trial is what is supposed, and the chain that leads from it to a dead end."""

    supposed: Supposition
    chain: tuple["Deduction", ...]
    dead_end: DeadEnd
    premises: tuple[Premise, ...]
    pattern: str | None

    @property
    def length(self) -> int:
        """Count the other tiles that lie between the supposition and its contradiction."""
        stuck = self.dead_end.cell if self.dead_end.flaw is Flaw.STUCK else None
        return len({step.cell for step in self.chain} - {self.supposed.cell, stuck})


@dataclass(frozen=True)
class Deduction:
    """The facts, less the failed trials, leave a tile only `turns`.

    With several turns left, the point is `side`, on which they all agree.
    """

    cell: Cell
    facts: tuple[Fact, ...]
    trials: tuple[Trial, ...]
    turns: tuple[Tile, ...]
    side: Side | None
    time: int  # It uses only the steps of the trail before this one.
    premises: tuple[Premise, ...]

    @property
    def rule(self) -> Rule:
        bases = {fact.basis for fact in self.facts}
        if not all(trial.pattern for trial in self.trials):
            return Rule.WHAT_IF
        flaws = {trial.dead_end.flaw for trial in self.trials}
        if Basis.LOOP in bases or Flaw.LOOP in flaws:
            return Rule.LOOP
        if bases & {Basis.ISLAND, Basis.ENDS} or flaws:
            return Rule.ISLAND
        return Rule.EDGE if bases and bases <= {Basis.BORDER, Basis.WALL} else Rule.NEIGHBOUR

    @property
    def pattern(self) -> str | None:
        """Name the pattern of the hardest evidence, if it has one."""
        if self.trials:
            return None if self.rule is Rule.WHAT_IF else self.trials[0].pattern
        hardest = max((fact.basis for fact in self.facts), key=attrgetter("value"), default=None)
        return hardest.name.lower() if hardest in _PATTERN_BASES and hardest else None


@dataclass(frozen=True)
class Choice:
    """A choice is a turn found by search, where no rule or short enough what-if decides."""

    cell: Cell
    turns: tuple[Tile]
    several: bool  # More than one solution is still open.
    rule = Rule.WHAT_IF
    side = None
    pattern = "search"


@dataclass(frozen=True)
class Mistake:
    """A lock or, with a `side`, a mark is wrong, and the reason would be too long to give."""

    cell: Cell
    turns: tuple[Tile]
    side: Side | None = None


Reason = Deduction | Choice | Mistake

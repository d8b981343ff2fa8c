"""Deductions as data: the tile, the evidence and the result. They become words elsewhere."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from netpuzzle.core.deduce import Step
from netpuzzle.core.grid import Cell, Link, Side, Tile
from netpuzzle.core.groups import Flaw

Premise = tuple[Step, Side]  # an earlier step, and the side of its cell that matters here


class Rule(StrEnum):
    EDGE = "edge"
    NEIGHBOUR = "neighbour"
    LOOP = "loop"
    ISLAND = "island"
    WHAT_IF = "what-if"


class Basis(Enum):
    """How a fact about a side is known, the most obvious first."""

    BORDER = auto()
    WALL = auto()
    LOCKED = auto()  # the neighbour is locked
    MARKED = auto()  # the player has marked the side
    SETTLED = auto()  # the neighbour has one turn left, and lies that way
    BOUND = auto()  # the neighbour's remaining turns agree on this side, whatever it shows now
    ISLAND = auto()
    LOOP = auto()


@dataclass(frozen=True)
class Fact:
    """One side of a tile has a pipe, or has none."""

    side: Side
    pipe: bool
    basis: Basis
    links: tuple[Link, ...] = ()  # the known pipes of the loop, or of the two halves of the island


@dataclass(frozen=True)
class DeadEnd:
    """How a tried turn fails: no turn of `cell` fits `facts`, or `links` are a loop or island."""

    flaw: Flaw
    cell: Cell
    facts: tuple[Fact, ...] = ()
    trials: tuple["Trial", ...] = ()  # turns of `cell` that fit, but have failed before
    links: tuple[Link, ...] = ()


@dataclass(frozen=True)
class Trial:
    """A turn that is tried, and the chain that leads from it to a dead end."""

    turn: Tile
    chain: tuple["Deduction", ...]
    dead_end: DeadEnd
    premises: tuple[Premise, ...]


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
    time: int  # it uses only the steps of the trail before this one
    premises: tuple[Premise, ...]

    @property
    def rule(self) -> Rule:
        bases = {fact.basis for fact in self.facts}
        if self.trials:
            return Rule.WHAT_IF
        if Basis.LOOP in bases:
            return Rule.LOOP
        if Basis.ISLAND in bases:
            return Rule.ISLAND
        return Rule.EDGE if bases and bases <= {Basis.BORDER, Basis.WALL} else Rule.NEIGHBOUR


@dataclass(frozen=True)
class Choice:
    """A turn found by search, where no rule or single what-if decides."""

    cell: Cell
    turns: tuple[Tile]
    several: bool  # more than one solution is still open
    rule = Rule.WHAT_IF
    side = None


@dataclass(frozen=True)
class Mistake:
    """A lock or, with a `side`, a mark that is wrong. The reason would be too long to give."""

    cell: Cell
    turns: tuple[Tile]
    side: Side | None = None


Reason = Deduction | Choice | Mistake

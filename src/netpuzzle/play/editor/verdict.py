"""Says whether a draft is a sound board and, if it is not, what is wrong and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.generate.fill import parts_of
from netpuzzle.core.generate.unique import ambiguous_cells
from netpuzzle.core.grid import Cell, Tile
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import TooHard
from netpuzzle.core.tilings.patch import Slot
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.play.editor.draft import SlotSide

FEWEST_TILES = 2


class State(StrEnum):
    """A draft is in the first of these states that applies."""

    EMPTY = auto()
    SPLIT = auto()
    LOOP = auto()
    DANGLING = auto()
    UNFINISHED = auto()
    AMBIGUOUS = auto()
    UNDECIDED = auto()  # The search gave up before it had counted the solutions.
    SOUND = auto()


@dataclass(frozen=True)
class DraftVerdict:
    """Every fault is located, though the state names only the first."""

    state: State
    cut_off: list[Slot] = field(default_factory=list)  # These lie outside the largest part.
    loops: dict[Slot, Tile] = field(default_factory=dict)  # These exits lie on a loop.
    dangling: list[SlotSide] = field(default_factory=list)
    ambiguous: list[Slot] = field(default_factory=list)
    grade: Grade | None = None


def judge(network: Board, heartbeat: Heartbeat = carry_on) -> DraftVerdict:
    """Judge a network as it lies, with its tiles unturned."""
    grid = network.grid
    if len(grid.cells) < FEWEST_TILES:
        return DraftVerdict(State.EMPTY)

    def slots(cells: Iterable[Cell]) -> list[Slot]:
        return sorted(grid.slots[cell] for cell in cells)

    _, *smaller_parts = parts_of(grid)
    heartbeat()
    flow = Flow(network)
    if not flow.solved:
        cut_off = slots(cell for part in smaller_parts for cell in part)
        loops = {slot: exits for slot, exits in zip(grid.slots, flow.loops, strict=True) if exits}
        dangling = [(grid.slots[cell], side) for cell, side in flow.loose_ends()]
        faults = {State.SPLIT: cut_off, State.LOOP: loops, State.DANGLING: dangling}
        state = next((state for state, places in faults.items() if places), State.UNFINISHED)
        return DraftVerdict(state, cut_off, loops, dangling)
    # Grading comes first because any grade below the last proves that there is one solution.
    grade = grade_of(network, heartbeat)
    try:
        ambiguous = ambiguous_cells(network, heartbeat) if grade is Grade.FIENDISH else set()
    except TooHard:
        return DraftVerdict(State.UNDECIDED)
    if ambiguous:
        return DraftVerdict(State.AMBIGUOUS, ambiguous=slots(ambiguous))
    return DraftVerdict(State.SOUND, grade=grade)

"""Check: which of the player's locks and marks are wrong."""

from collections.abc import Iterable
from dataclasses import dataclass

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell, Link
from netpuzzle.core.solver.search import Belief, Search, prepare
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem


class NoSolution(Problem):
    def __init__(self) -> None:
        super().__init__("solve.none")


@dataclass(frozen=True)
class Verdict:
    solution: bytes  # one that keeps as many of the locks and marks as it can
    several: bool  # others keep those too
    wrong_locks: list[Cell]
    wrong_marks: list[Link]


def check(
    board: Board,
    locks: Iterable[Cell],
    heartbeat: Heartbeat = carry_on,
    marks: Marks | None = None,
) -> Verdict:
    """Raises NoSolution or TooHard."""
    search = prepare(board, heartbeat)
    if search is None:
        raise NoSolution
    locks, marked, deducer = sorted(locks), sorted((marks or {}).items()), search.deducer
    beliefs = [(cell, deducer.tables.picture(board.tiles[cell])) for cell in locks]
    beliefs += [(cell, deducer.tables.fact(side, is_pipe)) for (cell, side), is_pipe in marked]
    solution, *others = _keeping_most(search, [b for b in beliefs if deducer.turns(b[0])[1:]])
    wrong_locks = [cell for cell in locks if board.tiles[cell] != solution[cell]]
    wrong_marks = [(c, side) for (c, side), pipe in marked if solution[c] >> side & 1 != pipe]
    return Verdict(solution, bool(others), wrong_locks, wrong_marks)


def _keeping_most(search: Search, beliefs: list[Belief]) -> list[bytes]:
    """Solutions that keep every belief; failing that, each that fits with those before it."""
    if found := search.solutions(beliefs, most=2):
        return found
    if not (found := search.solutions([], most=1)):
        raise NoSolution
    kept, picture = [], search.deducer.tables.picture
    for cell, facts in beliefs:
        kept.append((cell, facts))
        if facts & ~picture(found[0][cell]):
            found = search.solutions(kept, most=1) or found
        if facts & ~picture(found[0][cell]):
            kept.pop()
    return search.solutions(kept, most=2)

"""Grow a network through any shape, round the pipes that a maker has drawn.

The method is that of the seeded generators, with two differences. The drawn pipes are laid first in
every tree, so they always survive. And a shape that a person made may have no board of the wanted
grade, so the work is limited and the nearest board is returned.

First the tree is calmed: wherever the grade's reasoning stalls, it is regrown. Then, for a tricky
or expert board, it is hardened: one spot at a time is regrown, and the change is kept if plainer
reasoning stalls on at least as many tiles as before.

No seed code depends on this file, so it is free to change.
"""

from itertools import count

from netpuzzle.core.board import Board
from netpuzzle.core.generate.graded import Foothold, spot_to_regrow
from netpuzzle.core.generate.trees import cut_around, grow, shuffled, star_of_joints
from netpuzzle.core.grid import NOWHERE, Cell, Grid, Joint
from netpuzzle.core.solver.grades import Grade, left_by
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem

# Work is counted in tiles looked at, not in seconds, so that a seed gives one board everywhere.
ENOUGH_WORK = 60_000  # After this much, a board that has the grade at all will do.
MOST_WORK = 700_000
COST_OF_A_TREE = 25  # This is on top of its tiles.
COST_OF_A_WHAT_IF = 12  # This is for each tile that the four rules leave.
LEAST_ROUNDS = 60  # Even the largest board is calmed for this many rounds.
ROUNDS_A_WIDENING = 6
STEPS_WITHOUT_GAIN = 400  # Then hardening starts afresh, from another tree.


def fill(
    grid: Grid, drawn: bytes, grade: Grade | None, seed: str, heartbeat: Heartbeat = carry_on
) -> Board:
    """Return a solved network that comes as near to the grade as could be found.

    With no grade, any board that the four rules finish will do. `drawn` has each cell's exits; one
    that meets no other, or closes a loop, is left out. A split shape raises a Problem.
    """
    if len(parts_of(grid)) > 1:
        raise Problem("make.split")
    grower = Grower(grid, drawn, seed, heartbeat)
    tree = grower.calmed(grower.fresh_tree(), grade or Grade.TRICKY)
    return grower.hardened(tree, grade) if grade in (Grade.TRICKY, Grade.EXPERT) else tree


def parts_of(grid: Grid) -> list[list[Cell]]:
    """List the parts into which holes and walls split a shape, the largest first."""
    seen, parts = {NOWHERE}, []
    for start in grid.cells:
        if start in seen:
            continue
        seen.add(start)
        part = [start]
        for cell in part:
            found = set(grid.neighbours[cell]) - seen
            seen |= found
            part += found
        parts.append(part)
    return sorted(parts, key=len, reverse=True)


def pipes_in(grid: Grid, tiles: bytes) -> list[Joint]:
    """List the joints at which two exits meet."""
    return [
        (cell, other, exit_out, exit_back)
        for cell, other, exit_out, exit_back in grid.joints
        if tiles[cell] & exit_out and tiles[other] & exit_back
    ]


class Grower:
    """Grows trees that hold the drawn pipes, and counts the work that it has done."""

    def __init__(self, grid: Grid, drawn: bytes, seed: str, heartbeat: Heartbeat) -> None:
        self._grid, self._drawn, self._seed, self._heartbeat = grid, drawn, seed, heartbeat
        self._pipes = pipes_in(grid, drawn)
        self._throws = count()
        self._work = 0

    def fresh_tree(self) -> Board:
        return self._grown([], self._grid.joints, spares_drawing=True)

    def calmed(self, tree: Board, grade: Grade) -> Board:
        """Regrow the tree until the grade's reasoning finishes it, or return the best one seen."""
        grid, limit = self._grid, self._work + MOST_WORK // 4
        best, fewest = tree, len(grid.cells) + 1
        star: list[Joint] = []
        for number in count():
            stalled = set(self._left_by(grade, tree))
            if len(stalled) < fewest:
                best, fewest = tree, len(stalled)
            if not stalled or (self._work > limit and number > LEAST_ROUNDS):
                break
            if len(stalled) == len(grid.cells):
                star = star_of_joints(grid, self._label())
            # The spot widens by up to three tiles, and then starts small again.
            for _ in range(number // ROUNDS_A_WIDENING % 4):
                stalled |= {other for cell in stalled for other in grid.neighbours[cell]}
                stalled.discard(NOWHERE)
            kept, loose = cut_around(tree, stalled)
            tree = self._grown(star + kept, loose, spares_drawing=number < ROUNDS_A_WIDENING)
        return best

    def hardened(self, tree: Board, grade: Grade) -> Board:
        """Climb until a quarter of the tiles need the grade's reasoning, or the work runs out."""
        if self._left_by(grade, tree):
            return tree
        grid, here, idle_steps = self._grid, Foothold.on(tree, grade), 0
        while 4 * len(here.stalled) < len(grid.cells):
            if self._work > (ENOUGH_WORK if here.stalled else MOST_WORK):
                break
            idle_steps += 1
            if idle_steps > STEPS_WITHOUT_GAIN and not here.stalled:
                tree, idle_steps = self.calmed(self.fresh_tree(), grade), 0
            else:
                spot = spot_to_regrow(grid, here.stalled or here.promising, self._label())
                spares_drawing = self._work < ENOUGH_WORK
                tree = self._grown(*cut_around(here.tree, spot), spares_drawing)
            if tree == here.tree:
                continue
            there = Foothold.on(tree, grade)
            is_no_lower = there.height >= here.height or not idle_steps
            if is_no_lower and not (there.stalled and self._left_by(grade, tree)):
                idle_steps = 0 if there.height > here.height else idle_steps
                here = there
        return here.tree

    def _grown(self, kept: list[Joint], loose: list[Joint], spares_drawing: bool) -> Board:
        """A drawing is spared by branching off it only where nothing else will join the tree."""
        self._heartbeat()
        self._work += len(self._grid.cells) + COST_OF_A_TREE
        loose, drawn = shuffled(loose, self._label()), self._drawn
        if spares_drawing and self._pipes:
            loose.sort(key=lambda joint: bool(drawn[joint[0]]) + bool(drawn[joint[1]]))
        return grow(self._grid, self._pipes + kept + loose)

    def _left_by(self, grade: Grade, tree: Board) -> list[Cell]:
        """What-ifs are slow on a board that is mostly unsettled, so that counts as too hard."""
        if grade is not Grade.EXPERT:
            return left_by(grade, tree)
        stalled = left_by(Grade.TRICKY, tree)
        if not stalled or len(stalled) > max(60, len(tree.tiles) // 2):
            return stalled
        self._work += len(tree.tiles) + COST_OF_A_WHAT_IF * len(stalled)
        return left_by(grade, tree, self._heartbeat)

    def _label(self) -> str:
        return f"fill {next(self._throws)} {self._seed}"

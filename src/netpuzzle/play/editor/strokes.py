"""One stroke of the mouse or the keys, from the press to the release."""

from enum import StrEnum, auto
from itertools import pairwise

from netpuzzle.core.grid import EXITS, NOWHERE, Grid
from netpuzzle.core.tilings.patch import Slot
from netpuzzle.play.editor.draft import Draft, SlotSide
from netpuzzle.play.editor.mirrors import Mirroring, mirrors_of


class Brush(StrEnum):
    SHAPE = auto()
    PIPES = auto()
    WALLS = auto()


class Stroke:
    """A stroke remembers where it has been, and works out its result from the draft it began on.

    With Shape and Walls, the first tile or side decides whether the stroke adds or removes.
    """

    def __init__(self, draft: Draft, tool: Brush, mirror: Mirroring, erases: bool = False) -> None:
        self._draft, self._tool, self._mirror, self._erases = draft, tool, mirror, erases
        self._lines: list[list[Slot]] = [[]]  # In each line, every slot touches the one before.
        self._sides: list[SlotSide] = []
        self.has_travelled = False  # It has left its first slot, though it may have come back.

    @property
    def has_sides(self) -> bool:
        return bool(self._sides)

    def reach(self, slot: Slot) -> None:
        """Carry the line on to a slot. A pipe that goes back the way it came is taken back."""
        line = self._lines[-1]
        for step in _route(self._draft.canvas, line[-1], slot) if line else [slot]:
            self.has_travelled |= any(self._lines)
            is_retreat = len(line) > 1 and line[-2] == step
            if is_retreat and self._tool is Brush.PIPES and not self._erases:
                line.pop()
            else:
                line.append(step)

    def lift(self) -> None:
        """End the line, so that the next slot is not joined to the last."""
        if self._lines[-1]:
            self._lines.append([])

    def touch(self, side: SlotSide | None) -> None:
        """Take in one side of a tile, if there is one, for a wall or for a single pipe."""
        if side and side not in self._sides:
            self._sides.append(side)

    def result(self) -> Draft:
        draft, slots = self._draft, self._mirrored_slots()
        if self._tool is Brush.SHAPE:
            began_on_a_tile = bool(slots and draft.shape[slots[0]])
            return draft.with_tiles(slots, present=not (self._erases or began_on_a_tile))
        if self._erases:
            layer = draft.walls if self._tool is Brush.WALLS else draft.pipes
            sides = [(slot, side) for slot in slots for side in EXITS[layer[slot]]]
            return self._with_sides(sides, present=False)
        if self._sides:
            has = draft.has_wall if self._tool is Brush.WALLS else draft.has_pipe
            return self._with_sides(self._mirrored(self._sides), not has(*self._sides[0]))
        steps = [step for line in self._lines for step in pairwise(line)]
        crossed = [(slot, draft.canvas.neighbours[slot].index(to)) for slot, to in steps]
        return self._with_sides(self._mirrored(crossed), present=True)

    def _with_sides(self, sides: list[SlotSide], present: bool) -> Draft:
        change = self._draft.with_walls if self._tool is Brush.WALLS else self._draft.with_pipes
        return change(sides, present)

    def _mirrored_slots(self) -> list[Slot]:
        slots = [slot for line in self._lines for slot in line]
        if self._mirror is Mirroring.OFF:
            return slots
        mirrors = mirrors_of(self._draft.patch)
        return [image for slot in slots for image in mirrors.slots(slot, self._mirror)]

    def _mirrored(self, sides: list[SlotSide]) -> list[SlotSide]:
        if self._mirror is Mirroring.OFF:
            return sides
        mirrors = mirrors_of(self._draft.patch)
        return [image for side in sides for image in mirrors.sides(side, self._mirror)]


def _route(canvas: Grid, start: Slot, goal: Slot) -> list[Slot]:
    """Find a shortest way from slot to slot, leaving out the start.

    A quick hand skips tiles, and on most tilings an arrow key may lead to a tile that only shares
    a corner with the last. If there is no way at all, the route is empty.
    """
    next_step, queue = {goal: goal, NOWHERE: NOWHERE}, [goal]
    for slot in queue:
        if start in next_step:
            break
        for other in canvas.neighbours[slot]:
            if other not in next_step:
                next_step[other] = slot
                queue.append(other)
    route = [start]
    while route[-1] != goal and start in next_step:
        route.append(next_step[route[-1]])
    return route[1:]

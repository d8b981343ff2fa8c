"""One stroke of the mouse or the keys, from the press to the release, with its reflections."""

from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import pairwise

from netpuzzle.core.grid import EXITS, NOWHERE, Grid
from netpuzzle.core.tilings.patch import Patch, Slot
from netpuzzle.core.tilings.shape import Point
from netpuzzle.core.tilings.symmetry import HALF_TURN, LEFT_RIGHT, TOP_BOTTOM, Flip, Symmetry
from netpuzzle.core.tilings.tiling import CLOSE
from netpuzzle.play.editor.draft import Draft, SlotSide


class Mirroring(StrEnum):
    OFF = auto()
    LEFT_RIGHT = auto()
    FOUR_WAYS = auto()
    HALF_TURN = auto()


FLIPS: dict[Mirroring, list[Flip]] = {
    Mirroring.OFF: [],
    Mirroring.LEFT_RIGHT: [LEFT_RIGHT],
    Mirroring.FOUR_WAYS: [LEFT_RIGHT, TOP_BOTTOM, HALF_TURN],
    Mirroring.HALF_TURN: [HALF_TURN],
}


class Mirrors:
    """The reflections of one patch, about the point near its middle that suits its tiling."""

    def __init__(self, patch: Patch) -> None:
        self._patch, self._tiling = patch, patch.tiling
        self._image = cache(self._find_image)  # A stroke asks again for each tile that it gains.
        self.middle = Symmetry(patch).middle
        # Not every tiling looks the same upside down, and snub squares have no upright mirror.
        self.offered = [each for each in Mirroring if all(map(self._suits_the_tiling, FLIPS[each]))]

    def slots(self, slot: Slot, mirror: Mirroring) -> list[Slot]:
        """List a slot and those of its reflections that lie on the patch."""
        images = (self._image(slot, flip) for flip in FLIPS[mirror])
        return [slot, *(image for image in images if image != NOWHERE)]

    def sides(self, link: SlotSide, mirror: Mirroring) -> list[SlotSide]:
        """List a side and those of its reflections that lie on the patch."""
        (slot, side), found = link, [link]
        for flip in FLIPS[mirror]:
            image = self._image(slot, flip)
            if image != NOWHERE:
                way = _flipped(self._spokes(slot)[side], flip)
                gaps = [abs(spoke - way) for spoke in self._spokes(image)]
                found.append((image, gaps.index(min(gaps))))
        return found

    def _spokes(self, slot: Slot) -> list[Point]:
        return self._tiling.shapes[self._patch.places[slot].part].spokes

    def _find_image(self, slot: Slot, flip: Flip) -> Slot:
        point = self._reflected(self._tiling.centre(self._patch.places[slot]), flip)
        return self._patch.slot_at(*self._tiling.place_at(point))

    def _reflected(self, point: Point, flip: Flip) -> Point:
        return self.middle + _flipped(point - self.middle, flip)

    def _suits_the_tiling(self, flip: Flip) -> bool:
        """Say whether the flip lays each shape exactly on another with as many sides."""
        tiling = self._tiling
        for shape in tiling.shapes:
            point = self._reflected(shape.centre, flip)
            place = tiling.place_at(point)
            is_alike = tiling.shapes[place.part].side_count == shape.side_count
            if not is_alike or abs(tiling.centre(place) - point) > CLOSE:
                return False
        return True


@lru_cache(maxsize=12)
def mirrors_of(patch: Patch) -> Mirrors:
    return Mirrors(patch)


def _flipped(point: Point, flip: Flip) -> Point:
    across, down = flip
    return complex(point.real * across, point.imag * down)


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

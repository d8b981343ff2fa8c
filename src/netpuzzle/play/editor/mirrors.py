"""Painting with symmetry: where a tile or a side is reflected to."""

from enum import StrEnum, auto
from functools import cache, lru_cache

from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.tilings.patch import Patch, Slot
from netpuzzle.core.tilings.shape import Point
from netpuzzle.core.tilings.symmetry import HALF_TURN, LEFT_RIGHT, TOP_BOTTOM, Flip, Symmetry
from netpuzzle.core.tilings.tiling import CLOSE
from netpuzzle.play.editor.draft import SlotSide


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

"""A symmetry is the mirrors, or failing those the half turn, that fit a patch best."""

from collections.abc import Iterable

from netpuzzle.core.tilings.patch import NOWHERE, Patch, Slot
from netpuzzle.core.tilings.shape import Point, bounds
from netpuzzle.core.tilings.tiling import CLOSE, Place, Tiling

Flip = tuple[int, int]  # A flip multiplies x and y by these.
LEFT_RIGHT, TOP_BOTTOM, HALF_TURN = (-1, 1), (1, -1), (-1, -1)


class Symmetry:
    def __init__(self, patch: Patch) -> None:
        self._patch = patch
        tiling = patch.tiling
        centres = [tiling.centre(place) for place in patch.places]
        middle = sum(bounds(centres)) / 2
        shifts = {
            flip: _best_shift(tiling, flip, middle) for flip in (LEFT_RIGHT, TOP_BOTTOM, HALF_TURN)
        }
        if shifts[LEFT_RIGHT] is None:
            flips = [HALF_TURN]
        else:
            # A mirror that is far from the middle would cost the board a whole row.
            level = shifts[TOP_BOTTOM]
            is_central = (
                level is not None and abs(level.imag / 2 - middle.imag) < 0.3 * tiling.row_height
            )
            flips = [LEFT_RIGHT, TOP_BOTTOM] if is_central else [LEFT_RIGHT]
        self._maps = [self._map(flip, shifts[flip] or 0) for flip in flips]
        if flips[1:] and 2 * len(self.lopsided()) > patch.slot_count:
            del flips[1:], self._maps[1:]
        self.has_mirror = HALF_TURN not in flips
        shift = sum(shifts[flip] or 0 for flip in flips)
        self.middle = complex(shift.real / 2, shift.imag / 2 if flips[-1][1] < 0 else middle.imag)

    def lopsided(self) -> set[Slot]:
        """Return the slots with a reflection that falls off the patch."""
        return {slot for slot in range(self._patch.slot_count) if NOWHERE in self.images([slot])}

    def images(self, slots: Iterable[Slot]) -> set[Slot]:
        """Return the slots with all their reflections, and NOWHERE if one falls off the patch."""
        found = set(slots)
        for image in self._maps:
            found |= {image[slot] for slot in found}
        return found

    def _map(self, flip: Flip, shift: Point) -> list[Slot]:
        tiling, (across, down) = self._patch.tiling, flip
        firsts = [tiling.place_at(_flipped(shape.centre, flip) + shift) for shape in tiling.shapes]
        images = []
        for half_column, row, part in self._patch.places:
            x, y, image = firsts[part]
            images.append(self._patch.slot_at(x + across * half_column, y + down * row, image))
        return [*images, NOWHERE]


def _flipped(point: Point, flip: Flip) -> Point:
    return complex(point.real * flip[0], point.imag * flip[1])


def _best_shift(tiling: Tiling, flip: Flip, middle: Point) -> Point | None:
    """Return the shift that lays the flipped tiling on itself and moves the middle least."""
    ideal = middle - _flipped(middle, flip)
    first = _flipped(tiling.shapes[0].centre, flip)

    def is_centre(point: Point) -> bool:
        return abs(tiling.centre(tiling.place_at(point)) - point) < CLOSE

    def fits(shift: Point) -> bool:
        glides = abs(shift + _flipped(shift, flip)) > CLOSE
        return not glides and all(
            is_centre(_flipped(s.centre, flip) + shift) for s in tiling.shapes
        )

    def remoteness(place: Place) -> tuple[float, Place]:
        return round(abs(tiling.centre(place) - first - ideal), 6), place

    rows = (0, -tiling.row_height * 1j, tiling.row_height * 1j)
    near = {place for row in rows for place in tiling.places_near(first + ideal + row)}
    shifts = (tiling.centre(place) - first for place in sorted(near, key=remoteness))
    return next(filter(fits, shifts), None)

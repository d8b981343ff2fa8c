"""Shapes to start from. Each is a test of a point, so it fits any tiling at any size."""

import cmath
import math
from collections.abc import Callable
from functools import lru_cache

from netpuzzle.codes.size import Size
from netpuzzle.core.generate.fill import parts_of
from netpuzzle.core.tilings.outline import trimmed
from netpuzzle.core.tilings.patch import Slot
from netpuzzle.core.tilings.shape import bounds
from netpuzzle.core.tilings.symmetry import Symmetry
from netpuzzle.play.editor.draft import Draft, patch_for


def _heart(x: float, y: float) -> bool:
    """A heart is two round lobes on a triangle that stands on its tip."""
    is_in_lobe = math.hypot(x - 0.5, y + 0.45) < 0.52
    return is_in_lobe or (y > -0.45 and x < min(0.98, (1.06 - y) * 0.86))


def _star(x: float, y: float) -> bool:
    """The point is turned back into half of the top ray, whose edge is a straight line."""
    radius, angle = cmath.polar(complex(0.1 - y, x))
    within_ray = cmath.rect(radius, abs((angle + math.pi / 5) % (2 * math.pi / 5) - math.pi / 5))
    return within_ray.imag < 0.48 * (1.2 - within_ray.real)


# Each says whether a point is inside. x runs from 0 in the middle to 1 at either side, and y from
# -1 at the top to 1 at the bottom.
_OUTLINES: dict[str, Callable[[float, float], bool]] = {
    "disc": lambda x, y: math.hypot(x, y) < 1.02,
    "ring": lambda x, y: 0.42 < math.hypot(x, y) < 1.04,
    "heart": _heart,
    "hourglass": lambda x, y: x < 0.22 + 0.8 * abs(y),
    "diamond": lambda x, y: x + abs(y) < 1.1,
    "cross": lambda x, y: min(x, abs(y)) < 0.4,
    "star": _star,
    "house": lambda x, y: x < y + 1.08 if y < 0 else x < 0.8 and (x > 0.2 or y < 0.5),
}
PRESETS = "whole", *_OUTLINES, "empty"


@lru_cache(maxsize=32)
def preset(name: str, size: Size) -> Draft:
    """Make a draft of a preset's shape, which is all in one part."""
    patch = patch_for(size)
    if name == "whole":
        return Draft.blank(size, set(range(patch.slot_count)) - trimmed(patch))
    if name == "empty":
        return Draft.blank(size, ())
    is_inside = _OUTLINES[name]
    points = _points(size).items()
    grid = Draft.blank(size, [slot for slot, point in points if is_inside(*point)]).grid
    largest = next(iter(parts_of(grid)), [])
    return Draft.blank(size, [grid.slots[cell] for cell in largest])


@lru_cache(maxsize=4)
def _points(size: Size) -> dict[Slot, tuple[float, float]]:
    """Place each slot that has a mirror image in the square that the outlines are drawn in."""
    patch = patch_for(size)
    symmetry = Symmetry(patch)
    slots = set(range(patch.slot_count)) - symmetry.lopsided() or set(range(patch.slot_count))
    centres = {slot: patch.tiling.centre(patch.places[slot]) for slot in slots}
    low, high = bounds(list(centres.values()))
    middle, half = (low + high) / 2, (high - low) / 2 + 0.4 + 0.4j
    gaps = {slot: centre - middle for slot, centre in centres.items()}
    # Rounding keeps two mirror images from falling on different sides of an outline.
    return {
        slot: (round(abs(gap.real) / half.real, 6), round(gap.imag / half.imag, 6))
        for slot, gap in gaps.items()
    }

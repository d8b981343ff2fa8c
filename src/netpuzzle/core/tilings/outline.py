"""Some slots of a patch are left empty, to tidy its edge or to give it holes.

Seed codes depend on every choice made here: see docs/formats.md.
"""

from collections.abc import Callable
from functools import lru_cache

from netpuzzle.core.tilings.patch import NOWHERE, Patch, Slot
from netpuzzle.core.tilings.shape import bounds
from netpuzzle.core.tilings.symmetry import Symmetry

DICE_FOR_HOLES = 4
LEAST_SHARE_LEFT = 0.6

# A motif takes a tile's distance from the middle, across and down, and a size, all from 0 to 1.
Motif = Callable[[float, float, float], float]  # It is positive where the tile is cut away.

_INNER: list[Motif] = [
    lambda x, y, size: 0.22 + 0.2 * size - abs(complex(x, y)),  # a round window
    lambda x, y, size: 0.3 + 0.22 * size - x - y,  # a diamond
    lambda x, y, size: 0.17 + 0.1 * size - abs(complex(x - 0.48, y - 0.48)),  # four eyes
    lambda x, y, size: 0.2 + 0.1 * size - abs(complex(x - 0.5, y / 1.6)),  # two eyes
    lambda x, y, size: min(0.13 - min(x, y), 0.35 + 0.2 * size - max(x, y)),  # a cross
]
_OUTER: list[Motif] = [
    lambda x, y, size: abs(complex(x, y)) - 1.18 + 0.12 * size,  # round corners
    lambda x, y, size: x + y - 1.65 + 0.3 * size,  # cut corners
    lambda x, y, size: min(x, y) - 0.76 + 0.16 * size,  # notched corners
    lambda x, y, size: 0.25 + 0.15 * size - (1 - max(x, y)) - min(x, y),  # a nick in each side
]


@lru_cache(maxsize=12)
def trimmed(patch: Patch) -> frozenset[Slot]:
    """Return the slots that a plain board leaves out, to be symmetric with no hanging tile."""
    if patch.wrap or len(patch.tiling.parts) == 1:
        return frozenset()
    return _tidied(patch, _symmetry(patch).lopsided() if _symmetry(patch).has_mirror else set())


def carved(patch: Patch, dice: bytes) -> frozenset[Slot]:
    """Return the slots that a board with holes leaves out: a motif inside, and one at a border."""
    symmetry, plain = _symmetry(patch), trimmed(patch)
    empty = rim = _tidied(patch, symmetry.lopsided())
    spots = _spots(patch, symmetry, rim)
    motifs = [(_INNER, dice[0], dice[1])] + [(_OUTER, dice[2], dice[3])] * (not patch.wrap)
    for choices, pick, size in motifs:
        motif = choices[pick % len(choices)]
        cut = [slot for slot, (x, y) in spots.items() if round(motif(x, y, size / 255), 6) > 0]
        empty = _cut_if_sound(patch, empty, cut, len(spots))
    # On a small board a motif may miss every tile, or take too many.
    for slot in sorted(spots, key=lambda slot: round(sum(spots[slot]), 6)):
        if empty != rim and empty - plain:
            break
        empty = _cut_if_sound(patch, empty, [slot], len(spots))
    return empty


@lru_cache(maxsize=4)
def _symmetry(patch: Patch) -> Symmetry:
    return Symmetry(patch)


def _spots(
    patch: Patch, symmetry: Symmetry, empty: frozenset[Slot]
) -> dict[Slot, tuple[float, float]]:
    gaps = {
        slot: patch.tiling.centre(place) - symmetry.middle
        for slot, place in enumerate(patch.places)
        if slot not in empty
    }
    low, high = bounds(list(gaps.values()))
    half = (high - low) / 2
    return {
        slot: (abs(gap.real) / half.real, abs(gap.imag) / half.imag) for slot, gap in gaps.items()
    }


def _cut_if_sound(
    patch: Patch, empty: frozenset[Slot], cut: list[Slot], whole: int
) -> frozenset[Slot]:
    wider = _tidied(patch, _symmetry(patch).images(cut) | empty)
    left = set(range(patch.slot_count)) - wider
    return wider if len(left) >= LEAST_SHARE_LEFT * whole and _is_connected(patch, left) else empty


def _tidied(patch: Patch, empty: set[Slot]) -> frozenset[Slot]:
    """Add to the empty slots every tile that would hang by one side."""
    empty = empty | {NOWHERE}
    suspects = list(range(patch.slot_count))
    for slot in suspects:
        if slot not in empty:
            holding = [other for other in patch.neighbours[slot] if other not in empty]
            if len(holding) < 2:
                empty.add(slot)
                suspects += holding
    return frozenset(empty - {NOWHERE})


def _is_connected(patch: Patch, slots: set[Slot]) -> bool:
    unreached = slots.copy()
    queue = [unreached.pop()]
    for slot in queue:
        queue += (found := unreached.intersection(patch.neighbours[slot]))
        unreached -= found
    return not unreached

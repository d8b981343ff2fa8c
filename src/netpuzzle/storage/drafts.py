"""Boards that the player is making."""

from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.patch import patch_of
from netpuzzle.problem import Unreadable
from netpuzzle.storage.table import Damaged
from netpuzzle.storage.works import table_of_works

DRAFTS = table_of_works("drafts")


class SavedDraft(NamedTuple):
    """One draft as it is stored. Each of its four layers has two hex digits for every slot."""

    size: str
    shape: str
    drawn: str
    grown: str
    walls: str
    title: str = ""
    author: str = ""
    note: str = ""
    scrambles: int = 0


def unpack(saved: SavedDraft) -> tuple[codes.Size, list[bytes]]:
    """Return a draft's size and its four layers, or raise Damaged."""
    try:
        size = codes.parse_size(saved.size)
        texts = saved.shape, saved.drawn, saved.grown, saved.walls
        layers = [bytes.fromhex(text) for text in texts]
    except (Unreadable, ValueError) as error:
        raise Damaged("draft") from error
    patch = patch_of(TILINGS[size.tiling], size.width, size.height, size.wrap)
    if any(len(layer) != patch.slot_count for layer in layers):
        raise Damaged("the length of a layer")
    for place, is_there, *sides in zip(patch.places, *layers, strict=True):
        most = patch.tiling.polygons[place.part].all_sides if is_there else 0
        if is_there > 1 or max(sides) > most:
            raise Damaged("a side that no tile has")
    return size, layers

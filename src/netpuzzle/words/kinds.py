"""A kind of board in words: `Hexagons 9×9, wrapped, holes`."""

from netpuzzle.codes import Size
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.words.catalogue import Words


def kind_text(size: Size, words: Words) -> str:
    tiling = "" if size.tiling == SQUARES.name else words(f"tiling.{size.tiling}") + " "
    extras = [words(f"kind.{name}") for name in ["wrap"] * size.wrap + size.options]
    return ", ".join([tiling + size.label, *extras])

"""A game ID: the tiles themselves, as in `3x3:1d49fc222`."""

import re

from netpuzzle.codes.size import Size
from netpuzzle.codes.text import BLANKS, excerpt
from netpuzzle.core.board import Board
from netpuzzle.core.grid import DOWN, RIGHT, shared_grid
from netpuzzle.problem import Unreadable

_WALLS = {"v": RIGHT, "h": DOWN}
_HEX = "0123456789abcdef"
_TO_HEX = _HEX.encode().ljust(256)
_FROM_HEX = bytes.maketrans(_HEX.encode(), bytes(range(16)))
_STRAY = re.compile(f"^[{BLANKS}]*[vhVH]|[^1-9a-fA-FvhVH{BLANKS}]")


def game_id(board: Board) -> str:
    tiles = board.tiles.translate(_TO_HEX).decode()
    if board.grid.walls:
        marked = list(tiles)
        letters = {side: letter for letter, side in _WALLS.items()}
        for cell, side in sorted(board.grid.walls):
            marked[cell] += letters.get(side, "")
        tiles = "".join(marked)
    return f"{Size.of(board.grid)}:{tiles}"


def read_tiles(size: Size, text: str, offset: int) -> Board:
    """`offset` is where the text starts in what the player gave. Raises Unreadable."""
    if stray := _STRAY.search(text):
        place = offset + stray.end()
        if (character := stray[0][-1]) == "0":
            raise Unreadable("code.blank_tile", place=place)
        raise Unreadable("code.stray", character=excerpt(character), place=place)
    letters = (
        text.encode("ascii", "ignore").lower().translate(None, BLANKS.encode("ascii", "ignore"))
    )
    tiles = letters.translate(_FROM_HEX, b"vh")
    if len(tiles) != (needed := size.width * size.height):
        raise Unreadable("code.tile_count", size=size.label, count=needed, found=len(tiles))
    after_each = re.split("[^vh]", letters.decode())[1:] if len(letters) > needed else []
    walls = [(cell, _WALLS[letter]) for cell, run in enumerate(after_each) for letter in set(run)]
    return Board(shared_grid(size.width, size.height, size.wrap, frozenset(walls)), tiles)

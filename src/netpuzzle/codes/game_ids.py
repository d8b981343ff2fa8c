"""A game ID: the tiles themselves, as in `3x3:1d49fc222`."""

from netpuzzle.codes.size import Size
from netpuzzle.codes.text import INVISIBLE, excerpt
from netpuzzle.core.board import Board
from netpuzzle.core.grid import DOWN, NOWHERE, RIGHT, shared_grid
from netpuzzle.problem import Unreadable

_WALLS = {"v": RIGHT, "h": DOWN}
_HEX = "0123456789abcdef"
_TO_HEX = _HEX.encode().ljust(256)


def game_id(board: Board) -> str:
    tiles = board.tiles.translate(_TO_HEX).decode()
    if board.grid.walls:
        marked = list(tiles)
        letters = {side: letter for letter, side in _WALLS.items()}
        for cell, side in sorted(board.grid.walls):
            marked[cell] += letters[side]
        tiles = "".join(marked)
    return f"{Size.of(board.grid)}:{tiles}"


def read_tiles(size: Size, text: str, offset: int) -> Board:
    tiles, walls = bytearray(), set()
    for place, character in enumerate(text, offset + 1):
        letter = character.lower()
        if letter == "0":
            raise Unreadable("code.blank_tile", place=place)
        if letter in _HEX:
            tiles.append(int(letter, 16))
        elif letter in _WALLS and tiles:
            walls.add((len(tiles) - 1, _WALLS[letter]))
        elif not (letter.isspace() or letter in INVISIBLE):
            raise Unreadable("code.stray", character=excerpt(character), place=place)
    if len(tiles) != (needed := size.width * size.height):
        raise Unreadable("code.tile_count", size=size.label, count=needed, found=len(tiles))
    plain = shared_grid(size.width, size.height, size.wrap, frozenset())
    inner_walls = frozenset(wall for wall in walls if plain.beside(*wall) != NOWHERE)
    return Board(shared_grid(size.width, size.height, size.wrap, inner_walls), bytes(tiles))

"""A game ID spells out the tiles themselves.

Tatham's form is `3x3:1d49fc222`. A board that it cannot hold has ours, which starts with a tiling.
"""

import re
from typing import NamedTuple

from netpuzzle.codes.size import MIN_SIDE, READABLE_SIDES, Size
from netpuzzle.codes.text import BLANKS, excerpt
from netpuzzle.core.board import Board
from netpuzzle.core.grid import DOWN, RIGHT, Grid, Link, Side, Tile, shared_grid
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.patch import Slot, patch_of
from netpuzzle.core.tilings.tiling import Tiling
from netpuzzle.problem import Unreadable

_HEX = b"0123456789abcdef"
_TO_HEX, _FROM_HEX = _HEX.ljust(256), bytes.maketrans(_HEX, bytes(range(16)))
_NO_BLANKS = dict.fromkeys(map(ord, BLANKS))


class Notation(NamedTuple):
    digits: str
    walls: dict[str, Side]  # A letter after a tile puts a wall on this side of it.
    stray_key: str


_TATHAMS = Notation("1-9a-f", {"v": RIGHT, "h": DOWN}, "code.stray")
_OURS = Notation(
    "0-9a-f", {letter: side for side, letter in enumerate("stuvwxyz")}, "code.stray_own"
)


def game_id(board: Board, *, narrow_as_tathams: bool = False) -> str:
    """Write the board's game ID.

    A block of squares with a side of 2 can take either form. It has ours unless Tatham's is asked
    for, because saved records and earlier output name it so.
    """
    grid = board.grid
    is_narrow = min(grid.width, grid.height) < MIN_SIDE
    is_tathams = grid.is_square_block and (narrow_as_tathams or not is_narrow)
    tiles, width = tiles_by_slot(board), digits_a_tile(grid.tiling)
    text = tiles.hex() if width == 2 else tiles.translate(_TO_HEX).decode()
    if grid.walls:
        letters = {
            side: letter for letter, side in (_TATHAMS if is_tathams else _OURS).walls.items()
        }
        words = [text[start : start + width] for start in range(0, len(text), width)]
        for cell, side in sorted(grid.walls):
            if side in letters and (is_tathams or cell < grid.beside(cell, side)):
                words[grid.slots[cell]] += letters[side]
        text = "".join(words)
    tiling = "" if is_tathams else grid.tiling.name
    return f"{tiling}{grid.width}x{grid.height}{'w' * grid.wrap}:{text}"


def tiles_by_slot(board: Board) -> bytes:
    """Return a tile for every slot, with 0 for a hole."""
    if not board.grid.holes:
        return board.tiles
    tiles = bytearray(board.grid.patch.slot_count)
    for slot, tile in zip(board.grid.slots, board.tiles, strict=True):
        tiles[slot] = tile
    return bytes(tiles)


def board_of(size: Size, tiles: bytes, walls: list[tuple[Slot, Side]]) -> Board:
    """Make a board from a tile for every slot, with 0 for a hole, or raise Unreadable."""
    tiling, pieces = TILINGS[size.tiling], tiles.replace(b"\0", b"")
    if len(pieces) < 2:
        raise Unreadable("code.too_few_tiles")
    holes = (
        frozenset(slot for slot, tile in enumerate(tiles) if not tile)
        if 0 in tiles
        else frozenset()
    )
    grid = shared_grid(size.width, size.height, size.wrap, frozenset(), tiling, holes)
    for slot, polygon, piece in zip(grid.slots, grid.polygons, pieces, strict=True):
        _check_sides(slot, piece, polygon.all_sides)
    if walls:
        grid = shared_grid(size.width, size.height, size.wrap, _links(grid, walls), tiling, holes)
    return Board(grid, pieces)


def read_tiles(size: Size, text: str, start: int) -> Board:
    """Read a whole game ID, whose tiles begin at `start`, or raise Unreadable."""
    notation = _TATHAMS if text[0].isdigit() else _OURS
    size.checked(READABLE_SIDES)
    wall = f"[{''.join(notation.walls)}]"
    strays = f"^[{BLANKS}]*{wall}|[^{notation.digits}{wall[1:-1]}{BLANKS}]"
    stray = re.search(strays, text[start:], re.IGNORECASE | re.ASCII)
    if stray:
        character, place = stray[0][-1], start + stray.end()
        if character == "0":
            raise _blank_tile(size, text[start:], place)
        raise Unreadable(notation.stray_key, character=excerpt(character), place=place)
    letters = text[start:].translate(_NO_BLANKS).lower()
    digits = letters.translate(dict.fromkeys(map(ord, notation.walls)))
    tiling = TILINGS[size.tiling]
    width, needed = digits_a_tile(tiling), patch_of(tiling, *size[:3]).slot_count
    if len(digits) != needed * width:
        if notation is _OURS:
            raise Unreadable(
                "code.digit_count", size=size.label, count=needed * width, found=len(digits)
            )
        raise Unreadable("code.tile_count", size=size.label, count=needed, found=len(digits))
    tiles = bytes.fromhex(digits) if width == 2 else digits.encode().translate(_FROM_HEX)
    runs = re.split("[0-9a-f]", letters)[1:] if letters != digits else []
    walls = [(n // width, notation.walls[each]) for n, run in enumerate(runs) for each in set(run)]
    return board_of(size, tiles, walls)


def _blank_tile(size: Size, tiles: str, place: int) -> Unreadable:
    """Refuse a 0 in Tatham's form, and point to ours if that would read it as a hole."""
    digits = tiles.translate(_NO_BLANKS)
    if len(digits) == size.area and re.fullmatch("[0-9a-fA-F]+", digits):
        example = f"square{Size(*size[:3])}:{excerpt(digits, 16)}"
        return Unreadable("code.blank_tile_or_hole", place=place, example=example)
    return Unreadable("code.blank_tile", place=place)


def digits_a_tile(tiling: Tiling) -> int:
    return 1 if tiling.most_sides <= 4 else 2


def _check_sides(slot: Slot, sides: Tile, all_sides: Tile) -> None:
    if sides > all_sides:
        raise Unreadable("code.no_such_side", number=slot + 1)


def _links(grid: Grid, walls: list[tuple[Slot, Side]]) -> frozenset[Link]:
    cells = {slot: cell for cell, slot in enumerate(grid.slots)}
    for slot, side in walls:
        _check_sides(slot, 1 << side, grid.polygons[cells[slot]].all_sides if slot in cells else 0)
    return frozenset((cells[slot], side) for slot, side in walls)

"""Reads and writes hexapipes' JSON, which has our order of slots but its own bits for sides."""

import json
from functools import cache
from typing import Any

from netpuzzle.codes.game_ids import board_of, tiles_by_slot
from netpuzzle.codes.labels import NO_LABELS, Labels
from netpuzzle.codes.size import READABLE_SIDES, Size
from netpuzzle.codes.spec import Readings
from netpuzzle.codes.text import excerpt
from netpuzzle.core.board import Board
from netpuzzle.core.grid import Grid, Tile
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.patch import patch_of
from netpuzzle.problem import Problem, Unreadable

_FOUR, _SIX, _DIAMOND = (1, 2, 4, 8), (1, 2, 4, 8, 16, 32), (2, 8, 32, 128)
# Our name for a tiling gives its name there and, for each of its parts, the bit of each side.
_GRIDS: dict[str, tuple[str, list[tuple[int, ...]]]] = {
    "square": ("square", [_FOUR]),
    "hex": ("hexagonal", [_SIX]),
    "octa": ("octagonal", [(*_SIX, 64, 128), _DIAMOND]),
    "tri": ("triangular", [(1, 4, 8), (1, 2, 4)]),
    "trihex": ("trihexagonal", [_SIX, (32, 2, 8), (1, 4, 16)]),
    "cube": ("cube", [_FOUR] * 3),
    "etrat": ("etrat", [(1, 4, 8), _FOUR, (1, 2, 4)]),
    "snub": ("snubsquare", [_FOUR, (1, 2, 4), (1, 4, 8)] * 2),
    "rhombi": (
        "rhombitrihexagonal",
        [(1, 2, 8, 16, 32, 128), (1, 4, 16, 64), (2, 8, 64), _DIAMOND, (4, 32, 128), _DIAMOND],
    ),
}
_OUR_NAMES = {theirs: ours for ours, (theirs, _) in _GRIDS.items()}


def as_hexapipes(board: Board) -> dict[str, object]:
    """Return the fields of the board's file, or raise Problem if it has walls."""
    grid = board.grid
    if grid.walls:
        raise Problem("hexapipes.walls")
    numbers = _numbers(grid.tiling.name)
    tiles = zip(grid.patch.places, tiles_by_slot(board), strict=True)
    return {
        "grid": _GRIDS[grid.tiling.name][0],
        "width": grid.width,
        "height": _height_there(grid),
        "wrap": grid.wrap,
        "tiles": [numbers[place.part][tile] for place, tile in tiles],
    }


def _height_there(grid: Grid) -> int:
    """Return a height at which hexapipes keeps all of the grid's tiles.

    At an even height it empties the last row of squares of a bordered `etrat` board. The next odd
    height has the same slots, and keeps that row.
    """
    if grid.tiling.name != "etrat" or grid.wrap or grid.height % 2:
        return grid.height
    last_squares = range(grid.patch.slot_count - 2, 0, -3)[: grid.width]
    return grid.height if grid.holes.issuperset(last_squares) else grid.height + 1


def read_hexapipes(text: str) -> Board | Readings:
    """Read a file's text, or raise Unreadable."""
    fields = _fields(text)
    name, wrap, tiles = fields.get("grid", "hexagonal"), fields.get("wrap"), fields.get("tiles")
    if not (isinstance(tiles, list) and all(type(tile) is int for tile in tiles)):
        raise Unreadable("hexapipes.tiles")
    if not isinstance(name, str) or name not in _OUR_NAMES:
        shown = excerpt(name) if isinstance(name, str) else "…"
        raise Unreadable("hexapipes.grid", text=shown, grids=", ".join(_OUR_NAMES))
    if not isinstance(wrap, bool | None):
        raise Unreadable("hexapipes.wrap")
    width, height = _side(fields, "width"), _side(fields, "height")
    wraps = (False, True) if wrap is None else (wrap,)
    sizes = [Size(width, height, each, _OUR_NAMES[name]) for each in wraps]
    boards = [_board(size, tiles) for size in sizes if _slot_count(size) == len(tiles)]
    if not boards:
        needed = _slot_count(sizes[0])
        raise Unreadable("hexapipes.count", size=sizes[0].label, count=needed, found=len(tiles))
    return Readings(*boards) if len(boards) > 1 else boards[0]


def labels_in(text: str) -> Labels:
    """Return what a file may carry from its maker. Any other text has no labels."""
    try:
        fields = _fields(text[text.index("{") : text.rindex("}") + 1])
    except (ValueError, Unreadable):
        return NO_LABELS
    note, drawing = (fields.get(name) for name in ("comment", "drawing"))
    return Labels(
        "", "", *(each if isinstance(each, str) else "" for each in (note, drawing))
    ).tidied()


def _fields(text: str) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Unreadable("hexapipes.syntax", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):  # It has an endless number, or endless brackets.
        raise Unreadable("hexapipes.tiles") from None
    return fields


def _side(fields: dict[str, Any], name: str) -> int:
    side = fields.get(name)
    if type(side) is not int or side not in READABLE_SIDES:
        least, most = READABLE_SIDES[0], READABLE_SIDES[-1]
        raise Unreadable("hexapipes.side", field=name, least=least, most=most)
    return side


def _slot_count(size: Size) -> int:
    return patch_of(TILINGS[size.tiling], *size[:3]).slot_count


def _board(size: Size, numbers: list[int]) -> Board:
    tiles_by_number = [{n: tile for tile, n in enumerate(part)} for part in _numbers(size.tiling)]
    tiles = bytearray()
    for place, number in zip(
        patch_of(TILINGS[size.tiling], *size[:3]).places, numbers, strict=True
    ):
        tile = tiles_by_number[place.part].get(number)
        if tile is None:
            raise Unreadable("code.no_such_side", number=len(tiles) + 1)
        tiles.append(tile)
    return board_of(size, bytes(tiles), [])


@cache
def _numbers(tiling: str) -> list[list[int]]:
    """Return hexapipes' number for each tile, indexed by the part and then by the tile."""

    def number(tile: Tile, bits: tuple[int, ...]) -> int:
        return sum(bit for side, bit in enumerate(bits) if tile >> side & 1)

    return [[number(tile, bits) for tile in range(1 << len(bits))] for bits in _GRIDS[tiling][1]]

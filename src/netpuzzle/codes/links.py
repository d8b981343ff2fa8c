"""A link's fragment holds a position: `#board=5X5:69898A…&locks=…&time=72&turns=31`."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from netpuzzle.codes.game_ids import digits_a_tile, game_id
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.spec import Puzzle, parse, parse_game_id
from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell
from netpuzzle.problem import Unreadable

MOST_DIGITS_IN_A_LINK = 15 * 15  # More would make a QR code too fine to scan in a small window.
LONGEST_CODE_IN_A_LINK = 48
MOST_FIELDS = 1000


class Position(NamedTuple):
    board: Board
    code: SeedCode | None = None
    locks: tuple[Cell, ...] = ()
    seconds: int = 0
    turns: int = 0
    race: bool = False
    hints: int = 0
    checks: int = 0

    @property
    def fits_a_link(self) -> bool:
        grid = self.board.grid
        return grid.patch.slot_count * digits_a_tile(grid.tiling) <= MOST_DIGITS_IN_A_LINK


def race_position(puzzle: Puzzle) -> Position:
    return Position(puzzle.board, puzzle.code, race=True)


def fragment(position: Position) -> str:
    # Letters are capitals, because a QR code packs those more tightly.
    locks = sum(1 << cell for cell in position.locks)
    code, grid = str(position.code or ""), position.board.grid
    fields = {
        "board": game_id(position.board).upper(),
        # With this, the page need not know how each tiling reads a width.
        "columns": 0 if grid.tiling.name == "square" else grid.patch.columns,
        "locks": f"{locks:X}" if locks else "",
        "code": code if len(quote(code)) <= LONGEST_CODE_IN_A_LINK else "",
        "time": position.seconds,
        "turns": position.turns,
        "hints": position.hints,
        "checks": position.checks,
        "race": int(position.race),
    }
    return urlencode({name: value for name, value in fields.items() if value}, safe=":")


def hosted_link(address: str, position: Position) -> str | None:
    """Return a link to an exported page, if there is one and the board fits."""
    return page_link(address, position) if address and position.fits_a_link else None


def page_link(address: str, position: Position) -> str:
    # The page finds its files by relative paths, so a folder's address must end in a slash.
    slash = "" if address.endswith(("/", ".html")) else "/"
    return f"{address}{slash}#{fragment(position)}"


def parse_fragment(text: str) -> Position:
    """Read what follows the `#` in one of our links, or raise Unreadable."""
    if text.count("&") > MOST_FIELDS:
        raise Unreadable("code.too_long")
    fields = dict(parse_qsl(text))
    if "board" not in fields:
        raise Unreadable("link.fetched" if "fetch" in fields else "link.no_board")
    board = parse_game_id(fields["board"])
    code = parse(fields["code"]) if "code" in fields else None
    locks = f"{int(_field(fields, 'locks', '[0-9A-Fa-f]+'), 16):b}"[::-1]
    if len(locks) > len(board.tiles):
        raise Unreadable("link.damaged", field="locks")
    if not isinstance(code, SeedCode | None):
        raise Unreadable("link.damaged", field="code")
    return Position(
        board,
        code,
        locks=tuple(cell for cell, bit in enumerate(locks) if bit == "1"),
        seconds=_number(fields, "time"),
        turns=_number(fields, "turns"),
        hints=_number(fields, "hints"),
        checks=_number(fields, "checks"),
        race=_field(fields, "race", "[01]") == "1",
    )


def _number(fields: dict[str, str], name: str) -> int:
    return int(_field(fields, name, "[0-9]{1,9}"))


def _field(fields: dict[str, str], name: str, pattern: str) -> str:
    value = fields.get(name, "0")
    if not re.fullmatch(pattern, value):
        raise Unreadable("link.damaged", field=name)
    return value

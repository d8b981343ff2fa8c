"""Naming a board: sizes, seed codes and game IDs, read as people type and paste them."""

import re
import secrets
import unicodedata
from dataclasses import dataclass
from datetime import date

from netpuzzle.core.board import Board
from netpuzzle.core.generate import generate
from netpuzzle.core.grid import DOWN, NOWHERE, RIGHT, Grid, shared_grid
from netpuzzle.core.work import Checkpoint, carry_on
from netpuzzle.problem import Unreadable

MIN_SIDE, MAX_SIDE = 3, 200
MAX_SEED_LENGTH = 64
MAX_TEXT_LENGTH = 400_000  # three times the longest game ID, which leaves room for line breaks
DIFFICULTIES = "easy", "medium", "hard"

_SEED_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # no 0, 1, i, l or o
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad"
_QUOTES = "\"'`«»„“”‘’‚‹›"
_DASHES = "-‐‑‒–—―−"
_WALLS = {"v": RIGHT, "h": DOWN}
_HEX = "0123456789abcdef"
_TO_HEX = _HEX.encode().ljust(256)
_SIZE = re.compile(
    r"(?P<width>[0-9]+)(?:\s*[x×*х]\s*(?P<height>[0-9]+))?"
    r"(?P<flags>(?:\s*w|a|b[0-9.]+(?:e-[0-9]+)?)*)\s*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Size:
    width: int
    height: int
    wrap: bool = False

    def __post_init__(self) -> None:
        if not (MIN_SIDE <= self.width <= MAX_SIDE and MIN_SIDE <= self.height <= MAX_SIDE):
            raise _bad_size(self.label)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}{'w' * self.wrap}"

    @property
    def label(self) -> str:
        return f"{self.width}×{self.height}"

    @classmethod
    def of(cls, grid: Grid) -> "Size":
        return cls(grid.width, grid.height, grid.wrap)

    @classmethod
    def of_difficulty(cls, difficulty: str, larger: bool = False) -> "Size":
        side = 5 + 2 * (DIFFICULTIES.index(difficulty) + larger)
        return cls(side, side)


@dataclass(frozen=True)
class SeedCode:
    size: Size
    seed: str

    def __str__(self) -> str:
        return f"{self.size}-{self.seed}"

    @classmethod
    def fresh(cls, size: Size) -> "SeedCode":
        return cls(size, "".join(secrets.choice(_SEED_LETTERS) for _ in range(6)))

    @classmethod
    def daily(cls, size: Size, day: date) -> "SeedCode":
        return cls(size, f"daily-{day.isoformat()}")


@dataclass(frozen=True)
class Puzzle:
    """A board, with its seed code if it has one."""

    board: Board
    code: SeedCode | None = None


BoardSpec = Size | SeedCode | Board


def build(name: BoardSpec, checkpoint: Checkpoint = carry_on) -> Puzzle:
    if isinstance(name, Board):
        return Puzzle(name)
    code = SeedCode.fresh(name) if isinstance(name, Size) else name
    grid = shared_grid(code.size.width, code.size.height, code.size.wrap, frozenset())
    return Puzzle(generate(grid, str(code), checkpoint), code)


def game_id(board: Board) -> str:
    tiles = board.tiles.translate(_TO_HEX).decode()
    if board.grid.walls:
        marked = list(tiles)
        letters = {side: letter for letter, side in _WALLS.items()}
        for cell, side in sorted(board.grid.walls):
            marked[cell] += letters[side]
        tiles = "".join(marked)
    return f"{Size.of(board.grid)}:{tiles}"


def parse(text: str) -> BoardSpec:
    """Raises Unreadable."""
    text = unwrap(text)
    if not text:
        raise Unreadable("code.empty")
    match = _SIZE.match(text)
    if not match:
        raise Unreadable("code.no_size", text=excerpt(text))
    size = _size(match)
    separator, rest = text[match.end() : match.end() + 1], text[match.end() + 1 :]
    if not separator:
        return size
    if separator == ":":
        return _tiles(size, rest, offset=match.end() + 1)
    if separator == "#":
        raise Unreadable("code.tatham_seed")
    if separator not in _DASHES:
        raise Unreadable(
            "code.stray_after_size", character=excerpt(separator), place=match.end() + 1
        )
    # A line of `netpuzzle generate`; a terminal or a spreadsheet may have changed its tab.
    if second_column := re.search(rf'[\t ,;]"?({size}:[0-9a-f]{{9}})', rest, re.IGNORECASE):
        return parse_game_id(rest[second_column.start(1) :])
    return SeedCode(size, parse_seed(rest))


def parse_game_id(text: str) -> Board:
    board = parse(text)
    if not isinstance(board, Board):
        raise Unreadable("code.not_game_id", text=excerpt(text))
    return board


def parse_seed(text: str) -> str:
    seed = _trim(unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).casefold()))
    if not seed:
        raise Unreadable("code.seed_empty")
    if len(seed) > MAX_SEED_LENGTH:
        raise Unreadable("code.seed_long", length=len(seed), most=MAX_SEED_LENGTH)
    for character in seed:
        if unicodedata.category(character) == "Cs":
            raise Unreadable("code.encoding")
        if is_unprintable(character):
            raise Unreadable("code.seed_control", character=excerpt(character))
    return seed


def unwrap(text: str) -> str:
    """The text without the spaces, quotes and invisible marks around it."""
    if len(text) > MAX_TEXT_LENGTH:
        raise Unreadable("code.too_long")
    text = _trim(text)
    for _ in range(3):
        if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
            text = _trim(text[1:-1])
    return text


def is_unprintable(character: str) -> bool:
    """Whether a character would steer a terminal or a title, rather than show in it."""
    overrides_direction = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return overrides_direction or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def harmless(text: str) -> str:
    return "".join(" " if is_unprintable(character) else character for character in text)


def excerpt(text: str, most: int = 24) -> str:
    """The start of a player's text, safe to quote in a message."""
    shown = (each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text[:most])
    return "".join(shown) + "…" * (len(text) > most)


def _trim(text: str) -> str:
    blanks = "".join(each for each in set(text) if each.isspace()) + _INVISIBLE
    return text.strip(blanks)


def _size(match: re.Match[str]) -> Size:
    width, height = match["width"], match["height"] or match["width"]
    if max(len(width), len(height)) > 9:
        raise _bad_size(excerpt(f"{width}×{height}"))
    return Size(int(width), int(height), "w" in match["flags"].lower())


def _bad_size(size: str) -> Unreadable:
    return Unreadable("code.size_limit", size=size, least=MIN_SIDE, most=MAX_SIDE)


def _tiles(size: Size, text: str, offset: int) -> Board:
    tiles, walls = bytearray(), set()
    for place, character in enumerate(text, offset + 1):
        letter = character.lower()
        if letter == "0":
            raise Unreadable("code.blank_tile", place=place)
        if letter in _HEX:
            tiles.append(int(letter, 16))
        elif letter in _WALLS and tiles:
            walls.add((len(tiles) - 1, _WALLS[letter]))
        elif not (letter.isspace() or letter in _INVISIBLE):
            raise Unreadable("code.stray", character=excerpt(character), place=place)
    if len(tiles) != (needed := size.width * size.height):
        raise Unreadable("code.tile_count", size=size.label, count=needed, found=len(tiles))
    plain = shared_grid(size.width, size.height, size.wrap, frozenset())
    inner_walls = frozenset(wall for wall in walls if plain.beside(*wall) != NOWHERE)
    return Board(shared_grid(size.width, size.height, size.wrap, inner_walls), bytes(tiles))


Name = BoardSpec  # as the first release called it

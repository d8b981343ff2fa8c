"""A size, which also says the kind of board: `9`, `13x6w`, `hex9`, `octa7x5w+walls+holes`."""

import re
from typing import NamedTuple

from netpuzzle.codes.text import excerpt
from netpuzzle.core.grid import Grid
from netpuzzle.core.tilings.nine import SQUARES, TILINGS
from netpuzzle.core.tilings.outline import trimmed
from netpuzzle.problem import Unreadable

MIN_SIDE, MAX_SIDE = 3, 200
READABLE_SIDES = range(2, MAX_SIDE + 1)  # of a board that was made elsewhere
DIFFICULTIES = "easy", "medium", "hard"
OPTIONS = "walls", "holes"  # in the order that a code has them

_SIZE = re.compile(
    rf"(?:(?P<tiling>(?a:{'|'.join(TILINGS)}))\s*)?"
    r"(?P<width>[0-9]+)(?:\s*[x×*х]\s*(?P<height>[0-9]+))?"
    # Only `w` matters. The rest are settings of Tatham's generator, and of its ports.
    r"(?P<flags>(?:\s*w|a|b[0-9.]+(?:e-[0-9]+)?|d[a-z])*)"
    r"(?P<options>(?:\s*\+\s*[^\W\d]*)*)\s*",
    re.IGNORECASE,
)


class Size(NamedTuple):
    width: int
    height: int
    wrap: bool = False
    tiling: str = SQUARES.name
    walls: bool = False
    holes: bool = False

    def __str__(self) -> str:
        tiling = "" if self.tiling == SQUARES.name else self.tiling
        options = "".join(f"+{option}" for option in self.options)
        return f"{tiling}{self.width}x{self.height}{'w' * self.wrap}{options}"

    @property
    def label(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def options(self) -> list[str]:
        return [option for option in OPTIONS if getattr(self, option)]

    @property
    def sides(self) -> range:
        """The widths and heights at which we make boards of this kind."""
        if self.tiling != SQUARES.name:
            return range(5, 101)
        return range(5 if self.holes else MIN_SIDE, MAX_SIDE + 1)

    def checked(self, sides: range | None = None) -> "Size":
        """Raises Unreadable."""
        sides = sides or self.sides
        if self.width not in sides or self.height not in sides:
            raise _bad_size(self.label, sides)
        return self

    def nearest_made(self) -> "Size":
        width, height = (min(max(side, self.sides[0]), self.sides[-1]) for side in self[:2])
        return self._replace(width=width, height=height)

    @classmethod
    def of(cls, grid: Grid) -> "Size":
        holes = bool(grid.holes and grid.holes - trimmed(grid.patch))
        return cls(grid.width, grid.height, grid.wrap, grid.tiling.name, bool(grid.walls), holes)

    @classmethod
    def of_difficulty(cls, difficulty: str, larger: bool = False) -> "Size":
        side = 5 + 2 * (DIFFICULTIES.index(difficulty) + larger)
        return cls(side, side)


def read_size(text: str) -> tuple[Size, int]:
    """The size that the text starts with, unchecked, and where it ends. Raises Unreadable."""
    if not (match := _SIZE.match(text)):
        if word := re.match(r"([a-z]{2,20})[0-9]+(?:[xw+-]|$)", text, re.IGNORECASE):
            raise Unreadable("code.tiling", text=word[1], tilings=", ".join([*TILINGS][1:]))
        raise Unreadable("code.no_size", text=excerpt(text))
    options = "".join(match["options"].lower().split()).split("+")[1:]
    for option in options:
        if option not in OPTIONS:
            raise Unreadable("code.option", text=excerpt(option), options=", ".join(OPTIONS))
    tiling = (match["tiling"] or SQUARES.name).lower()
    wrap = "w" in re.sub("d.", "", match["flags"].lower())
    kind = Size(0, 0, wrap, tiling, *(option in options for option in OPTIONS))
    width, height = match["width"], match["height"] or match["width"]
    if max(len(width), len(height)) > 9:
        raise _bad_size(excerpt(f"{width}×{height}"), kind.sides)
    return kind._replace(width=int(width), height=int(height)), match.end()


def parse_size(text: str) -> Size:
    """Of any board that can be read. Raises Unreadable."""
    size, end = read_size(text)
    if end < len(text):
        raise Unreadable("code.stray_after_size", character=excerpt(text[end]), place=end + 1)
    return size.checked(READABLE_SIDES)


def _bad_size(size: str, sides: range) -> Unreadable:
    return Unreadable("code.size_limit", size=size, least=sides[0], most=sides[-1])

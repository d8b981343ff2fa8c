"""A size: `9`, `13x6`, `9x9w`."""

import re
from typing import NamedTuple

from netpuzzle.codes.text import excerpt
from netpuzzle.core.grid import Grid
from netpuzzle.problem import Unreadable

MIN_SIDE, MAX_SIDE = 3, 200
DIFFICULTIES = "easy", "medium", "hard"

_SIZE = re.compile(
    r"(?P<width>[0-9]+)(?:\s*[x×*х]\s*(?P<height>[0-9]+))?"
    r"(?P<flags>(?:\s*w|a|b[0-9.]+(?:e-[0-9]+)?)*)\s*",
    re.IGNORECASE,
)


class Size(NamedTuple):
    width: int
    height: int
    wrap: bool = False

    def checked(self) -> "Size":
        """Raises Unreadable."""
        if not (MIN_SIDE <= self.width <= MAX_SIDE and MIN_SIDE <= self.height <= MAX_SIDE):
            raise _bad_size(self.label)
        return self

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


def read_size(text: str) -> tuple[Size, int]:
    """The size that the text starts with, and where it ends. Raises Unreadable."""
    if not (match := _SIZE.match(text)):
        raise Unreadable("code.no_size", text=excerpt(text))
    width, height = match["width"], match["height"] or match["width"]
    if max(len(width), len(height)) > 9:
        raise _bad_size(excerpt(f"{width}×{height}"))
    return Size(int(width), int(height), "w" in match["flags"].lower()).checked(), match.end()


def _bad_size(size: str) -> Unreadable:
    return Unreadable("code.size_limit", size=size, least=MIN_SIDE, most=MAX_SIDE)


def parse_size(text: str) -> Size:
    """Raises Unreadable."""
    size, end = read_size(text)
    if end < len(text):
        raise Unreadable("code.stray_after_size", character=excerpt(text[end]), place=end + 1)
    return size

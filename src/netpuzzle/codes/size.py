"""A size also says the kind of board: `13x6w`, `hex9+tricky`, `octa7x5w+walls+holes`."""

import re
from typing import NamedTuple

from netpuzzle.codes.text import excerpt
from netpuzzle.core.generate.graded import Grade, graded_sides
from netpuzzle.core.grid import Grid
from netpuzzle.core.tilings.nine import SQUARES, TILINGS
from netpuzzle.core.tilings.outline import trimmed
from netpuzzle.problem import Unreadable

MIN_SIDE, MAX_SIDE = 3, 200
READABLE_SIDES = range(2, MAX_SIDE + 1)  # A board that was made elsewhere may be narrower.
DIFFICULTIES = "easy", "medium", "hard"
OPTIONS = "walls", "holes"  # A code has them in this order.
GRADES = "tricky", "expert"  # One of these may follow the options.
TILING_NAMES = "|".join(TILINGS)

_SIZE = (
    rf"(?i)(?:(?P<tiling>(?a:{TILING_NAMES}))\s*)?"
    r"(?P<width>[0-9]+)(?:\s*[x×*х]\s*(?P<height>[0-9]+))?"
    # Only `w` matters. The rest are settings of Tatham's generator, and of its ports.
    r"(?P<flags>(?:\s*w|a|b[0-9.]+(?:e-[0-9]+)?|d[a-z])*)"
    r"(?P<options>(?:\s*\+\s*[^\W\d]*)*)\s*"
)


class Size(NamedTuple):
    width: int
    height: int
    wrap: bool = False
    tiling: str = SQUARES.name
    walls: bool = False
    holes: bool = False
    grade: str = ""

    def __str__(self) -> str:
        tiling = "" if self.tiling == SQUARES.name else self.tiling
        options = "".join(f"+{option}" for option in self.options)
        return f"{tiling}{self.width}x{self.height}{'w' if self.wrap else ''}{options}"

    @property
    def label(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def area(self) -> int:
        """Other tilings have about as many tiles as squares do."""
        return self.width * self.height

    @property
    def is_plain(self) -> bool:
        """Say whether its label tells all about it."""
        return self == Size(self.width, self.height)

    @property
    def options(self) -> list[str]:
        options = [option for option in OPTIONS if getattr(self, option)]
        return [*options, self.grade] if self.grade else options

    @property
    def sides(self) -> range:
        """Return the widths and heights at which we make boards of this kind."""
        if self.grade:
            return graded_sides(Grade(self.grade), self.tiling, self.wrap, self.walls, self.holes)
        if self.tiling != SQUARES.name:
            return range(5, 101)
        return range(5 if self.holes else MIN_SIDE, MAX_SIDE + 1)

    def checked(self, sides: range | None = None) -> "Size":
        """Return this size if its width and height are among the sides, or raise Unreadable."""
        sides = sides or self.sides
        if not sides:
            raise Unreadable("grade.needs_wrap")
        if self.width not in sides or self.height not in sides:
            raise self.out_of(sides, self.label)
        return self

    def out_of(self, sides: range, label: str) -> Unreadable:
        key = "grade.size_limit" if self.grade and sides[0] > 5 else "code.size_limit"
        return Unreadable(key, size=label, least=sides[0], most=sides[-1])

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
    """Return the unchecked size that starts the text and where it ends, or raise Unreadable."""
    match = re.match(_SIZE, text)
    if not match:
        if word := re.match(r"([a-z]{2,20})[0-9]+(?:[xw+-]|$)", text, re.IGNORECASE):
            raise Unreadable("code.tiling", text=word[1], tilings=", ".join([*TILINGS][1:]))
        raise Unreadable("code.no_size", text=excerpt(text))
    options = "".join(match["options"].lower().split()).split("+")[1:]
    for option in options:
        if option not in OPTIONS + GRADES:
            known = ", ".join(OPTIONS + GRADES)
            raise Unreadable("code.option", text=excerpt(option), options=known)
    grade, *others = sorted(set(options).intersection(GRADES)) or [""]
    if others:
        raise Unreadable("grade.two")
    tiling = (match["tiling"] or SQUARES.name).lower()
    wrap = "w" in re.sub("d.", "", match["flags"].lower())
    kind = Size(0, 0, wrap, tiling, "walls" in options, "holes" in options, grade)
    width, height = match["width"], match["height"] or match["width"]
    if max(len(width), len(height)) > 9:
        raise kind.out_of(kind.sides or READABLE_SIDES, excerpt(f"{width}×{height}"))
    return kind._replace(width=int(width), height=int(height)), match.end()


def parse_size(text: str) -> Size:
    """Read the size of any board that can be opened, or raise Unreadable."""
    size, end = read_size(text)
    if end < len(text):
        raise Unreadable("code.stray_after_size", character=excerpt(text[end]), place=end + 1)
    return size.checked(READABLE_SIDES)

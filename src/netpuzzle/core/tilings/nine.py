"""The nine tilings are described here as data.

Width and height are nominal, as in hexapipes: a board has about as many tiles as a square one of
that size. The order of shapes and sides numbers the tiles and their exits, so it is a format.
"""

from collections.abc import Callable
from math import ceil, floor, sqrt

from netpuzzle.core.tilings.shape import Shape, heading
from netpuzzle.core.tilings.tiling import Numbering, Tiling

_ROOT_2, _ROOT_3 = sqrt(2), sqrt(3)


def _joined(side_count: int, degrees: float, *others: tuple[int, int, int, int]) -> list[Shape]:
    """Lay out a repeat from its first polygon.

    Each further shape is given as the shape that it lies against, the side of that shape, its own
    number of sides, and its own side that touches.
    """
    shapes = [Shape.regular(side_count, heading(degrees))]
    for earlier, side, its_side_count, facing in others:
        shapes.append(shapes[earlier].beyond(side, its_side_count, facing))
    return shapes


def _rhombus(degrees: float) -> Shape:
    first, second = heading(degrees) / 2, heading(degrees + 120) / 2
    return Shape(4, -first - second, first, second)


def _rounded(width: float, height: float, more: int = 0) -> tuple[int, int]:
    return floor(width + 0.5) + more, floor(height + 0.5) + more


def _one_in(tiles: int) -> Callable[[int, int, bool], tuple[int, int]]:
    return lambda width, height, _: _rounded(width / sqrt(tiles), height / sqrt(tiles))


def _triangle_repeats(width: int, height: int, wrap: bool) -> tuple[int, int]:
    return _rounded(width / _ROOT_2, height / _ROOT_2, more=not wrap)


def _cube_repeats(width: int, height: int, wrap: bool) -> tuple[int, int]:
    share = 0.58 if wrap else 0.67
    return _rounded(width * share, height * share)


def _rhombi_repeats(width: int, height: int, wrap: bool) -> tuple[int, int]:
    if wrap:
        return _one_in(6)(width, height, wrap)
    rim = (width + height) / (4 * width * height)
    share = rim + sqrt(1 / 6 + rim * rim)
    return ceil(width * share), ceil(height * share)


def _bricks(row: int, _part: int, _wrap: bool) -> int:
    return row % 2


def _slanted_if_wrapped(row: int, _part: int, wrap: bool) -> int:
    return row if wrap else row % 2


def _triangles_on_alternate_sides(row: int, part: int, _wrap: bool) -> int:
    return -(row % 2) if part else row % 2


def _short_twist(rows: int) -> int:
    return 2 - rows % 2


SQUARES = Tiling("square", _joined(4, 0), (1, 1), Numbering(_one_in(1)))
_OTHERS = (
    Tiling("hex", _joined(6, 0), (_ROOT_3, 1.5), Numbering(_one_in(1), _bricks, _short_twist)),
    Tiling(
        "octa",
        _joined(8, 0, (0, 7, 4, 1)),
        (1 + _ROOT_2, 1 + _ROOT_2),
        Numbering(_one_in(1), parts_apart=True),
    ),
    Tiling(
        "tri",
        _joined(3, 30, (0, 1, 3, 0)),
        (1, _ROOT_3 / 2),
        Numbering(_triangle_repeats, _slanted_if_wrapped, lambda rows: rows),
    ),
    Tiling(
        "trihex",
        _joined(6, 30, (0, 0, 3, 2), (0, 5, 3, 1)),
        (2, _ROOT_3),
        Numbering(_one_in(3), _triangles_on_alternate_sides, lambda rows: -(rows % 2)),
    ),
    Tiling(
        "cube",
        [_rhombus(90), _rhombus(210), _rhombus(330)],
        (_ROOT_3, 1.5),
        Numbering(_cube_repeats, _bricks, _short_twist),
    ),
    Tiling(
        "etrat",
        _joined(3, 30, (0, 2, 4, 1), (1, 3, 3, 1)),
        (1, 1 + _ROOT_3 / 2),
        Numbering(lambda width, height, _: (width, height // 2 + 1), _bricks, _short_twist),
    ),
    Tiling(
        "snub",
        _joined(4, 15, (0, 0, 3, 2), (1, 0, 3, 1), (2, 2, 4, 1), (3, 2, 3, 0), (4, 2, 3, 0)),
        (sqrt(2 + _ROOT_3), sqrt(2 + _ROOT_3)),
        Numbering(_one_in(6)),
    ),
    Tiling(
        "rhombi",
        _joined(6, 0, (0, 0, 4, 2), (1, 1, 3, 2), (0, 1, 4, 2), (3, 1, 3, 2), (0, 2, 4, 3)),
        (1 + _ROOT_3, (3 + _ROOT_3) / 2),
        Numbering(_rhombi_repeats, _slanted_if_wrapped, lambda rows: rows),
    ),
)
TILINGS = {tiling.name: tiling for tiling in (SQUARES, *_OTHERS)}

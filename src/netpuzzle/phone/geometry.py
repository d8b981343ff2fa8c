"""Describes the tilings to the page as plain numbers, with no rule left to work out."""

from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.shape import Point
from netpuzzle.core.tilings.tiling import Tiling
from netpuzzle.words.sentences import compass


def tilings_for_the_page() -> dict[str, object]:
    return {name: _described(tiling) for name, tiling in TILINGS.items()}


def _described(tiling: Tiling) -> dict[str, object]:
    numbering = tiling.numbering
    return {
        "pitch": _pair(complex(tiling.column_width, tiling.row_height)),
        "unit": round(tiling.pipe_unit, 4),
        "staggered": tiling.staggered,
        "partsApart": numbering.parts_apart,
        "twist": [numbering.twist(rows) for rows in range(3)],
        "parts": [
            {
                "centre": _pair(shape.centre),
                "corners": [*map(_pair, shape.corners)],
                "spokes": [*map(_pair, shape.spokes)],
                "shade": _shade(tiling, part),
                "ways": compass(shape),
                "steps": tiling.steps[part],
                "facing": tiling.facing[part],
                # The indent and the twist are given for 0, 1 and 2 rows, and go on in the same way.
                "indent": [
                    [numbering.indent(row, part, w) for row in range(3)] for w in (False, True)
                ],
            }
            for part, shape in enumerate(tiling.shapes)
        ],
    }


def _shade(tiling: Tiling, part: int) -> float:
    """Say how much darker a polygon is drawn, so that cube faces and small tiles stand out."""
    if tiling.name == "cube":
        return (0.5, 0, 0.25)[part]
    side_counts = [len(shape.corners) for shape in tiling.shapes]
    return 0.3 if side_counts[part] == min(side_counts) < max(side_counts) else 0


def _pair(point: Point) -> list[float]:
    return [round(point.real, 5), round(point.imag, 5)]

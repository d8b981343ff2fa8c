"""Gathers the page's files, with the tilings as plain numbers, for the server and a static host."""

import json

from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.shape import Point
from netpuzzle.core.tilings.tiling import Tiling
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import LANGUAGES, words_in
from netpuzzle.words.sentences import compass

MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
SECTIONS = (  # The page uses the messages whose keys begin so.
    *("page.", "way.", "place.", "name.", "difficulty.", "daily.", "date.hours", "date.minutes"),
    *(
        "home.yesterday",
        "home.make_up",
        "win.another",
        "win.hints",
        "win.next_daily",
        "win.no_waste",
    ),
)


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


def page_files(sizes: dict[str, str] | None = None, role: str = "alone") -> dict[str, bytes]:
    """Return every file by name. `sizes` are those that a hosted page offers, by difficulty.

    The `role` is "live" for the shared game, "rival" for a race, and "alone" on a static host.
    """
    paths = [path for path in (ASSETS / "phone").iterdir() if path.suffix in MEDIA_TYPES]
    setup = {
        "role": role,
        "sizes": sizes or {},
        "tilings": tilings_for_the_page(),
        "words": {language: words_in(language).section(*SECTIONS) for language in LANGUAGES},
    }
    return {path.name: path.read_bytes() for path in paths} | {"setup.json": as_json(setup)}


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()

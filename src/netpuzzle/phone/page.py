"""Gathers the phone page's files, for the server and for a static host."""

import json

from netpuzzle.phone.geometry import tilings_for_the_page
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import LANGUAGES, words_in

MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
SECTIONS = "page.", "way.", "name."  # The page uses these parts of the catalogues.


def page_files(sizes: dict[str, str] | None = None, role: str = "alone") -> dict[str, bytes]:
    """Return every file by name. `sizes` are those that New offers, by difficulty.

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

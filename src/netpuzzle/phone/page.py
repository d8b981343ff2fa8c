"""The phone page's files, for the server and for a static host."""

import json
from pathlib import Path

from netpuzzle.problem import Problem, reason_of
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import LANGUAGES, words_in

MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
# The parts of the catalogues that the page uses.
SECTIONS = "page.", "app.", "action.", "stat.", "difficulty.", "way.", "name."
_SIGNATURE = b'<meta name="generator" content="netpuzzle">'


def page_files(hints: bool = False, sizes: dict[str, str] | None = None) -> dict[str, bytes]:
    """Every file by name. `sizes` are those that New offers, by difficulty."""
    paths = [path for path in (ASSETS / "phone").iterdir() if path.suffix in MEDIA_TYPES]
    setup = {
        "hints": hints,
        "sizes": sizes or {},
        "words": {language: words_in(language).section(*SECTIONS) for language in LANGUAGES},
    }
    return {path.name: path.read_bytes() for path in paths} | {"setup.json": as_json(setup)}


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def export_page(folder: Path) -> None:
    """Writes over an earlier export, but never over somebody else's files. Raises Problem."""
    files, index = page_files(), folder / "index.html"
    try:
        if not (index.is_file() and _SIGNATURE in index.read_bytes()):
            for name in files:
                if (folder / name).exists():
                    raise Problem("export.in_the_way", path=folder / name)
        folder.mkdir(parents=True, exist_ok=True)
        for name in sorted(files, key=lambda name: name != index.name):
            (folder / name).write_bytes(files[name])
    except OSError as error:
        raise Problem("export.failed", path=folder, reason=reason_of(error)) from error

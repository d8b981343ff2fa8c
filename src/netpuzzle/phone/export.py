"""The page as static files that stand on their own: with boards, installable, and kept offline."""

import hashlib
from pathlib import Path

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.phone.page import as_json, page_files
from netpuzzle.problem import Problem, reason_of
from netpuzzle.resources import ASSETS

BOARDS_A_DIFFICULTY = 60
_SIGNATURE = b'<meta name="generator" content="netpuzzle">'
_MANIFEST = {
    "name": "Net",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#0e121a",
    "theme_color": "#0e121a",
    "icons": [
        {"src": "icon.png", "sizes": "256x256", "type": "image/png"},
        {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
    ],
}


def exported_files() -> dict[str, bytes]:
    sizes = {name: codes.Size.of_difficulty(name) for name in codes.DIFFICULTIES}
    boards = {
        name: [_fresh_link(size) for _ in range(BOARDS_A_DIFFICULTY)]
        for name, size in sizes.items()
    }
    files = page_files(sizes={name: str(size) for name, size in sizes.items()}) | {
        "boards.json": as_json(boards),
        "manifest.json": as_json(_MANIFEST),
        "icon.png": (ASSETS / "icon.png").read_bytes(),
    }
    # A browser fetches everything anew when the worker's own text changes.
    edition = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    stock = as_json({"edition": edition, "files": [".", *files]})
    worker = (ASSETS / "phone" / "export" / "worker.js").read_bytes()
    return files | {"worker.js": b"self.stock = " + stock + b";\n" + worker}


def _fresh_link(size: codes.Size) -> str:
    return fragment(codes.Position(*codes.build(size)))


def export_page(folder: Path) -> None:
    """Writes over an earlier export, but never over somebody else's files. Raises Problem."""
    files, index = exported_files(), folder / "index.html"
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

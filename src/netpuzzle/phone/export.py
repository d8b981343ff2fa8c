"""Exports the page as static files, which bring their own boards and work offline."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.phone.page import as_json, page_files
from netpuzzle.play.daily.boards import Daily
from netpuzzle.problem import Problem, reason_of
from netpuzzle.resources import ASSETS
from netpuzzle.whole_files import write_whole

BOARDS_A_DIFFICULTY = 60
DAYS = range(-2, 366)  # Counted from today. Somewhere it is still yesterday, with a day to make up.
_SIGNATURE = b'<meta name="generator" content="netpuzzle"'
_SCRIPT_PLACE = b"<!-- An export puts export/find-folder.js here. -->"
_SCRIPTS = ASSETS / "phone" / "export"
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
        name: [_link(size) for _ in range(BOARDS_A_DIFFICULTY)] for name, size in sizes.items()
    }
    files = page_files(sizes={name: str(size) for name, size in sizes.items()}) | {
        "boards.json": as_json(boards),
        "days.json": as_json(_days()),
        "manifest.json": as_json(_MANIFEST),
        "icon.png": (ASSETS / "icon.png").read_bytes(),
    }
    script = b"<script>" + (_SCRIPTS / "find-folder.js").read_bytes() + b"</script>"
    files["index.html"] = files["index.html"].replace(_SCRIPT_PLACE, script)
    # A browser fetches everything anew when the worker's own text changes.
    edition = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    stock = as_json({"edition": edition, "files": [".", *files]})
    worker = (_SCRIPTS / "worker.js").read_bytes()
    return files | {"worker.js": b"self.stock = " + stock + b";\n" + worker}


def _days() -> dict[str, dict[str, str]]:
    days = (date.today() + timedelta(ahead) for ahead in DAYS)
    return {
        str(day): {name: _link(Daily(day, name).code) for name in codes.DIFFICULTIES}
        for day in days
    }


def _link(board: codes.Size | codes.SeedCode) -> str:
    return fragment(codes.Position(*codes.build(board)))


def export_page(folder: Path) -> None:
    """Replace an earlier export, but never somebody else's files. A failure raises Problem."""
    files, index = exported_files(), folder / "index.html"
    try:
        if not (index.is_file() and _SIGNATURE in index.read_bytes()):
            for name in files:
                if (folder / name).exists():
                    raise Problem("export.in_the_way", path=folder / name)
        folder.mkdir(parents=True, exist_ok=True)
        _replace_together(folder, files)
    except OSError as error:
        raise Problem("export.failed", path=folder, reason=reason_of(error)) from error


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    """`tempfile` makes a private folder, whose files on Windows stay private for good."""
    scratch = folder / f".export-{os.urandom(4).hex()}"
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _replace_together(folder: Path, files: dict[str, bytes]) -> None:
    """Put all the files in the folder or none, since the scripts of two exports may not agree."""
    earlier = {name: (folder / name).read_bytes() for name in files if (folder / name).exists()}
    with _scratch_in(folder) as scratch:
        # Everything that needs room on the disk is written before anything is replaced.
        for name, content in files.items():
            write_whole(Path(scratch, f"new-{name}"), content)
        for name, content in earlier.items():
            write_whole(Path(scratch, f"old-{name}"), content)
        replaced: list[str] = []
        try:
            # The index goes first: its signature lets the next export finish after a power cut.
            for name in sorted(files, key=lambda name: name != "index.html"):
                Path(scratch, f"new-{name}").replace(folder / name)
                replaced.append(name)
        except BaseException:
            for name in replaced:
                if name in earlier:
                    Path(scratch, f"old-{name}").replace(folder / name)
                else:
                    (folder / name).unlink()
            raise

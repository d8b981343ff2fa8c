"""Files that the player asks for. They go where downloads do, and never over another file."""

import os
import re
from pathlib import Path

import platformdirs

from netpuzzle.problem import Problem, reason_of

LONGEST_NAME = 60


def export(name: str, suffix: str, content: bytes) -> Path:
    """Write a new file in the downloads folder and return its path, or raise a Problem."""
    folder = downloads_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_path(name, suffix)
        while not _create(path, content):  # Another window may have taken the name meanwhile.
            path = free_path(name, suffix)
    except OSError as error:
        raise Problem("file.cannot_write", path=folder, reason=reason_of(error)) from error
    return path


def downloads_folder() -> Path:
    if chosen := os.environ.get("NETPUZZLE_HOME"):
        return Path(chosen).absolute()
    downloads = platformdirs.user_downloads_path()
    return downloads if downloads.is_dir() else Path.home()


def free_path(name: str, suffix: str) -> Path:
    """Return a path in the downloads folder that nothing has yet, such as `name (2).pdf`."""
    folder, stem = downloads_folder(), re.sub(r"[^\w+-]", "_", name)[:LONGEST_NAME]
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem} ({number}){suffix}"
    return path


def _create(path: Path, content: bytes) -> bool:
    """Write the file, unless the name is taken. Return whether it was written."""
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return True

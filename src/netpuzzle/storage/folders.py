"""Where things are kept: the data folder, its private files, and those that a player asks for."""

import json
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from netpuzzle.problem import Problem, reason_of
from netpuzzle.whole_files import OWNER_ALONE, write_whole

LONGEST_NAME = 60
_STORE_PYTHON = "PythonSoftwareFoundation.Python."  # The Microsoft Store's packages begin so.


def default_folder() -> Path:
    """Return the data folder.

    The Microsoft Store's Python redirects AppData into a folder that goes with its own minor
    version. So there the data lies outside AppData, and any other Python follows it.
    """
    if chosen := os.environ.get("NETPUZZLE_HOME"):
        return Path(chosen)
    if sys.platform == "win32" and (_STORE_PYTHON in sys.base_prefix or _saved_games().is_dir()):
        return _saved_games()
    return platformdirs.user_data_path("netpuzzle", appauthor=False)


def former_folders(folder: Path) -> list[Path]:
    """List the folders in which earlier releases kept what now belongs in this one."""
    if sys.platform != "win32" or folder != _saved_games():
        return []
    usual = platformdirs.user_data_path("netpuzzle", appauthor=False)
    redirected = usual.parent.glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local/netpuzzle")
    return [each for each in (usual, *sorted(redirected)) if each.is_dir()]


def _saved_games() -> Path:
    return Path.home() / "Saved Games" / "netpuzzle"


def make_private_folder(folder: Path) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)


def write_private(path: Path, content: bytes) -> None:
    """Write a file that only its owner can read, or raise OSError."""
    make_private_folder(path.parent)
    write_whole(path, content, OWNER_ALONE)


def read_notes(path: Path) -> dict[str, Any]:
    """Read a small JSON file of this computer's own. One that cannot be read holds nothing."""
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(notes := json.loads(path.read_bytes()), dict):
            return notes
    return {}


def write_notes(path: Path, notes: dict[str, Any]) -> None:
    write_private(path, json.dumps(notes).encode())


def export(name: str, suffix: str, content: bytes, folder: Path | None = None) -> Path:
    """Write a new file, never over another, and return its path. It goes where downloads do."""
    folder = folder or downloads_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_path(name, suffix, folder)
        while not _create(path, content):  # Another window may have taken the name meanwhile.
            path = free_path(name, suffix, folder)
    except OSError as error:
        raise Problem("file.cannot_write", path=folder, reason=reason_of(error)) from error
    return path


def downloads_folder() -> Path:
    if chosen := os.environ.get("NETPUZZLE_HOME"):
        return Path(chosen).absolute()
    downloads = platformdirs.user_downloads_path()
    return downloads if downloads.is_dir() else Path.home()


def free_path(name: str, suffix: str, folder: Path | None = None) -> Path:
    """Return a path that nothing has yet, such as `name (2).pdf`."""
    folder, stem = folder or downloads_folder(), re.sub(r"[^\w+-]", "_", name)[:LONGEST_NAME]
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

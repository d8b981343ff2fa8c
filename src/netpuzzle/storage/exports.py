"""Files that the player asks for. They go where downloads do, and never over another file."""

import os
import re
from itertools import count
from pathlib import Path

import platformdirs

from netpuzzle.problem import Problem, reason_of


def export(name: str, suffix: str, content: bytes) -> Path:
    """Raises Problem."""
    folder, stem = _folder(), re.sub(r"[^\w+-]", "_", name)[:60]
    numbers = count(1)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            number = next(numbers)
            path = folder / f"{stem}{f' ({number})' * (number > 1)}{suffix}"
            if _create(path, content):
                return path
    except OSError as error:
        raise Problem("file.cannot_write", path=folder, reason=reason_of(error)) from error


def _create(path: Path, content: bytes) -> bool:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return True


def _folder() -> Path:
    if chosen := os.environ.get("NETPUZZLE_HOME"):
        return Path(chosen).absolute()
    downloads = platformdirs.user_downloads_path()
    return downloads if downloads.is_dir() else Path.home()

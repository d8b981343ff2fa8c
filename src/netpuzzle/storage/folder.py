"""The data folder: versioned JSON files that are written whole or not at all."""

import json
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

import platformdirs

from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.fields import Damaged, Document, number
from netpuzzle.storage.writer import Writer

FORMAT = 1
STALE_SECONDS = 3600  # a temporary file this old belongs to no running window

T = TypeVar("T")


def default_path() -> Path:
    chosen = os.environ.get("NETPUZZLE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("netpuzzle", appauthor=False)


class Folder:
    """Never raises over a file: what the player should hear goes to `problems`, once."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.problems: SimpleQueue[Problem] = SimpleQueue()
        self.writer = Writer()
        self._left_alone: set[Path] = set()
        self._said: set[object] = set()

    def files(self, subfolder: str) -> list[Path]:
        try:
            return sorted((self.path / subfolder).glob("*.json"))
        except OSError:
            return []

    def read(self, path: Path, decode: Callable[[Document], T]) -> T | None:
        """None if the file is missing, or cannot be used."""
        if path in self._left_alone:
            return None
        try:
            document = _parse(path.read_bytes())
            if number(document, "format", least=1) <= FORMAT:
                return decode(document)
            self._leave_alone(path, Problem("store.newer", path=path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(path, Problem("store.unreadable", path=path, reason=reason_of(error)))
        except (Damaged, Problem):
            self._set_aside(path)
        return None

    def write(self, path: Path, document: Document) -> bool:
        if path in self._left_alone:
            return False
        temporary = path.with_name(f"{path.stem}.{secrets.token_hex(4)}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with temporary.open("w", encoding="utf-8") as file:
                file.write(json.dumps({**document, "format": FORMAT}, indent=1) + "\n")
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        except OSError as error:
            self.remove(temporary)
            self._say("save", Problem("store.cannot_save", path=self.path, reason=reason_of(error)))
            return False
        _sync_folder(path.parent)
        return True

    def remove(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()

    def sweep(self) -> None:
        """Remove what a killed window left half written."""
        with suppress(OSError):
            for pattern in "settings.*.tmp", "games/*.tmp", "records/*.tmp":
                for path in self.path.glob(pattern):
                    if time.time() - path.stat().st_mtime > STALE_SECONDS:
                        self.remove(path)

    def _set_aside(self, path: Path) -> None:
        aside = self.path / "damaged" / f"{path.stem}.{secrets.token_hex(3)}{path.suffix}"
        try:
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside)
        except FileNotFoundError:
            pass  # another window has just moved it
        except OSError:
            self._leave_alone(path, Problem("store.damaged", path=path))
        else:
            self._say(aside, Problem("store.damaged", path=aside))

    def _leave_alone(self, path: Path, problem: Problem) -> None:
        self._left_alone.add(path)
        self._say(problem.key if problem.key == "store.newer" else path, problem)

    def _say(self, topic: object, problem: Problem) -> None:
        if topic not in self._said:
            self._said.add(topic)
            self.problems.put(problem)


def _parse(data: bytes) -> Document:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Damaged from error
    if not isinstance(document, dict):
        raise Damaged
    return document


def _sync_folder(path: Path) -> None:
    """Make a rename last through a power cut, where the system lets a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

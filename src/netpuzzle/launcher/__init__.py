"""Puts the game in this user's applications menu. Each system has a module of its own."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from netpuzzle.words.catalogue import Words


class Launcher(Protocol):
    def add(self, command: list[str], words: Words) -> Path:
        """Write an entry that runs the command and return its path, or raise OSError."""

    def remove(self) -> bool:
        """Remove the entry and tell whether there was one, or raise OSError."""


def for_this_system() -> Launcher:
    name = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return cast(Launcher, import_module(f"netpuzzle.launcher.{name}"))


def game_command() -> list[str]:
    """Return the command that starts this very installation, with no console."""
    program, is_bundled = Path(sys.executable).absolute(), getattr(sys, "frozen", False)
    windowed = program.with_name("Net.exe" if is_bundled else "pythonw.exe")
    program = windowed if sys.platform == "win32" and windowed.exists() else program
    return [str(program)] if is_bundled else [str(program), "-m", "netpuzzle"]


def remove_files(paths: Iterable[Path]) -> bool:
    found = [path for path in paths if path.exists()]
    for path in found:
        path.unlink()
    return bool(found)

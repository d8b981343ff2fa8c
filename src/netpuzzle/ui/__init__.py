"""The window. The only package that imports pygame and numpy."""

import os
import sys
import warnings
from pathlib import Path
from types import SimpleNamespace
from typing import Any

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Nothing here multiplies matrices, and starting a thread a core delays the first frame.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
for _system in "X11", "WAYLAND":  # what the applications menu knows the window by
    os.environ.setdefault(f"SDL_VIDEO_{_system}_WMCLASS", "netpuzzle")


def _folder_of(package: str) -> Path:
    return Path(sys.modules[package].__path__[0])


def _import_pygame_lightly() -> None:
    """Without optional parts that would be a fifth of the launch. Each can be imported later."""
    parts = [
        "_debug",
        "cursors",
        "font",
        "mask",
        "mixer",
        "mixer_music",
        "pixelarray",
        "sprite",
        "system",
        "typing",
    ]
    stand_ins: dict[str, Any] = {f"pygame.{part}": None for part in parts}  # None means "missing"
    # pygame wants this only to find its default icon, and the real one brings in zipfile.
    stand_ins["importlib.resources"] = SimpleNamespace(files=_folder_of)
    names = stand_ins.keys() - sys.modules.keys()
    sys.modules.update({name: stand_ins[name] for name in names})
    try:
        with warnings.catch_warnings(action="ignore"):  # of the missing parts
            import pygame
    finally:
        for name in names:
            del sys.modules[name]
    import pygame.font  # noqa: F401  # by itself, it brings no search of the system's fonts


_import_pygame_lightly()

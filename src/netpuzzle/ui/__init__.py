"""The window. The only package that imports pygame and numpy."""

import os
import sys
import warnings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Nothing here multiplies matrices, and starting a thread a core delays the first frame.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
for _system in "X11", "WAYLAND":  # what the applications menu knows the window by
    os.environ.setdefault(f"SDL_VIDEO_{_system}_WMCLASS", "netpuzzle")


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
    optional = "importlib.resources", *(f"pygame.{part}" for part in parts)
    names = [name for name in optional if name not in sys.modules]
    sys.modules.update(dict.fromkeys(names))  # type: ignore[arg-type]  # None means "missing"
    try:
        with warnings.catch_warnings(action="ignore"):  # of the missing parts
            import pygame
    finally:
        for name in names:
            del sys.modules[name]
    import pygame.font  # noqa: F401  # by itself, it brings no search of the system's fonts


_import_pygame_lightly()

"""Calls straight to SDL, where pygame has no way or a costly one. Each call has a fallback."""

import ctypes
import math
import sys
from collections.abc import Callable
from functools import cache

import pygame

WAKE = pygame.USEREVENT


def wake_the_window() -> None:
    """End the main loop's wait. Any thread may call this."""
    pygame.event.post(pygame.Event(WAKE))


def wait_for_events(seconds: float) -> list[pygame.Event]:
    """pygame's wait looks for an event every millisecond, for 2% of a core. SDL's sleeps."""
    milliseconds = max(1, math.ceil(seconds * 1000))
    if wait := _function("SDL_WaitEventTimeout"):
        wait(None, milliseconds)  # With nowhere to put the event, SDL leaves it in the queue.
        return pygame.event.get()
    first = pygame.event.wait(milliseconds)
    return [first, *pygame.event.get()] if first.type != pygame.NOEVENT else []


def key_at(scancode: int) -> int:
    """Return what the key in that place says under this layout, or 0 if SDL cannot be asked."""
    ask = _function("SDL_GetKeyFromScancode")
    return ask(scancode) if ask else 0


def open_outside(address: str) -> bool:
    """Open a file or a folder in its own program, and tell whether that could be done."""
    ask = _function("SDL_OpenURL")
    return ask is not None and ask(address.encode()) == 0


def can_load_egl() -> bool:
    load = _function("SDL_GL_LoadLibrary")
    return not load or load(None) == 0


@cache
def _function(name: str) -> Callable[..., int] | None:
    try:
        # Elsewhere, asking one of pygame's modules finds the very SDL that it is linked with.
        library = "SDL2.dll" if sys.platform == "win32" else pygame.event.__file__
        return ctypes.CDLL(library)[name]
    except (OSError, AttributeError):
        return None

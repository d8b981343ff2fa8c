"""Sleeping until there is input.

pygame's own wait looks for an event every millisecond, which costs 2% of a core. SDL's wait blocks
on the window system instead, but pygame does not offer it, so it is called directly.
"""

import math
import sys
from collections.abc import Callable
from functools import cache

import pygame


def wait_for_events(seconds: float) -> list[pygame.Event]:
    milliseconds = max(1, math.ceil(seconds * 1000))
    if sdl_wait := _sdl_wait():
        sdl_wait(None, milliseconds)  # with nowhere to put the event, it leaves it in the queue
        return pygame.event.get()
    first = pygame.event.wait(milliseconds)
    return [first, *pygame.event.get()] if first.type != pygame.NOEVENT else []


@cache
def _sdl_wait() -> Callable[[None, int], int] | None:
    try:
        import ctypes

        # Elsewhere, asking one of pygame's modules finds the very SDL that it is linked with.
        library = "SDL2.dll" if sys.platform == "win32" else pygame.event.__file__
        return ctypes.CDLL(library).SDL_WaitEventTimeout
    except (ImportError, OSError, AttributeError):
        return None

"""The window. This is the only package that imports pygame and numpy."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Nothing here multiplies matrices, so numpy need not start a thread for each core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
for _system in "X11", "WAYLAND":  # The applications menu knows the window by this name.
    os.environ.setdefault(f"SDL_VIDEO_{_system}_WMCLASS", "netpuzzle")

"""The window. The only package that imports pygame and numpy."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Nothing here multiplies matrices, and starting a thread a core delays the first frame.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

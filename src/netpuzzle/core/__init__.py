"""The puzzle itself. It uses only the standard library, and knows no files, clock or language."""

from netpuzzle.core.moved import offer_released_names

offer_released_names()

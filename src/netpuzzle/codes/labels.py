"""What goes with a board or a pack: its words, and the pipes that its maker drew."""

import re
import unicodedata
from operator import and_
from typing import NamedTuple

from netpuzzle.codes.text import harmless, trim
from netpuzzle.problem import Unreadable

MOST_CHARACTERS = {"title": 60, "author": 40, "note": 280}
_MOST_READ = 10_000  # Normalising a long run of accents takes quadratic time.


class Labels(NamedTuple):
    title: str = ""
    author: str = ""
    note: str = ""
    drawing: str = ""  # Two hexadecimal digits for each tile give the exits that were drawn.

    @property
    def words(self) -> tuple[str, str, str]:
        return self.title, self.author, self.note

    def drawn_in(self, solution: bytes) -> bytes:
        """Return each tile's drawn exits. Nothing is drawn if the drawing is of another board."""
        drawn = bytes.fromhex(self.drawing)
        fits = len(drawn) == len(solution) and drawn == bytes(map(and_, drawn, solution))
        return drawn if fits else b""

    def tidied(self) -> "Labels":
        """Return these labels, each as one printable line that is cut to its limit."""
        words = (cut(one_line(getattr(self, name)), most) for name, most in MOST_CHARACTERS.items())
        drawing = re.fullmatch(r"\s*+((?:[0-9a-f]{2})*+)\s*+", self.drawing)
        return Labels(*words)._replace(drawing=drawing[1] if drawing else "")


NO_LABELS = Labels()


def checked_title(text: str) -> str:
    """Return a typed title as one line, or raise Unreadable if it is too long."""
    title, most = one_line(text), MOST_CHARACTERS["title"]
    if len(title) > most:
        raise Unreadable("pack.long_title", most=most)
    return title


def one_line(text: str) -> str:
    """Return a text with no control characters, and with single spaces between its words."""
    return trim(" ".join(unicodedata.normalize("NFC", harmless(text[:_MOST_READ])).split()))


def cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"

"""The words that go with a board or a pack, and how long they may be."""

import unicodedata
from typing import NamedTuple

from netpuzzle.codes.text import harmless, trim
from netpuzzle.problem import Unreadable

MOST_CHARACTERS = {"title": 60, "author": 40, "note": 280}
_MOST_READ = 10_000  # Normalising a long run of accents takes quadratic time.


class Labels(NamedTuple):
    title: str = ""
    author: str = ""
    note: str = ""

    def tidied(self) -> "Labels":
        """Return these labels, each as one printable line that is cut to its limit."""
        fields = self._asdict().items()
        return Labels(*(cut(one_line(text), MOST_CHARACTERS[name]) for name, text in fields))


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

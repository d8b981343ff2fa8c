"""Limits a player's text, takes its wrappings off, and quotes it safely."""

import unicodedata

from netpuzzle.problem import Unreadable

# Each limit is three times the longest board, as a game ID and as indented JSON.
MAX_TEXT_LENGTH = 400_000
MAX_FILE_LENGTH = 2_000_000
_SPACES = " \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad"
BLANKS = _SPACES + "".join(map(chr, range(0x2000, 0x200B))) + _INVISIBLE
_QUOTES = "\"'`«»„“”‘’‚‹›"


def unwrap(text: str) -> str:
    """Return the text without the spaces, quotes and invisible marks around it."""
    if len(text) > MAX_TEXT_LENGTH:
        raise Unreadable("code.too_long")
    text = trim(text)
    for _ in range(3):
        if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
            text = trim(text[1:-1])
    return text


def is_unprintable(character: str) -> bool:
    """Tell whether a character would steer a terminal or a title, rather than show in it."""
    overrides_direction = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return overrides_direction or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def harmless(text: str) -> str:
    if text.isprintable():  # Every label of every frame takes this quick way.
        return text
    return "".join(" " if is_unprintable(character) else character for character in text)


def excerpt(text: str, most: int = 24) -> str:
    """Return the start of a player's text, made safe to quote in a message."""
    shown = (each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text[:most])
    return "".join(shown) + ("…" if len(text) > most else "")


def trim(text: str) -> str:
    return text.strip(BLANKS)

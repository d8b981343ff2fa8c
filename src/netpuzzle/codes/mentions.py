"""Finds what may be a board inside other text, such as a chat message or another site's link."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from netpuzzle.codes.size import TILING_NAMES

_WIDTH = rf"(?:(?:(?:{TILING_NAMES}) ?)?[0-9]{{1,3}}[x×х]|{TILING_NAMES})"
_SIZE = rf"{_WIDTH}[0-9]{{1,3}}[a-z0-9.+]{{0,40}}"
_CODE = rf"{_SIZE}(?:[-‐‑–:]|%3A)"
QUOTATION = r'"(?:[^"\n]|"")++"|`[^`\n]++`|«[^»\n]++»|[“„][^”“\n]++[”“]'
_LINK = r"(?:https?://|sgtpuzzles:|(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,12}/)[^\s<>\"]++"
_MENTION = rf"(?=.{_CODE})({QUOTATION})|(?<![^\W_])(?<![.+-])(?:{_LINK}|{_CODE}[^\s|]++)"
CLOSING_SIGNS = ".,;:!?…)]}>*_~\"'`»”’"
# A quotation, a bullet, or an item's number may start a line.
_MARKER = re.compile(
    r"\A\s*+(?:(?:>++|[-*+•–—]\s|[0-9]{1,4}[.)](?:\s|(?=[a-z]*+[0-9]++[x×х])))\s*+){1,4}"
)


def mentions(text: str) -> Iterator[tuple[int, str]]:
    """Yield each link, seed code and game ID in the text, with the place at which it begins.

    Unless it is in quotes, a mention ends at the first space and loses the punctuation after it.
    """
    for match in re.finditer(_MENTION, text, re.IGNORECASE):
        yield match.start(), match[1] or match[0].rstrip(CLOSING_SIGNS)


def codes_in_link(link: str) -> Iterator[str]:
    """Yield the codes that are values in a link's query or fragment, or game IDs in its path.

    A path is not searched for seed codes, because `/100x100-logo.png` looks like one.
    """
    path, *values = re.split("[?#&=]", link)
    for part in map(unquote, path.split("/")):
        if re.match(f"{_SIZE}:", part, re.IGNORECASE):
            yield part
    for value in values:
        code = unquote(value, errors="surrogateescape")
        if starts_with_code(code):
            yield code


def starts_with_code(text: str) -> bool:
    return bool(re.match(_CODE, text, re.IGNORECASE))


def without_marker(line: str) -> str:
    """Return a line without the bullet, number or quotation mark that starts it."""
    return _MARKER.sub("", line)

"""Tells which format a text is in, and hands it to that format's reader."""

import re

from netpuzzle.codes.links import Position, parse_fragment
from netpuzzle.codes.spec import BoardSpec, parse
from netpuzzle.codes.text import unwrap


def parse_any(text: str) -> BoardSpec | Position:
    """Whatever names a board: a size, a seed code, a game ID or a link. Raises Unreadable."""
    bare = unwrap(text).removeprefix("<")
    if not re.match("https?://", bare, re.IGNORECASE):
        return parse(text)
    return parse_fragment("".join(bare.removesuffix(">").partition("#")[2].split()))

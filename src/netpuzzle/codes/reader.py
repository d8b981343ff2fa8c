"""Tells which format a text is in, and hands it to that format's reader."""

import re

from netpuzzle.codes.hexapipes import read_hexapipes
from netpuzzle.codes.links import Position, parse_fragment
from netpuzzle.codes.spec import BoardSpec, History, SharedResult, parse
from netpuzzle.codes.tatham import SAVE_START, is_site_fragment, read_save, read_site_link
from netpuzzle.codes.text import MAX_FILE_LENGTH, trim, unwrap
from netpuzzle.problem import Unreadable

Opening = BoardSpec | Position | History | SharedResult  # A game can begin from any of these.


def parse_any(text: str) -> Opening:
    """A size, a seed code, a game ID, a link, or another program's file. Raises Unreadable."""
    if len(text) > MAX_FILE_LENGTH:
        raise Unreadable("code.too_long")
    if (whole := trim(text)).startswith("{"):
        return read_hexapipes(whole)
    if whole.startswith(SAVE_START):
        return read_save(whole)
    bare = unwrap(text).removeprefix("<")
    if bare.startswith("{"):
        return read_hexapipes(bare)
    if not re.match("https?://", bare, re.IGNORECASE):
        return parse(text)
    address, _, fragment = "".join(bare.removesuffix(">").split()).partition("#")
    if is_site_fragment(fragment):
        return read_site_link(address, fragment)
    return parse_fragment(fragment)

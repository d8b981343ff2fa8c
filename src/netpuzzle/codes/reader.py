"""Tells which format a text is in, and hands it to that format's reader.

A text is first read as a whole, so `7x7-a b` keeps the seed "a b". Only when that fails is it
searched for a board among other words, and then `Try 7x7-a, please` gives the seed "a".
"""

import re
from contextlib import suppress
from itertools import islice
from urllib.parse import unquote

from netpuzzle.codes.hexapipes import read_hexapipes
from netpuzzle.codes.links import Position, parse_fragment
from netpuzzle.codes.mentions import codes_in_link, mentions, starts_with_code, without_marker
from netpuzzle.codes.results import read_result
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.spec import BoardSpec, History, SharedResult, parse
from netpuzzle.codes.tatham import (
    APP_LINK,
    SAVE_START,
    is_site_fragment,
    read_app_link,
    read_save,
    read_site_link,
    refuse_other_games,
)
from netpuzzle.codes.text import MAX_FILE_LENGTH, MAX_TEXT_LENGTH, excerpt, trim, unwrap
from netpuzzle.problem import Unreadable

Opening = BoardSpec | Position | History | SharedResult  # A game can begin from any of these.

MOST_MENTIONS = 20


def parse_any(text: str) -> Opening:
    """Read a board in any form, alone or inside other text, or raise Unreadable."""
    try:
        return parse_whole(text)
    except Unreadable:
        is_file = trim(text).startswith(("{", SAVE_START))
        found = None if is_file or len(text) > MAX_TEXT_LENGTH else _search(unwrap(text))
        if found is None:
            raise
        return found


def parse_whole(text: str) -> Opening:
    """Read a text that is only a code, a link or another program's file, or raise Unreadable."""
    if len(text) > MAX_FILE_LENGTH:
        raise Unreadable("code.too_long")
    whole = trim(text)
    if whole.startswith("{"):
        return read_hexapipes(whole)
    if whole.startswith(SAVE_START):
        return read_save(whole)
    bare = unwrap(text).removeprefix("<")
    if bare.startswith("{"):
        return read_hexapipes(bare)
    if re.match("https?://", bare, re.IGNORECASE):
        return _read_link("".join(bare.removesuffix(">").split()))
    return parse(text)


def whole_or_none(text: str) -> Opening | None:
    with suppress(Unreadable):
        return parse_whole(text)
    return None


def _read_link(link: str) -> Opening:
    address, _, fragment = link.partition("#")
    if is_site_fragment(fragment):
        return read_site_link(address, fragment)
    return parse_fragment(fragment)


def _search(text: str) -> Opening | None:
    """Look for a board in a text that is not one as a whole."""
    result = read_result(text)
    if result is not None:
        return result
    item = without_marker(text)
    if item != text and (whole := whole_or_none(item)):
        return whole
    if "{" in text and '"tiles"' in text.partition("{")[2]:
        return read_hexapipes(text[text.index("{") : text.rfind("}") + 1 or None])
    return _only_mention(item)


def _only_mention(text: str) -> Opening | None:
    """Read the one board that a text mentions. If it mentions a damaged one, say what is wrong."""
    found: dict[Opening, str] = {}
    refusals = []
    for place, mention in islice(mentions(text), MOST_MENTIONS):
        try:
            opening = _read_mention(mention)
        except Unreadable as refusal:
            refusals.append(refusal)
            continue
        starts_the_text = place == 0 and starts_with_code(mention)
        if not (starts_the_text and _may_run_on(opening, text[len(mention) :])):
            found.setdefault(opening, mention)
    # Where a seed code stands beside tiles, as in a line of `generate`, the tiles say more.
    boards: list[Opening] = [each for each in found if not isinstance(each, SeedCode)]
    boards = boards or list(found)
    if len(boards) > 1:
        first, second = (excerpt(found[each]) for each in boards[:2])
        raise Unreadable("code.several", first=first, second=second)
    if refusals and not boards:
        raise refusals[0]
    return boards[0] if boards else None


def _may_run_on(opening: Opening, rest: str) -> bool:
    """Tell whether the rest of a text could belong to the code that starts it.

    Such a text is a seed that is too long or a game ID with too many tiles, and stays refused.
    """
    if isinstance(opening, SeedCode):
        return True
    return bool(re.fullmatch(r"(?i)\s[\s0-9a-fvh]+", rest))


def _read_mention(mention: str) -> Opening:
    if mention.lower().startswith(APP_LINK):
        return read_app_link(mention)
    if not re.match(r"(?i)https?://|[\w.-]+\.[a-z]+/", mention):
        return parse(unquote(mention) if re.match(r"(?i)[\w.+]+%3A", mention) else mention)
    refuse_other_games(mention)
    code = next(codes_in_link(mention), None)
    if code is None or "#board=" in mention:
        return _read_link(mention)
    return parse(code)

"""Reads the line that Share copies: `Net · 7x7-k3f9q2 · 1:12.4 · 47 turns · no hints`.

The parts after the time are optional, and older results have no tenths. A seed may hold dots and
times of its own, so the code runs up to the last time that a count of turns follows, or failing
that to the last time. A seed holds no capitals, so the game's name always starts another result.
"""

import re

from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.spec import SharedResult, parse
from netpuzzle.core.board import Board
from netpuzzle.problem import Unreadable

_DOT = "[·•∙⋅]"
# A code or a time must follow the size, because "Net · 7x7 boards" may be the title of a list.
_BOARD = rf"[`*]{{0,2}}[a-z]*+[0-9]++[x×][a-z0-9+]++(?:[-‐‑–:]|\s{_DOT}\s[0-9]++:)"
_START = re.compile(rf"(?:Net|Сеть)[*_»]{{0,2}}\s?{_DOT}\s*+(?={_BOARD})")
_TIME = re.compile(
    rf"{_DOT}\s*+(?P<clock>[0-9]{{1,5}}(?::[0-5][0-9]){{1,2}})(?:[.,](?P<fraction>[0-9]{{1,3}}))?"
    rf"(?![0-9])(?:\s*+{_DOT}\s*+(?P<turns>[0-9]{{1,9}})\s++(?:turn|поворот))?"
)


def result_start(text: str) -> int | None:
    """Return the place at which the text's first result begins, if it has one."""
    start = _START.search(text)
    return start.start() if start else None


def read_result(text: str) -> SharedResult | SeedCode | Board | None:
    """Read the text's first result, if it has one, or raise Unreadable if that is damaged.

    Without a time, as in the window's title, only the board is returned.
    """
    _, *results = _START.split(text, maxsplit=2)
    if not results:
        return None
    times = list(_TIME.finditer(results[0]))
    if not times:
        return _board(re.split(rf"{_DOT}|\n", results[0])[0])
    time = ([each for each in times if each["turns"]] or times)[-1]
    board = _board(results[0][: time.start()])
    return SharedResult(board, _milliseconds(time), int(time["turns"] or 0))


def _board(code: str) -> SeedCode | Board:
    board = parse(re.sub(r"\A\*\*(.+)\*\*\s*\Z", r"\1", code))  # A chat may have made it bold.
    if not isinstance(board, SeedCode | Board):
        raise Unreadable("result.no_board")
    return board


def _milliseconds(time: re.Match[str]) -> int:
    seconds = 0
    for part in time["clock"].split(":"):
        seconds = 60 * seconds + int(part)
    return 1000 * seconds + int((time["fraction"] or "").ljust(3, "0"))

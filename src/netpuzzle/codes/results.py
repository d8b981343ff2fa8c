"""Reads the results that "Copy result" writes. A day's has its times, and under them a code:

    Net No. 359 · 5×5 0:22.4 · 7×7 1:12.4 (1 hint) · ★ 4:10.0 · 🔥7
    7x7-daily-2026-12-25

Any other board's is one line: `Net · 7x7-k3f9q2 · 1:12.4 · 47 turns · no hints`. The parts after
its time are optional, and older results have no tenths. A seed may hold dots and times of its own,
so the code runs up to the last time that a count of turns follows, or failing that to the last
time. A seed holds no capitals, so the game's name always starts another result.
"""

import re
from dataclasses import replace
from datetime import timedelta

from netpuzzle.codes.seeds import FIRST_DAY, SeedCode
from netpuzzle.codes.size import Size
from netpuzzle.codes.spec import SharedResult, parse
from netpuzzle.core.board import Board
from netpuzzle.problem import Unreadable

_DOT = "[·•∙⋅]"
# A code or a time must follow the size, because "Net · 7x7 boards" may be the title of a list.
_BOARD = rf"[`*]{{0,2}}[a-z]*+[0-9]++[x×][a-z0-9+]++(?:[-‐‑–:]|\s{_DOT}\s[0-9]++:)"
_START = re.compile(rf"(?:Net|Сеть)[*_»]{{0,2}}\s?{_DOT}\s*+(?={_BOARD})")
_CLOCK = r"(?P<clock>[0-9]{1,5}(?::[0-5][0-9]){1,2})(?:[.,](?P<fraction>[0-9]{1,3}))?(?![0-9])"
_TIME = re.compile(
    rf"{_DOT}\s*+{_CLOCK}(?:\s*+{_DOT}\s*+(?P<turns>[0-9]{{1,9}})\s++(?:turn|поворот))?"
)
CHALLENGE_SIGN = "★"
_DAY = re.compile(
    rf"(?:Net|Сеть)[*_»]{{0,2}}\s(?:No\.|№)\s?(?P<number>[0-9]{{1,5}})\s?(?P<times>{_DOT}[^\n]{{1,200}}?)"
    r"(?:[\s>`*]{1,9}(?P<code>[a-z0-9+]{3,30}-daily-[0-9-]{10})|$)",
    re.MULTILINE,
)
_BOARD_OF_THE_DAY = re.compile(rf"(?:(?P<side>[579])[x×][579]|{CHALLENGE_SIGN})\s{_CLOCK}")


def result_start(text: str) -> int | None:
    """Return the place at which the text's first result begins, if it has one."""
    start = _DAY.search(text) or _START.search(text)
    return start.start() if start else None


def read_result(text: str) -> SharedResult | SeedCode | Board | None:
    """Read the text's first result, if it has one, or raise Unreadable if that is damaged.

    Without a time, as in the window's title, only the board is returned.
    """
    if day := _DAY.search(text):
        return _read_day(day)
    _, *results = _START.split(text, maxsplit=2)
    if not results:
        return None
    times = list(_TIME.finditer(results[0]))
    if not times:
        return _board(re.split(rf"{_DOT}|\n", results[0])[0])
    time = ([each for each in times if each["turns"]] or times)[-1]
    board = _board(results[0][: time.start()])
    return SharedResult(board, _milliseconds(time), int(time["turns"] or 0))


def with_days_on_one_line(text: str) -> str:
    """Bring the code under a day's result up beside it, so that a list takes the two as one."""
    return _DAY.sub(lambda day: " ".join(day[0].split()) + "\n" * day[0].count("\n"), text)


def _read_day(post: re.Match[str]) -> SharedResult | SeedCode | Board:
    """Without its code, as when only the first line was copied, the first board is meant."""
    day = FIRST_DAY + timedelta(int(post["number"]) - 1)
    named = _board(post["code"]) if post["code"] else None
    results = []
    for entry in _BOARD_OF_THE_DAY.finditer(post["times"]):
        if side := int(entry["side"] or 0):
            results.append(
                SharedResult(SeedCode.daily(Size(side, side), day), _milliseconds(entry))
            )
        elif isinstance(named, SeedCode) and named.size.grade:
            results.append(SharedResult(named, _milliseconds(entry)))
    main = next((each for each in results if named in (None, each.board)), None)
    if main:
        return replace(main, others=tuple(each for each in results if each is not main))
    if named:
        return named
    raise Unreadable("result.no_board")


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

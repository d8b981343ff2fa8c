"""Cuts a list into passages, each of which may name one board. Most passages are one line."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from netpuzzle.codes.lines import DELIMITERS
from netpuzzle.codes.tatham import SAVE_LINE, SAVE_START
from netpuzzle.codes.text import BLANKS, MAX_FILE_LENGTH, trim

MOST_LINES_OF_A_CELL = 50

_TIME = r"[0-9]{1,2}:[0-9]{2}"
_SPEAKER = r"(?:<[^>]{1,40}> |[^:#]{1,40}: )"
_QUOTATION = re.compile(r"(?:>[ >]*+)?")
_MESSAGE = re.compile(
    rf"\[[^\]]{{0,20}}{_TIME}[^\]]{{0,20}}\] ++{_SPEAKER}?"
    rf"|[0-9./]{{6,10}},? {_TIME}.{{0,6}} - {_SPEAKER}"
)
_FENCE = re.compile(r"\A(?:```|~~~)(?:(?:[a-z]+|python3)\Z)?|(?:```|~~~)\Z")
_IN_JSON = re.compile(r"""\s*+(?:["}\]\[:,]|-?[0-9]+\s*+(?:[,\]]|$)|true|false|$)""")
_CELL = rf'(?: *+"(?:[^"]|"")*+"|[^"{DELIMITERS}\n][^{DELIMITERS}\n]*+)?'
_CELLS = re.compile(rf"{_CELL}(?:[{DELIMITERS}]{_CELL})*+")


class Passage(NamedTuple):
    number: int
    text: str
    is_talk: bool = False  # It is a chat's message or a fence, so what follows may be prose.


def passages(lines: Iterable[str]) -> Iterator[Passage]:
    """Yield the lines. Indented JSON, a saved game and a row with a tall cell count as one."""
    coming = (_unwrapped(number, line) for number, line in enumerate(lines, 1) if line)
    ahead: deque[Passage] = deque()

    def following() -> Passage | None:
        return ahead.popleft() if ahead else next(coming, None)

    while first := following():
        block, length, (is_open, belongs) = [first], 0, _rules_for(first.text)
        while length <= MAX_FILE_LENGTH and is_open(block) and (line := following()):
            if not belongs(line.text):
                ahead.appendleft(line)
                break
            block.append(line)
            length += len(line.text) + 1
        text = "\n".join(each.text for each in block)
        if is_open is _is_in_a_cell and not _CELLS.fullmatch(text):  # The quote was only prose.
            ahead.extendleft(reversed(block[1:]))
            text = first.text
        yield first._replace(text=text)


def _rules_for(start: str) -> tuple[Callable[[list[Passage]], bool], Callable[[str], object]]:
    """Return the tests of whether a passage still goes on, and of whether a line may be in it."""
    if start.startswith(SAVE_START):
        return bool, lambda line: not line or (SAVE_LINE.match(line) and SAVE_START not in line)
    if trim(start).startswith("{"):
        return _is_in_json, _IN_JSON.match
    return _is_in_a_cell, lambda _: True


def _is_in_json(block: list[Passage]) -> bool:
    return "}" not in re.sub(r'"(?:[^"\\]|\\.)*+"?', "", block[-1].text)


def _is_in_a_cell(block: list[Passage]) -> bool:
    start = block[0].text
    if start.startswith("#") or not re.search(f'(?:^|[{DELIMITERS}])"', start):
        return False
    return len(block) < MOST_LINES_OF_A_CELL and sum(e.text.count('"') for e in block) % 2 == 1


def _unwrapped(number: int, line: str) -> Passage:
    """Take off what a chat, an e-mail or Markdown has put round a line."""
    line = _QUOTATION.sub("", line.strip(BLANKS.replace("\t", "")), 1)
    message = _MESSAGE.match(line)
    said = line[message.end() :] if message else line
    bare = _FENCE.sub("", said)
    is_closed = said.endswith(("```", "~~~"))
    return Passage(number, trim(bare) if "\t" not in bare else bare, bool(message) or is_closed)

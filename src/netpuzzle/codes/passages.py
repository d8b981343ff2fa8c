"""Cuts a list into passages, each of which may name one board. Most passages are one line."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from netpuzzle.codes.lines import DELIMITERS
from netpuzzle.codes.tatham import SAVE_LINE, SAVE_START
from netpuzzle.codes.text import BLANKS, MAX_FILE_LENGTH, trim

MOST_LINES_OF_A_ROW = 50

_TIME, _SPEAKER = r"[0-9]{1,2}:[0-9]{2}", r"(?:<[^>]{1,40}> |[^:#]{1,40}: )"
_MESSAGE = re.compile(
    rf"\[[^\]]{{0,20}}{_TIME}[^\]]{{0,20}}\] ++{_SPEAKER}?"
    rf"|[0-9./]{{6,10}},? {_TIME}.{{0,6}} - {_SPEAKER}|(?!\S*[0-9][x×-]){_SPEAKER}(?=#+ ?\w+:)"
)
_FENCE = re.compile(r"\A(?:```|~~~)(?:(?:[a-z]+|python3)\Z)?|(?:```|~~~)\Z")
_IN_JSON = re.compile(r"""["}\]\[:,]|-?[0-9]+\s*+(?:[,\]]|$)|true|false|$""")
_CELL = rf'(?: *+"(?:[^"]|"")*+"|[^"{DELIMITERS}\n][^{DELIMITERS}\n]*+)?'
_ROW = re.compile(rf"{_CELL}(?:[{DELIMITERS}]{_CELL})*+")


class Passage(NamedTuple):
    number: int
    text: str
    is_talk: bool  # It is a chat's message or a fence, so what follows may be prose.


def passages(lines: Iterable[str]) -> Iterator[Passage]:
    """Yield the lines. Indented JSON, a saved game and a row with a tall cell count as one."""
    block, length = list[Passage](), 0
    for line in (_unwrapped(number, text) for number, text in enumerate(lines, 1) if text):
        if block and (length > MAX_FILE_LENGTH or not _may_follow(block[0].text, trim(line.text))):
            yield from _emptied(block)
        length = len(line.text) + (length if block else 0)
        block.append(line)
        if not _goes_on(block):
            yield from _emptied(block)
    if block:
        yield from _emptied(block)


def _may_follow(start: str, line: str) -> bool:
    if start.startswith(SAVE_START):
        return not line or bool(SAVE_LINE.match(line) and SAVE_START not in line)
    return not start.startswith("{") or bool(_IN_JSON.match(line))


def _goes_on(block: list[Passage]) -> bool:
    start = block[0].text
    if start.startswith("{"):
        return "}" not in re.sub(r'"(?:[^"\\]|\\.)*+"?', "", block[-1].text)
    if re.match(f'(?!#)(?:.*[{DELIMITERS}])?"', start) and len(block) < MOST_LINES_OF_A_ROW:
        return sum(line.text.count('"') for line in block) % 2 == 1
    return start.startswith(SAVE_START)


def _emptied(block: list[Passage]) -> Iterator[Passage]:
    """Give up a block's lines as one passage, or one by one if its quote was only prose."""
    text = "\n".join(line.text for line in block)
    is_one = text.startswith(("{", SAVE_START)) or _ROW.fullmatch(text)
    yield from [block[0]._replace(text=text)] if is_one else block
    block.clear()


def _unwrapped(number: int, line: str) -> Passage:
    """Take off what a chat, an e-mail or Markdown has put round a line."""
    line = line.strip(BLANKS.replace("\t", "")).lstrip("> ")
    message = _MESSAGE.match(line)
    bare = _FENCE.sub("", line[message.end() :] if message else line)
    is_talk = bool(message) or line.endswith(("```", "~~~"))
    return Passage(number, bare if "\t" in bare else trim(bare), is_talk)

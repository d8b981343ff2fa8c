"""Reads a list of boards, with the labels in its comments, as people type, save and paste it.

Every line that names a board gives that board. Prose before the first board is a heading, and so is
the talk round a chat's messages or a Markdown fence. Any other line is reported.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from netpuzzle.codes.labels import Labels
from netpuzzle.codes.lines import DELIMITERS, LineReader, Listed, ListPlace
from netpuzzle.codes.packs import LabelReader
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.spec import SharedResult
from netpuzzle.codes.tatham import SAVE_LINE, SAVE_START
from netpuzzle.codes.text import BLANKS, MAX_FILE_LENGTH, excerpt, trim
from netpuzzle.message import Message
from netpuzzle.problem import Unreadable

MOST_PROSE = 1000  # No more lines in a row are skipped, so that endless rubbish comes to an end.
MOST_REMARKS = 100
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


class ListReader:
    """One reader may go through several lists. The first that names a pack gives it its labels."""

    def __init__(self) -> None:
        self.pack: Labels | None = None
        self.remarks: list[Message] = []  # They say what was dropped or cut short.

    def entries(
        self, lines: Iterable[str], if_none: Unreadable, file: str = "", is_unicode: bool = True
    ) -> Iterator[Listed]:
        """Yield each entry as soon as it has arrived. A list with none raises `if_none`."""

        def remark(number: int, message: Message) -> None:
            if len(self.remarks) < MOST_REMARKS:
                self.remarks.append(ListPlace(number, file).telling(message))

        labels, reader = LabelReader(remark), LineReader(remark)
        has_begun, expects_boards, lines_without = False, False, 0
        for number, text, is_talk in _passages(lines):
            expects_boards &= not is_talk
            if labels.take(number, text):
                continue
            lines_without += 1
            may_skip = lines_without <= MOST_PROSE
            if may_skip and not expects_boards and reader.take_header(number, text):
                continue
            if entry := _entry_in(text, reader, labels, is_unicode):
                has_begun, lines_without = True, 0
                expects_boards = not (is_talk or entry.is_in_a_sentence)
                entry = entry._replace(labels=labels.for_board(entry.labels))
                self.pack = self.pack or labels.pack
            elif may_skip and (labels.take_prose(text) or not expects_boards):
                continue
            elif has_begun:
                entry = Listed(text, Unreadable("list.no_board", text=excerpt(text)))
            else:
                raise Unreadable("list.only_prose", most=MOST_PROSE)
            yield entry._replace(place=ListPlace(number, file))
        if not has_begun:
            raise if_none
        labels.finish()


def _entry_in(
    text: str, reader: LineReader, labels: LabelReader, is_unicode: bool
) -> Listed | None:
    try:
        entry = reader.entry_in(text)
    except Unreadable as refusal:
        return Listed(text, refusal)
    if not entry:
        return None
    code = entry.reading.board if isinstance(entry.reading, SharedResult) else entry.reading
    seed = code.seed if isinstance(code, SeedCode) else ""
    if not seed.isascii() and (not is_unicode or "\N{REPLACEMENT CHARACTER}" in seed):
        return Listed(text, Unreadable("code.encoding"))
    if labels.is_in_a_note and entry.is_in_a_sentence and not entry.labels.title:
        return Listed(text, Unreadable("list.note_or_board"))
    return entry


def _passages(lines: Iterable[str]) -> Iterator[Passage]:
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

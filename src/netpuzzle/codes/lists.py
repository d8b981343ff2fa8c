"""Reads a list of boards, with the labels in its comments, as people type, save and paste it.

Every line that names a board gives that board. Prose before the first board is a heading, and so is
the talk round a chat's messages or a Markdown fence. Any other line is reported.
"""

from collections.abc import Iterable, Iterator

from netpuzzle.codes.labels import Labels
from netpuzzle.codes.lines import LineReader, Listed, ListPlace
from netpuzzle.codes.packs import LabelReader
from netpuzzle.codes.passages import passages
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.spec import SharedResult
from netpuzzle.codes.text import excerpt
from netpuzzle.message import Message
from netpuzzle.problem import Unreadable

MOST_PROSE = 1000  # No more lines in a row are skipped, so that endless rubbish comes to an end.
MOST_REMARKS = 100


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
        for number, text, is_talk in passages(lines):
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

"""Reads a list of boards, with the labels in its comments, as people type, save and paste it.

Every line that names a board gives that board. Prose before the first board is a heading, and so is
the talk round a chat's messages or a Markdown fence. Any other line is reported.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from netpuzzle.codes.hexapipes import labels_in
from netpuzzle.codes.labels import MOST_CHARACTERS, NO_LABELS, Labels, one_line
from netpuzzle.codes.lines import DELIMITERS, Lines, Named
from netpuzzle.codes.links import Position
from netpuzzle.codes.packs import LabelLine, label_line_in
from netpuzzle.codes.passages import passages
from netpuzzle.codes.reader import Opening, parse_any
from netpuzzle.codes.seeds import SeedCode
from netpuzzle.codes.spec import History, Readings, SharedResult
from netpuzzle.codes.tatham import SAVE_START
from netpuzzle.codes.text import BLANKS, excerpt
from netpuzzle.message import Message
from netpuzzle.problem import Unreadable

MOST_HEADINGS = 1000  # Later ones count as bad lines, so that endless rubbish comes to an end.
MOST_REMARKS = 100
LONGEST_RUN_ON = 2000  # More prose than this is no note, however much of it would be cut.


class ListPlace(NamedTuple):
    number: int = 0  # Lines are numbered from 1. A code that was given alone stands on none.
    file: str = ""  # This is named only if it is one of a folder's.

    def telling(self, remark: Message | Exception, key: str = "pack.at_line") -> Message:
        told = Message(key, number=self.number, remark=remark)
        return Message("pack.in_file", name=self.file, remark=told) if self.file else told


class Listed(NamedTuple):
    """An entry of a list is a board, or what should have been one."""

    text: str
    reading: Opening | Unreadable
    place: ListPlace = ListPlace()
    labels: Labels = NO_LABELS
    is_prose: bool = False
    named: Named = Named("")

    @classmethod
    def of(cls, text: str) -> "Listed":
        try:
            return cls(text, parse_any(text), labels=labels_in(text))
        except Unreadable as refusal:
            return cls(text, refusal)

    @property
    def board(self) -> object:
        """This is the size, the seed code or the board, without any moves or time."""
        match self.reading:
            case SharedResult(board) | Position(board) | History(board) | Readings(board):
                return board
        return self.reading

    @property
    def pack_labels(self) -> Labels:
        """In a pack, the words that lead up to a code are its title if it has no other."""
        return self.labels._replace(title=self.labels.title or self.named.lead).tidied()

    def opening(self) -> Opening:
        if isinstance(self.reading, Unreadable):
            raise self.reading
        return self.reading


class ListReader:
    """One reader may go through several lists. The first that names a pack gives it its labels."""

    def __init__(self) -> None:
        self.pack: Labels | None = None
        self.remarks: list[Message] = []  # They say what was dropped or cut short.

    def entries(
        self, lines: Iterable[str], file: str = "", is_unicode: bool = True
    ) -> Iterator[Listed]:
        """Yield each entry as soon as it has arrived. A list with none yields its first line."""
        labels, table = _Labels(self), Lines()
        headings: list[Listed] = []
        has_begun = expects_boards = False
        for number, text, is_talk in passages(lines):
            place = ListPlace(number, file)
            expects_boards &= not is_talk
            if labels.take(text, place) or (not expects_boards and table.take_header(text)):
                continue
            entry = _entry_in(text, table, labels.is_in_a_note, is_unicode)._replace(place=place)
            if entry.is_prose and labels.take_prose(text, place):
                continue
            if entry.is_prose and not expects_boards and len(headings) < MOST_HEADINGS:
                headings.append(entry)
                continue
            while table.unused_columns:
                name = excerpt(table.unused_columns.pop(0))
                self.remark(place, Message("list.unused_column", name=name))
            has_begun, expects_boards = True, not (is_talk or entry.named.is_in_a_sentence)
            yield entry if entry.is_prose else entry._replace(labels=labels.of(entry))
        labels.finish()
        if not has_begun:
            yield from headings[:1]

    def remark(self, place: ListPlace, remark: Message) -> None:
        if len(self.remarks) < MOST_REMARKS:
            self.remarks.append(place.telling(remark))


def _entry_in(text: str, table: Lines, is_in_a_note: bool, is_unicode: bool) -> Listed:
    try:
        named = Named(text) if text.startswith(SAVE_START) else table.named_in(text)
    except Unreadable as refusal:
        return Listed(text, refusal)
    if not named:
        return Listed(text, Unreadable("list.no_board", text=excerpt(text)), is_prose=True)
    entry = Listed.of(named.text)
    seed = entry.board.seed if isinstance(entry.board, SeedCode) else ""
    if not seed.isascii() and (not is_unicode or "\N{REPLACEMENT CHARACTER}" in seed):
        return Listed(text, Unreadable("code.encoding"))
    if is_in_a_note and named.is_in_a_sentence and not named.lead:
        return Listed(text, Unreadable("list.note_or_board"))
    return entry._replace(named=named)


class _Labels:
    """This gathers labels until the board that they belong to comes."""

    def __init__(self, reader: ListReader) -> None:
        self._reader = reader
        self._of_pack: dict[str, str] = {}
        self._of_board: dict[str, str] = {}
        self._owner = self._of_board
        self._first: ListPlace | None = None  # The board's labels begin here.
        self._note_ended_at = self._line = -1
        self._padding: str | None = None

    @property
    def is_in_a_note(self) -> bool:
        return self._note_ended_at == self._line - 1 and "note" in self._owner

    def take(self, text: str, place: ListPlace) -> bool:
        """Take a line if it is a label, a comment or an empty row, and tell whether it was."""
        self._line, label = place.number, label_line_in(text)
        if label and label.is_comment:
            if self._padding is None:  # A spreadsheet ends every row with the same empty cells.
                self._padding = text.removeprefix(text.rstrip(DELIMITERS))
            self._take_label(label_line_in(text.removesuffix(self._padding)) or label, place)
            return True
        rest = text.lstrip(f'{BLANKS}{DELIMITERS}"')
        is_comment = rest.startswith("#") and not re.match(f'#[0-9]+"?[{DELIMITERS}]', rest)
        if is_comment and self.is_in_a_note:
            self._reader.remark(place, Message("list.comment_after_note"))
        return is_comment or not rest.strip("|-: ")

    def take_prose(self, text: str, place: ListPlace) -> bool:
        """Take a line that names no board, if it carries a note on or lacks only its `#`."""
        label = label_line_in(text)
        if label and label.field:
            self._reader.remark(place, Message("pack.needs_hash"))
        elif self.is_in_a_note and len(self._owner["note"]) < LONGEST_RUN_ON:
            self._add("note", text.removesuffix(self._padding or ""), place)
        else:
            return False
        return True

    def of(self, entry: Listed) -> Labels:
        """Return a board's labels. Those in the comments come before any on its own line."""
        for field, text in entry.named.labels._asdict().items():
            if text and (field == "note" or field not in self._of_board):
                self._owner = self._of_board
                self._add(field, text, entry.place)
        found = entry.labels._replace(**self._of_board).tidied()
        if self._of_pack and self._reader.pack is None:
            self._reader.pack = Labels(**self._of_pack).tidied()
        self._of_board.clear()
        self._owner, self._first, self._note_ended_at = self._of_board, None, -1
        return found

    def finish(self) -> None:
        if self._first:
            self._reader.remark(self._first, Message("pack.label_below"))
        self._of_board.clear()
        self._first = None

    def _take_label(self, label: LabelLine, place: ListPlace) -> None:
        if not label.field:
            self._reader.remark(place, Message("list.unknown_label", name=excerpt(label.name)))
            return
        if label.field == "title" and "title" in self._of_board:
            self.finish()  # The earlier title's board is missing, or too mistyped to be one.
        if label.field == "pack":
            self._owner = {} if self._reader.pack else self._of_pack
        elif label.field in ("title", "drawing"):
            self._owner = self._of_board
        self._add("title" if label.field == "pack" else label.field, label.value, place)

    def _add(self, field: str, value: str, place: ListPlace) -> None:
        """A label that is given twice runs on, so that a long note may take several lines."""
        before, most = self._owner.get(field, ""), MOST_CHARACTERS.get(field)
        if len(before) < LONGEST_RUN_ON:
            self._owner[field] = one_line(f"{before} {value}") if most else value
        if most and len(before) <= most < len(self._owner[field]):
            self._reader.remark(place, Message(f"pack.cut.{field}", most=most))
        if self._owner is self._of_board:
            self._first = self._first or place
        if field == "note":
            self._note_ended_at = place.number

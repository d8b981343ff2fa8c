"""Reads every row that a broken database still holds, from its bytes and without SQLite.

SQLite finds a row by way of the file's header, its schema and a tree of pages, and loses it if any
of those is damaged. Here each page is read by itself. A table's leaf page begins with the byte 13
and lists where its rows lie, and each row says how long its values are. The checksum then tells
which table the row is from, and that it is whole. A page that is no longer in use may hold an
earlier state of a row, which does no harm to a merge.

The layout is SQLite's own, as its document "Database File Format" gives it.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any

from netpuzzle.storage.earlier.tables import facts_of, recognised
from netpuzzle.storage.schema import PAGE_SIZE, TABLES
from netpuzzle.storage.table import Damaged, Fact

TABLE_BRANCH, TABLE_LEAF = bytes([5]), bytes([13])
FILE_HEADER, JOURNAL_HEADER, FRAME_HEADER = 100, 32, 24
# This many bytes of a row fit in its own page. Of a longer one, at least the lesser figure do.
_MOST_LOCAL, _LEAST_LOCAL = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23
_OVERFLOW = PAGE_SIZE - 4  # The rest lies in pages that each begin with the next one's number.
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}

Pages = Mapping[int, bytes]  # They are numbered from 1.


def rescue(image: bytes, journal: bytes = b"") -> list[Fact]:
    """Return the sound facts in the bytes of a file and of its write-ahead log, in any format."""
    pages = dict(enumerate(_pieces(image, PAGE_SIZE), 1))
    frames = [
        (int.from_bytes(frame[:4]), frame[FRAME_HEADER:])
        for frame in _pieces(journal[JOURNAL_HEADER:], FRAME_HEADER + PAGE_SIZE)
    ]
    latest = pages | dict(frames)
    found = chain(
        (row for number, page in pages.items() for row in _rows_on(number, page, pages)),
        (row for number, page in frames for row in _rows_on(number, page, latest)),
    )
    facts: list[Fact] = []
    earlier = []
    for number, rowid, payload in dict.fromkeys(found):
        with suppress(ValueError, LookupError):
            match _values_in(payload):
                case [None, *values]:  # An earlier format's first column is the row's own number.
                    earlier.append((number, rowid, values))
                case values:
                    facts += _facts_with(values)
    branches = {number for number, page in pages.items() if page.startswith(TABLE_BRANCH)}
    return facts + facts_of(recognised(earlier, branches), skips_damage=True)


def _facts_with(values: list[Any]) -> Iterator[Fact]:
    for table in TABLES:
        with suppress(Damaged):
            if len(values) == len(table.columns):
                yield table, table.row(values)


def _pieces(content: bytes, size: int) -> Iterator[bytes]:
    return (content[start : start + size] for start in range(0, len(content), size))


def _rows_on(number: int, page: bytes, pages: Pages) -> Iterator[tuple[int, int, bytes]]:
    """Yield the page's number, the row's number and the row's bytes, for each row of a page."""
    start = FILE_HEADER if number == 1 else 0
    if page[start : start + 1] != TABLE_LEAF:
        return
    count = int.from_bytes(page[start + 3 : start + 5])
    for pointer in _pieces(page[start + 8 :][: 2 * count], 2):
        with suppress(LookupError):
            size, at = _varint(page, int.from_bytes(pointer))
            rowid, at = _varint(page, at)
            yield number, rowid, _payload(page, at, size, pages)


def _payload(page: bytes, at: int, size: int, pages: Pages) -> bytes:
    if size <= _MOST_LOCAL:
        return page[at : at + size]
    local = _LEAST_LOCAL + (size - _LEAST_LOCAL) % _OVERFLOW
    local = local if local <= _MOST_LOCAL else _LEAST_LOCAL
    parts, following = [page[at : at + local]], page[at + local : at + local + 4]
    for _ in range(min(len(pages), -(-(size - local) // _OVERFLOW))):
        overflow = pages[int.from_bytes(following)]
        parts.append(overflow[4:])
        following = overflow[:4]
    return b"".join(parts)[:size]


def _values_in(payload: bytes) -> list[Any]:
    """Read a row: a header with a number for each value's type, and then the values."""
    header_size, at = _varint(payload, 0)
    values: list[Any] = []
    start = header_size
    while at < header_size:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        is_text = kind >= 13 and kind % 2
        end = start + ((kind - 13) // 2 if is_text else _INTEGER_SIZES[kind])
        raw, start = payload[start:end], end
        values.append(raw.decode() if is_text else int.from_bytes(raw, signed=True))
    if start != len(payload):
        raise ValueError("The values do not fill the row.")
    return values


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """Read a number that has seven bits in each byte. Return it, and the place after it."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | content[place] & 0x7F
        if content[place] < 0x80:
            return number, place + 1
    raise IndexError("None of our numbers is so long.")

"""Reading and writing a pack's file."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.labels import MOST_CHARACTERS, Labels
from netpuzzle.codes.listing import read_listing
from netpuzzle.codes.packs import MOST_BOARDS, pack_text
from netpuzzle.codes.text import is_unprintable
from netpuzzle.problem import Unreadable
from netpuzzle.words.catalogue import LANGUAGES, words_in

TINY = "3x3:2d49fc222"
FRIDAY = f"""\
# Pack: Friday puzzles
# Author: Class 5
# Note: In order, please.

# Title: A warm-up
# Note: Start in a corner;
# Note: then go on.
5x5-friday

# A comment that is no label.
hex5x5-ёлка

# Title: Ёлка
# Author: Маша
{TINY}
"""
FRIDAY_LABELS = Labels("Friday puzzles", "Class 5", "In order, please.")
FRIDAY_BOARDS = [
    ("5x5-friday", Labels("A warm-up", note="Start in a corner; then go on.")),
    ("hex5x5-ёлка", Labels()),
    (TINY, Labels("Ёлка", "Маша")),
]
# These mean something to one of the readers that a pack's file passes through.
MARKS = [*"#:,;\t\n\r\"'{}|\\-* \x1b\u2028\u202e\ufeff", "```", "~~~", "5x5-a", TINY, "Title:", "ё"]
TEXTS = st.lists(st.sampled_from(MARKS) | st.text(max_size=30), max_size=8).map("".join)
LABELS = st.builds(Labels, TEXTS, TEXTS, TEXTS)
ODD_CODES = ["5x5-a b", "5x5-a, b.", '5x5-"a"', "5x5-a # b", "5x5-a;", "5x5-a```", "5x5-_"]
CODES = st.sampled_from([code for code, _ in FRIDAY_BOARDS] + ODD_CODES)


def boards_of(listing):
    return [(code_of(each.reading), each.labels) for each in listing.boards]


def code_of(opening):
    return str(opening) if isinstance(opening, codes.SeedCode) else codes.game_id(opening)


def remarks_of(listing):
    return [words_in("en").say(remark) for remark in listing.remarks]


def as_cells(text):
    """Save a text as a spreadsheet does if another row has three cells."""
    cells = (f'"{line}"' if "," in line else line for line in text.splitlines())
    return "".join(f"{cell},,\n" for cell in cells)


@pytest.mark.parametrize(
    "content",
    [
        FRIDAY.encode(),
        FRIDAY.replace("\n", "\r\n").encode("utf-8-sig"),
        FRIDAY.encode("utf-16"),
        FRIDAY.replace("\n", "  \r").encode(),
        FRIDAY.replace("# ", "  ##").replace("Title:", "TITLE :").encode(),
        FRIDAY.replace("Pack", "Сборник").replace("Title", "Название").encode(),
        FRIDAY.replace("Author", "Автор").replace("Note", "Заметка").encode(),
        as_cells(FRIDAY).encode(),
        f"Here you are:\n```\n{FRIDAY}```\nEnjoy!".encode(),
        FRIDAY.replace("\n", "\v").encode(),
        "".join(f"> {line}\n" for line in FRIDAY.splitlines()).encode(),
        "".join(f"[18:02] Ann Lee: {line}\n" for line in FRIDAY.splitlines() if line).encode(),
        f"Ann: {FRIDAY}".encode(),
        FRIDAY.replace("# Note: then", "then").encode(),
    ],
    ids=range(14),
)
def test_a_pack_reads_the_same_however_it_was_saved(tmp_path, content):
    (path := tmp_path / "a.txt").write_bytes(content)
    listing = read_listing(path)
    assert (listing.pack, boards_of(listing), listing.remarks) == (FRIDAY_LABELS, FRIDAY_BOARDS, ())


def test_any_list_of_several_boards_is_a_pack_that_is_called_after_its_file(tmp_path):
    (path := tmp_path / "Week 1.csv").write_text("pupil,board\nAnn,5x5-a\nBob,7x7-b\n")
    listing = read_listing(str(path))
    assert listing.pack == Labels("Week 1")
    assert [code for code, _ in boards_of(listing)] == ["5x5-a", "7x7-b"]


def test_one_board_is_a_pack_only_if_a_line_says_so():
    lone = read_listing("# Title: Alone\n5x5-a")
    assert (lone.pack, boards_of(lone)) == (None, [("5x5-a", Labels("Alone"))])
    assert read_listing("# Pack: Small\n5x5-a").pack == Labels("Small")


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(("comment", "note"), [("A {hard}\none", "A {hard} one"), (7, "")])
def test_a_hexapipes_comment_is_the_note(indent, comment, note):
    text = json.dumps(as_hexapipes(codes.parse(TINY)) | {"comment": comment}, indent=indent)
    for count in 1, 2:
        listing = read_listing("\n".join([text] * count))
        assert [each.labels for each in listing.boards] == [Labels(note=note)] * count


def test_a_game_id_may_run_over_several_lines_between_labels():
    listing = read_listing("# Title: One\n3x3:2d49\nfc222\n# Title: Two\n5x5-a")
    assert boards_of(listing) == [(TINY, Labels("One")), ("5x5-a", Labels("Two"))]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (
            "# Title: A\n5x5-a\n# Title: Bad\n5x5:12\n# Title: B\n5x5-b",
            "Line 4 was left out. A 5×5",
        ),
        (
            "# Title: Bad\n# Note: Lost\nfive\n# Title: A\n5x5-a\n# Title: B\n5x5-b",
            "Line 1: No board",
        ),
        ("# Title: A\n5x5-a\n# Title: Bad\n#5x5-c\n# Title: B\n5x5-b", "Line 3: No board"),
        ("# Title: A\n5x5-a\n# Title: B\n5x5-b\n# Note: Below", "Line 5: No board"),
        (
            "Pack: Mine\n# Title: A\n5x5-a\n# Title: B\n5x5-b",
            "Line 1: A title, an author or a note",
        ),
        ("# Title: A\n# Level: easy\n5x5-a\n# Title: B\n5x5-b", "Line 2: “Level” was skipped"),
        ("# Title: A\n5x5-a\nNote: Hello\n# Title: B\n5x5-b", "needs a # at the start"),
    ],
    ids=["bad board", "bad first board", "no board", "label below", "no hash", "unknown", "later"],
)
def test_a_slip_is_named_with_its_line_and_spoils_no_other_board(text, remark):
    listing = read_listing(text)
    assert boards_of(listing) == [("5x5-a", Labels("A")), ("5x5-b", Labels("B"))]
    assert [remark in each for each in remarks_of(listing)] == [True]


def test_a_russian_pack_may_be_in_windows_1251(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(
        "# Сборник: Пятница\n# Title: Ёлка\n5x5-a".encode("cp1251")
    )
    listing = read_listing(path)
    assert (listing.pack, boards_of(listing)) == (Labels("Пятница"), [("5x5-a", Labels("Ёлка"))])


@pytest.mark.parametrize(("field", "most"), MOST_CHARACTERS.items())
def test_a_label_is_cut_only_beyond_its_limit(field, most):
    whole, cut = (read_listing(f"# {field}: {'я' * n}\n5-a\n5-b") for n in (most, most + 1))
    assert (getattr(whole.boards[0].labels, field), whole.remarks) == ("я" * most, ())
    assert getattr(cut.boards[0].labels, field) == "я" * (most - 1) + "…"
    assert f"cut to {most} characters" in remarks_of(cut)[0]


def test_a_list_that_is_too_long_gives_its_first_boards():
    listing = read_listing("".join(f"5x5-{number}\n" for number in range(MOST_BOARDS + 5)))
    assert len(listing.boards) == MOST_BOARDS
    assert "line 1001 and the rest were left out" in remarks_of(listing)[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# Pack: Empty\n# Note: Soon", "no board"),
        ("# Pack: Bad\n5x5:12", "A 5×5 board"),
        ("no/such pack.txt", "There is no file “no/such pack.txt”"),
    ],
)
def test_a_pack_with_no_board_is_refused(text, cause):
    with pytest.raises(Unreadable) as refusal:
        read_listing(text)
    assert cause in words_in("en").say(refusal.value)


@pytest.mark.parametrize("text", ["5x5-a.txt", "Try 5x5-a.txt"])
def test_a_seed_may_end_like_the_name_of_a_file(text):
    assert boards_of(read_listing(text)) == [("5x5-a.txt", Labels())]


@given(LABELS, st.lists(st.tuples(CODES, LABELS), min_size=1, max_size=4))
def test_whatever_is_written_is_read_back(labels, boards):
    listing = read_listing(pack_text(labels, boards))
    assert listing.pack == labels.tidied()
    assert boards_of(listing) == [(code, each.tidied()) for code, each in boards]
    assert not listing.remarks


@given(LABELS)
def test_tidy_labels_are_printable_and_within_their_limits(labels):
    tidy = labels.tidied()
    assert tidy.tidied() == tidy
    assert not any(map(is_unprintable, "".join(tidy)))
    assert all(len(getattr(tidy, field)) <= most for field, most in MOST_CHARACTERS.items())


PIECES = st.sampled_from(MARKS).map(str.encode) | st.binary(max_size=4)
EDITS = st.tuples(st.integers(0, len(FRIDAY.encode())), st.integers(0, 12), PIECES)


@given(st.lists(EDITS, min_size=1, max_size=6))
def test_a_damaged_file_is_read_or_refused_in_words(tmp_path_factory, edits):
    content, path = bytearray(FRIDAY.encode()), tmp_path_factory.getbasetemp() / "damaged.txt"
    for place, length, piece in edits:
        content[place : place + length] = piece
    path.write_bytes(content)
    try:
        listing = read_listing(path)
    except Unreadable as refusal:
        said = [refusal]
    else:
        said = listing.remarks
        labels = [listing.pack or Labels(), *(each.labels for each in listing.boards)]
        assert all(each == each.tidied() for each in labels)
    for language in LANGUAGES:
        assert not any(map(is_unprintable, "".join(map(words_in(language).say, said))))

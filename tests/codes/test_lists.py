"""Every line that names a board gives that board, and one that could mean two things is refused."""

import io
import json

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.lines import Listed
from netpuzzle.codes.listing import entries_of, read_listing, streamed_entries
from netpuzzle.codes.lists import ListReader
from netpuzzle.codes.spec import Readings
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import words_in
from tests.support.boards import board, first_board, refusal_of, tatham_save

A, B = "3x3:1d49fc222", "3x3:2d49fc221"
HEX = board("hex5-a")
LINE, INDENTED = (json.dumps(as_hexapipes(HEX), indent=indent) for indent in (None, "\t"))
QUOTED = '"' + LINE.replace('"', '""') + '"'
FRIDAY, MONDAY = "5x5-friday", "7x7-monday"


def piped(data):
    return streamed_entries(io.BufferedReader(io.BytesIO(data)), ListReader())


def shown(entries):
    def text_of(reading):
        if isinstance(reading, Problem):
            return "error"
        if isinstance(reading, codes.History):
            return "save"
        if isinstance(reading, Readings):
            reading = codes.build(reading).board
        if reading == HEX:
            return "hex"
        return codes.game_id(reading) if hasattr(reading, "grid") else str(reading)

    return {entry.place.number: text_of(entry.reading) for entry in entries}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["# mine", A, "  # 5x5", f"{B}  # hard"], {2: A, 4: B}),
        (["Мои поля 5x5", "", "№;Имя;Поле", f"1;Аня;{A};3:15", ";;;", f"2;;{B}"], {4: A, 6: B}),
        (["day,board,note", "25-12-2026,7x7-abc,easy", "12-25,hex9,"], {2: "7x7-abc", 3: "hex9x9"}),
        (["board,note", "7x7-abc,nice", '"7x7-a,b",odd'], {2: "7x7-abc", 3: "7x7-a,b"}),
        (["7x7-a,b", "7x7-a b", "7x7-c\tnote", '"7x7-d","note"'],
         {1: "error", 2: "error", 3: "7x7-c", 4: "7x7-d"}),
        ([f"#1,{A}", f"7x7-abc,{B},x"], {1: A, 2: B}),
        (["5x5:12", A, "hello", "7,5x5:12"], {1: "error", 2: A, 3: "error", 4: "error"}),
        ([f"6,{A}", "7,oops", "8,"], {1: A, 2: "error", 3: "error"}),
        (["day,board,note", f"1,{A},a\tb"], {2: A}),
        (["hx9x9-abc", "9"], {1: "error", 2: "9x9"}),
        ([LINE, f"hex5x5-a\t{LINE}", f"1,{QUOTED}", QUOTED], dict.fromkeys((1, 2, 3, 4), "hex")),
        ([LINE[:40], A, INDENTED, B], {1: "error", 2: A, 3: "hex", 4 + INDENTED.count("\n"): B}),
        ([tatham_save("C0,0").strip(), A], {1: "save", 10: A}),
        (["1. 5x5-friday;", "2. 7x7-monday;", "3. 9x9-sunday."],
         {1: FRIDAY, 2: MONDAY, 3: "9x9-sunday"}),
        (["Warm-up: 5x5-friday", MONDAY], {1: FRIDAY, 2: MONDAY}),
        (["5x5-friday # easy", "7x7-monday - harder"], {1: FRIDAY, 2: MONDAY}),
        (["5x5-friday (easy)", "**7x7-monday**, harder"], {1: FRIDAY, 2: MONDAY}),
        (['"5x5-a, b." # odd', "- `7x7-a b!`", "«9-a # b»"],
         {1: "5x5-a, b.", 2: "7x7-a b!", 3: "9x9-a # b"}),
        (["size,seed", "5x5,friday", "7,monday", "five,a"], {2: FRIDAY, 3: MONDAY, 4: "error"}),
        (["Зерно;Размер", "friday;5x5"], {2: FRIDAY}),
        (["5x5,friday", "5x5\tfriday", "5x5 - friday", "7 # any"],
         {1: "error", 2: "error", 3: "error", 4: "7x7"}),
        (["board,note", '5x5-friday,"Like', '9x9-a, but easy"', MONDAY], {2: FRIDAY, 4: MONDAY}),
        (['He said,"look', FRIDAY, MONDAY], {2: FRIDAY, 3: MONDAY}),
        (["5x5-a, 5x5-b", "5x5-a\t5x5-b", f"{B}\t{A}"], {1: "error", 2: "error", 3: B}),
        (["30-12-2026", "Week 1, class 5", FRIDAY], {3: FRIDAY}),
        (["id,size,code", f"f7a32182149ea55a,5x5,{FRIDAY}", "f7a32182149ea55a,5x5,"],
         {2: FRIDAY, 3: "error"}),
        (["2d49fc221", "f7a32182149ea55a"], {1: B, 2: "4x4w:f7a32182149ea55a"}),
        (["[18:02] Ann: 5x5-friday", "[18:03] Bob: thanks", "30/12/2026, 18:04 - Ann: 7"],
         {1: FRIDAY, 3: "7x7"}),
        (["1.5x5-friday", "Tue - 7x7-my seed", "Try hex9-a", "5 x 5-a", "7x7 -harder"],
         {1: FRIDAY, 2: "error", 3: "hex9x9-a", 4: "5x5-a", 5: "error"}),
        (["5,", "7."], {1: "5x5", 2: "7x7"}),
        (["pupil,size", "Ann,7", "Bob,9"], {2: "7x7", 3: "9x9"}),
        (["Class,5", "Ann,7x7", "Bob,9"], {1: "error", 2: "7x7", 3: "error"}),
        ([f"- {LINE}", f"Monday: {LINE}", f"Ann,{LINE}"], dict.fromkeys((1, 2, 3), "hex")),
        (["n;name;board", "1. 5x5-friday;", "8;"], {2: FRIDAY, 3: "error"}),
        (["1. 2d49fc221;", 'Try "5x5-a, b" now'], {1: B, 2: "5x5-a, b"}),
        (["Try 5x5-friday, author", MONDAY], {1: FRIDAY, 2: MONDAY}),
        (["#,size,seed", "1,5,friday"], {2: FRIDAY}),
        (["Ann,5x5-friday", "Total,3"], {1: FRIDAY, 2: "error"}),
        (["5x5-friday\v7x7-monday"], {1: FRIDAY, 2: MONDAY}),
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1251"])
def test_a_list_reads_the_same_from_a_pipe_and_a_file(lines, expected, encoding, tmp_path):
    data = "\n".join(lines).replace("\n", "\r\n").encode(encoding)
    assert shown(piped(data)) == expected
    (path := tmp_path / "list").write_bytes(data)
    assert shown(entries_of(path, ListReader())) == expected


def test_a_pipe_with_no_board_is_refused_unless_it_is_empty():
    assert "There is no board code" in refusal_of(b"no board\nat all", read=lambda d: [*piped(d)])
    assert not [*piped(b"")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7x7-my seed", "could be 7x7-my with a remark, or a longer seed"),
        ("5x5,friday", "What follows 5x5 could be its seed or a remark"),
        ("Class,5", "“5” could be a board or only a figure"),
        ("5x5-a; 5x5-b", "more than one board, “5x5-a” and “5x5-b”"),
        ("# Note: It is like\nthe board 5x5-b", "a board, or the rest of the note"),
    ],
)
def test_a_line_with_two_meanings_is_refused_with_its_number_and_the_cause(line, cause):
    (remark, *_) = map(words_in("en").say, read_listing(f"5-a\n7-a\n{line}").remarks)
    assert remark.startswith(f"Line {3 + line.count(chr(10))} was left out.")
    assert cause in remark


@pytest.mark.parametrize("code", ["5x5-friday # easy", "7x7-a, b.", "7x7-monday - harder"])
def test_a_code_that_is_given_alone_stays_exactly_as_it_is(code):
    assert str(first_board(f"{code}\n")) == code


def test_a_table_and_a_remark_give_titles_and_notes():
    table = read_listing('Title;Board;Note;Level\nHome;5x5-a;"One,\ntwo";1\nAway;5x5-b;;2')
    assert [each.labels.words for each in table.boards] == [
        ("Home", "", "One, two"),
        ("Away", "", ""),
    ]
    assert "The column “Level” was skipped" in words_in("en").say(*table.remarks)
    typed = read_listing("Warm-up: 5x5-a # private\n7x7-b - harder")
    assert [each.labels.words for each in typed.boards] == [
        ("Warm-up", "", ""),
        ("", "", "harder"),
    ]


@pytest.mark.parametrize("seed", ["я", "é", "ёлка"])
def test_a_seed_outside_ascii_is_read_only_from_unicode(seed, tmp_path):
    (path := tmp_path / "a").write_bytes(f"5x5-{seed}".encode())
    assert first_board(path).seed == seed
    path.write_bytes(f"5x5-{seed}\n".encode("cp1252" if seed == "é" else "cp1251"))
    assert "save the file as UTF-8" in refusal_of(path, read=first_board)


def test_a_file_that_can_be_utf_8_is_never_taken_for_anything_else(tmp_path):
    (path := tmp_path / "a").write_bytes("# Title: Я\n5x5-a".encode())
    assert read_listing(path).boards[0].labels.title == "Я"


def test_a_board_may_run_over_lines_in_a_file_or_a_paste():
    assert first_board(f"{A[:7]}\r\n {A[7:]}\r\n{B}") == board(A)
    assert first_board(f"Title\n{A[:7]}\n{A[7:]}") == board(A)
    assert first_board(INDENTED) == HEX


def test_a_valid_code_wins_over_a_file_of_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "7x7", "7x7.txt":
        (tmp_path / name).write_text(A)
    assert (first_board("7x7"), first_board("7x7.txt")) == (codes.Size(7, 7), board(A))


def test_a_folder_is_a_pack_in_the_order_of_its_names(tmp_path):
    (folder := tmp_path / "Week 1").mkdir()
    files = {
        "10.txt": "5-c\n5-d",
        "2 bees.json": LINE,
        "1.txt": "5-a",
        "3.md": "Hi",
        "a.png": "5-e",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    listing = read_listing(folder)
    assert listing.pack.title == "Week 1"
    assert [each.labels.title for each in listing.boards] == ["1", "2 bees", "", ""]
    assert "3.md holds no board" in words_in("en").say(*listing.remarks)


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp", "tga"])
def test_a_picture_is_told_that_it_is_no_board(kind, tmp_path):
    pygame.image.save(pygame.Surface((9, 9)), path := tmp_path / f"cat.{kind}")
    assert refusal_of(path, read=first_board).startswith(f"cat.{kind} is not plain text")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<svg>\n</svg>", "a holds no board"),
        ("", "a holds no board"),
        ("1" * 2**21, "far larger"),
        ("{\\rtf1\\ansi\n5x5-friday\\\n7x7-monday}", "save it as plain text"),
    ],
    ids=["svg", "empty", "large", "rtf"],
)
def test_other_files_get_one_sentence(text, cause, tmp_path):
    (path := tmp_path / "a").write_text(text)
    assert cause in refusal_of(path, read=first_board)


PARTS = [A, LINE, "SAVEFILE:", "5x5-a", "size", "seed", *'{}",;\t\n\r#9\0|']


@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=3)))
def test_any_list_is_read_or_refused(parts):
    refusal_of("".join(parts), may_open=True, read=first_board)


@given(st.binary())
def test_any_bytes_are_read_or_refused(data):
    refusal_of(
        data + b"\n9", may_open=True, read=lambda data: next(piped(data), Listed.of("")).opening()
    )

import io
import json

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.codes.files import boards_in_file, first_board, streamed_boards
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.problem import Problem
from tests.support.boards import board, refusal_of, tatham_save

A, B = "3x3:1d49fc222", "3x3:2d49fc221"
HEX = board("hex5-a")
LINE, INDENTED = (json.dumps(as_hexapipes(HEX), indent=indent) for indent in (None, "\t"))
QUOTED = '"' + LINE.replace('"', '""') + '"'


def piped(data):
    return streamed_boards(io.BufferedReader(io.BytesIO(data)))


def shown(text):
    try:
        opening = codes.parse_any(text)
    except Problem:
        return "error"
    if isinstance(opening, codes.History):
        return "save"
    if opening == HEX:
        return "hex"
    return codes.game_id(opening) if hasattr(opening, "grid") else str(opening)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["# mine", A, "  # 5x5", f"{B}  # hard"], {2: A, 4: B}),
        (["Мои поля 5x5", "", "№;Имя;Поле", f"1;Аня;{A};3:15", ";;;", f"2;;{B}"], {4: A, 6: B}),
        (["day,board,note", "25-12-2026,7x7-abc,easy", "12-25,hex9,"], {2: "7x7-abc", 3: "hex9x9"}),
        (["board,note", "7x7-abc,nice", '"7x7-a,b",odd'], {2: "7x7-abc", 3: "7x7-a,b"}),
        (["7x7-a,b", "7x7-a;b", "7x7-c\tnote", '"7x7-d","note"'],
         {1: "7x7-a,b", 2: "7x7-a;b", 3: "7x7-c", 4: "7x7-d"}),
        ([f"#1,{A}", f"7x7-abc,{B},x"], {1: A, 2: B}),
        (["5x5:12", A, "hello", "7,5x5:12"], {1: "error", 2: A, 3: "error", 4: "error"}),
        ([f"6,{A}", "7,oops", "8,"], {1: A, 2: "error", 3: "error"}),
        (["day,board,note", f"1,{A},a\tb"], {2: A}),
        (["hx9x9-abc", "9"], {1: "error", 2: "9x9"}),
        (["no board", "at all"], {1: "error"}),
        ([LINE, f"hex5x5-a\t{LINE}", f"1,{QUOTED}", QUOTED], dict.fromkeys((1, 2, 3, 4), "hex")),
        ([LINE[:40], A, INDENTED, B], {1: "error", 2: A, 3: "hex", 4 + INDENTED.count("\n"): B}),
        ([tatham_save("C0,0").strip(), A], {1: "save", 10: A}),
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1251"])
def test_a_list_reads_the_same_from_a_pipe_and_a_file(lines, expected, encoding, tmp_path):
    data = "\n".join(lines).replace("\n", "\r\n").encode(encoding)
    assert {number: shown(text) for number, text in piped(data)} == expected
    if lines[0] != "no board":
        (path := tmp_path / "list").write_bytes(data)
        assert {number: shown(text) for number, text in boards_in_file(path)} == expected


def test_a_board_may_run_over_lines_in_a_file_or_a_paste():
    assert first_board(f"{A[:7]}\r\n {A[7:]}\r\n{B}") == board(A)
    assert first_board(f"Title\n{A[:7]}\n{A[7:]}") == board(A)
    assert first_board(INDENTED) == HEX


def test_a_valid_code_wins_over_a_file_of_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "7x7", "7x7.txt":
        (tmp_path / name).write_text(A)
    assert (first_board("7x7"), first_board("7x7.txt")) == (codes.Size(7, 7), board(A))


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp", "tga"])
def test_a_picture_is_told_that_it_is_no_board(kind, tmp_path):
    pygame.image.save(pygame.Surface((9, 9)), path := tmp_path / f"cat.{kind}")
    assert refusal_of(path, read=first_board).startswith(f"cat.{kind} is not a board: it is a pic")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<svg>\n</svg>", "a holds no board"), ("", "a holds no board"), ("1" * 2**21, "far larger")],
    ids=["svg", "empty", "large"],
)
def test_other_files_get_one_sentence(text, cause, tmp_path):
    (path := tmp_path / "a").write_text(text)
    assert cause in refusal_of(path, read=first_board)


@given(st.lists(st.sampled_from([A, LINE, "SAVEFILE:", *'{}",;\t\n\r#9\0']) | st.text(max_size=3)))
def test_any_list_is_read_or_refused(parts):
    refusal_of("".join(parts), may_open=True, read=first_board)


@given(st.binary())
def test_any_bytes_are_read_or_refused(data):
    def first(data):
        return codes.parse_any(next(piped(data), (0, ""))[1])

    refusal_of(data, may_open=True, read=first)

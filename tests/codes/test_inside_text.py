"""A board is found inside other text, and in forms that are nearly ours."""

from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.codes import SeedCode, SharedResult, Size
from netpuzzle.codes.listing import read_listing
from netpuzzle.codes.reader import parse_whole
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import LANGUAGES, clock_text, words_in
from tests.support.boards import board, first_board, refusal_of

ID, OTHER = "3x3:2d49fc221", "3x3:1d49fc222"
CODE = SeedCode(Size(7, 7), "k3f9q2")
JSON = (
    '{"grid": "square", "width": 3, "height": 3, "wrap": false,\n"tiles": [2,13,4,9,15,12,2,2,1]}'
)
both_readers = pytest.mark.parametrize("read", [codes.parse_any, first_board])


@both_readers
@pytest.mark.parametrize(
    ("text", "milliseconds", "turns"),
    [
        ("Net · 7x7-k3f9q2 · 0:05 · 31 turns (fewest 25) · no hints", 5000, 31),
        ("Сеть · 7x7-k3f9q2 · 1:02:03 · 31 поворот (минимум 25) · 1 подсказка, 2 проверки",
         3723000, 31),
        ("Net · 7x7-k3f9q2 · 1:12.4 · 47 turns · no hints", 72400, 47),
        ("Сеть · 7x7-k3f9q2 · 1:12,4 · 47 поворотов · без подсказок", 72400, 47),
        ("Сеть · 7x7-k3f9q2 · 1:12,4", 72400, 0),
        ("Net · 7x7-k3f9q2 · 1:12.4 · 2 hints", 72400, 0),
        ("[12:45] Ann, 7: beat this! “Net · 7x7-k3f9q2 · 0:09.0 · 1 turn” · 12:46", 9000, 1),
        ("Ann\n26.12.2026\n> **Net** • `7x7-k3f9q2` • 0:09.\nNow you", 9000, 0),
        ("Net\xa0·\xa07x7-k3f9q2\xa0·\xa00:09 Net · 5x5-a · 0:01 · 3 turns", 9000, 0),
    ],
)  # fmt: skip
def test_a_shared_result_gives_its_board_and_the_time_to_beat(read, text, milliseconds, turns):
    assert read(text) == SharedResult(CODE, milliseconds, turns)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_result_is_known_by_the_games_name_in_every_language(language):
    name = words_in(language)("app.name")
    assert first_board(f"{name} · {ID} · 0:05") == SharedResult(board(ID), 5000)


ODD_PARTS = [" · ", "1:00", " 3 turns", "Net", ",", ";", " # ", '"', "{a}", "5x5-b", "😀", "*", "ё"]


@given(
    st.lists(st.sampled_from(ODD_PARTS) | st.text(max_size=2), max_size=6).map("".join),
    st.integers(0, 10**5),
    st.sampled_from(
        ["Net · {} · {}.{} · 47 turns", "Сеть · {} · {},{} · 47 поворотов · 1 проверка"]
    ),
    st.sampled_from(["{}", "Look, Ann: {} :)", "Hello\r\n{}\r\nBye"]),
)
def test_a_result_keeps_any_seed(seed, tenths, line, message):
    code = None
    with suppress(Problem):
        code = SeedCode(Size(7, 7), codes.parse_seed(seed))
    assume(code)
    text = message.format(line.format(code, clock_text(tenths // 10), tenths % 10))
    assert first_board(text) == codes.parse_any(text) == SharedResult(code, 100 * tenths, 47)


@both_readers
@pytest.mark.parametrize(
    "text",
    [
        "https://hintful.click/net?id=3x3%3A2d49fc221",
        f"example.org/net?a=1&id={ID}#top",
        f"https://example.org/net/{ID}",
        f"sgtpuzzles:net:{ID}",
        "3x3%3A2d49fc221",
        f"{ID}.",
        f"{ID} is a nice one",
        f"Game ID: {ID}",
        f"Try (**{ID}**), or see https://example.org/help.",
        f"[this](https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/net.html#{ID})",
        f"It printed 3x3-a {ID} here",
        f"```text\n{ID}\n```",
        f"Here:\n```json\n{JSON}\n```\nEnjoy",
        f"Net · {ID} · Solved",
    ],
)
def test_a_game_id_is_found(read, text):
    assert read(text) == board(ID)


@both_readers
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Попробуй 7x7-k3f9q2!", "7x7-k3f9q2"),
        ("Try «7x7-my seed!» today", "7x7-my seed!"),
        ("`7x7-a b` is hard", "7x7-a b"),
        ("2. hex9+holes-my seed", "hex9x9+holes-my seed"),
        ("https://example.org/?board=hex9x9+holes-%D1%91", "hex9x9+holes-ё"),
        ("7x7-a is nice.", "7x7-a is nice."),
        ("7x7-a · 0:05", "7x7-a · 0:05"),
    ],
)
def test_a_seed_code_is_found_and_a_whole_text_keeps_its_whole_seed(read, text, code):
    assert str(read(text)) == code


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Try 5x5-a or 5x5-b", "more than one board, “5x5-a” and “5x5-b”"),
        (f"Try {ID[:-1]} today", "has 9 tiles, but this game ID has 8"),
        (f"{ID} 1", "this game ID has 10"),
        ("5x5-a " + "long " * 20, "too long"),
        ("My 5x5 boards", "does not start with a size"),
        ("hx9x9-abc", "not a tiling"),
        ("Net · 7x7 · 0:05", "only the size"),
        ("https://example.org/100x100-logo.png", "holds no board"),
        (f"sgtpuzzles:netslide:{ID}", "games, Netslide"),
        (f"https://example.org/netslide?id={ID}", "games, Netslide"),
        ("462138de5c", "no square board with a solution"),
        ("fffffffff", "Put their width and height in front"),
        ("3x3:0801f4020", "write square3x3:0801f4020"),
        ("5x1:15554", "from 2 to 200"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal_of(text)


@pytest.mark.parametrize("code", ["3x3-a", "5x5-a", "9x9w-a", "7x7w+walls-a", "40x40w-a"])
def test_bare_tiles_are_the_square_board_that_has_a_solution(code):
    tiles = codes.game_id(board(code)).partition(":")[2]
    assert codes.build(codes.parse(tiles)).board == board(code)


def test_holes_are_not_suggested_where_our_form_would_read_the_walls_differently():
    assert "square" not in refusal_of("3x3:08v01f4020")


@pytest.mark.parametrize(
    "text",
    [
        f"Mine:\n```\n{ID}\n{OTHER}\n```\nHave fun, all\n",
        f"```{ID}\n{OTHER}```",
        f"~~~text\n{ID}\n~~~\nand\n~~~\n{OTHER}\n~~~",
        f"- {ID}\n- `{OTHER}`",
        f"1. {ID}\n{OTHER}",
        f"| No. | Board |\n|---|---|\n| 1 | {ID} |\n|2|{OTHER}|",
        f"Ann: try {ID}\nBob: no\nAnn: then {OTHER}",
        f"Net · 7x7 boards\nNet · 2026\n```python3\n{ID}\n{OTHER}",
        f"Mine are like {ID}\n{OTHER}",
        f"{ID},Net · 5x5-a · 0:05\nsgtpuzzles:net:{OTHER}",
    ],
)
def test_a_list_may_be_in_markdown_or_a_chat(text):
    boards, _, remarks = read_listing(text)
    assert ([each.reading for each in boards], remarks) == ([board(ID), board(OTHER)], ())


PARTS = [ID, "7x7-a", "Net · ", " · 0:05", "https://a.b/?id=", "sgtpuzzles:", "%3A", "```", "- "]


@given(st.lists(st.sampled_from([*PARTS, *' \n"{}|#']) | st.text(max_size=2)).map("".join))
def test_any_text_is_read_or_refused_and_a_whole_reading_wins(text):
    with suppress(Problem):
        first_board(text)
    try:
        whole = parse_whole(text)
    except Problem:
        with suppress(Problem):
            codes.parse_any(text)
    else:
        assert codes.parse_any(text) == whole

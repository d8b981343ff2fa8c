from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.codes import Position, parse_any
from netpuzzle.codes.links import fragment, hosted_link
from netpuzzle.problem import Problem
from tests.support.boards import KNOWN, board


@given(
    st.sampled_from(sorted(KNOWN)),
    st.sets(st.integers(0, 24)),
    st.integers(0, 10**6),
    st.booleans(),
    st.sampled_from([None, "5x5-a&b=c #d", "7x7-ёлка"]),
)
def test_a_link_carries_its_position(name, locks, number, race, code):
    code = code and codes.parse(code)
    position = Position(
        board(name), code, tuple(sorted(locks)), number, number + 1, race, number + 2, number + 3
    )
    link = f"http://127.0.0.1:8000/token/#{fragment(position)}"
    assert parse_any(link) == parse_any(f' "<{link[:50]}\n{link[50:]}>" ') == position


def test_each_field_has_its_released_name():
    text = "board=3X3:1D49FC222&locks=103&code=3x3-a&time=72&turns=31&hints=2&checks=5&race=1"
    position = Position(board("3:1d49fc222"), codes.parse("3-a"), (0, 1, 8), 72, 31, True, 2, 5)
    assert (fragment(position), parse_any(f"http://127.0.0.1/#{text}")) == (text, position)


@given(
    st.dictionaries(
        st.sampled_from(["board", "locks", "code", "time", "turns", "race", "fetch"]),
        st.text() | st.text("019afx:-%"),
    )
)
def test_any_link_is_read_or_refused(fields):
    fields = {"board": "3x3:111111111"} | fields
    with suppress(Problem):
        position = parse_any("https://example.org/#" + "&".join(map("=".join, fields.items())))
        assert all(cell < len(position.board.tiles) for cell in position.locks)


@pytest.mark.parametrize(
    ("tail", "key"),
    [
        ("", "link.no_board"),
        ("#fetch=12", "link.fetched"),
        ("#board=9", "code.not_game_id"),
        ("#board=3:111111111&locks=FFF", "link.damaged"),
    ],
)
def test_a_link_without_a_board_says_why(tail, key):
    with pytest.raises(Problem) as refusal:
        parse_any(f"http://127.0.0.1/x/{tail}")
    assert refusal.value.key == key


def test_a_hosted_link_needs_an_address_and_a_board_that_fits():
    assert hosted_link("https://example.org/net", Position(board("15-a"))).startswith(
        "https://example.org/net/#board=15X15:"
    )
    assert hosted_link("https://example.org/net", Position(board("16-a"))) is None
    assert hosted_link("", Position(board("5-a"))) is None

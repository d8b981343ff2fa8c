import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.codes import SeedCode, Size
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import LANGUAGES, words_in
from tests.support.boards import KNOWN, refusal_of

PLAIN = KNOWN["two-solutions"].id


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("9", Size(9, 9)),
        ("13X6", Size(13, 6)),
        ("13 × 6", Size(13, 6)),
        ("9*9W", Size(9, 9, True)),
        ("9х9", Size(9, 9)),
        ("9Х9wb0.3a", Size(9, 9, True)),
        ("\ufeff “7x7–K3F9Q2”\r\n", SeedCode(Size(7, 7), "k3f9q2")),
        ("'7x7 — k3f9q2 '", SeedCode(Size(7, 7), "k3f9q2")),
        ("«9x9w-Е\u0308ЛКА»", SeedCode(Size(9, 9, True), "ёлка")),
        ("5-Straße", SeedCode(Size(5, 5), "strasse")),
        ("5x5-a-b:c#d <b>", SeedCode(Size(5, 5), "a-b:c#d <b>")),
        ("5x5-" + "я" * 64, SeedCode(Size(5, 5), "я" * 64)),
    ],
)
def test_codes_as_people_type_them(text, expected):
    assert codes.parse(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.upper(),
        f'"{PLAIN[:12]}\r\n  {PLAIN[12:]}"',
        PLAIN.replace(":", "b0.3a: "),
        f"5x5-seed\t{PLAIN}",
        f"5x5-seed      {PLAIN}\n",
        f"5x5-seed;{PLAIN}",
        f'"5x5-seed","{PLAIN}"',
        f"{PLAIN}vh",
    ],
)
def test_game_ids_as_people_paste_them(text):
    assert codes.game_id(codes.parse(text)) == PLAIN


@pytest.mark.parametrize("name", KNOWN)
def test_game_ids_come_back_as_they_went_in(name):
    assert codes.game_id(codes.parse(KNOWN[name].id)) == KNOWN[name].id


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "no board code"),
        ("hello", "“hello” does not start with a size"),
        ("2x5", "cannot be 2×5"),
        ("201", "cannot be 201×201"),
        ("9" * 5000, "from 2 to 200"),
        ("7x7#123", "copy the Game ID"),
        ("7x7q", "Character 4, “q”"),
        ("7x7-", "seed after the hyphen is missing"),
        ("7x7-" + "a" * 65, "length is 65"),
        ("7x7-a\x1b[31m", "<U+001B>"),
        ("7x7-a\u202eb", "<U+202E>"),
        ("7x7-\udcff", "U+DCFF"),
        (PLAIN[:-1], "has 25 tiles, but this game ID has 24"),
        (PLAIN + "1", "this game ID has 26"),
        ("3x3:111z11111", "Character 8, “z”"),
        ("3x3:v111111111", "Character 5, “v”"),
        ("3x3:111101111", "Character 9 is 0"),
        ("x" * 2**20, "far longer"),
        ("3x3q:111111111", "Character 4, “q”"),
        ("9+wals", "“+wals” is not an option of a board; after “+” there may be one of these: w"),
        ("hexx5", "“hexx” is not a tiling; before a size there may be one of these: hex, octa"),
        ("hex2x2:0101!101", "Character 12, “!”"),
        ("hex2x2:00000000", "all holes"),
        ("hex2x2:01ff0101", "Tile 2 has a pipe or a wall on a side that it does not have"),
        ("square2x2:1z111", "Tile 1 has a pipe or a wall"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Problem) as refusal:
        codes.parse(text)
    assert cause in words_in("en").say(refusal.value)


NEARLY_CODES = st.builds(
    str.__add__,
    st.sampled_from(["", "3", "3x3", "3x3w-", "3x3-", "3x3:", "3x3w:11111111", "'3x3-", "3x3b"]),
    st.text(st.characters()) | st.text("0123456789afvhxw:-#\t\n \"'İß"),
)


@given(NEARLY_CODES)
def test_any_text_is_read_or_refused_in_one_printable_line(text):
    try:
        name = codes.parse(text)
    except Problem as problem:
        for language in LANGUAGES:
            assert not any(map(codes.is_unprintable, words_in(language).say(problem)))
    else:
        written = str(name) if isinstance(name, Size | SeedCode) else codes.game_id(name)
        assert codes.parse(written) == name


@given(st.text(min_size=1, max_size=20))
def test_a_seed_is_the_same_however_it_is_cased_or_padded(seed):
    with suppress(Problem):
        code = codes.parse(f"5x5-{seed}")
        assert codes.parse(f" 5X5-  {code.seed}\n") == code


def test_fresh_seeds_differ_and_avoid_look_alikes():
    seeds = {SeedCode.fresh(Size(5, 5)).seed for _ in range(200)}
    assert len(seeds) > 190
    assert not set("".join(seeds)) & set("01ilo")


@pytest.mark.parametrize("prefix", ["5x5-", "http://127.0.0.1/#board=3:111111111&code=5x5-"])
def test_a_seed_is_measured_before_it_is_normalised(prefix, monkeypatch):
    monkeypatch.delattr("netpuzzle.codes.seeds.unicodedata")
    with pytest.raises(Problem, match="seed_long"):
        codes.parse_any(prefix + "a" + "\u0301\u0316" * 39000)


def test_a_seed_of_64_letters_may_come_in_pieces():
    letter = unicodedata.normalize("NFD", "ế")
    assert codes.parse("5x5-" + " " * 999 + letter * 64).seed == "ế" * 64


def test_every_space_that_unicode_knows_is_trimmed():
    spaces = "".join(filter(str.isspace, map(chr, range(0x110000))))
    assert codes.parse(f"{spaces}5-{spaces}a{spaces}").seed == "a"


def test_a_size_alone_is_refused_at_its_first_stray_character():
    assert "Character 4, “!”" in refusal_of("9x9!", read=codes.parse_size)


def test_a_seed_with_no_board_is_replaced_only_if_the_player_named_none(monkeypatch):
    size = Size(6, 6, wrap=True, grade="tricky")
    good = codes.build(SeedCode(size, "good"))

    def generate_graded(_grid, code, *_):
        if code != str(good.code):
            raise Problem("grade.out_of_steps")
        return good.board

    seeds = iter(["bad", "bad", "good", *["bad"] * 5])
    monkeypatch.setattr("netpuzzle.codes.spec.generate_graded", generate_graded)
    monkeypatch.setattr(SeedCode, "fresh", lambda size: SeedCode(size, next(seeds)))
    assert codes.build(size) == good
    assert "No board of that level" in refusal_of(size, read=codes.build)
    advice = refusal_of(SeedCode(size, "bad"), read=codes.build)
    assert "another seed, or just 6x6w+tricky" in advice

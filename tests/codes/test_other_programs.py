"""Boards from hexapipes and from Tatham's Net."""

import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.moves import Kind
from netpuzzle.core.solver.search import solve
from tests.support.boards import HEXAPIPES, board, refusal_of, tatham_save
from tests.support.programs import need

SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/"


def opened(fields, **layout):
    return codes.build(codes.parse_any(json.dumps(fields, **layout))).board


def name_of(row):
    return "{grid}-{width}x{height}-{wrap}".format(**row["file"])


@pytest.mark.parametrize("row", HEXAPIPES, ids=name_of)
def test_a_hexapipes_board_has_its_neighbours_and_its_solutions(row):
    start = opened(row["file"], indent="\t")
    grid = start.grid
    assert as_hexapipes(start) == row["file"]
    assert codes.parse(codes.game_id(start)) == start
    for cell, slot in enumerate(grid.slots):
        ours = [None if other == NOWHERE else grid.slots[other] for other in grid.neighbours[cell]]
        theirs = [other for _, other, _ in row["cells"][slot]["sides"]]
        assert ours == theirs
    found = [as_hexapipes(Board(grid, tiles))["tiles"] for tiles in solve(start)]
    assert len(found) == min(2, len(row["solutions"]))
    assert all(tiles in row["solutions"] for tiles in found)


def test_without_wrap_the_reading_that_has_a_solution_is_taken():
    for row in HEXAPIPES:
        fields = {key: value for key, value in row["file"].items() if key != "wrap"}
        if fields["grid"] == "hexagonal":
            del fields["grid"]
        assert opened(fields | {"comment": "a } b"}).grid.wrap == row["file"]["wrap"]


SMALL = {"grid": "square", "width": 2, "height": 2, "wrap": False, "tiles": [1, 3, 1, 3]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(SMALL)[:-9], "damaged or cut short"),
        ('{"a":' * 10**5, "not a hexapipes board"),
        ('{"tiles": [' + "9" * 9999 + "]}", "not a hexapipes board"),
        (json.dumps(SMALL | {"tiles": [1, 3, True, 3]}), "list of whole numbers"),
        (json.dumps(SMALL | {"grid": "penrose"}), "“penrose” is not a grid"),
        (json.dumps(SMALL | {"wrap": "no"}), "true or false"),
        (json.dumps(SMALL | {"height": 10**9}), "“height” must be a whole number from 2 to 200"),
        (json.dumps(SMALL | {"width": 3}), "has 6 numbers in “tiles”, but this one has 4"),
        (json.dumps(SMALL | {"tiles": [1, 16, 1, 1]}), "Tile 2 has a pipe"),
        (json.dumps(SMALL | {"tiles": [0, 0, 0, 1]}), "at least two tiles"),
        (f"{SITE}loopy.html#7x7t0:a2b", "games, Loopy"),
        (f"{SITE}net.html#7x7%23123", "copy the Game ID"),
        (tatham_save(GAME="Netslide"), "games, Netslide"),
        (tatham_save()[:120], "cut short"),
        (tatham_save("C3,0"), "at MOVE"),
        (tatham_save("C0,0", STATEPOS="3"), "at STATEPOS"),
        ("2426db5746dd838", "tiles of a game ID"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal_of(text)


@pytest.mark.parametrize(
    ("text", "solved"),
    [
        (f"{SITE}net.html#4x4:48225b3556d73a64", "4x4:8888ab6aa3de3562"),
        (f"{SITE}net.html#4x4%3A48225b3556d73a64", "4x4:8888ab6aa3de3562"),
        ("5x5de:81924a3be3be5731bb848cca2", "5x5:88948a37d6bd57c2bd4216354"),
    ],
)
def test_tathams_links_and_the_ids_of_his_ports(text, solved):
    start = codes.build(codes.parse_any(text)).board
    assert solve(start) == [board(solved).tiles]


def replayed(text):
    history = codes.parse_any(text)
    return Game(history.start, history.moves, len(history.moves))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_save_brings_its_moves_and_locks_up_to_where_it_stood(newline):
    moves = "C0,0", "A1,0", "F2,0", "L0,1", "L1,1", "L0,1", "J;C2,2;C2,2;C2,2", "C1,2"
    game = replayed(tatham_save(*moves, STATEPOS="8").replace("\n", newline))
    assert (codes.game_id(game.board), game.locked_cells()) == ("3x3:8b19fc224", [4])
    assert (game.done, game.turns) == (7, 5)


def test_a_saves_restart_and_solve_are_moves_too():
    game = replayed(tatham_save("C0,0", "L1,0", ("RESTART", "1d49fc222"), ("SOLVE", "S;A0,0;L0,0")))
    assert (codes.game_id(game.board), game.locked_cells()) == ("3x3:2d49fc222", [0])
    assert [move.kind for move in game.moves] == [Kind.TURN, Kind.LOCK, Kind.RESTART, Kind.HINT]


def test_a_save_that_sgt_net_wrote(tmp_path):
    command = [need("sgt-net"), "--generate", "1"]
    subprocess.run([*command, "--save", tmp_path / "a", "7x7wb0.3#1"], check=True)
    printed = subprocess.check_output([*command, "7x7wb0.3#1"], text=True)
    assert replayed((tmp_path / "a0").read_text()).board == board(printed)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 260) | st.floats() | st.text(max_size=9), st.lists
)


@given(st.dictionaries(st.sampled_from(sorted(SMALL)), VALUES), st.lists(st.integers(0, 15)))
def test_any_json_is_read_or_refused(changes, tiles):
    refusal_of(json.dumps(SMALL | {"tiles": [*tiles, 1, 1, 1, 1][:4]} | changes), may_open=True)


@given(
    st.sampled_from(
        [tatham_save("C0,0", "L1,1"), json.dumps(SMALL), "tri2x2w:111111", "hex2x2:01s030100"]
    ),
    st.lists(
        st.tuples(st.integers(0, 250), st.integers(0, 3), st.text("019:,;\nCLsz{é", max_size=2))
    ),
)
def test_any_damage_to_a_file_is_read_or_refused(text, edits):
    for place, length, insert in edits[:3]:
        place %= len(text) + 1
        text = text[:place] + insert + text[place + length :]
    refusal_of(text, may_open=True)


@pytest.mark.parametrize(
    ("code", "height"), [("etrat6x6-a", 7), ("etrat6x7-a", 7), ("etrat6x6w-a", 6), ("tri6x6-a", 6)]
)
def test_an_export_has_a_height_at_which_hexapipes_keeps_every_tile(code, height):
    start = board(code)
    fields = as_hexapipes(start)
    assert fields["height"] == height
    assert solve(opened(fields)) == solve(start)
    assert opened(fields | {"height": start.grid.height}) == start  # We used to write this.


@pytest.mark.parametrize("text", ["5x2:462138de5c", "2x2:1v3h13", "2x3w:1v3h135v9h"])
def test_tathams_boards_with_a_side_of_two_keep_both_their_game_ids(text):
    start = board(text)
    assert board(codes.game_id(start, narrow_as_tathams=True)) == start
    assert codes.game_id(start).startswith("square")
    assert board(codes.game_id(start)) == start

from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.solver import search
from tests.support.boards import KNOWN, board, brute_force, plain_tree


@pytest.mark.parametrize("name", KNOWN)
def test_known_boards_get_their_answers(name):
    expected = {board(solution).tiles for solution in KNOWN[name].solutions}
    found = search.solve(board(name))
    assert len(set(found)) == min(2, len(expected))
    assert set(found) <= expected


def test_the_brute_force_judge_agrees_with_the_sat_solver():
    for name in "two-solutions", "four-solutions", "no-solution", "tatham-wrap-walls":
        assert brute_force(KNOWN[name].id) == {board(each).tiles for each in KNOWN[name].solutions}


@pytest.mark.parametrize("size", ["4x4", "6x6", "3x3w", "4x4w"])
def test_counts_agree_with_brute_force(size):
    random, counts = Random(size), set()
    for attempt in range(200):
        start = plain_tree(size, random)
        if attempt % 2:  # swapping two pieces keeps the number of exits, but seldom a solution
            tiles, other = bytearray(start.tiles), random.randrange(len(start.tiles))
            tiles[0], tiles[other] = tiles[other], tiles[0]
            start = Board(start.grid, bytes(tiles))
        expected, found = brute_force(codes.game_id(start)), search.solve(start)
        assert set(found) <= expected
        assert len(set(found)) == min(2, len(expected))
        counts.add(len(found))
    assert counts == {0, 1, 2}


def test_the_search_stops_at_its_work_limit(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 10)
    with pytest.raises(search.TooHard):
        search.solve(board("four-solutions"))


def test_a_heartbeat_can_stop_the_search():
    def stop():
        raise TimeoutError

    with pytest.raises(TimeoutError):
        search.solve(board("four-solutions"), stop)

import hashlib
from collections import Counter
from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.words.sentences import piece_name
from tests.support.boards import DATA, board, brute_force, plain_tree

GOLDEN = [
    line.split("\t")
    for name in ("seeds.tsv", "seeds-2.tsv")
    for line in (DATA / name).read_text("utf-8").splitlines()
]


def solved_by_the_rules(start):
    deducer = Deducer(start)
    deducer.settle()
    assert deducer.finished
    return deducer.solution()


@pytest.mark.parametrize(("code", "expected"), GOLDEN, ids=[code for code, _ in GOLDEN])
def test_a_seed_code_keeps_its_board_for_ever(code, expected):
    game_id = codes.game_id(board(code))
    assert expected in (game_id, "sha256:" + hashlib.sha256(game_id.encode()).hexdigest())


@pytest.mark.parametrize(
    ("size", "count"),
    [
        ("3", 200),
        ("5", 200),
        ("7", 100),
        ("9", 40),
        ("11", 8),
        ("3x12", 50),
        ("3w", 200),
        ("4w", 100),
        ("5w", 15),
    ],
)
def test_one_solution_which_the_rules_reach_and_half_the_pieces_wrong(size, count):
    for seed in range(count):
        start = board(f"{size}-{seed}")
        solution = solved_by_the_rules(start)
        assert brute_force(codes.game_id(start)) == {solution}
        assert 2 * sum(a != b for a, b in zip(start.tiles, solution, strict=True)) >= len(solution)


@pytest.mark.parametrize("size", ["3x200", "200x3w", "3x4w", "40x40w"])
def test_awkward_shapes_come_out(size):
    for seed in range(10):
        assert solved_by_the_rules(board(f"{size}-{seed}"))


def test_boards_are_branchy():
    boards = [board(f"9-{seed}") for seed in range(300)]
    pieces = Counter(piece_name(tile) for each in boards for tile in each.tiles)
    assert len(pieces) == 5
    assert pieces["end"] / pieces.total() == pytest.approx(0.3, abs=0.04)
    assert pieces["tee"] / pieces.total() == pytest.approx(0.2, abs=0.04)
    assert sum(15 in each.tiles for each in boards) > 0.6 * len(boards)


def test_what_the_rules_settle_does_not_depend_on_their_order():
    random = Random(1)
    for size in ["9x9", "6x6w"] * 60:
        start = plain_tree(size, random)
        usual, shuffled = Deducer(start), Deducer(start)
        random.shuffle(shuffled.pending)
        usual.settle()
        shuffled.settle()
        assert usual.known == shuffled.known

import json

import pytest

from netpuzzle.codes import game_id, parse_any, parse_game_id
from netpuzzle.core.flow import Flow
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from tests.support.boards import KNOWN, board
from tests.support.programs import netpuzzle

UNIQUE = KNOWN["edges-only"].solutions[0]
AMBIGUOUS = next(known.solutions[0] for known in KNOWN.values() if len(known.solutions) > 1)


def made(*arguments, **keywords):
    done = netpuzzle("make", *arguments, **keywords)
    assert (done.returncode, done.stderr) == (0, "")
    return [parse_any(line) for line in done.stdout.splitlines()]


def test_each_board_gets_a_new_scrambled_one_of_its_shape():
    given = [board(f"{tiling}7+walls+holes-a") for tiling in TILINGS] + [board("6w-a")]
    boards = made("-", "--seed", "a", stdin="\n".join(map(game_id, given)).encode())
    for old, new in zip(given, boards, strict=True):
        assert new.grid == old.grid
        assert new.pieces != old.pieces
        assert not Flow(new).solved
        assert len(solve(new)) == 1
        assert grade_of(new) in (Grade.SIMPLE, Grade.TRICKY)


@pytest.mark.parametrize("grade", ["tricky", "expert"])
@pytest.mark.long
def test_a_grade_is_met(grade):
    """On the first of these shapes, the first fill finds no expert board."""
    boards = made("hex7+holes", "9x9", "--grade", grade, "--seed", "a")
    assert [grade_of(each) for each in boards] == [grade] * 2


def test_a_seed_repeats_its_board_and_no_seed_does_not():
    first = made("7+holes", "--seed", "Ёлка")
    assert made("7+holes", "--seed", "ёлка", PYTHONHASHSEED="7") == first
    assert made("7+holes", "--seed", "сосна") != first
    assert len(set(made("7-a", "7-a"))) == 2


def test_the_answer_may_be_hexapipes_json():
    line = netpuzzle("make", "hex5", "--format", "hexapipes").stdout
    assert json.loads(line)["grid"] == "hexagonal"
    assert len(solve(parse_any(line))) == 1


def test_a_unique_network_keeps_every_pipe_whether_it_comes_solved_or_scrambled():
    for each in made(UNIQUE, KNOWN["edges-only"].id, "--keep-pipes"):
        assert solve(each) == [parse_game_id(UNIQUE).tiles] != [each.tiles]


def test_an_ambiguous_network_changes_in_a_few_tiles():
    ((solution,),) = map(solve, made(AMBIGUOUS, "--keep-pipes"))
    assert sum(map(int.__ne__, solution, parse_game_id(AMBIGUOUS).tiles)) in (3, 4)


def test_kept_pipes_can_be_given_a_grade():
    (harder,) = made("9-a", "--keep-pipes", "--grade", "expert")
    assert grade_of(harder) is Grade.EXPERT


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["square3x2:808202"], 1, "The shape is split"),
        (["square3x2:808202", "--keep-pipes"], 1, "The shape is split"),
        (["square3x2:154000", "--grade", "expert"], 1, "No expert board turned up"),
        (["square3x2:154000", "--grade", "tricky", "--keep-pipes"], 1, "No small change"),
        (["square2x2w:1400"], 1, "No board that the four rules finish"),
        (["square2x2w:1400", "--keep-pipes"], 1, "No network with only one solution"),
        (["square3x2:09c036", "--keep-pipes"], 1, "A loop runs through tile 2."),
        (["square3x2:155000", "--keep-pipes"], 1, "A pipe of tile 3 leads nowhere."),
        (["square2x2:1414", "--keep-pipes"], 1, "Tile 3 is not joined"),
        (["5+walls", "--format", "hexapipes"], 1, "wall"),
        (["5", "--grade", "hard"], 2, "tricky, expert"),
        (["5", "--seed", ""], 2, "seed"),
        ([], 2, "board"),
    ],
)
def test_a_refusal_is_one_sentence_that_names_the_cause(arguments, status, said):
    done = netpuzzle("make", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert said in done.stderr


def test_a_refusal_does_not_stop_the_list():
    done = netpuzzle("make", "square3x2:808202", "5", "--lang", "ru")
    assert (done.returncode, done.stdout[:4]) == (1, "5x5:")
    assert "Форма распадается" in done.stderr

from random import Random
from statistics import mean

import pytest

from netpuzzle.codes.links import parse_fragment
from netpuzzle.core.board import Board
from netpuzzle.core.hint.check import check
from netpuzzle.core.hint.next_step import walkthrough
from netpuzzle.core.solver.search import solve
from netpuzzle.play.practice.drills import (
    TOP_LEVEL,
    drill_from,
    fresh_drill,
    quarter_turned,
    seeds_for,
)
from netpuzzle.words.catalogue import LANGUAGES, words_in
from netpuzzle.words.ideas import IDEAS, idea_of, idea_title
from tests.support.boards import board
from tests.support.needs import doubt_about


def left_open(position):
    return len(position.board.tiles) - len(position.locks)


@pytest.mark.parametrize("idea", IDEAS)
@pytest.mark.long
def test_every_shipped_seed_needs_its_idea(idea):
    seeds = seeds_for(idea)
    assert len(set(seeds)) >= 100
    for seed in seeds:
        assert doubt_about(idea, drill_from(idea, seed, Random(0))) is None


@pytest.mark.parametrize("idea", IDEAS)
def test_fresh_drills_need_their_idea_and_have_one_solution(idea):
    for level in range(1, TOP_LEVEL + 1):
        drill = fresh_drill(idea, level, Random(level))
        assert doubt_about(idea, drill) is None
        verdict = check(drill.board, drill.locks)
        assert (verdict.several, verdict.wrong_locks) == (False, [])


@pytest.mark.parametrize("idea", IDEAS)
def test_a_drill_is_no_exercise_in_any_other_idea(idea):
    drill = drill_from(idea, seeds_for(idea)[0], Random(0))
    assert [other for other in IDEAS if doubt_about(other, drill) is None] == [idea]


@pytest.mark.parametrize("idea", IDEAS)
def test_the_top_level_has_far_more_to_look_through_than_the_first(idea):
    seeds = seeds_for(idea)
    first, last = ([drill_from(idea, s, Random(0)) for s in p] for p in (seeds[:5], seeds[-5:]))
    assert mean(map(left_open, last)) >= mean(map(left_open, first)) + 3


@pytest.mark.parametrize("idea", ["edge", "loop", "twice"])
def test_the_boards_outnumber_a_level_s_seeds(idea):
    random = Random(1)
    boards = {fresh_drill(idea, 1, random).board.pieces for _ in range(30)}
    assert len(boards) > len(seeds_for(idea)) // TOP_LEVEL


def test_a_quarter_turn_moves_the_tiles_and_the_locks_together():
    seed = seeds_for("meet")[0]
    turned = quarter_turned(seed)
    assert turned != seed
    assert check(turned.board, turned.board.grid.cells).wrong_locks == []
    assert quarter_turned(quarter_turned(quarter_turned(turned))) == seed


def test_the_judge_doubts_a_position_with_a_plainer_step():
    position = parse_fragment("board=3X3:864B79942&locks=19D")
    assert "without it" in doubt_about("loop", position)


def test_every_step_of_a_hard_board_has_a_listed_idea_or_is_a_cross():
    start = board("7x7w+expert-ideas")
    solved = Board(start.grid, solve(start)[0])
    for step in walkthrough(start, solved.tiles, several=False):
        assert (idea_of(step) in IDEAS) != (solved.tiles[step.cell] == 15)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_idea_has_a_title_and_a_reminder(language):
    words = words_in(language)
    assert len({idea_title(idea, words) for idea in IDEAS}) == len(IDEAS)
    for idea in IDEAS:
        assert idea not in idea_title(idea, words) or " " in idea_title(idea, words)
        assert words(f"practice.idea.{idea}").endswith(".")

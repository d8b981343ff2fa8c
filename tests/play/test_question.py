from random import Random

import pytest

from netpuzzle.codes.links import parse_fragment
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.practice.drills import drill_from, regrown, seeds_for
from netpuzzle.play.practice.question import Stage, drill_question, question_about
from netpuzzle.words.catalogue import words_in
from netpuzzle.words.ideas import IDEAS
from tests.support.answers import answer
from tests.support.boards import board

WORDS = words_in("en")
LOOP_LESSON = parse_fragment("board=5X5:89D5CBDD42A8748297D616174&locks=1FFE73F")


def asked(position=LOOP_LESSON):
    question, outcomes = drill_question(position.board, position.locks), []
    question.decided.connect(outcomes.append)
    return question, outcomes


def give(question, cell, way):
    question.turn(cell, 1)
    while question.game.flow.tiles[cell] != way:
        question.turn(cell, 1)
    question.answer(WORDS)


def open_cells(position):
    return [cell for cell in position.board.grid.cells if cell not in position.locks]


def test_the_step_is_answered_with_its_reason_and_counts_once():
    question, outcomes = asked()
    answer(question)
    assert (question.stage, question.pager.page(WORDS).title) == (Stage.FOUND, "No loops")
    assert "would close the marked loop" in question.pager.page(WORDS).text
    found = question.game.board
    question.turn(question.chosen, 1)
    question.answer(WORDS)
    question.help(WORDS)
    question.take_back()
    assert (question.game.board, question.stage, outcomes) == (found, Stage.FOUND, [True])


def test_nothing_is_judged_until_the_player_answers():
    question, outcomes = asked()
    question.answer(WORDS)
    for _ in range(4):
        question.turn(question.step.reason.cell, 1)
    assert (question.stage, outcomes) == (Stage.ASKING, [])


def test_an_answer_is_one_open_tile():
    question, _ = asked()
    first, second, *_ = open_cells(LOOP_LESSON)
    for cell in first, second, LOOP_LESSON.locks[0]:
        question.turn(cell, 1)
    pairs = enumerate(zip(question.game.flow.tiles, LOOP_LESSON.board.tiles, strict=True))
    assert [cell for cell, (now, given) in pairs if now != given] == [second] == [question.chosen]


def test_a_wrong_answer_is_one_miss_even_if_the_step_is_then_found():
    question, outcomes = asked()
    for is_right in False, False, True:
        answer(question, is_right)
    assert (question.stage, outcomes) == (Stage.FOUND, [False])


def test_help_points_first_and_then_takes_the_step():
    question, outcomes = asked()
    question.help(WORDS)
    assert (question.is_pointed_at, question.game.board) == (True, LOOP_LESSON.board)
    question.help(WORDS)
    cell = question.step.reason.cell
    assert question.game.flow.tiles[cell] == solve(LOOP_LESSON.board)[0][cell]
    assert (question.stage, outcomes) == (Stage.SHOWN, [False])


def test_a_right_tile_that_needs_the_step_first_is_neither_found_nor_missed():
    position = parse_fragment("board=5X5:1D4889D37E22B3A1C2E617574&locks=1F9C63F")
    solution, stages = solve(position.board)[0], {}
    for cell in open_cells(position):
        question, outcomes = asked(position)
        give(question, cell, solution[cell])
        stages[question.stage] = outcomes
    assert stages == {Stage.FOUND: [True], Stage.AHEAD: []}


@pytest.mark.parametrize("idea", IDEAS)
def test_every_answer_is_judged_truly_and_every_wrong_one_gets_a_reason(idea):
    for seed in seeds_for(idea)[5], seeds_for(idea)[45]:
        drill = drill_from(idea, seed, Random(0))
        for cell in open_cells(drill):
            for way in drill.board.grid.polygons[cell].turns[drill.board.tiles[cell]]:
                question, _ = asked(drill)
                give(question, cell, way)
                assert (question.stage is Stage.WRONG) == (way != seed.board.tiles[cell])
                if question.stage is Stage.WRONG:
                    assert question.pager.marks.target == cell
                    assert question.pager.page(WORDS).text != WORDS("remark.hidden")


def test_a_wrong_answer_is_refuted_without_giving_the_step_away():
    texts = set()
    for cell in open_cells(LOOP_LESSON):
        for way in LOOP_LESSON.board.grid.polygons[cell].turns[LOOP_LESSON.board.tiles[cell]]:
            question, _ = asked()
            give(question, cell, way)
            if question.stage is Stage.WRONG:
                texts.add(question.pager.page(WORDS).text)
    everything = " ".join(texts)
    assert "blank side" in everything
    assert "must be met" in everything
    assert "the marked loop would close" in everything
    assert "has to" not in everything


def test_a_pattern_that_decides_the_tile_next_door_is_told_first():
    drills = (drill_from("twice", seed, Random(0)) for seed in seeds_for("twice"))
    question = next(q for q, _ in map(asked, drills) if not q.step.reason.trials)
    answer(question)
    assert question.pager.page(WORDS).title == "Twice into one group"
    assert question.pager.page(WORDS).text.endswith("That decides the ticked tile.")
    assert question.pager.marks.vouched == [question.chosen] != [question.pager.marks.target]


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_step_of_a_past_game_can_be_tried_with_no_locks_on_any_tiling(tiling):
    start = board(f"{tiling}5-try")
    solution = solve(start)[0]
    cell = next(cell for cell in start.grid.cells if start.tiles[cell] != solution[cell])
    question = question_about(start, [], {}, cell)
    answer(question, right=False)
    assert (question.stage, bool(question.pager.page(WORDS).text)) == (Stage.WRONG, True)
    give(question, cell, solution[cell])
    assert question.stage is Stage.FOUND


def test_wrong_locks_and_marks_are_left_out_of_a_past_position():
    start = board("5x5-try")
    solution = solve(start)[0]
    cell, wrong, *_ = (c for c in start.grid.cells if start.tiles[c] != solution[c])
    right = next(c for c in start.grid.cells if start.tiles[c] == solution[c])
    true, false = (
        {(c, 0): bool(solution[c] & 1) == is_true} for c, is_true in ((6, True), (12, False))
    )
    question = question_about(start, [cell, wrong, right], true | false, cell)
    assert (question.game.locked_cells(), question.game.marks()) == ([right], true)


def test_a_tile_that_lay_right_in_a_past_game_has_to_be_turned_to_be_answered():
    solved = seeds_for("edge")[0].board
    question = question_about(solved, [], {}, 0)
    assert question.game.flow.tiles[0] != solved.tiles[0]
    answer(question)
    assert (question.stage, question.game.board) == (Stage.FOUND, solved)


def test_with_several_solutions_each_of_them_is_a_right_answer():
    random, seed = Random(0), seeds_for("loop")[0]
    while len(solutions := solve(seed.board)) < 2:
        seed = regrown(seed, random)
    first, second = solutions[:2]
    cell = next(cell for cell in range(len(first)) if first[cell] != second[cell])
    for solution in first, second:
        question = question_about(seed.board, [], {}, cell)
        give(question, cell, solution[cell])
        assert question.stage is Stage.FOUND
        assert "several solutions" in question.pager.page(WORDS).text


def test_why_goes_through_the_reasons_one_by_one_and_round():
    seed = seeds_for("what-if")[-1]
    question, _ = asked(drill_from("what-if", seed, Random(0)))
    answer(question)
    read = []
    for _ in range(question.pager.count + 1):
        read.append(question.pager.page(WORDS))
        question.why()
    assert question.pager.count > 1
    assert [read.index(page) for page in read] == [*range(question.pager.count), 0]

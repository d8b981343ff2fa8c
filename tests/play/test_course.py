import json
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from netpuzzle.codes import Puzzle
from netpuzzle.codes.links import parse_fragment
from netpuzzle.core.board import Board
from netpuzzle.core.commands import Turn, Undo
from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.hint.next_step import next_hint
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.core.warnings import Fault, Warnings
from netpuzzle.play.learn.course import Exercise, exercise_named, lessons, note_solved, progress
from netpuzzle.play.learn.teacher import worked_example
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.opening import from_exercise, from_save
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import words_in
from scripts.course import (
    hints_keep_to,
    idea_of_board,
    ideas_before,
    is_freed,
    is_plain_after_the_first_step,
    knot_of,
    shows_the_idea,
)
from tests.support.pupil import IDEAS, left_open

EXERCISES = [Exercise(lesson, n) for lesson in lessons() for n in range(len(lesson.boards))]
RELEASED = json.loads((Path(__file__).parents[1] / "data" / "released-course.json").read_bytes())


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    with closing(store):
        yield store


def solved_board(start):
    (solution,) = solve(start)
    return Board(start.grid, solution)


def test_the_course_teaches_every_idea_in_order():
    assert [lesson.name for lesson in lessons()] == IDEAS


@pytest.mark.parametrize("exercise", EXERCISES, ids=str)
def test_a_board_stalls_without_its_idea_and_needs_nothing_taught_later(exercise):
    start, locks, name = exercise.position.board, exercise.position.locks, exercise.lesson.name
    solved, taught = solved_board(start), IDEAS[: exercise.place]
    idea = idea_of_board(name, exercise.number)
    assert all(start.tiles[cell] == solved.tiles[cell] for cell in locks)
    assert not left_open(solved, locks, taught)
    # The first whole board is the one lesson that only puts earlier ones together.
    assert bool(left_open(solved, locks, ideas_before(name, idea))) == (name != "locks")
    assert hints_keep_to(taught, start, locks)
    if not is_freed(name, exercise.number):
        assert shows_the_idea(idea, next_hint(start, locks, 0, most_pages=1).reason, start.grid)
        assert name == "unaided" or is_plain_after_the_first_step(start, locks)


@pytest.mark.parametrize("lesson", lessons()[5:9], ids=lambda each: each.name)
def test_a_lesson_of_the_middle_is_learnt_on_too_many_free_tiles_to_fiddle(lesson):
    for number in range(lesson.shown, len(lesson.boards)):
        position = Exercise(lesson, number).position
        assert len(position.board.tiles) - len(position.locks) >= 15


def test_a_trap_is_never_the_last_one_turned_or_mirrored():
    knots = [knot_of(Exercise(lessons()[8], number).position.board) for number in range(5)]
    assert all(one != other for one, other in pairwise(knots))


@pytest.mark.parametrize("exercise", [each for each in EXERCISES if each.is_shown], ids=str)
def test_an_example_is_one_card_that_rests_on_nothing_else(store, exercise):
    game = from_exercise(store, exercise).game
    for language in "en", "ru":
        example = worked_example(game, exercise, words_in(language))
        assert not list(example.hint.behind())
        assert example.count == 1
        assert len(example.page(words_in(language)).text) <= 220


@pytest.mark.parametrize("number", range(5))
def test_the_last_board_is_a_tricky_one_that_the_first_two_chapters_finish(number):
    start = Exercise(lessons()[-1], number).position.board
    assert (grade_of(start), start.grid.wrap) == (Grade.TRICKY, False)
    assert not left_open(solved_board(start), [], IDEAS[:8])


@pytest.mark.parametrize("exercise", EXERCISES, ids=str)
def test_only_the_lesson_about_the_trap_opens_on_a_warning(store, exercise):
    game = from_exercise(store, exercise).game
    faults = Warnings(game, finds_leaks=False).faults
    if exercise.lesson.name == "trap":
        assert (faults, Flow(game.start).loose) == ([Fault.LOOP, Fault.ISLAND], {})
    else:
        assert faults == []


def test_no_two_boards_are_the_same_puzzle():
    positions = [each.position for each in EXERCISES]
    assert len({(solved_board(each.board), each.locks) for each in positions}) == len(positions)


def test_every_board_has_its_words_in_both_languages():
    for language in "en", "ru":
        words = words_in(language)
        assert all(all(each.title_and_text(words)) for each in EXERCISES)
        assert len({lesson.title(words) for lesson in lessons()}) == len(lessons())


def test_a_lesson_is_learnt_by_finding_its_idea_and_not_by_being_shown(store):
    first, second, *_ = lessons()
    note_solved(Exercise(first, 0), store)
    assert (progress(store).learnt, progress(store).next) == (0, first)
    note_solved(Exercise(first, 1), store)
    assert (progress(store).learnt, progress(store).next) == (1, second)


def test_lessons_learnt_in_the_released_course_stay_learnt(store):
    for lesson in RELEASED:
        store.lessons_learnt.add(lesson["name"])
    assert (progress(store).learnt, progress(store).next.name) == (len(RELEASED), "locks")


@pytest.mark.parametrize("lesson", RELEASED, ids=lambda each: each["name"])
def test_a_save_of_a_released_exercise_opens_whole(store, lesson):
    for number, text in enumerate(lesson["boards"]):
        name, position = f"{lesson['name']} {number}", parse_fragment(text)
        puzzle = Puzzle(position.board)
        (game := Game(puzzle.board)).set_locks(position.locks, True)
        before = ActiveGame(store, puzzle, SavedGame.of(puzzle)._replace(exercise=name), game)
        cell = next(cell for cell in puzzle.board.grid.cells if cell not in position.locks)
        before.play(Turn(cell, 1))
        after = from_save(store, before.saved)
        assert (after.exercise, after.game.board) == (exercise_named(name), before.game.board)
        assert str(after.exercise) == name
        assert worked_example(after.game, after.exercise, words_in("en"))
        after.play(Undo())
        after.play(Undo())
        assert after.game.board == position.board
        assert after.game.locked_cells() == sorted(position.locks)

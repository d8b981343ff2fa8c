import pytest

from netpuzzle.core.board import Board
from netpuzzle.core.hint.next_step import next_hint
from netpuzzle.core.solver.search import solve
from netpuzzle.play.course import Exercise, lessons
from scripts.course import shows_the_idea
from tests.support.pupil import IDEAS, left_open

EXERCISES = [Exercise(lesson, n) for lesson in lessons() for n in range(len(lesson.boards))]


def test_the_course_teaches_every_idea_in_order():
    assert [lesson.name for lesson in lessons()] == IDEAS


@pytest.mark.parametrize("exercise", EXERCISES, ids=str)
def test_a_board_stalls_without_its_idea_and_needs_nothing_taught_later(exercise):
    start, _, locks, *_ = exercise.position
    (solution,) = solve(start)
    solved, taught = Board(start.grid, solution), IDEAS[: exercise.place]
    assert all(start.tiles[cell] == solution[cell] for cell in locks)
    assert not left_open(solved, locks, taught)
    # The last board has no idea of its own, and asks for one of the two hardest.
    assert left_open(solved, locks, taught[: -4 if exercise.lesson.unaided else -1])
    first = next_hint(start, locks, 0, most_pages=1).reason
    assert shows_the_idea(exercise.lesson.name, exercise.number, first)

from datetime import date, timedelta
from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.generate import graded
from netpuzzle.core.hint.next_step import walkthrough
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.grades import Grade, grade_of, left_by
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.daily.boards import daily_codes
from tests.support.boards import KNOWN, board, plain_tree, refusal_of

KINDS = [f"{t}{size}+{grade}" for t in TILINGS for size in ("11", "6w") for grade in graded.STALLS]


@pytest.mark.parametrize("kind", [*KINDS, "10+walls+holes+tricky"])
def test_a_graded_board_stalls_the_plainer_reasoning_and_yields_to_its_own(kind):
    start, grade = board(f"{kind}-a"), kind.rpartition("+")[2]
    deducer = Deducer(start)
    deducer.settle() if grade == "expert" else deducer.follow_neighbours()
    assert 4 * len(deducer.unsettled()) >= len(start.tiles)
    (solution,) = solve(start)
    steps = list(walkthrough(start, solution, several=False))
    assert all(step.pattern != "search" for step in steps)
    assert any(step.trials for step in steps) == (grade == "expert")
    assert grade_of(start) == grade


def test_what_short_what_ifs_settle_does_not_depend_on_their_order(monkeypatch):
    random, unsettled = Random(1), Deducer.unsettled
    boards = [plain_tree("7x7w", random) for _ in range(40)]
    usual = [left_by(Grade.EXPERT, each) for each in boards]
    monkeypatch.setattr(Deducer, "unsettled", lambda self: unsettled(self)[::-1])
    assert usual == [left_by(Grade.EXPERT, each)[::-1] for each in boards]
    assert usual != [left_by(Grade.TRICKY, each)[::-1] for each in boards]


def test_a_board_from_elsewhere_is_graded():
    assert grade_of(board(KNOWN["edges-only"].id)) == "simple"
    assert grade_of(board(KNOWN["tatham-wrap"].id)) == "expert"


def test_the_work_is_bounded_by_steps(monkeypatch):
    monkeypatch.setattr(graded, "MOST_STEPS", 3)
    assert "Try another seed" in refusal_of("9+expert-abc", read=board)


def test_the_challenge_goes_round_the_week():
    days = [date(2027, 1, 4) + timedelta(n) for n in range(8)]
    sizes = [daily_codes(day)["challenge"].size.checked() for day in days]
    assert (len(set(sizes)), sizes[0]) == (7, sizes[7])
    for size, day in zip(sizes, days, strict=True):
        assert grade_of(codes.build(codes.SeedCode.daily(size, day)).board) == size.grade

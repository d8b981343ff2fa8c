"""Explaining is bounded by steps, and falls back on a step that says it searched."""

from functools import partial

import pytest

from netpuzzle.core.hint.next_step import next_hint, walkthrough
from netpuzzle.core.hint.reasons import Choice
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.hint.what_if import STEPS_FOR_A_HINT, MeteredDeducer, Spent
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from netpuzzle.words.catalogue import words_in
from netpuzzle.words.pages import hint_pages
from netpuzzle.words.sentences import Narrator
from tests.support.boards import board, comb


def stalled(start, allowance):
    solver = StepwiseSolver(start, [], {}, carry_on, allowance=allowance)
    solver.deducer.settle()
    return solver


def test_an_allowance_may_be_spent_to_the_last_step_and_no_further():
    deducer = MeteredDeducer(board("3-a"), 10)
    deducer.spend(10)
    with pytest.raises(Spent):
        deducer.spend(1)


def test_a_hint_on_the_comb_is_within_the_allowance_and_is_not_played_out_a_tile_at_a_time():
    start = comb(30)
    pages = hint_pages(next_hint(start, [], 0), start.grid, words_in("en"))
    assert [page.title for page in pages] == ["The ring", "What if: a contradiction"]


@pytest.mark.parametrize("start", [comb(10), board("hex7w+expert-a")], ids=["pattern", "what-if"])
def test_looking_stops_within_a_probe_of_the_allowance_and_leaves_nothing_supposed(start):
    ample = stalled(start, STEPS_FOR_A_HINT)
    assert ample.findings()
    solver = stalled(start, (STEPS_FOR_A_HINT - ample.deducer.allowance) // 2)
    assert not solver.findings()
    assert -solver.deducer.allowance < 2 * len(start.tiles)
    assert solver.deducer.known == ample.deducer.known


def test_with_nothing_left_a_hint_says_that_it_searched(monkeypatch):
    monkeypatch.setattr(
        "netpuzzle.core.hint.next_step.StepwiseSolver", partial(StepwiseSolver, allowance=0)
    )
    start = comb(8)
    solution, hint = solve(start)[0], next_hint(start, [], 0)
    assert hint.reason.turns == (solution[hint.reason.cell],)
    assert "found by search" in hint_pages(hint, start.grid, words_in("en"))[0].text


def test_with_nothing_left_a_walkthrough_still_settles_every_tile(monkeypatch):
    start = comb(8)
    solution = solve(start)[0]
    assert not any(isinstance(step, Choice) for step in walkthrough(start, solution, False))
    monkeypatch.setattr("netpuzzle.core.hint.next_step.STEPS_FOR_A_WALKTHROUGH", 0)
    steps = list(walkthrough(start, solution, several=False))
    turns = {step.cell: step.turns[0] for step in steps if step.side is None}
    assert turns == dict(enumerate(solution))
    assert "found by search" in Narrator(start.grid, words_in("en")).reason(steps[0])

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from netpuzzle.play.learn.course import lessons
from netpuzzle.play.practice import rounds as practice
from netpuzzle.play.practice.rounds import (
    EVERYDAY_IDEAS,
    MIXED_LENGTH,
    Round,
    Scores,
    mixed_weights,
)
from netpuzzle.play.progress.weak_spots import WeakSpot
from netpuzzle.storage.progress import Attempt
from netpuzzle.storage.store import Store
from tests.support.answers import answer
from tests.support.saves import carry

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def round_on(store, idea="meet", day=0, seed=0):
    return Round(store, idea, Random(f"{day} {seed}"), lambda: NOON + timedelta(day))


def play(round_, *outcomes):
    for is_right in outcomes:
        answer(round_.task.question, is_right)
        round_.advance()
    return round_


def scores_after(outcomes):
    return Scores(Attempt(str(n), "loop", NOON, each == "+") for n, each in enumerate(outcomes))


@pytest.mark.parametrize(
    ("outcomes", "level"),
    [
        ("", 1),
        ("++", 1),
        ("+++", 2),
        ("++-+", 1),
        ("+++-", 2),
        ("+++--", 1),
        ("+++-+-", 2),
        ("-----+++", 2),
        ("+" * 11, 4),
        ("+" * 12, 5),
        ("+" * 40, 5),
        ("+" * 40 + "--", 4),
    ],
)
def test_three_found_go_up_a_level_and_two_missed_go_down(outcomes, level):
    assert scores_after(outcomes).by_idea["loop"].level == level


def test_success_takes_the_outline_away_and_then_opens_more_tiles(launch):
    round_ = round_on(launch())
    first = round_.task
    assert first.question.is_pointed_at
    assert not play(round_, *[True] * 3).task.question.is_pointed_at
    last = play(round_, *[True] * 9).task
    assert last.question.game.locks.count(0) > 2 * first.question.game.locks.count(0)


def test_scores_are_kept_by_idea_and_add_up_across_two_windows(launch):
    one, other = launch(), launch()
    rounds = round_on(one), round_on(other, seed=1), round_on(other, "edge")
    for round_ in rounds:
        play(round_, True, False)
    scores = Scores(launch().attempts.in_order()).by_idea
    tallies = {idea: (score.found, score.tried) for idea, score in scores.items() if score.tried}
    assert tallies == {"meet": (2, 4), "edge": (1, 2)}


def test_scores_and_missed_positions_travel_with_the_stored_data(launch, tmp_path):
    store, elsewhere = launch(), Store(tmp_path / "elsewhere")
    round_ = round_on(store)
    missed = round_.task.position
    play(round_, False, True)
    for _ in range(2):
        carry(store, elsewhere)
    later = round_on(elsewhere, day=1)
    elsewhere.close()
    assert (later.task.position, later.score.tried) == (missed, 2)


def test_a_missed_position_comes_back_the_next_day_and_once_more_three_days_on(launch):
    store = launch()
    round_ = round_on(store)
    missed = round_.task.position
    assert not play(round_, False).task.is_back
    days_back = []
    for day in range(12):
        round_ = round_on(store, day=day)
        if round_.task.is_back:
            assert (round_.task.position, round_.task.question.is_pointed_at) == (missed, True)
            assert not play(round_, True).task.is_back
            days_back.append(day)
    assert days_back == [1, 4]


def test_a_position_that_is_missed_again_starts_over_but_costs_no_level(launch):
    store = launch()
    play(round_on(store), True, True, True, False)
    assert play(round_on(store, day=1), False).score.level == 2
    assert round_on(store, day=2).task.is_back


def test_a_missed_position_comes_back_in_its_own_round_and_the_mixed_one_only(launch):
    store = launch()
    play(round_on(store, "loop"), False)
    is_back = {idea: round_on(store, idea, day=1).task.is_back for idea in ("loop", "meet", None)}
    assert is_back == {"loop": True, "meet": False, None: True}


@pytest.mark.parametrize(
    ("idea", "position"),
    [
        ("meet", "board=3X3:FFFFFFFFF"),
        ("meet", "board=3X3:864B79942&locks=1FF"),
        ("from a later release", "board=3X3:864B79942&locks=19D"),
    ],
)
def test_a_stored_position_that_makes_no_sense_is_passed_over(launch, idea, position):
    store = launch()
    store.attempts.add(Attempt("a", idea, NOON, False, position))
    assert not round_on(store, None, day=1).task.is_back


def test_only_a_mixed_round_ends(launch):
    store = launch()
    mixed = play(round_on(store, None), *[True] * (MIXED_LENGTH - 1))
    assert not mixed.is_complete
    assert play(mixed, True).is_complete
    assert 1 < len({idea for idea, _ in mixed.outcomes}) <= len(EVERYDAY_IDEAS)
    assert not play(round_on(store), *[True] * MIXED_LENGTH).is_complete


def test_a_mixed_round_draws_on_what_costs_time_in_games(launch, monkeypatch):
    monkeypatch.setattr(practice, "weak_spots", lambda _: [WeakSpot("island", 9, 2)])
    round_ = play(round_on(launch(), None), *[True] * MIXED_LENGTH)
    idea, times = Counter(idea for idea, _ in round_.outcomes).most_common(1)[0]
    assert (idea, times > 2) == ("island", True)


@pytest.mark.parametrize("seed", range(4))
def test_after_nine_lessons_a_mixed_round_has_all_their_ideas_and_none_twice_running(launch, seed):
    store = launch()
    for lesson in lessons()[:9]:
        store.lessons_learnt.add(lesson.name)
    round_ = play(Round(store, None, Random(seed)), *[True] * MIXED_LENGTH)
    ideas = [idea for idea, _ in round_.outcomes]
    assert set(ideas) == {*EVERYDAY_IDEAS, "loop", "island"}
    assert all(one != other for one, other in pairwise(ideas))


def test_a_mixed_round_leans_to_what_was_missed_lately_and_leaves_out_the_unknown():
    assert set(mixed_weights(Scores([]), {}, EVERYDAY_IDEAS)) == set(EVERYDAY_IDEAS)
    missed, mastered = (
        mixed_weights(scores_after(o), {}, EVERYDAY_IDEAS) for o in ("--", "--" + "+" * 10)
    )
    assert missed["loop"] > mastered["loop"] == mastered["edge"]

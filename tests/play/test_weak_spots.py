import pytest

from netpuzzle.play.progress.weak_spots import FEWEST_GAMES, LATELY, weak_spots
from tests.support.boards import board
from tests.support.saves import add_win, won
from tests.support.scripted import Scripted, caught_up, slow_at


def spots_after(store, games):
    for game in games:
        game.keep(store)
    return weak_spots(caught_up(store))


def test_a_steady_player_has_none_however_long_the_opening_look(launch):
    games = [Scripted(board(f"7x7-{seed}"), pace=3, seed=seed) for seed in range(8)]
    for game in games:
        game.wait(30)
    assert spots_after(launch(), games) == []


@pytest.mark.parametrize("idea", ["edge", "meet", "neighbour"])
def test_it_is_the_idea_that_costs_more_each_use_however_seldom_it_comes(launch, idea):
    games = [slow_at(idea, f"7x7-{seed}") for seed in range(8)]
    (spot,) = spots_after(launch(), games)
    assert (spot.idea, round(spot.seconds), round(spot.others)) == (idea, 6, 1)


def test_too_few_games_say_nothing_and_nor_do_damaged_deleted_or_old_ones(launch):
    store = launch()
    Scripted(board("7x7-a")).keep(store, log="0 0\n?")
    assert spots_after(store, [slow_at("edge", f"7x7-{n}") for n in range(FEWEST_GAMES - 1)]) == []
    assert spots_after(store, [slow_at("edge", "7x7-last")])
    (last,) = store.records.latest(1)
    store.records.set_deleted(last, True)
    assert weak_spots(store) == []
    store.records.set_deleted(last, False)
    for _ in range(LATELY - 1):
        add_win(store, won())
    assert weak_spots(store) == []


def test_one_long_pause_makes_no_weak_spot(launch):
    games = [Scripted(board(f"7x7-{seed}"), seed=seed) for seed in range(FEWEST_GAMES)]
    games[0].go_on(1).wait(59)
    assert spots_after(launch(), games) == []

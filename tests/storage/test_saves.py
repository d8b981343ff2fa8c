from datetime import date, timedelta

import pytest

from netpuzzle.storage import revisions
from netpuzzle.storage.saves import GAMES, SavedGame
from tests.support.saves import moves, played


def test_every_field_comes_back_as_itself(launch):
    game = SavedGame(
        "3x3:1d49fc222", 9, "t1+1", 1, 2, 3, 4, True, False, False, 5, "3x3-ж", date(2027, 2, 3)
    )
    launch().games.slot().save(game)
    assert launch().games.latest()._replace(slot="", revision=0) == game


def test_a_game_stays_one_row_through_saves_and_launches(launch):
    launch().games.slot().save(played(1))
    for cell in 2, 3:
        games = launch().games
        slot = games.slot(games.latest())
        slot.save(played(1, 1))
        slot.save(played(1, cell))
        assert moves(launch()) == [f"t1+1 t{cell}+1"]


def test_two_windows_that_carry_on_from_one_save_keep_a_game_each(launch):
    first = launch().games.slot()
    first.save(played(1))
    games = launch().games
    second = games.slot(games.latest())
    first.save(played(1, 2))
    launch()
    second.save(played(1, 3))
    assert moves(launch()) == ["t1+1 t3+1", "t1+1 t2+1"]


def test_a_deleted_game_can_be_restored_for_a_month(launch, monkeypatch):
    store = launch()
    for cell in 1, 2, 3:
        store.games.slot().save(played(cell))
    for game in store.games.unfinished(2):
        store.games.set_deleted(game, True)
    store.games.tidy()
    assert (moves(store), store.games.latest().moves) == (["t1+1"], "t1+1")
    store.games.set_deleted(store.games.deleted(1)[0], False)

    class NextMonth(date):
        today = staticmethod(lambda: date.today() + timedelta(31))

    monkeypatch.setattr(revisions, "date", NextMonth)
    assert len(store.games.deleted(9)) == 1
    store.games.tidy()
    assert (moves(store), store.games.deleted(9)) == (["t3+1", "t1+1"], [])


@pytest.mark.parametrize(("days", "kept"), [(30, 1), (31, 0)])
def test_the_last_day_on_which_a_deleted_game_is_kept(launch, days, kept):
    games = launch().games
    games.slot().save(played(1)._replace(deleted=date.today() - timedelta(days)))
    games.tidy()
    assert len(games.deleted(9)) == kept


def test_tidying_keeps_the_last_board_even_if_it_is_untouched(launch):
    store = launch()
    for game in played(), played(1)._replace(solved=True), played(2), played(code="7x7-a"):
        store.games.slot().save(game)
    store.games.tidy()
    assert [game.code for game in store.database.rows(GAMES)] == ["5x5-a", "7x7-a"]

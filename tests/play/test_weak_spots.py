import pytest

from netpuzzle.play.progress.weak_spots import LATELY, catch_up, weak_spots
from netpuzzle.play.session.jobs import Jobs
from tests.support.boards import board
from tests.support.saves import add_win, won
from tests.support.scripted import Scripted


def test_weak_spots_add_up_the_latest_games_that_are_kept(launch):
    store, jobs = launch(), Jobs()
    records = []
    for seconds in 10, 20:
        scripted = Scripted(board("7x7-a"), pace=0)
        scripted.pause(seconds)
        records.append(scripted.keep(store))
    Scripted(board("7x7-a")).keep(store, log="0 0\n?")
    catch_up(store, jobs)
    jobs.current.ended.wait()
    jobs.poll()
    assert weak_spots(store) == [("edge", 2, pytest.approx(30.4))]
    catch_up(store, jobs)
    assert not jobs.current
    store.records.set_deleted(records[1], True)
    assert weak_spots(store) == [("edge", 1, 10.2)]
    for _ in range(LATELY - 1):
        add_win(store, won())
    assert weak_spots(store) == []

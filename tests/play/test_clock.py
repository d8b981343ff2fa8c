import pytest

from netpuzzle import codes
from netpuzzle.core.commands import Turn
from netpuzzle.core.work import carry_on
from netpuzzle.play.session.active_game import LONGEST_TICK, Clock
from netpuzzle.play.session.opening import from_board


@pytest.fixture
def active(launch):
    return from_board(launch(), codes.parse("3x3:2d49fc222"), carry_on)


def counted(active, gap=1, paused=False, **sight):
    clock = Clock(active)
    clock.paused = paused
    for now in 100, 100 + gap:
        clock.advance(now, **sight)
    return active.seconds


@pytest.mark.parametrize(
    ("state", "seconds"),
    [
        ({}, 0),
        ({"in_window": True}, 1),
        ({"on_phone": True}, 1),
        ({"in_window": True, "on_phone": True}, 1),
        ({"in_window": True, "paused": True}, 0),
        ({"on_phone": True, "paused": True}, 1),
    ],
)
def test_time_runs_while_somebody_can_see_the_board(active, state, seconds):
    assert counted(active, **state) == seconds


@pytest.mark.parametrize(("gap", "seconds"), [(LONGEST_TICK - 0.25, 1.75), (LONGEST_TICK, 0)])
def test_sleep_does_not_count(active, gap, seconds):
    assert counted(active, gap, in_window=True) == seconds


def test_a_win_stops_the_clock(active):
    active.play(Turn(0, 1))
    assert counted(active, in_window=True, on_phone=True) == 0


@pytest.mark.parametrize(("gap", "saved"), [(1.9, 0), (2, 2000)])
def test_thinking_time_is_saved_every_two_seconds(active, gap, saved):
    active.add_time(gap)
    assert active.saved.milliseconds == saved

import pytest

from scripts.check_tatham import KINDS, disagreements, sgt_net


@pytest.mark.parametrize("kind", KINDS)
def test_boards_trade_both_ways_with_sgt_net(kind):
    assert not list(disagreements(kind, 8))


def test_sgt_net_does_refuse_a_bad_game_id():
    assert sgt_net(1, "5x5:123") == []

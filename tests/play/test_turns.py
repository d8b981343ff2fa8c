"""Turns are judged as the player plays."""

from random import Random

import pytest

from netpuzzle.core.commands import FollowHint, Jumble, Restart, Turn, Undo
from netpuzzle.core.moves import Change
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.session.turns import count_turns
from netpuzzle.storage.game_log import read_log
from tests.support.boards import board
from tests.support.scripted import Scripted


def counted(scripted):
    return count_turns(read_log(scripted.game.start, scripted.replay().log))


def needing(scripted, clicks):
    """Find a tile with four ways that so many clicks put right."""
    tiles, polygons = scripted.game.flow.tiles, scripted.grid.polygons
    return next(
        cell
        for cell in scripted.to_do
        if len(polygons[cell].turns[tiles[cell]]) == 4
        and polygons[cell].turned(tiles[cell], clicks) == scripted.solution[cell]
    )


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("by", [1, -1])
def test_going_round_one_way_in_any_order_wastes_nothing(tiling, by):
    scripted = Scripted(board(f"{tiling}6-a"))
    for cell in Random(1).sample(scripted.to_do, len(scripted.to_do)):
        while scripted.is_wrong(cell):
            scripted.do(Turn(cell, by))
    assert counted(scripted) == (scripted.game.turns, {}, False)


@pytest.mark.parametrize(
    ("needs", "clicks", "wasted"),
    [
        (1, [1] * 5, 4),
        (1, [1, 1, -1], 2),
        (0, [1] * 4, 4),
        (3, [1, -1, -1], 2),
        (3, [1, 1, 1], 0),
        (1, [2, -1], 2),
    ],
)
def test_a_tile_wastes_turns_by_passing_its_right_position_or_turning_back(needs, clicks, wasted):
    scripted = Scripted(board("7x7-a"))
    cell = needing(scripted, needs)
    for by in clicks:
        scripted.do(Turn(cell, by))
    assert counted(scripted).wasted == ({cell: wasted} if wasted else {})


def test_a_tile_that_was_left_wrong_and_turned_back_wastes_turns():
    scripted = Scripted(board("7x7-a"))
    cell = needing(scripted, 3)
    scripted.do(Turn(cell, 1))
    scripted.go_on(3, but=[cell]).do(Turn(cell, -1))
    scripted.do(Turn(cell, -1))
    assert counted(scripted).wasted == {cell: 2}


def test_turns_before_a_restart_or_an_undo_count():
    scripted = Scripted(board("7x7-a"))
    order, before = scripted.to_do.copy(), scripted.go_on(10).game.turns
    scripted.do(Restart())
    scripted.to_do = order
    scripted.do(Turn(needing(scripted, 2), 1))
    scripted.do(Undo())
    count = counted(scripted)
    assert (count.made, count.wasted.total()) == (scripted.game.turns + before + 1, before + 1)


def test_what_a_jumble_or_a_hint_turns_is_not_held_against_the_player():
    scripted = Scripted(board("7x7-a"))
    jumbled, hinted = needing(scripted, 1), needing(scripted, 3)
    scripted.do(Turn(jumbled, 1))
    scripted.do(Jumble((Change(jumbled, 1),)))
    scripted.do(FollowHint(hinted, scripted.solution[hinted]))
    assert counted(scripted)[1:] == ({}, True)


def test_a_tile_that_was_turned_wrong_is_wasteful_though_a_hint_mends_it():
    scripted = Scripted(board("7x7-a"))
    cell = needing(scripted, 0)
    scripted.do(Turn(cell, 1))
    scripted.do(FollowHint(cell, scripted.solution[cell]))
    assert counted(scripted).wasted == {cell: 2}

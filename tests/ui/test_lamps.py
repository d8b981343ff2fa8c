"""The flow runs out along a branch that a turn has joined, and lights the ends as lamps."""

import pytest

from netpuzzle.core.board import Board
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.ui.board import sound
from tests.support.boards import board
from tests.support.pixels import colour_at, count_of


@pytest.fixture
def tunes(monkeypatch):
    played = []
    monkeypatch.setattr(sound.speaker, "play", played.append)
    return played


def one_turn_from_a_branch(play, tiling="square", **settings):
    """Open a board on which a turn of the source feeds nearly all, and stop the game's time."""
    rig = play(f"{tiling}7-a", **settings)
    grid, solution = rig.game.grid, solve(board(f"{tiling}7-a"))[0]
    ends = [cell for cell in grid.cells if solution[cell].bit_count() == 1 and cell != grid.source]
    tiles = bytearray(solution)
    for cell in grid.source, ends.pop():
        tiles[cell] = grid.polygons[cell].turned(tiles[cell], -1)
    rig.games.open(Board(grid, bytes(tiles)))
    rig.finish_work()
    rig.stop_time()
    rig.app.draw()
    return rig, [cell for cell in ends if not rig.game.flow.live[cell]]


def lit(rig, ends):
    return sum(colour_at(rig, rig.centre(cell)) == rig.shell.palette.lamp for cell in ends)


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_lamps_of_a_branch_light_one_after_another_within_a_quarter_of_a_second(play, tiling):
    rig, ends = one_turn_from_a_branch(play, tiling)
    assert {colour_at(rig, rig.centre(cell)) for cell in ends} == {rig.shell.palette.unlit}
    rig.controller.turn(rig.game.grid.source, 1)
    assert all(rig.game.flow.live[cell] for cell in ends)  # The move itself does not wait.
    counts = [lit(rig, ends)]
    for _ in range(10):
        rig.wait(0.025, gap=0.025)
        counts.append(lit(rig, ends))
    assert counts == sorted(counts)
    assert (counts[0], counts[-1]) == (0, len(ends))
    assert ends
    rig.wait(0.5)
    assert not rig.controller.animation.moving


def test_each_lamp_has_its_note_as_it_lights_and_a_dead_turn_has_none(play, tunes):
    rig, _ = one_turn_from_a_branch(play)
    rig.controller.turn(0, 1)
    click, notes = tunes
    assert click == sound.CLICK
    assert len(notes) > 2
    assert list(notes) == sorted(notes)
    assert 0 < notes[0].delay < notes[-1].delay <= 0.25
    rig.controller.turn(0, -1)
    assert tunes[2:] == [sound.CLICK, ()]


def test_with_animation_off_the_lamps_and_a_win_are_still_at_once(play, tunes):
    rig, ends = one_turn_from_a_branch(play, animation="off")
    rig.controller.turn(0, 1)
    assert lit(rig, ends) == len(ends)
    assert [note.delay for note in tunes[-1]] == [0]
    assert not rig.controller.animation.moving
    rig.win()
    assert not rig.controller.animation.moving


def test_a_record_has_sparks_and_a_fanfare_that_other_wins_lack(play, tunes):
    rig, sparks = play("5-a"), []
    rig.stop_time()
    for code, seconds in ("5-b", 20), ("5-c", 30), ("5-d", 10):
        rig.shell.open_board(code)
        rig.wait(seconds)
        rig.win()
        rig.wait(1)
        sparks.append(
            (count_of(rig, rig.shell.palette.guess, rig.controller.camera.view) > 0, tunes[-1])
        )
    assert sparks == [(False, sound.WIN), (False, sound.WIN), (True, sound.RECORD)]

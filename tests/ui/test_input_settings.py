"""Each of the player's input settings holds on each screen that has a board."""

import struct
from random import Random
from typing import NamedTuple

import pygame
import pytest

from netpuzzle.core.grid import EXITS
from netpuzzle.core.solver.search import solve
from netpuzzle.ui.kit import sdl
from netpuzzle.ui.shell.shell import Destination
from tests.support.boards import board
from tests.support.scripted import Scripted, with_planted_moments


@pytest.fixture(autouse=True)
def _same_positions_every_run(monkeypatch):
    monkeypatch.setattr("netpuzzle.play.practice.rounds.Random", lambda: Random(1))


class Seen(NamedTuple):
    camera: object
    game: object = None  # It is there only where a click turns a tile.


def playing(rig, code):
    rig.shell.open_board(code)
    rig.finish_work()
    rig.shell.play()
    return Seen(rig.controller.camera, rig.game)


def trying(rig, code):
    position = board(code)
    wrong = next(c for c in position.grid.cells if position.tiles[c] != solve(position)[0][c])
    rig.shell.show(Destination.TRY_IT, position, [], {}, wrong)
    rig.finish_work()
    return Seen(rig.app.screen.board.camera, rig.app.screen.question.game)


def practising(rig, _code):
    rig.shell.show(Destination.PRACTICE, "edge")
    rig.finish_work()
    rig.app.draw()
    rig.finish_work()
    return Seen(rig.app.screen.board.camera, rig.app.screen.question.game)


def reviewing(rig, code):
    game = with_planted_moments(Scripted(board(code)), "lock")
    rig.shell.show(Destination.REVIEW, game.keep(rig.games.store))
    rig.finish_work()
    return Seen(rig.app.screen.board.camera)


def editing(rig, _code):
    rig.shell.show(Destination.DRAFTS)
    rig.app.draw()
    rig.click_on("start")
    rig.finish_work()
    return Seen(rig.app.screen.pen.camera)


TURNING = [
    (playing, "7x7-a"),
    (playing, "hex5-a"),
    (trying, "5x5-try"),
    (trying, "octa5-a"),
    (practising, ""),
]


def opened(start, screen, code, **settings):
    rig = start(**settings)
    seen = screen(rig, code)
    rig.app.draw()
    return rig, seen


def free_end(game):
    """An end shows every step of a turn, and plainly points one way."""
    cells = game.grid.cells
    return next(c for c in cells if game.flow.tiles[c].bit_count() == 1 and not game.locks[c])


@pytest.mark.parametrize("sense", ["clockwise", "anticlockwise"])
@pytest.mark.parametrize(("screen", "code"), TURNING)
def test_the_left_button_turns_the_chosen_way_and_the_right_one_back(start, screen, code, sense):
    rig, (camera, game) = opened(start, screen, code, click_turns=sense)
    cell = free_end(game)
    polygon, before = game.grid.polygons[cell], game.flow.tiles[cell]
    rig.drag(camera.centre(cell))
    assert game.flow.tiles[cell] == polygon.rotations[before][1 if sense == "clockwise" else -1]
    rig.drag(camera.centre(cell), button=3)
    assert game.flow.tiles[cell] == before


@pytest.mark.parametrize(("screen", "code"), TURNING)
def test_with_point_to_turn_an_end_goes_to_the_side_that_is_clicked(start, screen, code):
    rig, (camera, game) = opened(start, screen, code, control="point")
    cell = free_end(game)
    polygon, centre = game.grid.polygons[cell], complex(*camera.centre(cell))
    half_turn = polygon.rotations[game.flow.tiles[cell]][polygon.side_count // 2]
    shape = game.grid.tiling.shapes[game.grid.parts[cell]]
    way = shape.normals[EXITS[half_turn][0]]
    at = centre + way / abs(way) * camera.tile / 5
    rig.drag((round(at.real), round(at.imag)))
    assert game.flow.tiles[cell] == half_turn


@pytest.mark.parametrize("wheel", ["zoom", "scroll"])
@pytest.mark.parametrize(
    ("screen", "code"),
    [(playing, "20x20-a"), (trying, "20x20-a"), (reviewing, "15x15-a"), (editing, "")],
)
def test_the_wheel_zooms_or_scrolls_as_chosen(start, screen, code, wheel):
    rig, (camera, _) = opened(start, screen, code, wheel=wheel)
    rig.resize((640, 480))  # A board that has room enough does not zoom.
    rig.keys("+", "+", "+")
    rig.send(pygame.MOUSEMOTION, pos=camera.view.center)
    tile, place = camera.tile, camera.centre(0)
    rig.send(pygame.MOUSEWHEEL, x=0, y=-1)
    assert (camera.tile < tile) == (wheel == "zoom")
    assert camera.centre(0) != place


@pytest.mark.parametrize("steps", [1, 3, 8])
def test_three_notches_scroll_as_far_however_finely_a_touchpad_reports_them(start, steps):
    rig = start(None, (1016, 688))
    rig.keys("f1")
    for step in range(1, 3 * steps + 1):
        # This is SDL_MouseWheelEvent as SDL fills it: whole notches, and the latest fraction.
        whole = -(step % steps == 0)
        event = struct.pack("IIIIiiIff", pygame.MOUSEWHEEL, 0, 0, 0, 0, whole, 0, 0, -1 / steps)
        sdl._function("SDL_PushEvent")(event.ljust(56, b"\0"))
    rig.app.step(pygame.event.get())
    assert rig.app.screen.scroller.offset == 168

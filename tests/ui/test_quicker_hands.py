"""Point to turn, strokes, the assistant, locking on moving on, Unlock all and Jumble."""

from random import Random

import pygame
import pytest

from netpuzzle.core.commands import Jumble
from netpuzzle.core.game import Game
from netpuzzle.core.grid import DOWN, LEFT, RIGHT, UP
from netpuzzle.core.hint.repair import works_with_locks
from netpuzzle.core.moves import Kind
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.review.review import play_back, replay_of
from netpuzzle.play.session.aids import jumbled
from netpuzzle.play.session.telling import result_to_post
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.boards import board
from tests.support.hands import place_that_aims
from tests.support.pixels import colour_at, count_of, towards

DARK = PALETTES["dark"]
STILL = {"animation": "off"}
CORNER = "4x3:1a3817771111"  # Locking the first tile lays the straight and the elbow after it.


def hover(rig, point):
    rig.send(pygame.MOUSEMOTION, pos=point)


def an_end(rig):
    """Find an end that is well inside the view."""
    camera, tiles = rig.controller.camera, rig.game.flow.tiles
    ends = [cell for cell in rig.game.grid.cells if tiles[cell].bit_count() == 1]
    return min(ends, key=lambda c: abs(complex(*rig.centre(c)) - complex(*camera.view.center)))


def along(rig, cell, side):
    camera = rig.controller.camera
    face = camera.face(cell)
    ends = face.shape.corners[side - 1], face.shape.corners[side]
    return [face.point(camera.nearest(cell), corner * 0.95) for corner in ends]


@pytest.mark.parametrize("tiling", TILINGS)
def test_pointing_solves_a_board_with_a_click_a_wrong_tile_and_the_fewest_turns(play, tiling):
    rig = play(f"{tiling}5-a", control="point", **STILL)
    for cell, goal in enumerate(solve(rig.game.start)[0]):
        if rig.game.flow.tiles[cell] != goal:
            rig.drag(place_that_aims(rig, cell, goal))
    record = rig.games.active.result.record
    assert record.turns == record.fewest
    assert rig.game.done == sum(map(int.__ne__, rig.game.start.tiles, rig.game.flow.tiles))


@pytest.mark.parametrize("code", ["5-a", "hex5w-a", "octa5w-a", "tri6-a"])
def test_a_flick_aims_the_tile_it_began_on_and_moves_no_board(play, code):
    rig = play(code, control="point", strokes=True, **STILL)
    cell, view = an_end(rig), rig.controller.camera.state
    for side in rig.game.grid.polygons[cell].sides:
        rig.drag(rig.centre(cell), towards(rig, cell, side, 1.6))
        assert rig.game.flow.tiles[cell] == 1 << side
    assert {change.cell for change in rig.game.changes_since(0)} == {cell}
    assert rig.controller.camera.state == view


def test_a_flick_that_comes_back_does_nothing_and_a_click_on_the_centre_turns_a_step(play):
    rig = play("5-a", control="point", **STILL)
    cell = an_end(rig)
    rig.drag(rig.centre(cell), towards(rig, cell, UP, 1.5), rig.centre(cell))
    assert not rig.game.moves
    rig.click(cell)
    assert rig.game.turns == 1


@pytest.mark.parametrize("control", ["turn", "point"])
def test_hovering_shows_where_a_tile_will_land_only_when_pointing(play, control):
    rig = play("5-a", control=control, **STILL)
    cell = an_end(rig)
    side = next(side for side in (UP, DOWN) if not rig.game.flow.tiles[cell] >> side & 1)
    hover(rig, towards(rig, cell, side, 0.7))
    assert (colour_at(rig, towards(rig, cell, side, 0.7)) == DARK.cursor) == (control == "point")
    rig.keys("l")
    assert colour_at(rig, towards(rig, cell, side, 0.7)) != DARK.cursor


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("control", ["turn", "point"])
def test_strokes_mark_each_side_and_neither_turn_nor_pan(play, tiling, control):
    rig = play(f"{tiling}6w-a", control=control, strokes=True, **STILL)
    cell, view = an_end(rig), rig.controller.camera.state
    for side in rig.game.grid.polygons[cell].sides:
        link = rig.game.grid.first_end((cell, side))
        rig.drag(towards(rig, cell, side, 0.6), towards(rig, cell, side, 1.6))
        assert rig.game.marks() == {link: True}
        rig.drag(*along(rig, cell, side))
        assert rig.game.marks() == {link: False}
        rig.drag(*reversed(along(rig, cell, side)))
        assert rig.game.marks() == {}
    assert (rig.game.turns, rig.controller.camera.state) == (0, view)


def test_a_stroke_may_be_as_short_as_a_small_tile_calls_for(play):
    rig = play("trihex5-a", strokes=True, **STILL)
    grid = rig.game.grid
    cell = next(
        c for c in grid.cells if grid.polygons[c].side_count == 3 and not grid.closed_sides[c]
    )
    rig.drag(towards(rig, cell, 0, 0.6), towards(rig, cell, 0, 1.45))
    assert rig.game.marks() == {grid.first_end((cell, 0)): True}


def test_with_strokes_on_a_click_still_turns_and_a_long_drag_still_pans(play):
    rig = play("7w-a", control="turn", strokes=True, **STILL)
    view, (x, y) = rig.controller.camera.state, rig.centre(24)
    rig.drag((x, y), (x + 9, y + 5))
    assert (rig.game.turns, rig.controller.camera.state) == (1, view)
    rig.drag((x, y), rig.centre(25), rig.centre(26))
    assert rig.game.done == 1
    assert rig.centre(22) == (x, y)


def test_with_strokes_off_the_same_drag_marks_nothing(play):
    rig = play("5-a", **STILL)
    rig.drag(rig.centre(12), rig.centre(13))
    assert (rig.game.marks(), rig.game.turns) == ({}, 1)


@pytest.mark.parametrize("locked", [0, 1])
def test_a_mark_fades_under_a_lock_that_agrees_with_it_and_comes_back(play, locked):
    rig = play("3x3:1c4171111", warnings=False, **STILL)
    plug = towards(rig, 0, RIGHT, 1)
    rig.controller.toggle_mark((0, RIGHT), True)
    seen = []
    for _ in range(2):
        rig.controller.toggle_lock(locked)
        seen.append(colour_at(rig, plug) == DARK.cursor)
    assert seen == [False, True]
    rig.controller.toggle_mark((0, RIGHT), False)
    rig.controller.toggle_lock(locked)
    assert colour_at(rig, plug) == DARK.cursor


@pytest.mark.parametrize(
    ("level", "top_row", "locks"),
    [("off", "010a03", [1, 0, 0]), ("turns", "010503", [1, 0, 0]), ("locks", "01050c", [1, 1, 1])],
)
def test_the_assistant_follows_a_lock_within_one_step_of_undo(play, level, top_row, locks):
    rig = play(CORNER, assistant=level, **STILL)
    rig.click(0, button=2)
    assert (rig.game.flow.tiles[:3].hex(), list(rig.game.locks[:3])) == (top_row, locks)
    rig.keys("z")
    assert (rig.game.board, rig.game.locked_cells()) == (rig.game.start, [])
    assert rig.saved()[0].assisted == (level != "off")


def test_the_wave_is_seen_to_spread_though_the_game_has_it_at_once(play):
    rig = play(CORNER, assistant="locks", warnings=False)
    now = rig.app.now()
    rig.app.now = lambda: now
    rig.click(0, button=2)
    elbow = rig.controller.camera.nearest(2)
    assert rig.game.locks[2]
    assert not count_of(rig, DARK.locked, elbow)
    rig.app.tick(now + 5)
    assert count_of(rig, DARK.locked, elbow)


def test_the_assistant_shows_where_nothing_fits_until_the_next_move(play):
    rig = play("4x3:1a38f7f71111", assistant="turns", warnings=False, **STILL)
    rig.click(0, button=2)
    assert "Nothing fits here" in rig.texts()
    assert count_of(rig, DARK.warning, rig.controller.camera.nearest(4))
    rig.press("assistant.undo")
    assert "Nothing fits here" not in rig.texts()
    assert not count_of(rig, DARK.warning, rig.controller.camera.nearest(4))


def test_clicking_through_pipe_to_no_pipe_leaves_nothing_of_the_first_mark(play):
    rig = play(CORNER, assistant="locks", **STILL)
    rig.keys("e")
    rig.drag(towards(rig, 1, LEFT, 0.8))
    assert rig.game.locks[1]
    rig.drag(towards(rig, 1, LEFT, 0.8))
    assert (rig.game.done, rig.game.marks(), rig.game.locks[1]) == (1, {(0, RIGHT): False}, 0)


def test_a_game_with_the_assistant_is_helped_even_after_a_restart_and_an_undo(play):
    rig = play("5-a", assistant="turns", **STILL)
    rig.click(12, button=2)
    rig.keys("z")
    rig.click(3)
    rig.close()
    rig = play(**STILL)
    rig.win()
    result = rig.games.active.result
    assert (result.record.assisted, rig.games.store.records.best("5x5")) == (True, None)
    assert "With the assistant." in rig.texts()
    assert result_to_post(rig.games, result).endswith("with the assistant")


def test_the_assistant_keeps_out_of_a_race(play):
    rig = play(CORNER, assistant="locks", **STILL)
    rig.games.active.race = True
    rig.click(0, button=2)
    assert (rig.game.board, rig.games.active.assisted) == (rig.game.start, False)


def test_a_turned_tile_is_locked_once_the_pointer_is_well_inside_another(play):
    rig = play("5-a", locks_behind=True, **STILL)
    rig.click(12)
    hover(rig, towards(rig, 12, RIGHT, 1.1))
    rig.click(12)
    assert (rig.game.turns, rig.game.locked_cells()) == (2, [])
    hover(rig, rig.centre(13))
    hover(rig, rig.centre(14))
    assert rig.game.locked_cells() == [12]
    rig.keys("z")
    hover(rig, rig.centre(3))
    assert (rig.game.turns, rig.game.locked_cells()) == (1, [])


@pytest.mark.parametrize("is_on", [False, True])
def test_the_keys_lock_behind_them_too_and_that_is_a_habit_of_locking(play, is_on):
    rig = play("7-a", locks_behind=is_on, **STILL)
    rig.keys(*["space", "right"] * 5)
    assert rig.game.locked_cells() == ([0, 1, 2, 3, 4] if is_on else [])
    assert works_with_locks(rig.game) == is_on


def test_a_tile_that_is_aimed_the_way_that_it_lies_is_locked_behind_too(play):
    rig = play("3x3:2d49fc221", locks_behind=True, control="point", **STILL)
    rig.click(1)
    rig.drag(towards(rig, 8, RIGHT, 0.8))
    hover(rig, rig.centre(4))
    assert (rig.game.turns, rig.game.locked_cells()) == (1, [1, 8])
    rig.keys("z")
    assert (rig.game.turns, rig.game.locked_cells()) == (1, [1])


def test_unlock_all_is_one_step(play):
    rig = play("5-a", **STILL)
    for cell in 1, 7, 20:
        rig.click(cell, button=2)
    rig.keys("shift+l")
    assert rig.game.locked_cells() == []
    rig.keys("z")
    assert rig.game.locked_cells() == [1, 7, 20]


def test_jumble_spares_the_locked_tiles_and_counts_no_turns(play):
    rig = play("hex7-a", tools=True, **STILL)
    rig.controller.aids.set_locks(range(20), True)
    first = rig.game.start.tiles
    for jumble in lambda: rig.keys("j"), lambda: rig.press("more_tools", "jumble"):
        jumble()
        assert rig.game.flow.tiles[:20] == first[:20]
        assert (rig.game.flow.tiles != first, rig.game.turns) == (True, 0)
        assert "Undo puts the tiles back" in rig.texts()
        rig.keys("z")
        assert rig.game.flow.tiles == first


def test_the_replay_passes_through_every_position_that_the_aids_made(play):
    rig = play("hex5w-a", assistant="turns", locks_behind=True, **STILL)

    def picture(game):
        return game.board, game.locked_cells(), game.marks()

    seen = [picture(rig.game)]
    rig.games.active.changed.connect(lambda _: seen.append(picture(rig.game)))
    rig.keys("space", "right", "i", "down", "l", "j", "z", "y", "shift+l")
    assert {Kind.ASSISTED, Kind.JUMBLE} < {move.kind for move in rig.game.moves}
    rig.shell.change("locks_behind", False)
    rig.win()
    playback = play_back(replay_of(rig.games.store, rig.games.active.result.record))
    assert [picture(playback.game_at(n)) for n in range(len(playback.steps) + 1)] == seen


def test_jumble_never_wins_by_luck():
    game = Game(board("2x2:9c22"))
    game.set_locks([0, 1, 2], True)
    game.turn(3, 1)
    random = Random(1)
    for _ in range(30):
        Jumble(jumbled(game, random)).apply(game)
        assert not game.solved


def test_the_tiles_that_differ_between_solutions_are_outlined_on_request(play):
    rig = play("four-solutions", **STILL)
    view = rig.controller.camera.view
    assert not count_of(rig, DARK.guess, view)
    rig.press("differences")
    rig.finish_work()
    one, other = solve(rig.game.start)
    differing = {cell for cell in rig.game.grid.cells if one[cell] != other[cell]}
    assert differing <= rig.controller.differences.shown < set(rig.game.grid.cells)
    assert count_of(rig, DARK.guess, view)
    rig.keys("shift+d")
    assert not count_of(rig, DARK.guess, view)

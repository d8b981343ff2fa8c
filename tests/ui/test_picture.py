"""These tests read what is on the screen, pixel by pixel."""

from random import Random
from unittest.mock import patch

import pygame
import pytest

from netpuzzle import codes
from netpuzzle.core.grid import DOWN, RIGHT, UP
from netpuzzle.play.session.hinter import Shading
from netpuzzle.ui.board.render.painter import TilePainter
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.boards import joined, read
from tests.support.pixels import colour_at, count_of, towards

DARK = PALETTES["dark"]
STILL = {"animation": "off", "warnings": False}


def tile_rect(rig, cell):
    return rig.controller.camera.nearest(cell)


@pytest.mark.parametrize("theme", PALETTES)
def test_each_pipe_is_drawn_where_it_is_bright_if_fed_and_grey_if_not(play, theme):
    rig, palette, random = play("5-a", theme=theme, **STILL), PALETTES[theme], Random(1)
    rig.win(but_for_one_turn=True)
    for _ in range(4):
        tiles, leads = read(codes.game_id(rig.game.board))
        fed = joined(tiles, leads)
        for cell, tile in enumerate(tiles):
            pipe = palette.live if cell in fed else palette.dead
            seen = [colour_at(rig, towards(rig, cell, side, 0.8)) for side in range(4)]
            assert [each == pipe for each in seen] == [bool(tile >> side & 1) for side in range(4)]
            if tile.bit_count() > 1 or cell not in fed:  # A lit lamp glows on its plate.
                assert set(seen) <= {pipe, palette.tile}
        assert rig.game.flow.live_count == len(fed)
        rig.controller.turn(random.randrange(25), 1)
    assert 1 < len(fed) < 25


def test_a_lock_shows_and_so_does_the_pointer(play):
    rig = play("3x3:111111111", **STILL)
    rig.click(4, button=2)
    rig.send(pygame.MOUSEMOTION, pos=rig.centre(5))
    plain, locked, hovered = (colour_at(rig, towards(rig, cell, UP, 0.7)) for cell in (3, 4, 5))
    rig.send(pygame.MOUSEMOTION, pos=rig.centre(4))
    both = colour_at(rig, towards(rig, 4, UP, 0.7))
    assert (plain, locked) == (DARK.tile, DARK.locked)
    assert sum(plain) < sum(hovered) < sum(both)
    assert sum(plain) < sum(locked) < sum(both)


def test_the_cursor_is_drawn_on_the_tile_that_space_turns(play):
    rig = play("5-a", **STILL)
    rig.keys("right", "down", "space")
    marked = [cell for cell in range(25) if count_of(rig, DARK.cursor, tile_rect(rig, cell))]
    assert marked == [rig.game.moves[0].changes[0].cell] == [6]


def test_a_wall_is_drawn_on_its_own_side(play):
    rig = play("3x3:1111v11111", **STILL)
    rig.click(8)
    walled = [colour_at(rig, towards(rig, 3, side, 0.97)) == DARK.text for side in range(4)]
    assert walled == [side == RIGHT for side in range(4)]


@pytest.mark.parametrize("warnings", [True, False])
def test_a_loop_is_drawn_as_a_warning_unless_they_are_off(play, warnings):
    rig = play("4x4:1111119c11661111", animation="off", warnings=warnings)
    rig.click(10)
    marked = [cell for cell in range(16) if count_of(rig, DARK.warning, tile_rect(rig, cell)) > 99]
    assert marked == [6, 7, 10, 11] * warnings


def test_a_hint_outlines_its_tile_and_bars_the_side_that_it_speaks_of(play):
    rig = play("3x3:1749fc222", **STILL)
    rig.keys("h")
    assert "face up" in rig.texts()
    marked = [c for c in range(9) if count_of(rig, DARK.hint, tile_rect(rig, c).inflate(-4, -4))]
    assert marked == [1]
    assert colour_at(rig, towards(rig, 1, UP, 1)) == DARK.hint
    assert colour_at(rig, towards(rig, 1, DOWN, 1)) != DARK.hint


def test_a_ticking_clock_leaves_the_very_picture_that_a_whole_frame_would(play):
    rig = play("5-a", **STILL)

    def picture():
        return pygame.image.tobytes(rig.app.window.surface, "RGB")

    rig.games.store.flush()  # News from the disk would call for a whole frame.
    rig.app.step([])
    before = picture()
    rig.games.active.add_time(0.9999 - rig.games.active.seconds % 1)
    with patch.object(rig.app, "draw", side_effect=AssertionError):
        rig.app.step([])
    ticked = picture()
    rig.app.draw()
    assert before != ticked == picture()


@pytest.mark.parametrize("size", ["50", "60+holes", "50w", "rhombi30+walls", "tri30w", "octa30"])
def test_a_large_board_drawn_bit_by_bit_is_the_picture_that_one_whole_drawing_gives(play, size):
    rig, random = play(f"{size}-a", **STILL), Random(1)
    rig.keys("0", "g")

    def differs():
        rig.app.draw()
        pieced = pygame.image.tobytes(rig.app.window.surface, "RGB")
        with patch.object(rig.controller.pane, "painter", TilePainter()):
            rig.app.draw()
        return pieced != pygame.image.tobytes(rig.app.window.surface, "RGB")

    for cell in random.choices(rig.game.grid.cells, k=30):
        rig.click(cell, button=random.choice([1, 2]))
    assert not differs()
    for key in "p", "p", "+", "shift+right":
        rig.keys(key)
        assert not differs()


def test_the_source_is_a_dot_in_a_ring(play):
    rig = play("3x3:111111111", **STILL)
    seen = [colour_at(rig, towards(rig, 0, UP, share)) for share in (0, 0.4, 0.58)]
    assert seen == [DARK.live, DARK.tile, DARK.live]


def test_a_locked_pipe_with_nothing_to_join_gets_a_cross(play):
    rig = play("3x3:111111111", animation="off")
    rig.click(2, button=2)
    spots = (
        pygame.Rect(towards(rig, 2, side, 1), (0, 0)).inflate(40, 40) for side in (RIGHT, DOWN)
    )
    assert [bool(count_of(rig, DARK.warning, spot)) for spot in spots] == [True, False]


def test_a_tile_is_seen_to_turn_the_way_that_it_was_turned(play):
    rig = play("3x3:111111111", warnings=False)
    rig.click(4)  # from right to down
    rig.controller.animation.advance(rig.controller.animation.now + 0.029)
    x, y = rig.centre(4)
    assert [colour_at(rig, (x + dx, y + 50)) == DARK.dead for dx in (50, -50)] == [True, False]


def test_the_win_says_how_many_turns_were_extra(play):
    rig = play("3x3:2d49fc222", **STILL)
    for _ in range(4):
        rig.click(4)
    rig.click(0)
    assert "4 extra turns." in rig.texts()


def test_check_is_counted_as_help(play):
    rig = play("3x3:2d49fc222", **STILL)
    rig.click(4, button=2)
    rig.keys("c")
    rig.click(0)
    assert rig.game.solved and "1 check." in rig.texts()


def test_a_loop_stays_in_sight_while_a_hint_is_open(play):
    rig = play("7x7:95ddc9429e223c963541ea889c8a3ebea3e82b6bde3574222", animation="off")
    loop = [cell for cell, sides in enumerate(rig.game.flow.loops) if sides]
    rig.click(loop[0], button=2)  # A fault of the scramble shows once the player has a hand in it.
    rig.keys("h")
    assert rig.controller.hinter.open_hint
    assert count_of(rig, DARK.warning, tile_rect(rig, loop[0])) > 99


def test_the_region_that_check_found_is_shaded(play):
    rig = play("3x3:111111111", **STILL)
    rig.controller.hinter._shading = Shading(bytes(9), {4}, [{4, 5}], is_exact=False, turned={4})
    plates = [colour_at(rig, towards(rig, cell, UP, 0.7)) for cell in range(1, 9)]
    assert [cell for cell, colour in enumerate(plates, 1) if colour != DARK.tile] == [4, 5]

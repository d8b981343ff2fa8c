"""The expert's tools, and getting about a large board."""

from datetime import date
from random import Random
from unittest.mock import patch

import pygame
import pytest

from netpuzzle.core.commands import (
    SetLocks,
)
from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.grid import LEFT, NOWHERE, UP
from netpuzzle.core.solver.search import solve
from netpuzzle.ui.board.render.group_colours import GroupColours
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.boards import board
from tests.support.pixels import colour_at, count_of, towards

DARK = PALETTES["dark"]
STILL = {"animation": "off"}


def point_at(rig, point):
    rig.send(pygame.MOUSEMOTION, pos=point)


def scroll(rig, down=0.0, right=0.0):
    rig.send(pygame.MOUSEWHEEL, x=right, y=-down)


def hold(rig, mod):
    rig.send(pygame.KEYDOWN, key=pygame.K_LCTRL, scancode=0, mod=mod)


def test_in_marking_mode_a_click_anywhere_marks_the_nearest_side(play):
    rig, seen = play("5-a", **STILL), []
    rig.keys("e")
    for _ in range(3):
        rig.drag(towards(rig, 12, UP, 0.2))
        on_the_side = [towards(rig, 12, UP, share) for share in (1, 0.8)]
        seen.append([colour_at(rig, point) == DARK.cursor for point in on_the_side])
    assert seen == [[True, True], [True, False], [False, False]]  # a plug, a bar, nothing
    rig.drag(towards(rig, 0, LEFT, 0.5), button=3)  # the border takes none
    assert (list(rig.game.marks().values()), rig.game.turns) == ([False], 0)
    rig.keys("escape")
    rig.click(3)
    assert rig.game.turns == 1


def test_marks_by_keyboard_and_by_shortcuts_are_saved_and_undone(play):
    rig = play("hex5-a", **STILL)
    rig.keys("right", "e", "d", "space", "e")
    point_at(rig, towards(rig, 12, 0, 0.5))
    rig.keys("x")
    hold(rig, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    rig.drag(towards(rig, 17, 0, 0.5))
    rig.close()
    again = play()
    assert again.game.marks() == {(1, 5): True, (12, 0): False, (17, 0): True}
    again.keys("z", "z")
    assert again.game.marks() == {(1, 5): True}


def test_a_guess_looks_provisional_until_it_is_kept_and_costs_no_record(play):
    rig = play("5-a", **STILL)

    def provisional():
        rects = map(rig.controller.camera.nearest, range(25))
        return [cell for cell, rect in enumerate(rects) if count_of(rig, DARK.guess, rect)]

    rig.click(3, button=2)
    rig.keys("t")
    rig.click_on("checkpoint")
    rig.click(7)
    rig.click(9, button=2)
    assert provisional() == [7, 9]
    rig.click_on("return")
    assert (provisional(), rig.game.locked_cells()) == ([7], [3])
    rig.keys("z")
    rig.click_on("keep")
    assert (provisional(), rig.game.locked_cells()) == ([], [3, 9])
    rig.controller.active.play(SetLocks((3, 9), False))
    rig.win()
    assert "Your first win" in rig.texts()


@pytest.mark.parametrize("code", ["12-a", "hex8w-a", "octa6-a"])
def test_joined_pipes_share_a_colour_touching_groups_differ_and_the_larger_keeps_its_own(code):
    game, random = Game(board(code)), Random(1)
    colouring, solution = GroupColours(game.flow), solve(game.start)[0]
    for cell in random.choices(game.grid.cells, k=250):
        before = {(len(g), int(colouring.colours[g[0]]), g[0]) for g in Flow(game.board).groups()}
        game.follow_hint(cell, solution[cell])
        colouring.update()
        groups, colours = Flow(game.board).groups(), colouring.colours.tolist()
        for group in groups:
            (colour,) = {colours[member] for member in group}
            touching = {o for c in group for o in game.grid.neighbours[c]} - {NOWHERE, *group}
            assert bool(colour) == (len(group) > 1 and game.flow.source not in group)
            assert not colour or colour not in {colours[other] for other in touching}
        largest, second = sorted(before, reverse=True)[:2] if len(before) > 1 else (None, None)
        grown = next(group for group in groups if cell in group)
        if (
            largest
            and largest[0] > second[0]
            and largest[2] in grown
            and colours[cell] * largest[1]
        ):
            assert len(grown) < max(map(len, groups)) or colours[cell] == largest[1]


def test_group_colours_are_off_at_first_remembered_and_picked_out_by_the_pointer(play):
    rig = play("9-a", **STILL)
    view = rig.controller.camera.view
    assert not sum(count_of(rig, colour, view) for colour in DARK.groups)
    rig.keys("g")
    rig.close()
    rig = play(**STILL)
    group = max((g for g in rig.game.flow.groups() if 0 not in g), key=len)
    rect = rig.controller.camera.nearest(group[-1]).inflate(-10, -10)
    assert sum(count_of(rig, colour, rect) for colour in DARK.groups)
    assert not count_of(rig, DARK.background, rect)
    point_at(rig, rig.centre(group[0]))
    assert count_of(rig, DARK.background, rect)  # a dark line runs down the pipe


def test_the_source_moves_by_keys_and_mouse_and_is_saved(play):
    rig = play("5-a", **STILL)
    rig.keys("ctrl+right", "ctrl+down")
    assert colour_at(rig, rig.centre(6)) == DARK.live
    rig.keys("t")
    rig.click_on("source")
    rig.click(18)
    rig.click(2)
    assert (rig.game.flow.source, rig.game.turns) == (18, 1)
    rig.close()
    again = play()
    assert again.game.flow.source == 18
    again.keys("n")
    assert again.game.flow.source == 0


def test_l_f_and_s_follow_whichever_moved_last_and_space_the_cursor(play):
    rig = play("5-a")
    point_at(rig, rig.centre(13))
    rig.keys("f", "l", "s", "space")
    rig.keys("right", "f", "l")
    changes = [move.changes[0][:3] for move in rig.game.moves]
    assert changes == [(13, 2, False), (13, 0, True), (0, 1, False), (1, 2, False), (1, 0, True)]
    assert rig.game.flow.source == 13


def test_right_click_can_lock(play):
    rig = play("5-a", right_click="lock")
    rig.click(4, button=3)
    assert (rig.game.locked_cells(), rig.game.turns) == ([4], 0)


def test_check_offers_to_unlock_first_and_its_rewind_is_one_step(play):
    rig = play("11x11-abc")
    game, solution = rig.game, solve(rig.game.start)[0]
    for cell in range(110):
        wrong = game.grid.polygons[cell].turned(solution[cell], 1)
        game.follow_hint(cell, wrong if cell == 5 else solution[cell])
    rig.keys("c")
    assert "Unlock the wrong tile Rewind 105 moves" in rig.texts()
    rig.keys("r")
    assert len(game.locked_cells()) == 5
    rig.keys("z", "c", "u")
    assert game.locked_cells() == [cell for cell in range(110) if cell != 5]


def test_help_counts_on_any_attempt_and_an_unfinished_one_is_offered(play):
    rig = play("5-a")
    rig.keys("h", "h", "h", "h")
    rig.shell.open_board("5-a")
    assert not rig.game.moves
    assert "You left a game on this board at 0:00, with 1 of 25 connected" in rig.texts()
    rig.press("go_on")
    assert rig.game.done == 2
    rig.win()
    rig.keys("n")
    rig.close()
    again = play("5-a")
    again.win()
    assert "2 hints." in again.texts()


def test_a_wrapped_board_keeps_its_place_through_a_zoom(play):
    rig = play("25x25w-abc")
    camera = rig.controller.camera
    rig.keys("shift+right")
    before = rig.centre(100)
    point_at(rig, (camera.view.right - 60, camera.view.bottom - 200))
    scroll(rig, down=-4)
    assert camera.zoomed
    rig.keys("0")
    assert rig.centre(100) == before


@pytest.mark.parametrize("code", ["40-a", "hex30w-a"])
def test_resuming_brings_back_zoom_and_place(play, code):
    rig = play(code)
    rig.keys("space", "+", "+", "shift+right", "shift+down", "shift+down")
    tile, place = rig.controller.camera.tile, rig.centre(300)
    rig.close()
    again = play()
    assert again.controller.camera.tile == tile
    assert again.centre(300) == pytest.approx(place, abs=1)


def test_full_screen_is_remembered(play):
    rig = play("5-a")
    rig.keys("f11")
    rig.close()
    assert play().app.window.full_screen


def test_the_map_and_the_scroll_bars_can_be_dragged(play):
    rig = play("60-a")
    camera, map_ = rig.controller.camera, rig.controller.pane.overview.map
    rig.drag(map_.topleft, map_.center)
    assert camera.cell_at(camera.view.center) in (1769, 1770, 1829, 1830)
    below = camera.view.bottom + 11
    rig.drag((camera.view.centerx, below), (camera.view.right, below))
    rig.drag((camera.view.right + 11, camera.view.centery), (0, 9999))
    assert camera.nearest(3599).bottomright == camera.view.bottomright
    assert not rig.controller.pane.overview.map.colliderect(camera.nearest(3599))
    assert not rig.game.moves


def test_a_touchpad_pans_and_ctrl_or_a_pinch_zooms(play):
    rig = play("60-a", wheel="scroll")
    camera, (x, y) = rig.controller.camera, rig.centre(0)
    point_at(rig, (200, 200))
    scroll(rig, down=1, right=2)
    assert (rig.centre(0), camera.tile) == ((x - 80, y - 40), 40)
    rig.send(pygame.MULTIGESTURE, pinched=0.05, num_fingers=2)
    assert camera.tile == 54
    hold(rig, pygame.KMOD_LCTRL)
    scroll(rig, down=1)
    assert camera.tile == 45


def test_a_click_that_slips_is_still_a_click_where_a_drag_pans(play):
    rig = play("60-a", (640, 480))
    x, y = rig.centre(62)
    rig.drag((x, y), (x + 11, y))
    assert rig.game.turns == 1


def test_ctrl_o_works_in_the_menu(play):
    rig = play("5-a")
    rig.keys("escape", "ctrl+o")
    assert "Open a board" in rig.texts()


def test_only_the_players_own_faults_are_warned_of_and_each_is_explained_once(play):
    rig = play("50-abc", **STILL)
    rig.keys("0")
    assert any(rig.game.flow.sealed) and any(rig.game.flow.loops)
    assert not count_of(rig, DARK.warning, rig.controller.camera.view)
    rig.click(rig.game.flow.sealed.index(1), button=2)
    assert "The hatched tiles have no exit" in rig.texts()
    rig.press("dismiss")
    rig.close()
    assert "hatched" not in play().texts()


def test_a_lone_unlocked_tile_is_ringed_on_a_large_board(play):
    rig = play("50-abc", warnings=False, **STILL)
    rig.keys("0")
    rig.controller.active.play(SetLocks(tuple(set(range(2500)) - {777}), True))
    camera = rig.controller.camera
    assert (
        count_of(rig, DARK.hint, camera.view) == count_of(rig, DARK.hint, camera.nearest(777)) > 9
    )
    assert "2499 of 2500 locked" in rig.texts()


def test_folding_gives_the_board_the_room_and_keeps_the_commands(play):
    rig = play("60-a", (1600, 900))
    before = rig.controller.camera.view.width
    rig.keys("v")
    assert before < 1100 < 1350 < rig.controller.camera.view.width
    rig.click_on("hint")
    rig.finish_work()
    assert "Turn it" in rig.texts()
    point_at(rig, rig.app.screen.controls.all["checkpoint"].rect.center)
    assert "Set a checkpoint" in rig.texts()


def test_todays_board_is_on_the_ready_screen_and_its_win_leads_to_the_next(start):
    rig = start()
    rig.press("daily.easy")
    assert rig.shell.window_title() == f"Net · 5x5-daily-{date.today()}"
    rig.win()
    assert "Day 1 of a streak" in rig.texts()
    rig.press("again")
    assert rig.shell.window_title() == f"Net · 7x7-daily-{date.today()}"


@pytest.mark.parametrize("folded", [False, True])
def test_a_tools_name_appears_beside_its_button_and_never_over_it(play, folded):
    rig = play("5-a", tools=True, folded=folded)
    for name in "marks", "checkpoint":
        button = rig.app.screen.controls.all[name].rect
        rig.send(pygame.MOUSEMOTION, pos=button.center)
        with patch.object(Canvas, "rounded", autospec=True) as rounded:
            assert f"{rig.shell.words(f'action.{name}')}  ·  " in rig.texts()
        bubble = rounded.call_args.args[1]
        assert not bubble.colliderect(button)
        assert bubble.colliderect(button.inflate(30, 30))

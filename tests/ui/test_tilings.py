"""Everything that works on squares must work on all nine tilings."""

import json
from random import Random

import pygame
import pytest

from netpuzzle import codes
from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.boards import HEXAPIPES, board, tatham_save
from tests.support.pixels import towards

STILL = {"animation": "off", "warnings": False}
KINDS = [f"{tiling}{size}" for tiling in TILINGS for size in ("6", "6x7w")]


def picture(rig):
    rig.send(pygame.WINDOWLEAVE)
    rig.controller.aim.cursor_shown = False
    rig.app.draw()
    surface = rig.app.window.surface.copy()
    return lambda point: tuple(surface.get_at(point))[:3]


@pytest.mark.parametrize("kind", KINDS)
def test_pipes_are_drawn_on_their_sides_and_join_without_a_seam(play, kind):
    rig, palette = play(f"{kind}-a", **STILL), PALETTES["dark"]
    rig.click(1)
    grid, colour_at, flow = rig.game.grid, picture(rig), rig.game.flow
    for cell in set(grid.cells) - {grid.source}:
        pipe = palette.live if flow.live[cell] else palette.dead
        for side in grid.polygons[cell].sides:
            is_drawn = colour_at(towards(rig, cell, side, 0.85)) == pipe
            assert is_drawn == bool(flow.tiles[cell] >> side & 1), (cell, side)
            if flow.met[cell] >> side & 1 and not grid.wrap:
                assert colour_at(towards(rig, cell, side, 1)) == pytest.approx(pipe, abs=9)


@pytest.mark.parametrize("kind", KINDS)
def test_a_click_turns_the_tile_under_it_one_step_clockwise(play, kind):
    rig, random = play(f"{kind}-a", **STILL), Random(1)
    camera, grid = rig.controller.camera, rig.game.grid
    for cell in random.sample(grid.cells, 12):
        face, before = camera.face(cell), rig.game.flow.tiles[cell]
        rig.drag(face.point(camera.nearest(cell), random.choice(face.shape.corners) * 0.9))
        last_side = face.shape.side_count - 1
        assert rig.game.flow.tiles[cell] == before >> 1 | (before & 1) << last_side
    assert rig.game.turns == 12


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_wrapped_board_shows_each_tile_once_in_full_and_its_copies_faded(play, tiling):
    rig = play(f"{tiling}7w-a", **STILL)
    rig.win()
    for keys in (), ("shift+down", "shift+left"):
        rig.keys(*keys)
        camera, colour_at, copies = rig.controller.camera, picture(rig), 0
        for cell in rig.game.grid.cells:
            centres = map(camera.face(cell).point, camera.rects(cell))
            points = [point for point in centres if camera.outer.collidepoint(point)]
            if rig.game.flow.tiles[cell].bit_count() > 2:  # a bend misses the centre
                assert {camera.cell_at(point) for point in points} == {cell}
                assert [*map(colour_at, points)].count(PALETTES["dark"].live) == 1
                copies += len(points) - 1
        assert copies or tiling == "square"


def test_more_boards_opens_any_kind_and_new_repeats_it(start):
    rig = start()
    rig.press("more_boards", "tiling.octa", "wrap", "holes", "play")
    first = rig.games.active.puzzle.code
    rig.win()
    rig.keys("n")
    assert str(first.size) == "octa5x5w+holes"
    assert first != (second := rig.games.active.puzzle.code)
    assert second.size == first.size
    rig.keys("escape")
    rig.press("records")
    assert "Octagons 5×5, wrapped, holes" in rig.texts()


def test_a_game_with_half_turns_of_octagons_is_resumed(play):
    rig = play("octa5+walls-a", **STILL)
    for _ in range(12):
        rig.keys("h", "h")
    assert max(abs(change.turns) for move in rig.game.moves for change in move.changes) > 2
    rig.close()
    again = play()
    assert (again.game.board, again.game.locks) == (rig.game.board, rig.game.locks)


def test_share_saves_a_file_for_hexapipes_and_never_over_another(play, home):
    rig = play("tri5-a/b")
    rig.keys("space", "escape")
    rig.press("share", "export", "done")
    rig.keys("escape")
    rig.press("share", "export")
    assert "net-tri5x5-a_b(2).json" in rig.texts().replace(" ", "")
    for path in home / "net-tri5x5-a_b.json", home / "net-tri5x5-a_b (2).json":
        assert codes.parse_any(path.read_text()) == board("tri5-a/b")
    rig.shell.open_board("7+walls")
    rig.keys("escape")
    rig.press("share", "export")
    assert "hexapipes has no walls" in rig.texts()


def test_other_programs_files_open_by_a_drop_and_a_bad_one_leaves_the_game(play, tmp_path):
    rig = play("5-a")

    def drop(text):
        (path := tmp_path / "dropped").write_text(text)
        rig.send(pygame.DROPFILE, file=str(path))
        rig.finish_work()

    drop(json.dumps(HEXAPIPES[20]["file"], indent="\t"))
    assert len(rig.game.locks) == sum(map(bool, HEXAPIPES[20]["file"]["tiles"]))
    drop(tatham_save("C0,0", "L1,1"))
    drop(tatham_save(GAME="Loopy"))
    assert "Loopy" in rig.texts()
    rig.close()
    again = play()
    assert (again.game.turns, again.game.locked_cells()) == (1, [4])
    again.keys("z", "z")
    assert again.game.board == board("3x3:1d49fc222")


def test_a_click_in_a_hole_turns_nothing(play):
    rig = play("hex9+holes-b")
    camera, grid = rig.controller.camera, rig.game.grid
    for slot in grid.holes:
        point = camera.lattice.box(grid.patch.places[slot]).move(camera.origin).center
        if camera.view.collidepoint(point):
            assert camera.cell_at(point) == NOWHERE
            rig.drag(point)
    assert grid.holes and not rig.game.moves

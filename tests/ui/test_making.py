import json
from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest

from netpuzzle.codes import parse_any
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.grid import DOWN, EXITS, NOWHERE, RIGHT
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.editor.editor import from_saved
from netpuzzle.play.editor.strokes import Mirroring
from netpuzzle.ui.editor.actions import KEYS
from netpuzzle.ui.editor.screen import EditorScreen
from netpuzzle.ui.kit import clipboard
from netpuzzle.words.catalogue import LANGUAGES
from tests.support.boards import KNOWN
from tests.support.rig import LARGE_TEXT

AMBIGUOUS = next(known for known in KNOWN.values() if len(known.solutions) > 1)
MIDDLE = 60  # This is the middle slot of the usual 11×11 draft, where the cursor starts.


@pytest.fixture
def page(start):
    def page(*arguments, **settings):
        rig = start(*arguments, **settings)
        rig.keys("b")
        rig.app.screen.controls.all["make"].callback()
        rig.app.draw()
        return rig

    return page


@pytest.fixture
def edit(page):
    def edit(tiling="square", preset="whole"):
        rig = page()
        for name in f"tiling.{tiling}", f"preset.{preset}", "start":
            rig.click_on(name)
        rig.finish_work()
        return rig

    return edit


def draft(rig):
    return rig.app.screen.editor.draft


def at(rig, slot, side=None):
    camera = rig.app.screen.pen.camera
    face = camera.face(slot)
    return face.point(camera.nearest(slot), 0 if side is None else 0.8 * face.shape.spoke(side))


def drag(rig, *slots, button=1):
    rig.drag(*(at(rig, slot) for slot in slots), button=button)
    rig.finish_work()


def keys(rig, *chords):
    """Press the keys one by one, waiting for each one's work as a person would."""
    for chord in chords:
        rig.keys(chord)


def shows(rig, slot, colour):
    """Say whether a slot's picture has a pixel that is close to a colour."""
    rect = rig.app.screen.pen.camera.nearest(slot)
    pixels = pygame.surfarray.array3d(rig.app.window.surface.subsurface(rect)).astype(int)
    return bool((np.abs(pixels - colour).sum(axis=2) < 30).any())


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_board_is_made_and_won_by_keys_alone(page, tiling):
    rig = page()
    rig.press(f"tiling.{tiling}", "preset.heart", "preset.heart")
    keys(rig, "2", "shift+left", "shift+left", "shift+up")
    drawn = draft(rig).drawn
    assert sum(map(bool, drawn)) >= 4
    keys(rig, "return")
    assert "One solution" in rig.texts()
    assert draft(rig).drawn == drawn
    network = draft(rig).network
    keys(rig, "return")
    assert not rig.game.solved
    rig.win()
    assert rig.game.board == network
    keys(rig, "return")
    assert draft(rig).network == network


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_drag_to_any_neighbour_lays_that_one_pipe_and_so_do_the_keys(edit, tiling):
    rig = edit(tiling)
    keys(rig, "2")
    slot = rig.app.screen.pen.aim.cursor
    neighbours = draft(rig).canvas.neighbours[slot]
    assert NOWHERE not in neighbours
    for side, other in enumerate(neighbours):
        drag(rig, slot, other)
        assert (draft(rig).drawn[slot], sum(map(bool, draft(rig).drawn))) == (1 << side, 2)
        keys(rig, "z")
    keys(rig, *["d", "space"] * len(neighbours))
    assert len(EXITS[draft(rig).drawn[slot]]) == len(neighbours)


def test_painting_is_mirrored_and_undone_as_one_step(edit):
    rig = edit()
    rig.click_on(Mirroring.FOUR_WAYS)
    drag(rig, 0, 1)
    assert draft(rig).grid.holes == {0, 1, 9, 10, 110, 111, 119, 120}
    assert "113 tiles" in rig.texts()
    rig.click_on("undo")
    assert not draft(rig).grid.holes


def test_shift_and_the_arrows_paint_one_stroke(edit):
    rig = edit()
    keys(rig, "shift+right", "shift+right", "shift+down")
    assert draft(rig).grid.holes == {MIDDLE, MIDDLE + 1, MIDDLE + 2, MIDDLE + 13}
    keys(rig, "z")
    assert not draft(rig).grid.holes


def test_walls_go_up_by_a_click_or_a_drag_and_the_right_button_takes_them_down(edit):
    rig = edit()
    keys(rig, "3")
    rig.drag(at(rig, 0, RIGHT))
    rig.drag(at(rig, 24, DOWN), at(rig, 26, DOWN))
    walls = {wall for wall in draft(rig).grid.walls if wall[1] in (RIGHT, DOWN)}
    assert walls == {(0, RIGHT), (24, DOWN), (25, DOWN), (26, DOWN)}
    drag(rig, 24, 26, button=3)
    assert len(draft(rig).grid.walls) == 2


def test_a_pipe_is_dragged_over_the_edge_of_a_wrapped_board(edit):
    rig = edit()
    keys(rig, "w", "2")
    x, y = at(rig, 21)
    rig.drag((x, y), (x + round(0.8 * rig.app.screen.pen.camera.tile), y))
    assert [slot for slot, exits in enumerate(draft(rig).drawn) if exits] == [11, 21]
    keys(rig, "w")
    assert "A pipe leads nowhere" in rig.texts()


def test_each_fault_is_named_and_shown_where_it_is(edit):
    rig = edit()
    warning = rig.shell.palette.warning
    keys(rig, "2")
    drag(rig, 24, 25, 36, 35, 24)
    assert "A pipe loops" in rig.texts()
    assert (shows(rig, 24, warning), shows(rig, 23, warning)) == (True, False)
    keys(rig, "1")
    drag(rig, 36)
    assert "A pipe leads nowhere" in rig.texts()
    assert (shows(rig, 25, warning), shows(rig, 24, warning)) == (True, False)
    plain = rig.app.window.surface.subsurface(rig.app.screen.pen.camera.nearest(0)).copy()
    drag(rig, 1, 12, 11)
    assert "The shape is split" in rig.texts()
    assert not rig.app.screen.controls.all["fill"].callback
    striped = rig.app.window.surface.subsurface(rig.app.screen.pen.camera.nearest(0))
    redder = pygame.transform.average_color(striped)[0] - pygame.transform.average_color(plain)[0]
    assert redder > 4


@pytest.mark.parametrize("code", [AMBIGUOUS.id, AMBIGUOUS.solutions[0]])
def test_an_ambiguous_open_board_is_shown_where_and_made_unique(page, code):
    rig = page(code)
    rig.press("from_open")
    assert "Several solutions" in rig.texts()
    assert shows(rig, rig.app.screen.editor.last_verdict.ambiguous[0], rig.shell.palette.hint)
    keys(rig, "return")
    assert "One solution" in rig.texts()
    assert "tiles changed" in rig.texts()
    assert len(solve(draft(rig).network)) == 1


@pytest.mark.parametrize(("code", "hints"), [("hex7+walls+holes-a", True), (AMBIGUOUS.id, False)])
def test_an_unfinished_game_gives_its_shape_but_not_its_answer(page, code, hints):
    rig = page(code, hints=hints)
    rig.press("from_open")
    assert draft(rig).grid == rig.game.grid
    assert not any(draft(rig).pipes)


def test_the_maker_sets_no_record_by_test_play_or_by_the_copied_code(edit):
    rig = edit()
    keys(rig, "f", "p")
    assert "Back to the editor" in rig.texts()
    rig.win()
    keys(rig, "escape", "f", "ctrl+c")
    rig.shell.open_board(clipboard.paste())
    rig.shell.play()
    rig.finish_work()
    rig.win()
    assert rig.games.active.result
    assert rig.games.store.records.best("11x11") is None


def test_a_note_gives_way_to_the_verdict_of_the_next_stroke(edit):
    rig = edit()
    keys(rig, "f", "ctrl+c")
    assert "Copied" in rig.texts()
    drag(rig, 1, 12, 11)
    assert "The shape is split" in rig.texts()


def test_the_drawn_pipes_go_with_a_board_into_a_pack_and_its_file(edit):
    rig = edit("square", "ring")
    editor = rig.app.screen.editor
    editor.draft = editor.draft.with_pipes([(editor.draft.grid.slots[0], 0)], True)
    keys(rig, "f", "s")
    rig.press("add_to_pack", "new_pack")
    (listed,) = read_listing(rig.shell.shelf.own[0].text()).boards
    assert listed.labels.drawn_in(solve(listed.reading)[0]) == draft(rig).drawn_by_cell != b""


def test_share_scrambles_again_and_hands_on_what_it_shows(edit):
    rig = edit("hex", "ring")
    keys(rig, "f", "t")
    rig.type("../Кольцо")
    keys(rig, "return")
    network = draft(rig).network
    keys(rig, "s", "return")
    first = parse_any(clipboard.paste())
    rig.press("scramble", "copy_code", "export", "done")
    keys(rig, "s")
    rig.press("print")
    second = parse_any(clipboard.paste())
    assert first != second
    assert solve(first) == solve(second) == [network.tiles]
    (saved,) = rig.home.glob("net-*Кольцо.json")
    assert parse_any(saved.read_text("utf-8")) == second
    assert json.loads(saved.read_text("utf-8"))["comment"] == "../Кольцо"
    assert saved.with_suffix(".pdf").read_bytes().startswith(b"%PDF")


def test_labels_stop_at_their_limits_and_lose_only_what_was_typed_last(edit):
    rig = edit()
    keys(rig, "t")
    rig.type("a" * 59 + "z")
    keys(rig, "home")
    rig.type("more")
    keys(rig, "tab")
    rig.type("b" * 41)
    keys(rig, "tab")
    rig.type("line\nbreak" + "c" * 280)
    assert "280 / 280" in rig.texts()
    keys(rig, "escape")
    assert draft(rig).labels.words == ("a" * 59 + "z", "b" * 40, "line break" + "c" * 270)


def test_a_draft_waits_in_the_list_and_can_be_deleted_and_restored(edit, page):
    rig = edit("tri", "star")
    keys(rig, "f", "t")
    rig.type("Star")
    keys(rig, "return")
    made = draft(rig)
    rig.close()
    rig = page()
    assert "Star Triangles · 11×11" in rig.texts()
    rig.press("delete.0")
    assert not rig.app.screen.controls.all["row.0"].callback
    rig.close()
    rig = page()
    assert "row.0" not in rig.app.screen.controls.all
    rig.press("other_list", "delete.0", "row.0")
    assert draft(rig) == made


@pytest.mark.parametrize(
    ("width", "starts"), [("4", False), ("5", True), ("40", True), ("41", False), ("x", False)]
)
def test_a_size_out_of_range_is_explained(page, width, starts):
    rig = page()
    rig.click_on("width")
    rig.type(width)
    keys(rig, "return")
    assert isinstance(rig.app.screen, EditorScreen) == starts
    assert ("from 5 to 40" in rig.texts()) != starts


def tour(rig):
    """Stop at every screen and state of the editor."""
    yield "drafts"
    rig.press("from_open")
    for key in "1", "2", "3", "u", "g", "g", "s", "escape", "t", "escape", "f1", "escape", "c", "c":
        keys(rig, key)
        yield key
    keys(rig, "1")
    drag(rig, 1, draft(rig).size.width + 1, draft(rig).size.width)
    yield "split"
    keys(rig, "escape")
    yield "drafts again"


@pytest.mark.parametrize(
    "size", [(480, 480), (640, 480), (480, 640), (1016, 688), (1920, 1080), *LARGE_TEXT]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_and_no_controls_overlap(page, size, language):
    rig = page(AMBIGUOUS.solutions[0], size, language=language)
    for stop in tour(rig):
        assert not [text for text, fits in rig.lines() if not fits or "editor." in text], stop
        pairs = combinations(rig.app.screen.controls.all.values(), 2)
        assert not [(a.name, b.name) for a, b in pairs if a.visible.colliderect(b.visible)], stop


@pytest.mark.parametrize("tiling", ["square", "octa", "cube", "snub"])
def test_random_input_never_breaks_the_editor_or_loses_the_draft(edit, tiling):
    rig, random = edit(tiling, "ring"), Random(tiling)
    screen = rig.app.screen
    leaving = "close", "test", "share", "labels", "keys", "grade"
    chords = [action.keys.split()[0] for action in KEYS.all if action.name not in leaving]
    for _ in range(120):
        area = screen.pen.camera.outer.inflate(10, 10)
        point = random.randrange(area.left, area.right), random.randrange(area.top, area.bottom)
        kind = random.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP])
        rig.send(kind, pos=point, button=random.choice([1, 1, 2, 3]))
        if random.random() < 0.5:
            keys(rig, random.choice(chords))
    assert [from_saved(each.contents) for each in rig.games.store.drafts.latest_first()] == [
        draft(rig)
    ]

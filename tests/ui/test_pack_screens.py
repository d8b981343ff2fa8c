"""Packs in the window."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import combinations
from random import Random
from urllib.parse import urljoin
from urllib.request import urlopen

import pygame
import pytest

from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.labels import Labels
from netpuzzle.ui.shell import sharing
from netpuzzle.words.catalogue import LANGUAGES
from tests.support.boards import board
from tests.support.programs import need
from tests.support.rig import LARGE_TEXT

THREE = """\
# Pack: Friday
# Note: No peeking.
# Title: First
4x4-a
# Title: {count} <b>Второе</b> %s
# Note: Mind the \x1b[2Jcorner.
4x4-b
# Title: Third
3x3:2d49fc222
"""
SHEETS = "add_boards", "close", "save_pack", "done", "booklet", "close"
SECOND = "{count} <b>Второе</b> %s"


def text_of(path):
    return subprocess.check_output([need("pdftotext"), path, "-"], encoding="utf-8")


@pytest.fixture
def page(play):
    """Open the page of a pack of three."""

    def page(**settings):
        rig = play(THREE, **settings)
        rig.press("pack")
        return rig

    return page


def titles(rig):
    return [each.labels.title for each in rig.shell.shelf.own[0].boards]


def add_the_open_board(rig):
    rig.keys("escape")
    rig.press("share", "add_to_pack")


def test_a_pack_is_played_through_with_enter(play):
    rig = play(THREE)
    assert all(text in rig.texts() for text in ("1 of 3", "First", "No peeking."))
    rig.win()
    assert f"Next: {SECOND}" in rig.texts()
    rig.keys("return")
    assert all(text in rig.texts() for text in ("2 of 3", SECOND, "Mind the [2Jcorner."))
    for _ in range(2):
        rig.games.active.add_time(7)
        rig.win()
        rig.keys("return")
    assert "3 of 3 solved" in rig.texts()
    assert rig.texts().count("0:07.") == 2


def test_a_dropped_list_waits_in_more_boards_with_its_progress(play, start, tmp_path):
    (path := tmp_path / "Week 1.txt").write_text("4x4-a\n4x4-b\n")
    rig = play()
    rig.send(pygame.DROPFILE, file=str(path))
    rig.finish_work()
    rig.win()
    rig.close()
    rig = start()
    rig.keys("b")
    assert "Week 1 1 of 2 solved" in rig.texts()
    rig.press("pack.1", "continue")
    assert rig.shell.window_title() == "Net · 4x4-b"


@pytest.mark.parametrize("code", ["4x4-a", "3x3:2d49fc222"])
def test_the_window_keeps_its_title_for_a_board_that_has_one_of_its_own(play, code):
    plain = play(code).shell.window_title()
    assert play(f"# Pack: Friday\n# Title: First\n{code}").shell.window_title() == plain


def test_a_hexapipes_comment_stands_beside_its_board_and_not_in_the_title(play):
    fields = as_hexapipes(board("hex5-a"))
    plain = play(json.dumps(fields)).shell.window_title()
    rig = play(json.dumps(fields | {"comment": "A hard one"}))
    assert ("A hard one" in rig.texts(), rig.shell.window_title()) == (True, plain)


def test_boards_are_collected_from_play_and_none_goes_in_twice(play):
    rig = play("4x4-a")
    add_the_open_board(rig)
    for text in "One", "Mine":
        rig.type(text)
        rig.keys("return")
    assert "board 1 of “Mine”" in rig.texts()
    rig.click_on("new")
    rig.finish_work()
    for _ in range(2):
        add_the_open_board(rig)
        rig.keys("return")
    assert "already has this board, as number 2" in rig.texts()
    assert titles(rig) == ["One", ""]


def test_typing_stops_at_a_labels_limit(play):
    rig = play(THREE)
    rig.keys("n")
    add_the_open_board(rig)
    rig.type("a" * 61)
    rig.keys("return")
    assert titles(rig)[3] == "a" * 60


def test_a_draft_goes_into_a_pack_with_its_labels_and_is_then_played_as_the_packs(start):
    rig = start()
    rig.keys("b")
    rig.press("make", "start", "fill", "test", "back_to_editor", "labels")
    rig.type("Drawn")
    rig.keys("return")
    rig.press("share", "add_to_pack", "new_pack")
    assert titles(rig) == ["Drawn"]
    rig.keys("escape", "escape")
    rig.press("pack.1", "start")
    assert "pack" in rig.app.screen.controls.all
    rig.win()
    assert rig.games.store.records.best(rig.games.active.result.record.size) is None


def test_boards_are_moved_retitled_and_taken_out_and_undo_takes_it_all_back(page):
    rig = page()
    rig.press("arrange", "move_up.3")
    rig.keys("return", "return")  # The focus has followed the board, and the last is one too many.
    assert titles(rig) == ["Third", "First", SECOND]
    rig.press("take_out.3", "labels.1")
    rig.type("!")
    rig.keys("return")
    assert titles(rig) == ["Third!", "First"]
    rig.keys(*"zzzzz")
    assert (titles(rig), len(rig.shell.shelf.own)) == (["First", SECOND, "Third"], 1)


def test_a_shipped_pack_is_changed_as_a_copy(start):
    rig = start()
    rig.keys("b")
    rig.press("pack.1", "arrange", "take_out.1", "take_out.1")
    assert [len(pack.boards) for pack in rig.shell.shelf.packs] == [10, 12, 12]


def test_a_pack_is_saved_as_a_file_that_opens_as_the_same_pack(page, home, monkeypatch):
    opened = []
    monkeypatch.setattr(sharing, "open_outside", lambda address: not opened.append(address))
    rig = page()
    rig.press("arrange", "move_down.1", "done", "save_pack", "file.1", "open_folder", "done")
    assert opened == [(home / "net-Friday.txt").as_uri(), home.as_uri()]
    rig.shell.open_board(home / "net-Friday.txt")
    rig.finish_work()
    assert (titles(rig), len(rig.shell.shelf.own)) == ([SECOND, "First", "Third"], 1)


def test_a_booklet_is_the_pupils_copy_and_a_key(page, home):
    rig = page()
    rig.press("booklet", "per_page.4", "print")
    assert "net-Friday-key.pdf" in rig.texts()
    copy, key = (text_of(home / f"net-Friday{name}.pdf") for name in ("", "-key"))
    assert (copy.count("\f"), "olution" in copy) == (3, False)
    assert (key.count("\f"), key.count("Solution")) == (1, 3)


def test_a_pack_that_is_named_at_launch_opens_on_its_page_with_every_remark(start):
    rig = start(THREE + "".join(f"5x5:{number}\n" for number in range(14)), size=(1200, 2000))
    rig.app.step([])
    assert all(f"Line {number} was left out" in rig.texts() for number in range(10, 24))
    rig.keys("return")
    assert "No peeking." in rig.texts()
    rig.keys("return")
    assert (rig.shell.stack.whereabouts, rig.games.active.label) == ((True, ()), "4x4-a")


@pytest.mark.parametrize(
    ("answer", "sizes"), [("update", [4]), ("keep_both", [4, 3]), ("close", [3])]
)
def test_an_edited_file_offers_to_update_its_pack_and_the_ticks_stay(play, answer, sizes):
    rig = play(THREE)
    rig.win()
    rig.shell.open_board(THREE.replace("First", "Warm-up") + "5x5-new")
    rig.finish_work()
    rig.app.step([])
    rig.press(answer)
    shelf = rig.shell.shelf
    assert [len(pack.boards) for pack in shelf.own] == sizes
    assert (shelf.count_solved(shelf.own[0]), shelf.deleted) == (1, [])


def test_the_page_adds_fresh_boards_of_a_size(page):
    rig = page()
    rig.press("add_boards", "size.9", "how_many.5", "add")
    assert [board.code[:4] for board in rig.shell.shelf.own[0].boards[3:]] == ["9x9-"] * 5
    assert "0 of 8 solved" in rig.texts()


def test_the_last_win_says_that_the_pack_is_finished(play):
    rig = play("# Pack: Pair\n4x4-a\n4x4-b")
    rig.win()
    assert "Every board" not in rig.texts()
    rig.shell.shelf.play(rig.shell.shelf.following(rig.shell.words))
    rig.finish_work()
    rig.win()
    assert "Every board of “Pair” is solved." in rig.texts()


def test_a_drawing_stands_out_on_the_win_and_never_before(play):
    rig = play("# Pack: Art\n# Drawing: 010500000000000000\n3x3:2d49fc222", animation="off")

    def colour_of_the_drawn_pipe():
        rig.app.draw()
        (x, y), tile = rig.centre(0), rig.controller.camera.tile
        surface = rig.app.window.canvas(rig.shell.settings).surface
        return surface.get_at((round(x + 0.4 * tile), round(y)))[:3]

    rig.controller.turn(8, 1)
    rig.controller.turn(0, 1)
    assert colour_of_the_drawn_pipe() == rig.shell.palette.live
    rig.win()
    assert colour_of_the_drawn_pipe() == rig.shell.palette.hint


def test_a_deleted_pack_is_restored_from_all_packs(page):
    rig = page()
    rig.press("delete", "home")
    rig.keys("b")
    assert "Friday" not in rig.texts()
    rig.press("all_packs", "deleted.1", "restore")
    assert [pack.labels for pack in rig.shell.shelf.own] == [Labels("Friday", note="No peeking.")]


def test_a_long_note_gives_the_clock_its_room_back_once_play_is_under_way(play):
    note = "A very long note. " * 15 + "End"
    labels = f"# Pack: A\n# Title: {'W' * 60}\n# Author: Ann\n# Note: {note}\n"
    rig = play(labels + "5x5-a", (480, 480))
    assert ("End" in rig.texts(), "0 turns" in rig.texts()) == (True, False)
    for cell in range(8):
        rig.controller.turn(cell, 1)
    assert all(text in rig.texts() for text in ("A very long note.", "1 of 1", "8 turns"))


def tour(rig):
    """Stop at every screen of a pack that is about to be played."""
    yield "play"
    rig.win()
    yield "won"
    for name in (
        "pack",
        "arrange",
        "labels.1",
        "close",
        "done",
        *SHEETS,
        "delete",
        "restore",
        "close",
    ):
        rig.press(name)
        yield name
    add_the_open_board(rig)
    yield "add"
    rig.keys("escape", "b")
    yield "more boards"
    rig.press("pack.2")
    yield "shipped"


@pytest.mark.parametrize("size", [(480, 480), (640, 480), (1016, 688), (1600, 1000), *LARGE_TEXT])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_and_no_controls_overlap(play, size, language):
    rig = play("# Pack: Friday\n# Title: First\n4x4-a\n4x4-b", size, language=language)
    for stop in tour(rig):
        assert not [text for text, fits in rig.lines() if not fits or "pack." in text], stop
        pairs = combinations(rig.app.screen.controls.all.values(), 2)
        assert not [(a.name, b.name) for a, b in pairs if a.visible.colliderect(b.visible)], stop


def test_random_presses_never_break_the_screens_or_double_the_pack(page):
    rig, random = page(), Random(1)
    for _ in range(200):
        names = set(rig.app.screen.controls.all) - {"home", "booklet", "save_pack"}
        rig.press(random.choice(sorted(names)) if rig.shell.stack.screens else "pack")
        if rig.shell.shelf.deleted:
            rig.press("restore")
        if not (rig.shell.stack.screens or rig.shell.shelf.place):  # Its board was taken out.
            rig.keys("b")
            rig.press("pack.1", "board.1")
        assert len(rig.shell.shelf.own) == 1


def test_a_phone_hears_of_a_pack_that_is_opened_after_it_joined(play):
    rig = play("4x4-c")
    sharing = rig.app.sharing
    link = sharing.start().game

    def caption():
        with ThreadPoolExecutor() as pool:
            answer = pool.submit(urlopen, urljoin(link, "sync"), b'{"phone": "a"}')
            while not wait([answer], 0.01).done:
                sharing.serve()
            return json.load(answer.result())["caption"]

    assert caption() is None
    rig.shell.open_board(THREE)
    rig.finish_work()
    assert caption()["title"] == "First · 1 of 3"

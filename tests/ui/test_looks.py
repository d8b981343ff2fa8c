from datetime import date
from itertools import combinations
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from netpuzzle.ui.board import sound
from netpuzzle.ui.kit.canvas import BODY, Canvas
from netpuzzle.ui.kit.theme import PALETTES
from netpuzzle.ui.shell.layout import has_room_for_larger_boards
from netpuzzle.words.catalogue import LANGUAGES
from tests.support.rig import LARGE_TEXT


def tour(rig):
    """Stops at every screen."""
    yield "ready"
    rig.keys("return", "space", "n")
    yield "kept"
    rig.keys("z", "h")
    yield "hint"
    rig.keys("w", "w")
    yield "why"
    rig.keys("l", "c")
    yield "check"
    rig.keys("escape", "t", "k")
    yield "checkpoint"
    rig.keys("e")
    yield "marking"
    rig.keys("e", "v", "h")
    yield "folded"
    rig.keys("v", "z", "p")
    yield "pause"
    rig.keys("p", "home")
    yield "home, with a game under way"
    rig.press("daily.easy")
    rig.win()
    yield "result"
    for size in "23":
        rig.keys(size)
        rig.win()
    rig.keys("return")
    yield "the day's end"
    rig.keys("escape", "home")
    yield "home, with the day done"
    rig.press("daily.easy")
    yield "a solved daily"
    for key in "f1", "m", "escape":
        rig.keys(key)
        yield key
        rig.keys("escape")
    for path in (
        "records",
        "settings restore_backup",
        "more_boards",
        "open",
        "daily",
        "share",
        "phone more",
        "phone no_connection",
        "help keys",
    ):
        rig.keys("escape")
        for name in path.split():
            rig.press(name)
            yield name
        rig.keys(*["escape"] * len(path.split()))


@pytest.mark.parametrize(
    "size",
    [(640, 480), (480, 640), (480, 480), (1016, 688), (1080, 1920), (2560, 1440), *LARGE_TEXT],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_screen_clips_its_text_or_overlaps_its_controls(start, size, language):
    rig = start("tatham-wrap", size, language=language)
    window = rig.app.window.surface.get_rect()
    assert window.size == size[:2]
    for stop in tour(rig):
        clipped = [text for text, fits in rig.lines() if not fits and not text[0].isdigit()]
        assert not [text for text in clipped if not text.startswith("http")], stop
        controls = rig.app.screen.controls.all.values()
        assert all(each.rect.left >= 0 and each.rect.right <= window.right for each in controls), (
            stop
        )
        assert not [
            (a.name, b.name)
            for a, b in combinations(controls, 2)
            if a.visible.colliderect(b.visible) and not a.visible.contains(b.visible)
        ], stop


@pytest.mark.parametrize("size", [(640, 480), (480, 640)])
def test_a_long_hint_never_takes_the_boards_room(play, size, monkeypatch):
    monkeypatch.setattr("netpuzzle.play.session.hinter.works_with_locks", lambda _: True)
    rig = play("hex7w+expert-abc", size, language="ru", tools=True)
    rig.keys("h")
    while (
        len(rig.controller.hinter.open_hint.page(rig.shell.words).text) < 170
        or "Почему" not in rig.texts()
    ):
        rig.keys("h", "h")
    assert not rig.app.screen.controls.all["why"].rect.colliderect(rig.controller.camera.outer)


def test_text_can_be_twice_as_large_and_a_long_panel_then_scrolls_by_wheel_and_by_keys(play):
    rig, heights = play(f"5-daily-{date.today()}", (1024, 600)), []
    for text_size in "100", "200":
        rig.shell.change("text_size", text_size)
        rig.app.draw()
        heights.append(rig.app.screen.controls.all["hint"].rect.height)
    assert heights[1] == pytest.approx(2 * heights[0], abs=1)
    rig.win()

    def is_in_sight():
        control = rig.app.screen.controls.all["copy_result"]
        return control.visible == control.rect

    assert not is_in_sight()
    rig.send(pygame.MOUSEMOTION, pos=rig.app.screen.controls.all["difficulty.easy"].rect.center)
    rig.send(pygame.MOUSEWHEEL, x=0, y=-9)
    assert is_in_sight()
    rig.keys("pageup")
    assert not is_in_sight()
    rig.press("copy_result")
    assert pygame.scrap.get_text().startswith("Net No.")


@pytest.mark.parametrize(
    ("desktop", "window"), [((1920, 1080), (1016, 688)), ((3840, 2160), (2032, 1376))]
)
def test_the_first_window_suits_the_screen(start, monkeypatch, desktop, window):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert start().app.window.size == window


def test_larger_boards_need_room():
    assert has_room_for_larger_boards((1366, 768))
    assert not has_room_for_larger_boards((720, 576))


@pytest.mark.parametrize(
    "tune", [sound.CLICK, sound.WIN, sound.RECORD, sound.of_lamps([0, 0.1, 0.11, 0.12, 0.2], 1)]
)
def test_sounds_are_soft_and_start_and_end_in_silence(tune):
    wave = sound.samples(tune)
    assert 0.05 < np.abs(wave).max() < 0.5
    assert np.abs(wave[[0, -1]]).max() < 0.001


def test_no_audio_device_means_silence(play, monkeypatch, capfd):
    rig = play("5-a")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    rig.win()
    assert rig.game.solved
    assert (pygame.mixer.get_init(), capfd.readouterr().err) == (None, "")


def test_an_x_in_a_seed_is_not_drawn_as_a_times_sign(start):
    def picture_up_to_the_x(text):
        canvas = Canvas(pygame.Surface((400, 80)), PALETTES["dark"], 3)
        canvas.text(text, BODY, (255, 255, 255), canvas.surface.get_rect())
        part = canvas.surface.subsurface(0, 0, canvas.width("7x7-k3x", BODY) - 4, 80)
        return pygame.image.tobytes(part, "RGB")

    start()
    assert picture_up_to_the_x("7x7-k3x9") == picture_up_to_the_x("7x7-k3xq")


def test_sound_starts_with_no_stderr(play, monkeypatch):
    rig = play("5-a")
    with monkeypatch.context() as windowed:
        windowed.setattr("os.dup", Mock(side_effect=OSError))
        rig.win()
    assert pygame.mixer.get_busy()


def test_the_sound_device_is_let_go_after_twenty_silent_seconds_and_taken_again(play):
    rig, seen = play("5-a"), []
    rig.stop_time()
    for seconds, keys in (0, []), (0, ["space"]), (19, []), (2, []), (0, ["space"]):
        rig.wait(seconds)
        rig.keys(*keys)
        seen.append(bool(pygame.mixer.get_init()))
    assert seen == [False, True, True, False, True]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ready_screen_needs_no_scrolling_in_the_smallest_window(start, language):
    rig = start(None, (480, 480), language=language)
    rig.app.draw()
    scroller = rig.app.screen.scroller
    assert scroller.content_height == scroller._view.height


def test_a_number_never_parts_from_its_unit_at_a_lines_end(start):
    start()
    canvas = Canvas(pygame.Surface((1, 1)), PALETTES["dark"], 1)
    for width in range(90, 300, 5):
        lines = canvas.wrap("Ошибка оставалась 2 мин 32 с, поле № 359 — 11 дней", BODY, width)
        assert not [line for line in lines if line[-1] in "12№"], lines

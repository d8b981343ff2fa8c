import socket
import threading
from datetime import date
from functools import partial

import pygame
import pytest

from netpuzzle import codes
from netpuzzle.codes.links import fragment, race_position
from netpuzzle.play.session import jobs
from tests.support.boards import KNOWN, board, puzzle
from tests.support.saves import moves, restore_from


def state(rig):
    active, game = rig.games.active, rig.game
    return active.puzzle, game.board, game.locked_cells(), game.moves, game.done, active.hints


def test_starting_again_brings_everything_back_on_the_ready_screen(play, start):
    rig = play("7-a")
    rig.keys("space", "h", "h", "down", "l", "right", "space", "z")
    rig.wait(10)
    rig.close()
    again = start()
    assert state(again) == state(rig)
    assert again.games.active.seconds >= 10
    assert "Continue" in again.texts()


@pytest.mark.parametrize("key", ["n", "3"])
def test_a_new_board_is_one_step_to_take_back(play, key):
    rig = play("5-a")
    rig.keys("space")
    before = state(rig)
    rig.keys(key)
    assert not rig.game.moves
    rig.keys("z")
    assert state(rig) == before


def test_every_unfinished_game_is_in_the_menu(play, home):
    rig = play("5-first")
    for _ in range(7):
        rig.keys("space", "n", "n")
    rig.keys("escape")
    rig.press("older", "row.6")
    assert (rig.shell.window_title(), rig.game.turns) == ("Net · 5x5-first", 1)
    rig.close()
    assert len(rig.saved()) == 7


def test_the_menus_buttons_keep_their_places_as_games_pile_up_and_home_offers_no_solution(play):
    rig, places = play("5-a"), set()
    for _ in range(7):
        rig.keys("space", "n", "escape")
        places.add(tuple(rig.app.screen.controls.all["settings"].rect))
        assert "Show the solution" in rig.texts()
        rig.keys("escape")
    rig.keys("home", "escape")
    assert places == {tuple(rig.app.screen.controls.all["settings"].rect)}
    assert "Show the solution" not in rig.texts()


def test_the_menu_calls_a_board_from_elsewhere_by_its_kind(play):
    rig = play(codes.game_id(board("hex5-a")))
    rig.keys("space", "n", "escape")
    assert "Hexagons 5×5" in rig.texts()


def test_a_game_is_deleted_from_the_menu_with_a_way_back(play):
    rig = play("5-first")
    rig.keys("space", "n", "escape")
    rig.press("delete.0")
    assert "5x5-first Restore" in rig.texts()
    rig.press("delete.0")
    assert "5x5-first Delete" in rig.texts()
    rig.press("delete.0")
    rig.close()
    rig = play()
    rig.keys("escape")
    assert "5x5-first" not in rig.texts()
    rig.press("other_list", "delete.0", "row.0")
    assert (rig.shell.window_title(), rig.game.turns, len(rig.saved())) == (
        "Net · 5x5-first",
        1,
        1,
    )


def test_restart_can_be_undone(play):
    rig = play("5-a")
    rig.keys("h", "h", "down", "space")
    before = rig.game.board, rig.game.locked_cells()
    rig.keys("escape")
    rig.press("restart")
    assert (rig.game.board, rig.game.locked_cells()) == (rig.game.start, [])
    rig.keys("z")
    assert (rig.game.board, rig.game.locked_cells()) == before


def test_the_daily_board_is_carried_on_and_counts_towards_the_run(play):
    rig = play("5-a")
    for _ in range(2):
        rig.keys("n", "home")
        rig.press("daily.medium")
        rig.keys("space")
    assert (rig.shell.window_title(), rig.game.turns) == (f"Net · 7x7-daily-{date.today()}", 2)
    rig.win()
    assert "Day 1 of a streak" in rig.texts()


def test_bad_input_leaves_the_game_untouched(play, tmp_path):
    rig = play("5-a")
    rig.keys("space")
    before = state(rig)
    pygame.scrap.put_text("999x3")
    rig.keys("ctrl+v")
    assert "cannot be 999×3" in rig.texts()
    rig.send(pygame.DROPFILE, file=str(tmp_path))
    assert "a board code looks like" in rig.texts()
    rig.keys("ctrl+o")
    rig.type("7x7-\0\u200b\ud800" + "w" * 10**6)
    rig.keys("return")
    assert "far longer" in rig.texts()
    assert state(rig) == before


def test_boards_arrive_by_typing_paste_and_drop_and_leave_as_game_ids(play, tmp_path):
    rig, walled = play("5-a"), KNOWN["tatham-wrap-walls"].id
    rig.keys("ctrl+o")
    rig.type("7×7-ЁЛКАx")
    rig.keys("backspace", "return", "ctrl+c")
    assert pygame.scrap.get_text() == "7x7-ёлка"
    (tmp_path / "list.txt").write_text(
        f"\n{walled[:30]}\r\n{walled[30:]}\r\n5x5-next\r\n", "utf-16"
    )
    rig.send(pygame.DROPFILE, file=str(tmp_path / "list.txt"))
    rig.keys("space", "ctrl+shift+c")
    position = rig.game.board
    assert rig.game.start == board(walled) != position
    rig.keys("ctrl+v")
    assert rig.game.start == position


def test_a_race_link_opens_without_hints_even_after_a_restart(play):
    link = f"http://127.0.0.1:1/x/#{fragment(race_position(puzzle('5-a')))}"
    play(link).close()
    rig = play()
    assert (rig.shell.window_title(), rig.games.hints_allowed) == ("Net · 5x5-a", False)
    rig.keys("n")
    assert rig.games.hints_allowed


def test_a_custom_board(start):
    rig = start()
    rig.keys("escape")
    rig.press("more_boards")
    for name, text in ("width", "13"), ("height", "six"), ("seed", "Зерно"):
        rig.click_on(name)
        rig.type(text)
    rig.press("wrap", "play")
    assert "whole numbers" in rig.texts()
    rig.press("height")
    rig.type("6")
    rig.keys("return")
    assert rig.shell.window_title() == "Net · 13x6w-зерно"


def test_slow_work_shows_progress_and_can_be_cancelled(play, monkeypatch):
    rig, release = play("5-a"), threading.Event()
    build = codes.build
    monkeypatch.setattr(jobs, "PATIENCE", 0)
    monkeypatch.setattr(codes, "build", lambda *arguments: release.wait() and build(*arguments))
    rig.games.new()
    assert "Preparing the board" in rig.texts()
    rig.keys("escape")
    release.set()
    rig.keys("space")
    assert (rig.shell.window_title(), rig.game.turns) == ("Net · 5x5-a", 1)


def test_settings_are_reached_by_keyboard_and_remembered(start):
    rig = start()
    rig.press("difficulty.hard", "menu", "settings", "larger_boards")
    assert rig.game.grid.width == 11
    rig.press("theme.contrast", "animation.off", "sound", "language.ru", "close")
    rig.press("phone", "more", "hosting")
    rig.type("example.org/net")
    rig.keys("return")
    rig.resize((700, 500))
    chosen = rig.shell.settings._replace(window_width=700, window_height=500)
    rig.close()
    again = start()
    assert again.shell.settings == chosen
    assert again.shell.settings.page_address == "https://example.org/net"
    assert again.app.window.size == (700, 500)
    assert "Начать" in again.texts()


def test_without_a_folder_to_save_in_the_game_goes_on_and_says_so_once(play, home):
    home.write_text("a file where the folder should be")
    rig = play("5-a")
    for _ in range(3):
        rig.keys("space")
        rig.games.store.flush()
    rig.keys("space")
    assert "nothing can be saved" in rig.texts()
    rig.press("dismiss")
    rig.win()
    rig.games.store.flush()
    rig.keys("left")
    assert "Your first win" in rig.texts()


def test_the_phone_panel_without_a_network(play, monkeypatch):
    rig = play("5-a", page_address="https://example.org/net/")
    rig.app.sharing._fixed_host = None
    monkeypatch.setattr("netpuzzle.phone.sharing.local_addresses", list)
    rig.keys("m")
    assert "not on a network" in rig.texts()
    rig.press("link.race")
    assert pygame.scrap.get_text().startswith("https://example.org/net/#board=")


def test_the_phone_panel_switches_address_and_stops(play, monkeypatch):
    rig = play("5-a")
    rig.app.sharing._fixed_host = None
    addresses = ["127.0.0.1", "127.0.0.2"]
    monkeypatch.setattr("netpuzzle.phone.sharing.local_addresses", addresses.copy)
    try:
        socket.create_server((addresses[1], 0)).close()
    except OSError:
        pytest.skip("this system has one loopback address")
    rig.keys("m")
    rig.press("no_connection", "host.127.0.0.2", "link.game")
    assert pygame.scrap.get_text().startswith("http://127.0.0.2:")
    rig.press("more", "stop_sharing")
    assert rig.app.sharing.server is None
    assert "link.game" not in rig.app.screen.controls.all


def test_games_that_the_disk_refused_stay_in_the_menu_and_are_saved_when_it_mends(play, home):
    home.write_text("a file where the folder should be")
    rig = play("5-first")
    rig.keys("space", "n", "space", "n", "space", "escape")
    rig.press("row.1")
    assert (rig.shell.window_title(), rig.game.turns) == ("Net · 5x5-first", 1)
    rig.games.store.flush()
    home.unlink()
    rig.close()
    assert len(rig.saved()) == 3


@pytest.fixture
def unsaved(play, home):
    """This window has a game that the disk refuses, and has just been told to close."""
    home.write_text("a file where the folder should be")
    rig = play("5-first")
    rig.keys("space")
    rig.games.store.flush()
    rig.send(pygame.QUIT)
    return rig


def test_quitting_with_unsaved_work_asks_first_however_often(unsaved):
    unsaved.send(pygame.QUIT)
    assert unsaved.shell.running
    assert "Your latest play is not saved" in unsaved.texts()
    unsaved.keys("escape")
    assert (unsaved.shell.running, unsaved.shell.stack.screens) == (True, ())
    unsaved.keys("ctrl+q")
    unsaved.press("quit_unsaved")
    assert not unsaved.shell.running


def test_it_offers_a_backup_file_elsewhere(unsaved, tmp_path, computer):
    unsaved.click_on("folder")
    unsaved.keys("ctrl+a")
    unsaved.type(str(tmp_path / "stick"))
    unsaved.keys("return")
    assert "Backed up 1 unfinished game" in unsaved.texts()
    unsaved.keys("return")
    assert not unsaved.shell.running
    restore_from(store := computer("b"), *tmp_path.glob("stick/*"))
    assert moves(store) == ["t0+1"]


def test_a_double_new_is_two_steps_to_take_back(play):
    rig = play("5-a")
    rig.keys("space", "n", "n", "z", "z")
    assert (rig.shell.window_title(), rig.game.turns) == ("Net · 5x5-a", 1)


def test_a_game_that_another_window_wins_shows_as_won(play):
    first = play("5-a")
    first.keys("space")
    first.games.store.flush()
    play().win()
    first.games.store.flush()
    first.wait(1)
    first.finish_work()
    assert "Solved" in first.texts()
    assert first.games.store.records.summary("5x5").solved == 1


def test_hints_are_not_forgotten_by_way_of_a_link_or_the_daily_board(play):
    rig = play(f"5-daily-{date.today()}")
    rig.keys("h", "n", "home")
    rig.press("daily.easy")
    rig.keys("m")
    rig.press("link.game")
    rig.keys("ctrl+v")
    rig.win()
    assert rig.games.active.result.ranking == "helped"


def test_a_refused_address_can_be_mended_or_given_up(start):
    rig = start()
    rig.press("phone", "more", "hosting")
    rig.type("https://example.org/?x")
    rig.keys("escape")
    assert "was not saved" in rig.texts()
    assert len(rig.shell.stack.screens) == 2
    rig.keys("escape")
    assert (len(rig.shell.stack.screens), rig.shell.settings.page_address) == (1, "")


def test_a_board_that_is_slow_to_open_has_no_stand_in(start, monkeypatch):
    rig, release, build = start(), threading.Event(), codes.build
    monkeypatch.setattr(codes, "build", lambda *arguments: release.wait() and build(*arguments))
    rig.games.open(codes.parse("7x7-slow"))
    for key in pygame.K_RETURN, pygame.K_SPACE, pygame.K_m:
        rig.send(pygame.KEYDOWN, key=key, scancode=key, mod=0)
    moves = list(rig.game.moves)
    release.set()
    rig.finish_work()
    rig.press("link.game")
    assert not moves
    assert "7x7-slow" in pygame.scrap.get_text()


def test_dropped_text_is_read_as_a_whole_though_it_comes_a_line_at_a_time(play):
    rig = play("5-a")
    for line in "3x3:1d4", "9fc", "221":
        rig.send(pygame.DROPTEXT, text=line)
    rig.send(pygame.DROPCOMPLETE)
    assert rig.shell.window_title() == "Net · 3x3:1d49fc221"


def test_only_the_windows_own_size_is_remembered(start):
    rig = start(None, (700, 500))
    rig.wait(1)
    rig.resize((900, 600))
    rig.send(pygame.WINDOWMAXIMIZED)
    rig.wait(1)
    rig.send(pygame.WINDOWRESTORED)
    rig.resize(pygame.display.get_desktop_sizes()[0])
    rig.close()
    assert start().app.window.size == (700, 500)


def test_on_a_low_screen_the_title_bar_stays_in_reach(start, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1097, 617)])  # at 175%
    assert start().app.window.size == (1016, 537)


def test_text_input_is_on_only_while_a_field_has_the_focus(play, monkeypatch):
    rig, calls = play("5-a"), []
    for name in "start", "stop":
        monkeypatch.setattr(pygame.key, f"{name}_text_input", partial(calls.append, name))
    for key in "h", "ctrl+o", "a", "escape":
        rig.keys(key)
    assert calls == ["start", "stop"]


def test_print_in_the_menu_writes_a_pdf_and_says_where(play, home):
    rig = play("hex5-a")
    rig.keys("escape")
    rig.press("share", "print")
    assert "net-hex5x5-a.pdf" in rig.texts().replace(" ", "")
    assert (home / "net-hex5x5-a.pdf").read_bytes().startswith(b"%PDF")


def test_home_names_a_board_that_was_pasted_there_and_no_random_one(start):
    rig = start()
    assert rig.games.active.label not in rig.texts()
    rig.shell.open_board("7x7-maple")
    rig.finish_work()
    assert "7x7-maple" in rig.texts()

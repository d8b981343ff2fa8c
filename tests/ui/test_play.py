import pygame
import pytest

from netpuzzle.core.game import Game
from netpuzzle.core.grid import SQUARE
from netpuzzle.core.solver.search import solve
from netpuzzle.ui.kit.events import key_name
from netpuzzle.words.pages import hint_pages
from tests.support.boards import KNOWN, board


def turned(rig, cell, by):
    return rig.game.flow.tiles[cell] == SQUARE.turned(rig.game.start.tiles[cell], by)


def lock_wrongly(rig, cell):
    while rig.game.flow.tiles[cell] == solve(rig.game.board)[0][cell]:
        rig.click(cell)
    rig.click(cell, button=2)


@pytest.mark.parametrize(("setting", "way"), [("clockwise", 1), ("anticlockwise", -1)])
def test_a_piece_turns_on_press_and_right_click_turns_it_back(play, setting, way):
    rig = play("3x3:2d49fc221", click_turns=setting)
    rig.send(pygame.MOUSEBUTTONDOWN, pos=rig.centre(0), button=1)
    assert turned(rig, 0, way)
    for button in 3, 3, 4, 5:
        rig.click(0, button)
    assert turned(rig, 0, -way)


def test_dragging_locks_many_and_a_locked_tile_visibly_refuses(play):
    rig = play("5-a")
    rig.drag(rig.centre(0), rig.centre(4), button=2)
    rig.click(2)
    assert (rig.game.locked_cells(), rig.game.board) == ([0, 1, 2, 3, 4], rig.game.start)
    assert 2 in rig.controller.animation.refused
    rig.keys("ctrl+z")
    assert not rig.game.locked_cells()


@pytest.mark.parametrize(
    ("key", "scancode", "name"),
    [
        (0x442, pygame.KSCAN_N, "n"),
        (ord("z"), pygame.KSCAN_Y, "z"),
        (ord("&"), pygame.KSCAN_1, "1"),
    ],
    ids=["russian", "qwertz", "azerty"],
)
def test_shortcuts_under_other_layouts(key, scancode, name):
    assert key_name(key, scancode) == name


def test_a_held_key_repeats_arrows_but_not_hints(play):
    rig = play("5-a")
    for column in 1, 2, 3:
        rig.send(pygame.KEYDOWN, key=pygame.K_RIGHT, scancode=pygame.KSCAN_RIGHT, mod=0)
        assert rig.controller.aim.cursor == column
    for _ in range(5):
        rig.send(pygame.KEYDOWN, key=pygame.K_h, scancode=pygame.KSCAN_H, mod=0)
    assert rig.controller.hinter.open_hint
    assert not rig.game.moves


def test_the_clock_runs_only_while_the_board_is_in_sight(start):
    rig = start("5-a")

    def runs(gap=0.5):
        before = rig.games.active.seconds
        rig.wait(60, gap)
        return rig.games.active.seconds - before > 30

    assert not runs()
    for keys, running in (
        ("return", True),
        ("p", False),
        ("p", True),
        ("f1", False),
        ("escape", True),
    ):
        rig.keys(keys)
        assert runs() == running
    assert not runs(gap=60)  # asleep
    rig.send(pygame.WINDOWFOCUSLOST)
    assert not runs()
    rig.send(pygame.WINDOWFOCUSGAINED)
    rig.win()
    assert not runs()


def test_pause_hides_the_board_and_takes_no_moves(play):
    pictures = []
    for code in "5-a", "5-b":
        rig = play(code)
        rig.keys("p", "h", "l")
        rig.click(0)
        assert not rig.game.moves
        pictures.append(
            pygame.image.tobytes(
                rig.app.window.surface.subsurface(rig.controller.camera.view), "RGB"
            )
        )
    assert pictures[0] == pictures[1]


def test_a_hint_explains_and_then_turns_and_locks(play):
    rig = play("needs-loop")
    rig.keys("h")
    cell = rig.controller.hinter.open_hint.cell
    assert "No pipe may point off the board" in rig.texts()
    rig.keys("escape", "h", "h")
    assert rig.game.locked_cells() == [cell]
    assert rig.games.active.hints == 1
    rig.keys(*"h" * 100)
    assert f"{rig.game.done} hints." in rig.texts()
    assert rig.shell.window_title().endswith(" · Solved")


@pytest.fixture
def as_a_locker(monkeypatch):
    """Give the hints of a player who works with locks, even before the first lock."""
    monkeypatch.setattr("netpuzzle.play.session.hinter.works_with_locks", lambda _: True)


def hint_with_pages(rig, least):
    for _ in range(200):
        rig.keys("h")
        if (open_hint := rig.controller.hinter.open_hint).count >= least:
            return open_hint
        rig.keys("h")
    raise AssertionError


@pytest.mark.usefixtures("as_a_locker")
def test_why_says_which_page_keeps_earlier_facts_and_holds_a_wrapped_board_still(play):
    rig = play("5x5w:5db13556ea1a93152b5544746")
    open_hint = hint_with_pages(rig, 3)
    total, place, first = open_hint.count, rig.centre(0), open_hint.page(rig.shell.words)
    for number in [*range(1, total + 1), 1]:
        assert (f"{number} of {total}" in rig.texts(), rig.centre(0)) == (number > 1, place)
        if number > 1 and not first.marks.ghosts:
            assert set(first.marks.sides()) <= set(open_hint.marks.earlier)
        rig.keys("w")


@pytest.mark.usefixtures("as_a_locker")
def test_a_what_if_is_played_out_a_tile_at_a_time(play):
    rig = play("hex7w+expert-abc")
    while hint_with_pages(rig, 3).page(rig.shell.words).text.count("tile 1") == 0:
        rig.keys("h")
    pages = hint_pages(rig.controller.hinter.open_hint.hint, rig.game.grid, rig.shell.words)
    assert all(page.text.count("uppose ") <= 1 for page in pages)
    assert [label for _, _, label in pages[-2].marks.ghosts] == ["?", "1"]
    assert len(pages[1].marks.found) < len(pages[-1].marks.found)
    assert pages[-1].title == "What if: a contradiction"


def test_zoomed_in_a_hint_stays_in_view(play):
    rig = play("50x50-abc")
    rig.controller.camera.look_at(25 + 25j)
    rig.keys("h")
    assert abs(rig.controller.camera.middle - (25 + 25j)) < 2


def test_check_marks_a_wrong_lock_and_rewinds_to_before_it(play):
    rig = play("edges-only")
    rig.keys("c")
    assert "nothing to check yet" in rig.texts()
    rig.keys("h", "h", "c")
    assert "So far, so good" in rig.texts()
    lock_wrongly(rig, 24)
    done = rig.game.done
    rig.click(20)
    rig.keys("c")
    assert rig.controller.hinter.wrong_locks == [24]
    rig.keys("h")
    assert "A wrong lock" in rig.texts()
    rig.keys("c", "r")
    assert rig.game.board == Game(rig.game.start, rig.game.moves, done - 1).board
    assert not rig.game.locks[24]


def test_without_hints_there_is_no_hint_or_check(play):
    rig = play("5-a", hints=False)
    rig.keys("l", "h", "h", "c")
    assert rig.game.done == 1
    assert not {"hint", "check"} & set(rig.app.screen.controls.all)
    assert rig.games.active.hints == rig.games.active.checks == 0


@pytest.mark.parametrize(
    ("name", "verdict"), [("no-solution", "no solution"), ("two-solutions", "more than one")]
)
def test_a_board_from_elsewhere_gets_its_verdict(play, name, verdict):
    rig = play(name)
    assert verdict in rig.texts()


@pytest.mark.parametrize("name", ["two-solutions", "four-solutions"])
def test_each_picture_of_an_ambiguous_board_wins(play, name):
    for solution in KNOWN[name].solutions:
        rig = play(name)
        for cell, goal in enumerate(board(solution).tiles):
            while rig.game.flow.tiles[cell] != goal:
                rig.controller.turn(cell, 1)
        assert rig.shell.window_title().endswith("Solved")


def test_a_win_stands_whatever_is_clicked_or_pressed_afterwards(play):
    rig = play("5-a")
    rig.win()
    won = rig.game.board, rig.game.done, rig.games.active.seconds
    for button in 1, 2, 3:
        rig.click(7, button)
    rig.keys("z", "space", "f", "l", "k", "x")
    rig.wait(5)
    assert (rig.game.board, rig.game.done, rig.games.active.seconds) == won
    assert rig.shell.window_title() == "Net · 5x5-a · Solved"


@pytest.mark.parametrize("keys", [[], ["space"]])
def test_a_board_resumes_with_its_time(play, keys):
    rig = play("5-a")
    rig.keys(*keys)
    rig.games.active.seconds = 20
    rig.close()
    assert "0 : 2 0" in play().texts()


def test_a_drag_pans_a_large_board_and_never_turns(play):
    rig = play("40-a")
    camera, (x, y) = rig.controller.camera, rig.centre(820)
    rig.send(pygame.MOUSEMOTION, pos=(x, y))
    for _ in range(6):
        rig.send(pygame.MOUSEWHEEL, x=0, y=1)
    assert camera.zoomed
    assert camera.cell_at((x, y)) == 820
    rig.drag((x, y), (x + 100, y + 60))
    assert (camera.cell_at((x + 100, y + 60)), rig.game.moves) == (820, [])
    rig.drag((x + 100, y + 60), (x + 102, y + 61))
    assert turned(rig, 820, 1)
    rig.keys(*["right"] * 30)
    assert camera.view.contains(camera.nearest(rig.controller.aim.cursor))
    rig.keys("0")
    assert camera.view == camera.whole()
    rig.keys("h")
    assert camera.zoomed
    assert camera.view.contains(camera.nearest(rig.controller.hinter.open_hint.cell))


def test_a_huge_board_opens_zoomed_in_on_its_source(play):
    camera = play("120-a").controller.camera
    assert camera.zoomed
    assert camera.view.contains(camera.nearest(0))


def test_a_wrapped_board_scrolls_round_and_the_cursor_wraps(play):
    rig = play("5w-a")
    camera = rig.controller.camera
    rig.keys("left", "up")
    assert rig.controller.aim.cursor == 24
    assert camera.cell_at(camera.outer.topleft) == 24
    rig.keys("shift+right", "shift+down")
    assert camera.cell_at(camera.view.topleft) == 6
    x, y = camera.view.center
    rig.drag((x, y), (x + camera.tile + 9, y))
    assert camera.nearest(5).topleft == camera.view.topleft


def test_help_scrolls_by_key_wheel_and_scroll_bar(play):
    rig = play("5-a", (640, 480))
    last = "Does everyone get the same boards?"
    rig.keys("f1", "end")
    assert last in rig.texts()
    rig.send(pygame.MOUSEWHEEL, x=0, y=99)
    assert last not in rig.texts()
    x = rig.app.screen.controls.all["home"].rect.right
    rig.drag((x, 100), (x, 470))
    assert last in rig.texts()


def test_a_click_that_slips_still_turns_where_nothing_can_pan(play):
    rig = play("13-a")
    x, y = rig.centre(30)
    rig.drag((x, y), (x + 12, y))
    rig.drag(rig.centre(60), rig.centre(62))
    assert [move.changes[0].cell for move in rig.game.moves] == [30]


def test_a_double_click_on_start_turns_nothing(start):
    rig = start("9-a")
    x, y = rig.app.screen.controls.all["start"].rect.center
    rig.app.step([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)] * 2)
    assert (rig.shell.stack.is_at_board, rig.game.moves) == (True, [])


def test_unlocking_ends_a_hint_about_that_lock(play):
    rig = play("edges-only")
    lock_wrongly(rig, 24)
    rig.keys("h", "l")
    assert "locked the wrong way" not in rig.texts()


def test_a_second_hint_press_waits_for_the_first(play, monkeypatch):
    monkeypatch.setattr("netpuzzle.play.session.jobs.PATIENCE", 0)
    rig = play("40-a")
    rig.keys(*"hhhh")
    assert rig.game.done == 2


def test_a_win_before_a_new_boards_first_frame(play):
    rig = play("5-a", animation="off")
    rig.games.new()
    rig.win()
    assert "Your first win" in rig.texts()


def test_a_key_that_was_let_go_during_a_slow_frame_does_not_repeat(play):
    rig = play("5-a")
    key = {"key": pygame.K_RIGHT, "scancode": pygame.KSCAN_RIGHT, "mod": 0}
    down, up = pygame.Event(pygame.KEYDOWN, key), pygame.Event(pygame.KEYUP, key)
    rig.app.step([down])
    rig.app.step([down, down, up])
    assert rig.controller.aim.cursor == 1

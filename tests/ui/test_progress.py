import pygame
import pytest

from tests.support.boards import board
from tests.support.saves import add_win, won
from tests.support.scripted import Scripted

SECONDS = [80.15, 70, 8.1, 60, 300, 50, 40]


@pytest.fixture
def progress(start):
    def progress(*records, **settings):
        rig = start(**settings)
        for record in records:
            add_win(rig.games.store, record)
        rig.press("records")
        rig.app.screen.controls.focus = None
        return rig

    return progress


def timed(seconds, **details):
    return won(milliseconds=round(seconds * 1000), **details)


def figures(rig):
    """Each caption, with the figure above it."""
    text = rig.texts().replace(" ", "")
    return text[text.index("9×9") + 3 : text.index("averageof12")]


def test_the_figures_are_to_a_tenth_and_an_average_drops_the_fastest_and_slowest(progress):
    rig = progress(*map(timed, SECONDS), timed(1, hints=1))
    # The runs of five average 70.05, 60 and 50 seconds. The hinted game is in the median alone.
    assert figures(rig) == "8solved0:55.0median0:50.0averageof5best0:50.0—"


def test_with_no_game_it_invites_one(progress):
    rig = progress()
    assert "Set your first time" in rig.texts()
    rig.keys("return")
    assert (rig.shell.stack.is_at_board, rig.game.grid.width) == (True, 5)


def test_with_one_game_it_says_what_comes_next(progress):
    assert "After 4 more games" in progress(timed(9)).texts()


def test_other_kinds_of_board_are_one_step_away(progress):
    rig = progress(timed(77, size="hex7x7w"), timed(66, size="9x9+expert"), timed(9))
    assert "1:17.0" not in rig.texts()
    rig.press("kind.other", "kind.hex7x7w")
    assert "1:17.0" in rig.texts()


def test_a_point_is_named_under_the_pointer_and_by_the_arrows(progress):
    rig = progress(*map(timed, SECONDS))
    chart = rig.app.screen.controls.all["chart"].rect
    rig.send(pygame.MOUSEMOTION, pos=(chart.left + chart.width * 2 // 3, chart.top))
    assert rig.texts().endswith(": 5:00.0")
    rig.send(pygame.MOUSEMOTION, pos=(0, 0))
    while rig.app.screen.controls.focus != "chart":
        rig.keys("tab")
    rig.keys("left")
    assert rig.texts().endswith(": 0:50.0")


def test_a_deleted_game_leaves_the_figures_and_has_a_way_back(progress):
    rig = progress(timed(20), timed(10))
    rig.press("delete.0")
    assert figures(rig).startswith("1solved0:20.0median")
    assert "1solvedinall0:20.0beston5×50dailystreak" in rig.texts().replace(" ", "")
    rig.keys("escape")
    rig.press("records", "other_list", "delete.0")
    assert figures(rig).startswith("2solved0:15.0median")
    assert "2solvedinall0:10.0best" in rig.texts().replace(" ", "")


@pytest.mark.parametrize("board", ["5x5-a", "3x3:2d49fc221"])
def test_a_game_is_played_again_from_its_first_scramble(play, board):
    rig = play(board)
    rig.win()
    rig.press("menu", "records", "row.0")
    assert (rig.shell.window_title(), rig.game.moves) == (f"Net · {board}", [])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_is_clipped_in_the_smallest_window(progress, language):
    games = [
        timed(600 + 97 * n % 300, hints=12 * (n == 13), seen_before=n == 14) for n in range(15)
    ]
    rig = progress(*games, size=(480, 480), language=language)
    rig.press("delete.2")
    assert [text for text, fits in rig.lines() if not fits] == []


def test_the_best_average_outlasts_worse_games(progress):
    rig = progress(*map(timed, [*range(10, 22), *range(100, 112)]))
    assert "1:49.0averageof5best0:12.0" in figures(rig)
    assert "1:45.5averageof12best0:15.5" in rig.texts().replace(" ", "")


def test_the_axis_spans_the_usual_times_and_is_not_flattened_by_one_long_game(progress):
    text = progress(*map(timed, [95, 130, 3000, 110, 101])).texts()
    assert "1:30 1:40 1:50 2:00 2:10 2:20" in text
    assert "↑" in text


def test_a_game_with_the_assistant_says_why_it_is_not_the_best(progress):
    assert "0:05.0 assistant" in progress(timed(20), timed(5, assisted=True)).texts()


def test_a_game_lists_all_its_help_and_its_hollow_point_is_explained(progress):
    text = progress(timed(9), timed(8, hints=1, checks=2)).texts()
    assert "1 hint, 2 checks" in text
    assert "A hollow point" in text


@pytest.mark.parametrize(("games", "is_told"), [(4, False), (5, True)])
def test_a_steady_player_is_told_so_once_there_are_enough_games(start, games, is_told):
    rig = start()
    for seed in range(games):
        Scripted(board(f"7x7-{seed}")).keep(rig.games.store)
    rig.press("records")
    rig.finish_work()
    assert ("no kind of reasoning takes you much longer" in rig.texts()) == is_told

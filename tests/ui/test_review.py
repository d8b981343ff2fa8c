import pygame
import pytest

from netpuzzle.core.grid import SQUARE
from netpuzzle.core.solver.search import solve
from netpuzzle.phone.live import LiveGame, Sync
from netpuzzle.play.practice.question import Stage
from netpuzzle.play.review.review import replay_of, review
from netpuzzle.play.review.telling import pages_of
from netpuzzle.ui.review import timeline as replayer
from netpuzzle.ui.review.screen import ReviewScreen
from netpuzzle.ui.shell.shell import Destination
from tests.support.boards import board
from tests.support.rig import LARGE_TEXT
from tests.support.saves import add_win, won
from tests.support.scripted import Scripted, slow_at, with_planted_moments


def planted(code="7x7-a", mistake="lock"):
    return with_planted_moments(Scripted(board(code), locks=mistake != "tile"), mistake)


def reasons(rig):
    found = review(replay_of(rig.games.store, rig.games.store.records.latest(1)[0]))
    return [pages_of(insight, found, rig.shell.words)[0].text for insight in found.insights]


@pytest.fixture
def reviewed(start):
    def reviewed(scripted, **settings):
        rig = start(**settings)
        rig.shell.show(Destination.REVIEW, scripted.keep(rig.games.store))
        rig.finish_work()
        rig.app.draw()
        return rig

    return reviewed


def test_it_opens_on_the_costliest_moment_and_names_its_step(reviewed):
    scripted = planted()
    rig = reviewed(scripted)
    text = rig.texts()
    assert "3 hold-ups:" in text
    assert "13 s without a move The edge" in text
    assert f"Move {scripted.planted[0][1]} of {scripted.position}" in text


def test_a_pause_keeps_its_answer_for_why_and_a_mistake_gives_it_at_once(reviewed):
    rig = reviewed(planted())
    pause, mistake, _ = reasons(rig)
    assert pause not in rig.texts()
    rig.keys("w")
    assert pause in rig.texts()
    rig.keys("down")
    assert mistake in rig.texts()
    assert rig.app.screen.replayer.game.clashes()


def test_a_clean_game_is_told_so(reviewed):
    rig = reviewed(Scripted(board("5x5-a")))
    assert "A clean game" in rig.texts()
    rig.keys("down", "w", "return")
    assert rig.app.screen.replayer.game.solved


def test_the_keys_step_through_the_game(reviewed):
    scripted = planted()
    rig = reviewed(scripted)
    shown = rig.app.screen.replayer.game
    rig.keys("home", "left")
    assert shown.board == scripted.game.start
    assert "try_it" not in rig.app.screen.controls.all
    rig.keys("pagedown", "right", "right", "left")
    assert "Move 11 of" in rig.texts()
    rig.keys("end", "right")
    assert shown.solved


def test_the_mouse_scrubs_while_it_is_held(reviewed):
    rig = reviewed(planted())
    track, player = rig.app.screen.controls.all["timeline"].rect, rig.app.screen.replayer
    rig.drag(track.midleft, track.center)
    middle = player.milliseconds
    assert middle == pytest.approx(player.playback.ended / 2, rel=0.01)
    rig.send(pygame.MOUSEMOTION, pos=track.midleft)
    assert player.milliseconds == middle
    rig.drag(track.center, (track.right + 50, 0))
    assert player.game.solved


def test_it_plays_by_itself_to_the_end_and_then_rests(reviewed, monkeypatch):
    rig = reviewed(Scripted(board("3x3-a")))
    ticks = iter(range(10**6))
    monkeypatch.setattr(replayer, "perf_counter", lambda: next(ticks))
    rig.keys("s", "space")
    player = rig.app.screen.replayer
    assert not player.game.solved
    for _ in range(60):
        rig.app.step([])
    assert (player.game.solved, player.is_playing, rig.shell.wants_frame) == (True, False, False)


def test_a_large_board_zooms_and_pans(reviewed):
    rig = reviewed(Scripted(board("20x20-a")))
    camera = rig.app.screen.board.camera
    rig.keys("+", "+")
    x, y = camera.view.center
    before = camera.centre(0)
    rig.drag((x, y), (x - 30, y))
    assert camera.centre(0) == (before[0] - 30, before[1])
    rig.keys("0")
    assert not camera.zoomed


@pytest.mark.parametrize("button", ["try_it", "practise_it"])
@pytest.mark.parametrize("mistake", ["lock", "mark", "tile"])
def test_trying_and_practising_come_back_and_touch_no_record(reviewed, button, mistake):
    rig = reviewed(planted(mistake=mistake))
    screen, records = rig.app.screen, rig.games.store.records.latest(-1)
    rig.keys("down")
    rig.press(button)
    assert rig.app.screen is not screen
    rig.keys("escape")
    assert rig.app.screen is screen
    assert rig.games.store.records.latest(-1) == records


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(480, 480), (640, 480), (480, 800), (1600, 900), *LARGE_TEXT])
def test_no_text_is_cut_short(reviewed, language, size):
    rig = reviewed(planted("hex7w-a", "tile"), size=size, language=language)
    for key in "w", "down", "down", "end":
        rig.keys(key)
        assert [text for text, fits in rig.lines() if not fits] == []


def test_the_open_card_scrolls_into_view(reviewed):
    rig = reviewed(planted(), size=(480, 640))
    for _ in range(3):
        rig.keys("down")
        button = rig.app.screen.controls.all["try_it"]
        assert button.visible == button.rect


def test_a_game_played_in_the_window_is_reviewed_without_its_paused_time(play):
    rig = play("5x5-a")
    rig.click(7)
    rig.keys("p")
    rig.wait(60)
    rig.keys("p")
    rig.click(7)
    rig.send(pygame.WINDOWFOCUSLOST)
    rig.wait(60)
    rig.send(pygame.WINDOWFOCUSGAINED)
    rig.wait(0.5)
    rig.click(7)
    rig.wait(20)
    rig.win()
    rig.shell.show(Destination.REVIEW, rig.games.active.result.record)
    rig.finish_work()
    assert "One hold-up: 2" in rig.texts()


def test_progress_opens_a_review_and_shows_what_holds_the_player_up(start):
    rig = start()
    for seed in range(5):
        slow_at("meet", f"7x7-{seed}").keep(rig.games.store)
    rig.press("records")
    rig.finish_work()
    assert "Where you lose time" in rig.texts()
    progress = rig.app.screen
    rig.press("review.0")
    assert isinstance(rig.app.screen, ReviewScreen)
    rig.keys("escape")
    rig.press("practise_it")
    assert rig.app.screen is not progress


def test_a_point_without_a_replay_says_why_it_has_no_review(start):
    rig = start()
    add_win(rig.games.store, won())
    rig.press("records", "chart")
    assert "before replays were kept" in rig.texts()


@pytest.mark.parametrize("moment", [0, 1])
@pytest.mark.parametrize("mistake", ["lock", "tile"])
def test_try_it_takes_the_step_that_the_review_named(reviewed, mistake, moment):
    scripted = planted(mistake=mistake)
    rig = reviewed(scripted)
    cell = review(scripted.replay()).insights[moment].target
    rig.keys(*["down"] * moment, "return")
    question = rig.app.screen.question
    assert question.is_pointed_at
    while question.game.flow.tiles[cell] != scripted.solution[cell]:
        question.turn(cell, 1)
    rig.keys("return")
    assert question.stage is Stage.FOUND


def test_a_phones_moves_are_in_the_replay_and_its_absence_is_no_pause(play):
    rig = play("3x3:2d49fc221")
    live = LiveGame(rig.games, rig.shell.shelf)
    told = live.sync(Sync("a"), rig.shell.words)
    rig.click(4)
    moves = [["turn", 1, 1], ["undo"], ["turn", 0, 1]]
    live.sync(Sync("a", told["game"], commands=moves), rig.shell.words)
    told = live.sync(Sync("a", told["game"]), rig.shell.words)
    late = Sync("a", told["game"], told["version"], 4, [["turn", 8, -1]], True, seconds=90)
    live.sync(late, rig.shell.words)
    rig.app.draw()
    rig.press("review")
    assert "Move 5 of 5" in rig.texts()
    assert "in 1:30.0. No hold-up" in rig.texts()


def test_the_replay_shows_what_the_aids_did(play):
    rig = play("7x7-a", assistant="locks", locks_behind=True)
    solution, seen = solve(rig.game.start)[0], []
    rig.games.active.changed.connect(lambda _: seen.append((rig.game.board, bytes(rig.game.locks))))
    rig.keys("j")
    while wrong := [cell for cell in range(49) if rig.game.flow.tiles[cell] != solution[cell]]:
        rig.controller.turn(
            wrong[0], SQUARE.shortest_way(rig.game.flow.tiles[wrong[0]], solution[wrong[0]])
        )
    rig.app.draw()
    rig.press("review")
    shown = rig.app.screen.replayer.game
    for position in reversed(seen):
        assert (shown.board, bytes(shown.locks)) == position
        rig.keys("left")
    assert shown.board == rig.game.start


def test_a_slow_review_can_be_cancelled(play, monkeypatch):
    def endless(_replay, heartbeat):
        while True:
            heartbeat()

    monkeypatch.setattr("netpuzzle.ui.review.screen.review", endless)
    rig = play("5x5-a")
    rig.win()
    rig.click_on("review")
    rig.click_on("cancel")
    assert (rig.games.jobs.current, rig.shell.stack.screens) == (None, ())

from datetime import timedelta
from random import Random

import pygame
import pytest

from netpuzzle.codes.links import fragment
from netpuzzle.core.solver.search import solve
from netpuzzle.play.learn.course import lessons
from netpuzzle.play.practice import rounds as practice
from netpuzzle.play.practice.drills import fresh_drill
from netpuzzle.play.practice.question import Stage
from netpuzzle.play.practice.rounds import MIXED_LENGTH, local_time
from netpuzzle.play.progress.weak_spots import weak_spots
from netpuzzle.storage.progress import Attempt
from netpuzzle.ui.practice.rounds import try_step
from netpuzzle.ui.shell.shell import Destination
from netpuzzle.words.ideas import IDEAS, idea_title
from tests.support.answers import clicks_for
from tests.support.boards import board
from tests.support.rig import LARGE_TEXT
from tests.support.scripted import slow_at
from tests.ui.test_learn import begin, solve_by_mouse


@pytest.fixture(autouse=True)
def _same_positions_every_run(monkeypatch):
    monkeypatch.setattr(practice, "Random", lambda: Random(1))


def open_practice(rig, button=None):
    rig.press("learn", "practice", *filter(None, [button]))
    return rig


def click(rig, cell, button=1):
    rig.drag(rig.app.screen.board.camera.centre(cell), button=button)


def answer_by_mouse(rig, right=True):
    for cell in clicks_for(rig.app.screen.question, right):
        click(rig, cell)
    rig.click_on("main")


def assert_all_fits(rig):
    assert [text for text, fits in rig.lines() if not fits] == []
    controls = rig.app.screen.controls.all.values()
    rects = [control.rect for control in controls]
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    assert rig.out_of_reach() == []


def first_wrong_tile(start):
    solution = solve(start)[0]
    return next(cell for cell in start.grid.cells if start.tiles[cell] != solution[cell])


def test_practice_is_under_learn_and_not_on_home(start):
    rig = start()
    assert "Practice" not in rig.texts()
    open_practice(rig)
    assert {f"idea.{idea}" for idea in IDEAS} < set(rig.app.screen.controls.all)
    rig.keys("escape")
    assert "Start the first lesson" in rig.texts()


def test_a_player_who_only_clicks_answers_reads_why_and_goes_on(start):
    rig = open_practice(start(), "idea.loop")
    first = rig.app.screen.question
    assert "The outlined tile fits only one way." in rig.texts()
    assert rig.app.screen.controls.all["main"].callback is None
    answer_by_mouse(rig, right=False)
    assert "Not that way" in rig.texts()
    rig.click_on("main")
    assert first.game.board == first.game.start
    answer_by_mouse(rig)
    assert "would close the marked loop" in rig.texts()
    assert "This position will come back another day." in rig.texts()
    for _ in range(3):
        rig.keys("return")
        answer_by_mouse(rig)
    assert "On to level 2." in rig.texts()
    rig.keys("return")
    assert "Find an open tile that fits only one way." in rig.texts()
    rig.keys("escape")
    assert "3 of 4 found" in rig.texts()


def test_the_keys_alone_will_do(start):
    rig = open_practice(start(), "idea.edge")
    question = rig.app.screen.question
    rig.keys("space", "z")
    assert question.game.board == question.game.start
    rig.keys(*["space"] * len(clicks_for(question)), "return")
    assert question.stage is Stage.FOUND
    rig.keys("return")
    aim = rig.app.screen.board.aim
    rig.keys(*["left", "up"] * 9, "right", "down")
    assert aim.cursor == rig.app.screen.question.game.grid.width + 1
    rig.keys("h")
    assert "off the board, so" in rig.texts()


def test_a_right_click_turns_back_and_a_locked_tile_stays(start):
    rig = open_practice(start(), "idea.meet")
    question = rig.app.screen.question
    click(rig, question.game.locks.index(1))
    assert question.chosen is None
    click(rig, question.step.reason.cell)
    assert question.game.board != question.game.start
    click(rig, question.step.reason.cell, button=3)
    assert question.game.board == question.game.start


def test_a_turning_tile_keeps_the_frames_coming(start):
    rig = open_practice(start(), "idea.meet")
    rig.app.screen.board.animation.advance = lambda _: None  # Time stands still for the turn.
    assert not rig.shell.wants_frame
    click(rig, rig.app.screen.question.step.reason.cell)
    assert rig.shell.wants_frame


def test_a_mixed_round_keeps_the_idea_to_itself_and_ends_in_a_summary(start):
    rig = start(animation="off")
    for number, idea in enumerate(IDEAS * 3):
        rig.games.store.attempts.add(Attempt(str(number), idea, local_time(), True))
    open_practice(rig, "mixed")
    missed = rig.app.screen.round.task.idea
    assert "Find the step" in rig.texts()
    rig.click_on("help")
    assert "Find the step" not in rig.texts()
    for _ in range(MIXED_LENGTH):
        answer_by_mouse(rig)
        rig.keys("return")
    assert "9 of 10 found" in rig.texts()
    rig.click_on("worst")
    assert rig.app.screen.round.idea == missed
    rig.keys("escape")
    assert "Start a mixed round" in rig.texts()


def test_an_idea_that_is_slow_in_games_is_singled_out(start):
    rig = start()
    for seed in range(5):
        slow_at("meet", f"7x7-{seed}").keep(rig.games.store)
    open_practice(rig).finish_work()
    (spot,) = weak_spots(rig.games.store)
    assert f"Slows you down in games {idea_title(spot.idea, rig.shell.words)}" in rig.texts()
    rig.press("mixed")
    ideas = []
    for _ in range(MIXED_LENGTH):
        ideas.append(rig.app.screen.round.task.idea)
        answer_by_mouse(rig)
        rig.keys("return")
    assert ideas.count(spot.idea) > 2


def test_what_was_missed_yesterday_is_announced_and_comes_first(start):
    rig, missed = start(), fresh_drill("ends", 3, Random(0))
    yesterday = local_time() - timedelta(1)
    rig.games.store.attempts.add(Attempt("a", "ends", yesterday, False, fragment(missed)))
    assert "1 position that you missed is back today." in open_practice(rig).texts()
    rig.press("mixed")
    assert (rig.app.screen.question.game.start, "Once more" in rig.texts()) == (missed.board, True)
    answer_by_mouse(rig)
    rig.keys("escape")
    assert "back today" not in rig.texts()


def test_a_lesson_s_more_practice_leads_to_its_idea_and_back(start):
    assert {lesson.idea for lesson in lessons()} - {""} <= set(IDEAS)
    rig = begin(start(animation="off"), "loops")
    solve_by_mouse(rig)
    rig.click_on("onward")
    solve_by_mouse(rig)
    rig.click_on("practise")
    assert rig.app.screen.round.idea == "loop"
    rig.keys("escape")
    assert "Lesson learnt" in rig.texts()


def test_practice_leaves_the_open_game_and_its_clock_alone(play):
    rig = play("5x5-a")
    rig.click(7)
    rig.shell.show(Destination.PRACTICE, "meet")
    rig.app.step([])
    before = rig.game.board, rig.games.active.seconds, len(rig.saved())
    rig.wait(5)
    answer_by_mouse(rig)
    rig.keys("n", "l", "c", "return", "h", "z")
    assert (rig.game.board, rig.games.active.seconds, len(rig.saved())) == before
    assert (rig.games.active.hints, rig.games.store.records.sizes()) == (0, [])


@pytest.mark.parametrize(
    ("language", "size"),
    [("ru", (480, 480)), ("ru", (480, 800)), ("en", (640, 480)), ("ru", LARGE_TEXT[0])],
)
def test_nothing_is_clipped_or_covered(start, language, size):
    rig = start(None, size, language=language, animation="off")
    for idea in IDEAS:
        rig.shell.show(Destination.PRACTICE, idea)
        assert_all_fits(rig)
        for is_right in False, True:
            answer_by_mouse(rig, is_right)
            assert_all_fits(rig)
        rig.keys("w")
        assert_all_fits(rig)
        rig.keys("escape")
    rig.press("learn")
    assert all(fits for _, fits in rig.lines())
    rig.press("practice")
    assert all(fits for _, fits in rig.lines())


@pytest.mark.parametrize("code", ["5x5-try", "hex5w-try", "40x40-try"])
def test_try_it_is_answered_scores_nothing_and_returns(start, code):
    rig, position = start(), board(code)
    rig.press("learn")
    beneath = rig.app.screen
    try_step(rig.shell, position, [], {}, first_wrong_tile(position))
    rig.finish_work()
    assert ("Look in the shaded area." in rig.texts()) == (code == "40x40-try")
    answer_by_mouse(rig)
    assert "Back to the review" in rig.texts()
    rig.keys("return")
    assert (rig.app.screen, rig.games.store.attempts.count()) == (beneath, 0)


def test_try_it_can_point_at_the_tile_from_the_start(start):
    rig, position = start(), board("5x5-try")
    try_step(rig.shell, position, [], {}, first_wrong_tile(position), is_pointed_at=True)
    rig.finish_work()
    assert "The outlined tile fits only one way." in rig.texts()


def test_a_wrapped_board_holds_still_when_its_tile_is_pointed_at(start):
    rig, position = start(), board("5x5w-try")
    try_step(rig.shell, position, [], {}, first_wrong_tile(position))
    rig.finish_work()
    rig.app.draw()
    before = rig.app.screen.board.camera.centre(0)
    rig.click_on("help")
    assert rig.app.screen.board.camera.centre(0) == before


def test_a_large_board_is_dragged_and_zoomed_without_turning_a_tile(start):
    rig, position = start(), board("40x40-try")
    try_step(rig.shell, position, [], {}, first_wrong_tile(position))
    rig.finish_work()
    rig.app.draw()
    camera, question = rig.app.screen.board.camera, rig.app.screen.question
    (x, y), before, tile = camera.view.center, camera.centre(0), camera.tile
    rig.drag((x, y), (x - 40, y - 30))
    assert camera.centre(0) == pytest.approx((before[0] - 40, before[1] - 30), abs=1)
    rig.send(pygame.MOUSEWHEEL, x=0, y=1)
    assert camera.tile > tile
    rig.keys("0")
    assert (camera.zoomed, question.chosen) == (False, None)

import pytest

from netpuzzle.core.solver.search import solve
from netpuzzle.play.course import lessons


def wrong_cells(rig):
    solution = solve(rig.game.start)[0]
    return [cell for cell in rig.game.grid.cells if rig.game.flow.tiles[cell] != solution[cell]]


def solve_by_mouse(rig):
    while cells := wrong_cells(rig):
        rig.click(cells[0])


@pytest.mark.parametrize(
    ("language", "size"), [("en", (1016, 688)), ("ru", (480, 480)), ("ru", (480, 640))]
)
def test_the_whole_course_by_mouse(start, language, size):
    rig = start(None, size, language=language, animation="off")
    rig.click_on("learn")
    rig.click_on("lesson.turning")
    for lesson in lessons():
        for number in range(lesson.shown + 1):
            assert all(fits for _, fits in rig.lines())
            controls = rig.app.screen.controls.all
            assert ("show_me" in controls, "hint" in controls) == (
                number < lesson.shown,
                not lesson.unaided,
            )
            if "show_me" in controls:
                rig.click_on("show_me")
                rig.finish_work()
                assert rig.controller.hinter.open_hint
            solve_by_mouse(rig)
            assert all(fits for _, fits in rig.lines())
            rig.click_on("onward")
            rig.finish_work()
    assert rig.games.active.size.grade == "expert"
    assert (rig.saved(), rig.games.store.records.sizes()) == ([], [])
    rig.close()
    again = start(language="en")
    again.press("learn")
    assert again.texts().count("✓") == len(lessons())


def test_a_wrong_lock_or_a_tile_left_wrong_is_answered_with_the_reason(play):
    rig = play()
    rig.keys("f1")
    rig.press("learn_by_playing", "lesson.border")
    first, second, *_ = wrong_cells(rig)
    rig.click(first, button=2)
    assert "Not that way This tile is locked the wrong way. No pipe may point off" in rig.texts()
    rig.keys("z", "z", "z")
    assert rig.game.done == 1  # the locks that it came with stay
    for _ in range(4):
        rig.click(first)
    assert "Not that way" not in rig.texts()
    rig.click(second)
    assert "Not that way No pipe may point off" in rig.texts()
    assert rig.controller.hinter.open_hint.cell == first


@pytest.mark.parametrize(
    "lesson", [each for each in lessons() if not each.unaided], ids=lambda e: e.name
)
def test_every_wrong_lock_in_a_lesson_gets_a_reason(start, lesson):
    rig = start()
    rig.press("learn", f"lesson.{lesson.name}")
    for cell in wrong_cells(rig):
        rig.click(cell, button=2)
        assert rig.controller.hinter.open_hint.cell == cell
        rig.keys("z")


def test_a_lesson_is_resumed_and_offers_more_practice(start):
    rig = start()
    rig.press("learn", "lesson.loops")
    rig.close()
    rig = start()
    assert rig.app.title() == "Net · Lesson 7 of 14"
    rig.keys("return")
    boards = set()
    for button in "onward", "practise", "practise":
        boards.add(rig.game.start)
        solve_by_mouse(rig)
        rig.click_on(button)
    assert (len(boards), rig.app.title()) == (3, "Net · Lesson 7 of 14")

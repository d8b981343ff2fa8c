import pygame
import pytest

from netpuzzle.play.learn.course import lessons
from netpuzzle.play.learn.teacher import first_step, solution_of
from netpuzzle.ui.kit.canvas import BODY, Canvas
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.rig import LARGE_TEXT


def wrong_cells(rig):
    solution = solution_of(rig.game.start)
    return [cell for cell in rig.game.grid.cells if rig.game.flow.tiles[cell] != solution[cell]]


def solve_by_mouse(rig):
    while cells := wrong_cells(rig):
        rig.click(cells[0])


def begin(rig, name):
    rig.click_on("learn")
    rig.press(f"lesson.{name}")
    return rig


def assert_nothing_is_clipped(rig):
    assert [text for text, fits in rig.lines() if not fits] == []
    assert rig.out_of_reach() == []


@pytest.mark.parametrize(
    ("language", "size"), [("en", (1016, 688)), ("ru", (480, 480)), ("ru", LARGE_TEXT[0])]
)
def test_the_whole_course_by_mouse(start, language, size):
    rig = start(None, size, language=language, animation="off")
    rig.click_on("learn")
    rig.click_on("next_lesson")
    for lesson in lessons():
        for number in range(lesson.length):
            assert_nothing_is_clipped(rig)
            controls = rig.app.screen.controls.all
            assert ("show_me" in controls) == (number < lesson.shown)
            assert ("hint" in controls) == (not lesson.unaided)
            counter = rig.shell.words("learn.board", number=number + 1, total=lesson.length)
            assert ((counter, True) in rig.lines()) == (lesson.length > 1)
            if "show_me" in controls:
                view = rig.centre(0)
                rig.click_on("show_me")
                controls = rig.app.screen.controls.all
                assert "take_step" in controls
                assert "why" not in controls
                assert rig.centre(0) == view
                assert_nothing_is_clipped(rig)
            rig.click(wrong_cells(rig)[0])
            assert_nothing_is_clipped(rig)
            solve_by_mouse(rig)
            assert_nothing_is_clipped(rig)
            rig.click_on("onward")
            rig.finish_work()
    words = rig.shell.words
    assert words("learn.all_learnt") in rig.texts()
    assert all(lesson.title(words) in rig.texts() for lesson in lessons())
    assert [text for text, fits in rig.lines() if not fits] == []
    rig.keys("return")
    assert words("grade.is_tricky") in rig.texts()
    assert (rig.games.active.size.grade, rig.games.active.exercise) == ("tricky", None)
    assert (rig.saved(), rig.games.store.records.sizes()) == ([], [])
    rig.close()
    again = start(language="en")
    again.press("learn")
    assert "16 of 16 learnt Play a tricky board" in again.texts()


def test_a_wrong_turn_gets_words_at_once_and_its_reason_when_it_is_left(start):
    rig = begin(start(), "border")
    straight, other = 7, 15
    rig.click(straight)
    assert "That fits." in rig.texts()
    rig.click(straight)
    assert "Not yet A pipe points right, off the board." in rig.texts()
    rig.click(other)
    assert "Not that way No pipe may point off" in rig.texts()
    assert rig.controller.hinter.open_hint.cell == straight


def test_a_wrong_turn_with_no_visible_fault_offers_its_reason(start):
    rig = begin(start(), "what_if")
    for cell in wrong_cells(rig):
        for _ in range(4):
            rig.click(cell)
            if "why_not" in rig.app.screen.controls.all:
                assert "It looks possible" in rig.texts()
                rig.click_on("why_not")
                assert rig.controller.hinter.open_hint.cell == cell
                return
        rig.keys("escape")
    pytest.fail("No turn was wrong in a way that the picture hides.")


def begin_with_the_tool(start, name, size=None, language="en"):
    rig = begin(start(None, size, language=language, animation="off"), name)
    assert "lesson_tool" not in rig.app.screen.controls.all
    solve_by_mouse(rig)
    rig.click_on("onward")
    assert "half_turn" not in rig.app.screen.controls.all
    return rig, first_step(rig.game).reason


def click_side(rig, cell, side):
    (x, y), (far_x, far_y) = rig.centre(cell), rig.centre(rig.game.grid.beside(cell, side))
    rig.drag((round(0.6 * x + 0.4 * far_x), round(0.6 * y + 0.4 * far_y)))


def test_the_lesson_on_marks_talks_the_pupil_through_a_mark(start):
    rig, step = begin_with_the_tool(start, "elbows")
    assert step.cell == 10
    assert "Look at the tile in row 3, column 1" in rig.texts()
    rig.click_on("lesson_tool")
    assert "click the side that must have a pipe" in rig.texts()
    click_side(rig, step.cell, step.side)
    assert "That mark is right. Press Done" in rig.texts()
    rig.keys("return")
    assert "Now turn the tiles to agree with your mark." in rig.texts()
    solve_by_mouse(rig)
    assert "this tool under the pencil icon" in rig.texts()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_pupil_who_clicks_on_while_marking_is_shown_the_way_out(start, language):
    rig, step = begin_with_the_tool(start, "elbows", (480, 480), language)
    rig.click_on("lesson_tool")
    for _ in range(2):
        assert_nothing_is_clipped(rig)
        click_side(rig, step.cell, step.side)
    assert rig.shell.words("tool.still_marking") in rig.texts()
    assert_nothing_is_clipped(rig)
    rig.click_on("done")
    before = rig.game.board
    rig.click(step.cell)
    assert rig.game.board != before


def test_a_click_in_the_middle_turns_a_lesson_s_tile_even_while_marking(start):
    rig, step = begin_with_the_tool(start, "elbows")
    rig.click_on("lesson_tool")
    before = rig.game.board
    rig.click(step.cell)
    assert rig.game.board != before
    assert not rig.game.marks()


def test_the_lesson_on_what_if_talks_the_pupil_through_a_checkpoint(start):
    rig, step = begin_with_the_tool(start, "what_if")
    tile = f"the tile in row {step.cell // 6 + 1}, column {step.cell % 6 + 1}"
    assert f"and then try {tile}." in rig.texts()
    rig.click_on("lesson_tool")
    rig.click(step.cell)
    assert f"Turn {tile} to a way that fits" in rig.texts()
    rig.click_on("guess.return")
    assert "“?” shows the tile that you tried" in rig.texts()
    while step.cell in wrong_cells(rig):
        rig.click(step.cell)
    assert "That was the hard step." in rig.texts()


def test_the_tooltip_of_a_button_that_appears_under_the_pointer_keeps_off_the_example(start):
    rig = begin(start(), "ends")
    rig.click_on("show_me")
    button, surface = rig.app.screen.controls.all["take_step"].rect, rig.app.window.surface
    text = surface.subsurface(button.left, 0, button.width, button.top)
    pictures = []
    for pointer in button.center, (0, 0):
        rig.send(pygame.MOUSEMOTION, pos=pointer)
        assert ("Turn it  ·  H" in rig.texts()) == (pointer == button.center)
        pictures.append(pygame.image.tobytes(text, "RGB"))
    assert pictures[0] == pictures[1]


def test_red_on_a_lesson_s_board_is_always_explained(start):
    rig = begin(start(), "trap")
    assert "the red pipes form a loop" in rig.texts()
    rig.click(rig.game.grid.source, button=2)
    assert "The red pipes form a loop" in rig.texts()


@pytest.mark.parametrize("name", ["border", "opening"])
def test_undo_stays_in_the_lesson_and_keeps_its_locks(start, name):
    rig = start()
    rig.keys("return", "space")  # Undo could go back to this game.
    rig.click_on("home")
    begin(rig, name)
    given = rig.game.board, rig.game.locked_cells()
    rig.click(wrong_cells(rig)[0])
    rig.keys("z", "z", "z")
    assert str(rig.games.active.exercise) == f"{name} 0"
    assert (rig.game.board, rig.game.locked_cells()) == given


def test_a_mouse_player_sees_no_cursor_and_enter_goes_to_the_next_board(start):
    rig = start()
    rig.click_on("learn")
    rig.click_on("next_lesson")
    assert not rig.controller.aim.cursor_shown
    solve_by_mouse(rig)
    assert "Next board" in rig.texts()
    rig.keys("return")
    assert str(rig.games.active.exercise) == "turning 1"


def test_a_lesson_is_resumed_and_offers_more_boards(start):
    begin(start(), "loops").close()
    rig = start()
    assert rig.shell.window_title() == "Net · Lesson 7 of 16"
    rig.keys("return")
    boards = set()
    for button in "onward", "another", "another":
        boards.add(rig.game.start)
        solve_by_mouse(rig)
        rig.click_on(button)
    assert (len(boards), rig.shell.window_title()) == (3, "Net · Lesson 7 of 16")
    assert "4 of 5" in rig.texts()


@pytest.mark.parametrize("name", ["locks", "opening", "what_if"])
def test_a_pupil_who_locks_nothing_gets_hints_about_wrong_tiles_only(start, name):
    rig = begin(start(animation="off"), name)
    cell = wrong_cells(rig)[0]
    while True:
        while cell in wrong_cells(rig):
            rig.click(cell)
        if rig.game.solved:
            break
        rig.click_on("hint")
        rig.finish_work()
        cell = rig.controller.hinter.open_hint.cell
        assert cell in wrong_cells(rig)


def test_an_example_keeps_the_lesson_s_title_and_ends_on_something_to_turn(start):
    rig = begin(start(), "elbows")
    rig.click_on("show_me")
    assert "An elbow at the edge" in rig.texts()
    assert "going left. Turn its neighbour to meet it." in rig.texts()


def test_a_wrong_turn_never_looks_possible_beside_a_red_loop(start):
    rig = begin(start(), "trap")
    for cell in wrong_cells(rig):
        for _ in range(4):
            rig.click(cell)
        assert "Not yet The red pipes form a loop, and the hatched tiles" in rig.texts()
        rig.keys("z", "z", "z", "z")


def test_no_line_begins_with_a_dash(start):
    canvas = Canvas(start().app.window.surface, PALETTES["dark"], 1)
    for width in range(100, 300, 5):
        lines = canvas.wrap("Один щелчок — труба, два — трубы нет.", BODY, width)
        assert not [line for line in lines if line.startswith("—")]

"""The course: the list of lessons, and the card beside a lesson's board."""

from functools import partial

from netpuzzle.play.course import Exercise, Lesson, is_learnt, lessons
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import BODY
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.screens.sheet import Sheet

TWO_COLUMNS = 600


class LearnSheet(Sheet):
    title_key = "action.learn"
    width = 700

    def content(self, column: Column) -> None:
        column.text(self.context.words("learn.about"), BODY, column.palette.muted)
        to_learn = [each for each in lessons() if not is_learnt(each, self.games.preferences)]
        buttons = [self._button(*each, to_learn) for each in enumerate(lessons(), 1)]
        rows = len(buttons) // 2 if column.width >= column.widgets.px(TWO_COLUMNS) else len(buttons)
        for row in range(rows):
            column.buttons(*buttons[row::rows])

    def _button(self, number: int, lesson: Lesson, to_learn: list[Lesson]) -> Button:
        title, _ = _title_and_text(self.context, lesson)
        tick, is_next = "✓" * (lesson not in to_learn), [lesson] == to_learn[:1]
        begin = partial(_begin, self.context, Exercise(lesson))
        return Button(f"lesson.{lesson.name}", f"{number}. {title}", begin, tick, is_next)


def lesson_card(context: AppContext, exercise: Exercise) -> Card:
    words, controller, button = context.words, context.controller, context.button
    title, text = _title_and_text(context, exercise.lesson)
    if controller.game.solved:
        return _solved_card(context, exercise)
    buttons = [button("lessons", partial(LearnSheet.show, context))]
    if exercise.is_shown:
        buttons.insert(0, button("show_me", partial(controller.hint, words), primary=True))
    footnote = words("learn.your_turn") * (not exercise.is_shown and not exercise.lesson.unaided)
    return Card(text, title, context.palette.live, footnote, buttons=tuple(buttons))


def _solved_card(context: AppContext, exercise: Exercise) -> Card:
    words, games, button = context.words, context.games, context.button
    if onward := exercise.onward:
        name = "next_board" if exercise.is_shown else "next_lesson"
        first = button(name, partial(games.open_exercise, onward), primary=True)
    else:
        first = button("expert_board", partial(context.open_board, "9+expert"), primary=True)
    buttons = [first._replace(name="onward")]
    buttons += [button("practise", games.new, "N")] * (not exercise.is_shown)
    text = "learn.shown" if exercise.is_shown else "learn.learnt" if onward else "learn.finished"
    return Card(words(text), words("win.title"), grand=True, buttons=tuple(buttons))


def _begin(context: AppContext, exercise: Exercise) -> None:
    context.games.open_exercise(exercise)
    context.play()


def _title_and_text(context: AppContext, lesson: Lesson) -> list[str]:
    return context.words(f"lesson.{lesson.name}").split("\n")

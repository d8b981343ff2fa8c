"""The list of lessons, and the page that closes the course."""

from functools import partial
from itertools import groupby
from operator import attrgetter

from pygame import Rect

from netpuzzle.play.learn.course import AFTER_THE_COURSE, Exercise, Lesson, lessons
from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import Chip, draw_bar, draw_chips
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.shell import Destination, Shell

MEDAL = 72
TWO_COLUMNS = 560  # From this width on, the chapters stand in pairs.
LESSON_ROW, PRACTICE_ROW, BADGE = 40, 56, 24


def tricky_board_button(shell: Shell) -> Button:
    play = shell.then_play(partial(shell.open_board, AFTER_THE_COURSE))
    return Button("tricky", shell.words("learn.tricky"), play, primary=True)


class CourseEndPage(PageScreen):
    title_key = "learn.all_learnt"

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        self._draw_medal(column)
        column.text(words("learn.congratulations"), BODY, gap=14)
        column.widgets.buttons(column.row(46), tricky_board_button(shell))
        column.buttons(
            Button(
                "practice",
                words("practice.title"),
                partial(shell.show, Destination.PRACTICE, None),
            ),
            shell.button("daily", partial(shell.show, Destination.DAILY)),
            shell.button("more_boards", partial(shell.show, Destination.MORE_BOARDS)),
        )
        column.heading(words("learn.known"))
        chips = [Chip(each.title(words), column.palette.live, icon("tick")) for each in lessons()]
        column.y += draw_chips(column.widgets, chips, column.row(0, gap=0))
        column.space(12)

    def _draw_medal(self, column: Column) -> None:
        canvas, palette, row = column.canvas, column.palette, column.row(MEDAL, gap=14)
        medal = row.inflate(row.height - row.width, 0)
        canvas.rounded(medal, palette.live, medal.height)
        canvas.stamp(icon("tick")(medal.height // 2, palette.background), medal.center)


class LearnPage(PageScreen):
    title_key = "action.learn"

    def content(self, column: Column) -> None:
        self._draw_progress(column)
        self._draw_practice(column.widgets, column.row(PRACTICE_ROW, gap=4))
        chapters = [list(group) for _, group in groupby(lessons(), attrgetter("chapter"))]
        abreast = 2 if column.width >= column.widgets.px(TWO_COLUMNS) else 1
        for first in range(0, len(chapters), abreast):
            places = column.widgets.split(column.row(0, gap=1), abreast, gap=20)
            for place, chapter in zip(places, chapters[first : first + abreast], strict=False):
                part = Column(column.widgets, place.left, place.top, place.width)
                self._draw_chapter(part, chapter)
                column.y = max(column.y, part.y)

    def _draw_progress(self, column: Column) -> None:
        words, course = self.shell.words, self.games.course_progress
        if course.learnt:
            summary = words("learn.progress", number=course.learnt, total=course.total)
        else:
            summary = words("learn.about")
        column.text(summary, BODY, column.palette.muted)
        draw_bar(column.canvas, column.row(6, gap=14), course.learnt / course.total)
        if course.next:
            title = course.next.title(words)
            label = words("learn.next", title=title) if course.learnt else words("learn.start")
            button = Button("next_lesson", label, self._opening(course.next), primary=True)
        else:
            button = tricky_board_button(self.shell)
        column.widgets.buttons(column.row(46, gap=10), button)

    def _draw_practice(self, widgets: Widgets, row: Rect) -> None:
        canvas, palette, px, words = widgets.canvas, widgets.palette, widgets.px, self.shell.words
        button = Button("practice", words("practice.title"), self._show_practice)
        inner = widgets.card(row, button)
        canvas.stamp(icon("forward")(px(16), palette.muted), inner.move(-px(6), 0).midright)
        inner.width -= px(BADGE)
        canvas.text(button.label, STRONG, palette.text, inner.move(0, -px(9)))
        canvas.text(words("practice.learn_hint"), SMALL, palette.muted, inner.move(0, px(11)))

    def _show_practice(self) -> None:
        self.shell.show(Destination.IDEAS)

    def _draw_chapter(self, column: Column, chapter: list[Lesson]) -> None:
        column.space(6)
        column.text(self.shell.words(f"chapter.{chapter[0].chapter}"), STRONG, gap=6)
        for lesson in chapter:
            self._draw_lesson(column.widgets, column.row(LESSON_ROW, gap=5), lesson)

    def _draw_lesson(self, widgets: Widgets, row: Rect, lesson: Lesson) -> None:
        canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
        course = self.games.course_progress
        button = Button(
            f"lesson.{lesson.name}", lesson.title(self.shell.words), self._opening(lesson)
        )
        widgets.card(row, button, chosen=lesson == course.next)
        badge = Rect(row.left + px(10), row.top, px(BADGE), row.height)
        canvas.text(str(lesson.place), SMALL, palette.muted, badge, align=0.5)
        tick = badge.move(row.width - px(BADGE + 20), 0)
        if lesson not in course.left:
            canvas.stamp(icon("tick")(px(16), palette.live), tick.center)
        title = Rect(badge.right + px(6), row.top, tick.left - badge.right - px(6), row.height)
        canvas.text(button.label, BODY, palette.text, title)

    def _opening(self, lesson: Lesson) -> Callback:
        return self.shell.then_play(partial(self.games.open_exercise, Exercise(lesson)))

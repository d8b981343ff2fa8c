"""The three cards on Home: Today, Learn and More boards."""

from datetime import date
from functools import partial

from pygame import Rect

from netpuzzle.play.daily.boards import CHALLENGE, daily_codes
from netpuzzle.play.learn.course import lessons
from netpuzzle.ui.kit.canvas import SMALL, STRONG, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import Chip, chips_height, draw_bar, draw_chips
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.times import day_text

CARD_TITLE = Type(17, bold=True)
GAP, PADDING, TITLE_ROW = 14, 16, 30
LEARN, MORE_BOARDS = 98, 120


class HomeCards:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._today = shell, date.today()
        self._history = shell.games.daily_history

    def height(self, widgets: Widgets, width: int) -> int:
        return self._today_height(widgets, width) + widgets.px(LEARN + MORE_BOARDS + 2 * GAP)

    def draw(self, column: Column) -> None:
        widgets = column.widgets
        today = Rect(column.left, column.y, column.width, self._today_height(widgets, column.width))
        column.y = today.bottom + widgets.px(GAP)
        self._draw_today(self._open_card(widgets, today, "daily"))
        self._draw_learn(self._open_card(widgets, column.row(LEARN, GAP), "learn"))
        self._draw_more(self._open_card(widgets, column.row(MORE_BOARDS, 1), "more_boards"))

    def _open_card(self, widgets: Widgets, rect: Rect, action: str) -> Column:
        inner = widgets.card(rect, self._shell.action(action))
        return Column(widgets, inner.left, inner.top, inner.width)

    def _today_height(self, widgets: Widgets, width: int) -> int:
        chips = self._chips(widgets)
        return widgets.px(TITLE_ROW + 34) + chips_height(
            widgets.canvas, chips, width - 2 * widgets.px(PADDING)
        )

    def _chips(self, widgets: Widgets) -> list[Chip]:
        shell, chips = self._shell, []
        for name, code in daily_codes(self._today).items():
            label = shell.words("difficulty.challenge") if name == CHALLENGE else code.size.label
            play = shell.then_play(partial(shell.games.open_daily, code))
            chip = Chip(label, name=f"daily.{name}", callback=play)
            if self._history.time_on(code) is not None:
                chip = chip._replace(colour=widgets.palette.live, icon=icon("tick"))
            chips.append(chip)
        return chips

    def _draw_today(self, column: Column) -> None:
        canvas, palette, words = column.canvas, column.palette, self._shell.words
        row, streak = column.row(TITLE_ROW, gap=6), self._history.streak(self._today)
        figure = str(streak) if streak else ""
        picture = icon("streak" if streak else "calendar")(
            canvas.px(16), palette.hint if streak else palette.muted
        )
        canvas.text(figure, STRONG, palette.hint, row, align=1)
        row.width -= canvas.width(figure, STRONG) + picture.width + canvas.px(2)
        canvas.stamp(picture, (row.right + picture.width // 2, row.centery))
        _draw_title(column, row, words("home.today", date=day_text(self._today, words)))
        draw_chips(
            column.widgets,
            self._chips(column.widgets),
            Rect(column.left, column.y, column.width, 0),
        )

    def _draw_learn(self, column: Column) -> None:
        canvas, words, course = (
            column.canvas,
            self._shell.words,
            self._shell.games.course_progress,
        )
        row = column.row(TITLE_ROW, gap=1)
        count = words("home.learnt", learnt=course.learnt, total=course.total)
        canvas.text(count, SMALL, column.palette.muted, row, align=1)
        _draw_title(column, row, words("action.learn"))
        if not course.learnt:
            about = words("home.learn_about")
        elif course.next:
            about = words("home.next_lesson", title=course.next.title(words))
        else:
            about = words("home.all_learnt")
        if canvas.width(about, SMALL) > column.width:
            about = (
                words("home.next_number", number=lessons().index(course.next) + 1)
                if course.next
                else ""
            )
        canvas.text(about, SMALL, column.palette.muted, column.row(22, gap=9))
        draw_bar(canvas, column.row(6), course.learnt / course.total)

    def _draw_more(self, column: Column) -> None:
        canvas, words = column.canvas, self._shell.words
        _draw_title(column, column.row(TITLE_ROW, gap=1), words("action.more_boards"))
        canvas.text(words("home.more_about"), SMALL, column.palette.muted, column.row(22, gap=6))
        row = column.row(34)
        for number, name in enumerate(("hexagon", "triangle", "octagon", "rhombus")):
            centre = row.left + row.height // 2 + number * canvas.px(44), row.centery
            canvas.stamp(icon(name)(row.height, column.palette.frame), centre)


def _draw_title(column: Column, row: Rect, title: str) -> None:
    fits = column.canvas.width(title, CARD_TITLE) <= row.width
    column.canvas.text(title, CARD_TITLE if fits else STRONG, column.palette.text, row)

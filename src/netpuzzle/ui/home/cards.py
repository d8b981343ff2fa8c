"""Home's three cards: Today, Learn and More boards."""

from datetime import date
from functools import partial

from pygame import Rect

from netpuzzle.play.daily.boards import CHALLENGE, Daily, daily_codes
from netpuzzle.play.daily.streaks import ONE_DAY
from netpuzzle.play.learn.course import lessons
from netpuzzle.ui.daily.days import WEEK, colour_of, draw_week
from netpuzzle.ui.kit.canvas import SMALL, STRONG, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import Chip, chips_height, draw_bar, draw_chips
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.phrases import day_text

CARD_TITLE = Type(17, bold=True)
GAP, PADDING, TITLE_ROW = 14, 16, 30
LEARN, MORE_BOARDS = 98, 82
SHORTEST_STREAK = 2  # One day alone is no streak to remember.


class HomeCards:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._today = shell, date.today()
        self._history = shell.games.daily_history
        self._is_done = not self._history.unsolved(self._today)

    def height(self, widgets: Widgets, width: int) -> int:
        return self._today_height(widgets, width) + widgets.px(LEARN + MORE_BOARDS + 2 * GAP)

    def draw(self, column: Column) -> None:
        widgets = column.widgets
        today = Rect(column.left, column.y, column.width, self._today_height(widgets, column.width))
        column.y = today.bottom + widgets.px(GAP)
        daily, learn, more = map(self._shell.action, ("daily", "learn", "more_boards"))
        if self._is_done:
            daily = daily._replace(
                callback=partial(self._shell.show, Destination.DAY_DONE, self._today)
            )
        self._draw_today(self._open_card(widgets, today, daily))
        self._draw_learn(self._open_card(widgets, column.row(LEARN, GAP), learn))
        self._draw_more(self._open_card(widgets, column.row(MORE_BOARDS, 1), more))

    def _open_card(self, widgets: Widgets, rect: Rect, button: Button) -> Column:
        inner = widgets.card(rect, button)
        return Column(widgets, inner.left, inner.top, inner.width)

    def _today_height(self, widgets: Widgets, width: int) -> int:
        canvas, inner = widgets.canvas, width - 2 * widgets.px(PADDING)
        height = widgets.px(TITLE_ROW + WEEK + 44) + chips_height(
            canvas, self._chips(widgets), inner
        )
        if news := self._news_of_the_streak():
            height += len(canvas.wrap(news, SMALL, inner)) * canvas.line_height(SMALL) + canvas.px(
                8
            )
        return height

    def _news_of_the_streak(self) -> str:
        history, words = self._history, self._shell.words
        if history.can_be_mended(self._today):
            return words("home.make_up")
        if history.streak(self._today) or (best := history.longest_streak()) < SHORTEST_STREAK:
            return ""
        return words("home.streak_over", count=best)

    def _chips(self, widgets: Widgets) -> list[Chip]:
        shell, chips = self._shell, []
        for name, code in daily_codes(self._today).items():
            label, sign = (
                Daily(self._today, name).label(shell.words),
                icon("star") if name == CHALLENGE else None,
            )
            play = shell.then_play(partial(shell.games.open_daily, code))
            chip = Chip(label, icon=sign, name=f"daily.{name}", callback=play)
            if self._history.time_on(code) is not None:
                chip = chip._replace(
                    colour=colour_of(self._today, widgets.canvas), icon=sign or icon("tick")
                )
            chips.append(chip)
        if self._history.can_be_mended(self._today):
            code = daily_codes(self._today - ONE_DAY)[shell.settings.difficulty]
            play = shell.then_play(partial(shell.games.open_daily, code))
            label = shell.words("home.yesterday")
            chips.append(Chip(label, widgets.palette.hint, name="daily.yesterday", callback=play))
        return chips

    def _draw_today(self, column: Column) -> None:
        canvas, palette, words = column.canvas, column.palette, self._shell.words
        row, streak = column.row(TITLE_ROW, gap=6), self._history.streak(self._today)
        figure = str(streak) if streak else ""
        ink = colour_of(self._today, canvas) if streak else palette.muted
        picture = icon("streak" if streak else "calendar")(canvas.px(16), ink)
        canvas.text(figure, STRONG, ink, row, align=1)
        row.width -= canvas.width(figure, STRONG) + picture.width + canvas.px(2)
        canvas.stamp(picture, (row.right + picture.width // 2, row.centery))
        title = words("home.today", date=day_text(self._today, words))
        _draw_title(column, row, words("daily.done_today") if self._is_done else title)
        draw_week(canvas, column.row(WEEK, gap=10), self._today, self._history, words)
        if news := self._news_of_the_streak():
            column.text(news, SMALL, palette.muted, gap=8)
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
        about = words("home.more_about")
        about = about if canvas.width(about, SMALL) <= column.width else words("home.more_in_short")
        style = canvas.fitted(about, SMALL, column.width)
        canvas.text(about, style, column.palette.muted, column.row(22))


def _draw_title(column: Column, row: Rect, title: str) -> None:
    column.canvas.text(
        title, column.canvas.fitted(title, CARD_TITLE, row.w), column.palette.text, row
    )

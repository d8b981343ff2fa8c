"""The day's end: its three times, the week, the streak, and how far the month's picture is lit."""

from datetime import date, datetime, time
from functools import partial

from pygame import Rect

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.play.daily.boards import CHALLENGE, Daily
from netpuzzle.play.daily.pictures import MonthPicture
from netpuzzle.play.daily.streaks import ONE_DAY
from netpuzzle.play.session.telling import day_to_post, done_text, remark_on, wins_of_day
from netpuzzle.ui.daily.days import WEEK, colour_of, draw_streak, draw_week, picture_caption
from netpuzzle.ui.daily.picture import draw_picture
from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.sharing import copy_result
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.phrases import day_text, exact_time, span_text

SIDE, GUTTER, TIME_ROW, CAPTION = 320, 36, 34, 56
SIDE_BY_SIDE = 540


class DayDonePage(PageScreen):
    width = 940

    def __init__(self, shell: Shell, day: date) -> None:
        super().__init__(shell)
        self._day = day
        self.reload()

    @property
    def title(self) -> str:
        return day_text(self._day, self.shell.words)

    def reload(self) -> None:
        self._history, wins = self.games.daily_history, wins_of_day(self.games, self._day)
        self._wins = [(daily, win, remark_on(self.games, win)) for daily, win in wins.items()]

    def content(self, column: Column) -> None:
        widgets, px = column.widgets, column.widgets.px
        if column.width < px(SIDE_BY_SIDE) or self.view.height > self.view.width:
            self._draw_picture(column, max(px(190), self.view.height - px(470)))
            self._draw_summary(column)
            return
        side = min(px(SIDE), column.width * 54 // 100)
        left = Column(widgets, column.left, column.y, column.width - side - px(GUTTER))
        right = Column(widgets, column.left + column.width - side, column.y, side)
        height = min(self.view.height - px(20), left.width * 5 // 4 + px(CAPTION))
        left.y += (self.view.height - px(20) - height) // 3
        self._draw_picture(left, height)
        right.y += max(0, self.view.height - px(520)) // 3
        self._draw_summary(right)
        column.y = max(left.y, right.y)

    def _draw_picture(self, column: Column, height: int) -> None:
        canvas, words = column.canvas, self.shell.words
        picture = MonthPicture.of(self._day, self._history)
        rect = Rect(column.left, column.y, column.width, height - canvas.px(CAPTION))
        draw_picture(canvas, rect.inflate(0, -canvas.px(20)), picture)
        column.y = rect.bottom
        lines = [picture_caption(picture, words)]
        if picture.solved < min(picture.days, (date.today() - picture.month).days + 1):
            lines.append(words("daily.picture_rest"))
        for line in lines:
            style = canvas.fitted(line, SMALL, column.width)
            canvas.text(line, style, column.palette.muted, column.row(20, gap=1), align=0.5)

    def _draw_summary(self, column: Column) -> None:
        canvas, words, px, today = column.canvas, self.shell.words, column.canvas.px, date.today()
        heading = done_text(self._day, words)
        column.text(heading, canvas.fitted(heading, Type(30, bold=True), column.width), gap=2)
        draw_streak(column, self._history.streak(today), self._day, words)
        column.space(6)
        week = column.row(WEEK + 24)
        canvas.panel(week)
        draw_week(canvas, week.inflate(-px(32), -px(24)), self._day, self._history, words)
        self._draw_times(column)
        if self._day >= today:
            midnight = datetime.combine(self._day + ONE_DAY, time())
            minutes = (
                midnight.astimezone() - datetime.now().astimezone()
            ).total_seconds() // 60 + 1
            waiting = words("daily.new_boards", span=span_text(60_000 * minutes, words))
            column.text(waiting, SMALL, column.palette.muted)
        self._draw_buttons(column)

    def _draw_times(self, column: Column) -> None:
        canvas, palette, px, words = (
            column.canvas,
            column.palette,
            column.canvas.px,
            self.shell.words,
        )
        panel = column.row(TIME_ROW * len(self._wins) + 16, gap=12)
        canvas.panel(panel)
        rows = Column(column.widgets, panel.left + px(42), panel.top + px(8), panel.width - px(58))
        for daily, record, remark in self._wins:
            row, label = rows.row(TIME_ROW - 1, gap=1), daily.label(words)
            sign = icon("star" if daily.name == CHALLENGE else "tick")
            canvas.stamp(
                sign(px(15), colour_of(self._day, canvas)), (row.left - px(18), row.centery)
            )
            taken = exact_time(record.milliseconds, words)
            canvas.text(label, BODY, palette.text, row)
            canvas.text(taken, STRONG, palette.text, row, align=1)
            indent = canvas.width(label, BODY) + px(8)
            row.left, row.width = row.left + indent, row.w - indent - canvas.width(taken, STRONG)
            if canvas.width(remark, SMALL) < row.width:
                canvas.text(remark, SMALL, palette.muted, row)

    def _draw_buttons(self, column: Column) -> None:
        shell, games, words, today = self.shell, self.games, self.shell.words, date.today()
        post = partial(day_to_post, games, Daily(self._day, DIFFICULTIES[0]))
        copy = shell.button("copy_result", lambda: copy_result(shell, post()), primary=True)
        accented = column.widgets.with_palette(column.palette.of_month(self._day.month))
        accented.buttons(column.row(48), copy)
        challenge = shell.then_play(partial(games.open_daily, Daily(self._day, CHALLENGE).code))
        column.buttons(
            Button("challenge", words("daily.challenge"), challenge, icon=icon("star")),
            Button("past_days", words("daily.past_days"), partial(shell.show, Destination.DAILY)),
        )
        if self._day < today and (left := self._history.unsolved(today)):
            column.buttons(
                shell.button("today", shell.then_play(partial(games.open_daily, left[0].code)))
            )

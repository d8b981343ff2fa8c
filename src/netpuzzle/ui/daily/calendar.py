"""The daily boards of any day so far, with their times, and the board of the week."""

import calendar
from datetime import date, datetime, timedelta
from functools import partial

from pygame import Rect

from netpuzzle.codes import SeedCode
from netpuzzle.play.daily.boards import CHALLENGE, Daily, daily_codes, weekly_code
from netpuzzle.play.daily.pictures import MonthPicture
from netpuzzle.play.daily.streaks import day_kept
from netpuzzle.storage.games import SavedGames
from netpuzzle.ui.daily.days import colour_of, draw_streak, picture_caption
from netpuzzle.ui.daily.picture import draw_picture
from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, disc
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.icons import icon, pictured
from netpuzzle.ui.kit.theme import mix
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.phrases import day_text, exact_time, kind_text, month_text, weekday_text

SIDE, NARROWEST_SIDE, TALLEST_DAY = 300, 236, 50
LOWEST_DAY, LOWEST_PICTURE = 44, 110
DAYS_A_KEY = {"left": -1, "right": 1, "up": -7, "down": 7}


class CalendarPage(PageScreen):
    title_key = "action.daily"
    width = 940

    def __init__(self, shell: Shell, saves: SavedGames) -> None:
        super().__init__(shell)
        self._saves = saves
        self._history, self._day = self.games.daily_history, date.today()

    def reload(self) -> None:
        self._history = self.games.daily_history

    def content(self, column: Column) -> None:
        widgets, px = column.widgets, column.widgets.px
        if self.view.height > self.view.width + px(150):
            self._draw_month(column, self.view.height - px(300))
            self._draw_day(column)
            return
        side = max(px(NARROWEST_SIDE), px(SIDE) * column.width // px(self.width))
        left = Column(widgets, column.left, column.y, column.width - side - px(20))
        right = Column(widgets, column.left + column.width - side, column.y, side)
        self._draw_day(right)
        self._draw_month(left, self.view.height - px(20))
        column.y = max(left.y, right.y)

    def handle(self, event: Event) -> None:
        key = event.name if isinstance(event, Key) else ""
        if key in DAYS_A_KEY and not self.controls.focused:
            self._pick(self._day + timedelta(DAYS_A_KEY[key]))
        elif key in ("pageup", "pagedown"):
            self._turn_month(1 if key == "pagedown" else -1)
        else:
            super().handle(event)

    def _pick(self, day: date) -> None:
        self._day = min(day, date.today())

    def _turn_month(self, by: int) -> None:
        year, month = divmod(self._day.year * 12 + self._day.month - 1 + by, 12)
        last = calendar.monthrange(year, month + 1)[1]
        self._pick(date(year, month + 1, min(self._day.day, last)))

    def _draw_month(self, column: Column, height: int) -> None:
        widgets, canvas, words, px = (
            column.widgets,
            column.canvas,
            self.shell.words,
            column.canvas.px,
        )
        row = column.row(34, gap=4)
        canvas.text(month_text(self._day, words), STRONG, column.palette.text, row, align=0.5)
        is_latest = self._day.replace(day=1) == date.today().replace(day=1)
        for name, by, picture in ("month_before", -1, "back"), ("month_after", 1, "forward"):
            turn = None if by > 0 and is_latest else partial(self._turn_month, by)
            rect = Rect(0, 0, row.height, row.height)
            rect.center = row.centerx + by * px(100), row.centery
            button = self.shell.button(name, turn, "PgDn" if by > 0 else "PgUp")
            widgets.icon_button(rect, pictured(button, picture))
        weeks = calendar.Calendar().monthdatescalendar(self._day.year, self._day.month)
        spare = height / canvas.scale - 104  # The picture and the weeks share this.
        tall = max(LOWEST_DAY, min(TALLEST_DAY, (spare - LOWEST_PICTURE) / len(weeks) - 4))
        self._draw_picture(column, max(LOWEST_PICTURE, spare - len(weeks) * (tall + 4)))
        names = words("date.weekdays_short").split()
        for cell, name in zip(widgets.split(column.row(22, gap=4), 7, 4), names, strict=True):
            canvas.text(
                name, canvas.fitted(name, SMALL, cell.width), column.palette.muted, cell, align=0.5
            )
        for week in weeks:
            for cell, day in zip(widgets.split(column.row(tall, gap=4), 7, 4), week, strict=True):
                if day.month == self._day.month:
                    self._draw_date(widgets, cell, day)
        column.space(8)

    def _draw_picture(self, column: Column, height: float) -> None:
        picture = MonthPicture.of(self._day, self._history)
        draw_picture(column.canvas, column.row(height), picture)
        caption = picture_caption(picture, self.shell.words)
        column.canvas.text(caption, SMALL, column.palette.muted, column.row(20, gap=10), align=0.5)

    def _draw_date(self, widgets: Widgets, cell: Rect, day: date) -> None:
        """Draw the day's number, with a dot for each of its boards and a star for its challenge."""
        canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
        number = Rect(cell.topleft, (cell.width, cell.height * 0.66))
        if day > date.today():
            canvas.text(
                str(day.day), BODY, mix(palette.background, palette.muted, 0.4), number, 0.5
            )
            return
        widgets.card(cell, Button(f"day.{day.day}", "", partial(self._pick, day)), day == self._day)
        in_streak, colour = self._history.counts(day), colour_of(day, canvas)
        ink = colour if in_streak else palette.text
        canvas.text(str(day.day), STRONG if in_streak else BODY, ink, number, align=0.5)
        pitch, faint = min(px(12), cell.width // 5), mix(palette.panel, palette.dead, 0.25)
        marks = []
        for name, code in daily_codes(day).items():
            is_solved = self._history.time_on(code) is not None
            if name != CHALLENGE:
                marks.append(disc(max(2, round(pitch * 0.3)), colour if is_solved else faint))
            elif is_solved:
                marks.append(icon("star")(pitch, colour))
        for place, mark in enumerate(marks):
            across = cell.centerx + (2 * place + 1 - len(marks)) * pitch // 2
            canvas.stamp(mark, (across, cell.top + round(cell.h * 0.76)))

    def _draw_day(self, column: Column) -> None:
        words, day = self.shell.words, self._day
        draw_streak(column, self._history.streak(date.today()), day, words)
        if longest := self._history.longest_streak():
            column.text(words("daily.longest", count=longest), SMALL, column.palette.muted, gap=10)
        heading = f"{weekday_text(day, words)}, {day_text(day, words)}"
        column.text(heading, BODY, column.palette.muted)
        first_unsolved = [each.name for each in self._history.unsolved(day)[:1]]
        for name, code in daily_codes(day).items():
            title = Daily(day, name).label(words)
            about = kind_text(code.size, words) if name == CHALLENGE else ""
            button = Button(
                f"daily.{name}", title, self._opener(code), primary=name in first_unsolved
            )
            self._draw_board(column, button, code, about)
        column.space(10)
        weekly, is_this_week = weekly_code(day), weekly_code(day) == weekly_code(date.today())
        title = words("daily.this_week" if is_this_week else "daily.that_week")
        about = kind_text(weekly.size._replace(holes=False), words)
        begun = self._saves.unfinished_on(str(weekly))
        if begun:
            about += "\n" + words("play.connected", done=begun.connected, total=begun.tiles)
        self._draw_board(column, Button("weekly", title, self._opener(weekly)), weekly, about)
        if day < date.today() and not self._history.counts(day):
            is_in_time = day_kept(str(daily_codes(day)["easy"]), datetime.now())
            column.text(
                words("daily.make_up" if is_in_time else "daily.late"), SMALL, column.palette.muted
            )

    def _draw_board(self, column: Column, button: Button, code: SeedCode, about: str) -> None:
        canvas, palette, words, px = (
            column.canvas,
            column.palette,
            self.shell.words,
            column.canvas.px,
        )
        lines = len(canvas.wrap(about, SMALL, column.width - px(32))) if about else 0
        rect = column.row(48 + 19 * lines)
        inner = column.widgets.card(rect, button, chosen=button.primary)
        line, time = Rect(inner.topleft, (inner.width, px(24))), self._history.time_on(code)
        is_begun = self._saves.unfinished_on(str(code))
        invitation = words("action.continue" if is_begun else "action.play")
        state = invitation if time is None else exact_time(time, words)
        ink = palette.muted if time is None and not button.primary else palette.live
        canvas.text(state, BODY, ink, line, align=1)
        line.width -= canvas.width(state, BODY) + px(6)
        canvas.text(button.label, STRONG, palette.text, line)
        canvas.paragraph(about, SMALL, palette.muted, inner.move(0, px(25)))

    def _opener(self, code: SeedCode) -> Callback:
        return self.shell.then_play(partial(self.games.open_daily, code))

"""Small pictures of the player's days, which Home, the board and the calendar share."""

from datetime import date, timedelta

from pygame import Rect

from netpuzzle.play.daily.boards import CHALLENGE, Daily
from netpuzzle.play.daily.pictures import MonthPicture
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.ui.kit.canvas import SMALL, Canvas, Type, disc
from netpuzzle.ui.kit.card import TINY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.theme import Colour, mix
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import day_text, kind_text, weekday_text

WEEK, DAILY_HEADING, STREAK = 34, 46, 28


def colour_of(day: date, canvas: Canvas) -> Colour:
    return canvas.palette.of_month(day.month).live


def draw_week(canvas: Canvas, row: Rect, day: date, history: DailyHistory, words: Words) -> None:
    """Draw the week that a day is in. A day that was solved too late for the streak is hollow."""
    palette, px = canvas.palette, canvas.px
    radius = min(row.height, row.width // 7) // 2 - px(3)
    for number, name in enumerate(words("date.weekday_letters").split()):
        each = day + timedelta(number - day.weekday())
        centre = row.left + radius + (row.width - 2 * radius) * number // 6, row.centery
        colour, is_kept = colour_of(each, canvas), history.counts(each)
        canvas.stamp(
            disc(radius, colour if is_kept else mix(palette.panel, palette.dead, 0.16)), centre
        )
        if each == day:
            canvas.stamp(disc(radius + px(3), colour, px(1.4)), centre)
        if is_kept or history.has_solved(each):
            canvas.stamp(icon("tick")(px(12), palette.on_live if is_kept else colour), centre)
        else:
            label = Rect(centre[0] - radius, row.top, 2 * radius, row.height)
            canvas.text(
                name, canvas.fitted(name, TINY, label.width), palette.muted, label, align=0.5
            )


def draw_streak(column: Column, streak: int, day: date, words: Words) -> None:
    canvas, px, row = column.canvas, column.canvas.px, column.row(STREAK, gap=4)
    ink = colour_of(day, canvas) if streak else column.palette.muted
    canvas.stamp(icon("streak")(px(18), ink), (row.left + px(9), row.centery))
    row.left, row.width = row.left + px(26), row.width - px(26)
    text = words("daily.streak", count=streak) if streak else words("daily.no_streak")
    canvas.text(text, Type(17, bold=True) if streak else SMALL, ink, row)


def draw_daily_heading(canvas: Canvas, rect: Rect, daily: Daily, words: Words) -> None:
    """Name a daily board by its number, and under that give its date."""
    heading, day = daily.heading(words), daily.day
    top = Rect(rect.topleft, (rect.width, rect.height * 0.58))
    below = Rect(top.bottomleft, (rect.width, rect.height - top.height))
    canvas.text(
        heading, canvas.fitted(heading, Type(20, bold=True), top.w), colour_of(day, canvas), top
    )
    about = f"{weekday_text(day, words)}, {day_text(day, words)}"
    if daily.name == CHALLENGE:
        about = f"{day_text(day, words)} · {kind_text(daily.code.size, words)}"
        about = about if canvas.width(about, TINY) <= below.width else day_text(day, words)
    canvas.text(about, canvas.fitted(about, SMALL, below.width), canvas.palette.muted, below)


def picture_caption(picture: MonthPicture, words: Words) -> str:
    month = words("date.months_of").split()[picture.month.month - 1]
    if picture.solved == picture.days:
        return words("daily.picture_done", month=month)
    return words("daily.picture", month=month, solved=picture.solved, count=picture.days)

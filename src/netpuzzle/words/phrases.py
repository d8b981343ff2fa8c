"""Times, dates and kinds of board in words."""

from datetime import date

from netpuzzle.codes import Size
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.words.catalogue import Words, clock_text


def kind_text(size: Size, words: Words) -> str:
    tiling = "" if size.tiling == SQUARES.name else words(f"tiling.{size.tiling}") + " "
    extras = [words(f"kind.{name}") for name in ["wrap"] * size.wrap + size.options]
    return ", ".join([tiling + size.label, *extras])


def exact_time(milliseconds: float, words: Words) -> str:
    """Write a time to a tenth of a second, as in `1:12.4`."""
    seconds, tenths = divmod(round(milliseconds) // 100, 10)
    return words("date.exact_time", clock=clock_text(seconds), tenths=tenths)


def whole_seconds(milliseconds: float) -> int:
    return max(1, round(milliseconds / 1000))


def span_text(milliseconds: float, words: Words) -> str:
    """Write a length of time as in `18 s`, `2 min 5 s` or `5 h 12 min`."""
    minutes, seconds = divmod(whole_seconds(milliseconds), 60)
    if minutes >= 60:
        return words("date.hours", hours=minutes // 60, minutes=minutes % 60)
    if minutes and seconds:
        return words("date.minutes_and_seconds", minutes=minutes, seconds=seconds)
    return (
        words("date.minutes", minutes=minutes)
        if minutes
        else words("date.seconds", seconds=seconds)
    )


def day_text(day: date, words: Words) -> str:
    """Write a date as in `26 December`, with its year unless that is this year."""
    text = words("date.day", day=day.day, month=words("date.months_of").split()[day.month - 1])
    return _with_year(text, day, words)


def month_text(day: date, words: Words) -> str:
    return _with_year(words("date.months").split()[day.month - 1], day, words)


def weekday_text(day: date, words: Words) -> str:
    return words("date.weekdays").split()[day.weekday()]


def _with_year(text: str, day: date, words: Words) -> str:
    return text if day.year == date.today().year else words("date.year", date=text, year=day.year)

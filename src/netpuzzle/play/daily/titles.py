"""What a board is called on screen."""

from netpuzzle import codes
from netpuzzle.play.daily.boards import day_of, weekly_code
from netpuzzle.problem import Unreadable
from netpuzzle.storage.games import SavedGame
from netpuzzle.words.catalogue import Words
from netpuzzle.words.times import day_text


def title_of(saved: SavedGame, words: Words) -> str:
    """A daily or weekly board is called by its date in words, and any other by its code."""
    try:
        code = codes.parse(saved.code or "")
    except Unreadable:
        return saved.label
    day = day_of(code) if isinstance(code, codes.SeedCode) else None
    if not day or not isinstance(code, codes.SeedCode):
        return saved.label
    if code == weekly_code(day):
        return words("daily.week_of", date=day_text(day, words))
    return words("daily.title", date=day_text(day, words), size=code.size.label)

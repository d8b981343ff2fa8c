"""A win in words: its headline, the sentence on how it went, and the result that a player posts.

The window and the phone say the same, since both take their words from here.
"""

from datetime import date

from netpuzzle import codes
from netpuzzle.codes.results import CHALLENGE_SIGN
from netpuzzle.codes.seeds import daily_number
from netpuzzle.play.daily.boards import CHALLENGE, Daily, daily_codes
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.results import Ranking, Result, usual_of
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.storage.records import Record
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import exact_time, span_text

ABOUT_USUAL = 0.05  # A time within this share of the usual one is no news.
FLAME = "🔥"


def headline(active: ActiveGame, result: Result, words: Words) -> str:
    size, is_plain = active.size, active.size.is_plain
    if not active.is_won:
        return words("solution.title")
    if result.is_first_ever:
        return words("win.first")
    if result.is_first:
        key = "win.first_of_size" if is_plain else "win.first_of_kind"
    elif result.ranking is not Ranking.BEST:
        key = "win.title"
    elif result.record.assisted:
        key = "win.record_assisted"
    else:
        key = "win.record_of_size" if is_plain else "win.record"
    return words(key, size=size.label)


def how_it_went(active: ActiveGame, result: Result, words: Words) -> str:
    """Say how quick the game was, and how clean."""
    if result.ranking in (Ranking.GIVEN, Ranking.SHOWN):
        return words(f"ranking.{result.ranking}")
    sentences = [_pace(result, active.time_to_beat, words), _manner(result.record, words)]
    # Only a player who would expect a record is told why there is none.
    if result.is_quicker_than_the_best and result.ranking is not Ranking.BEST:
        sentences.append(words(f"ranking.{result.ranking}"))
    return " ".join(filter(None, sentences))


def onward_in_the_day(games: GameSwitcher, daily: Daily, words: Words) -> str:
    """Name what follows a daily board: the next of its day, or that day's end."""
    if not (following := games.next_daily()):
        return done_text(daily.day, words)
    if following.day != daily.day:
        return words("action.today")
    return words("win.next_daily", size=following.label(words))


def done_text(day: date, words: Words) -> str:
    return words("daily.done_today" if day == date.today() else "daily.done")


def help_used(record: Record, words: Words) -> str:
    """List the help, as in `2 hints, 1 check`."""
    counts = {"win.hints": record.hints, "win.checks": record.checks}
    parts = [words(key, count=count) for key, count in counts.items() if count]
    return ", ".join(parts + [words("win.assisted")] * record.assisted)


def result_to_post(games: GameSwitcher, result: Result) -> str:
    """Write what "Copy result" copies. `codes/results.py` reads it."""
    words, record, (board, code) = games.words, result.record, games.active.puzzle
    daily, first = games.active.daily, games.store.records.first_with_code(record.code)
    if daily and daily_number(daily.day) > 0 and first and first.id == record.id:
        return day_to_post(games, daily)
    helped = [
        help_used(record, words),
        words("win.solution_seen") * (result.ranking is Ranking.SHOWN),
    ]
    time, turns = exact_time(record.milliseconds, words), words("play.turns", count=record.turns)
    name = str(code or codes.game_id(board))
    manner = ", ".join(filter(None, helped)) or words("win.no_hints")
    return " · ".join([words("app.name"), name, time, turns, manner])


def day_to_post(games: GameSwitcher, daily: Daily) -> str:
    """Write the first times on a day's boards, and under them the code of one."""
    words = games.words
    parts = [words("daily.post", number=daily_number(daily.day))]
    for each, record in wins_of_day(games, daily.day).items():
        label = CHALLENGE_SIGN if each.name == CHALLENGE else each.label(words)
        helped = help_used(record, words)
        parts.append(
            f"{label} {exact_time(record.milliseconds, words)}" + f" ({helped})" * bool(helped)
        )
    if streak := games.daily_history.streak(date.today()):
        parts.append(f"{FLAME}{streak}")
    return f"{' · '.join(parts)}\n{daily.code}"


def remark_on(games: GameSwitcher, record: Record) -> str:
    """Say in a word or two what help a win had, or else that it is the best of its size."""
    is_best = games.store.records.best(record.size) == record.milliseconds / 1000
    return help_used(record, games.words) or games.words("daily.your_best") * is_best


def wins_of_day(games: GameSwitcher, day: date) -> dict[Daily, Record]:
    first_win = games.store.records.first_with_code
    wins = {Daily(day, name): first_win(str(code)) for name, code in daily_codes(day).items()}
    return {daily: record for daily, record in wins.items() if record}


def _pace(result: Result, to_beat: int | None, words: Words) -> str:
    time, usual = result.record.milliseconds, usual_of(result.earlier_times)
    if result.record.head_start:
        return ""
    if to_beat is not None:  # A friend's time came as it was shown, in tenths.
        lead = to_beat - time // 100 * 100
        key = (
            "win.friend_faster" if lead < 0 else "win.friend_slower" if lead else "win.friend_level"
        )
        return words(key, span=_margin(abs(lead), words))
    if result.is_record and result.best_before is not None:
        old = exact_time(1000 * result.best_before, words)
        is_close = old == exact_time(time, words)
        return words("win.by_a_hair") if is_close else words("win.under_best", time=old)
    if usual is None:
        best = result.best_before
        return "" if best is None else words("win.best_is", time=exact_time(1000 * best, words))
    if abs(time - usual) < max(1000, ABOUT_USUAL * usual):
        return words("win.as_usual")
    return words(
        "win.faster" if time < usual else "win.slower", span=span_text(abs(time - usual), words)
    )


def _margin(milliseconds: int, words: Words) -> str:
    if milliseconds >= 1000:
        return span_text(milliseconds, words)
    return words(
        "date.seconds", seconds=words("date.exact_time", clock=0, tenths=milliseconds // 100)
    )


def _manner(record: Record, words: Words) -> str:
    if record.hints or record.checks:
        return words("win.helped", help=help_used(record, words))
    if record.assisted:
        return words("win.with_assistant")
    if record.turns_wasted is None:
        return ""
    if record.turns_wasted:
        return words("win.wasted", count=record.turns_wasted)
    return words("win.no_waste")

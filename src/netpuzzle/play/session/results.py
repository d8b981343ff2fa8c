"""What a win amounts to: its record, and where that stands among the player's and friends'."""

import hashlib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.codes import harmless
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.play.daily.streaks import DailyHistory, day_kept_by
from netpuzzle.play.session.turns import TurnCount
from netpuzzle.problem import Problem
from netpuzzle.storage.progress import Rival
from netpuzzle.storage.records import Record, Records
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import new_id
from netpuzzle.words.catalogue import LANGUAGES, Words, clock_text, words_in

MOST_RIVALS = 20
LONGEST_NAME = 24
_OWN_LABELS = "page.you", "page.host"  # A table of results calls the player by these.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode counts these as visible.

STANDINGS_SHOWN = 3
GAMES_COMPARED, FEWEST_COMPARED = 11, 3


def rolling_averages(times: Sequence[float], count: int) -> list[float]:
    """Return the average of each run of `count` games. The last is the current one.

    The fastest and the slowest of a run are left out. A deleted game's time is infinite, so it is
    that slowest one, and a run with two of them has an infinite average.
    """
    runs = (sorted(times[first : first + count]) for first in range(len(times) - count + 1))
    return [sum(run[1:-1]) / (count - 2) for run in runs]


def usual_of(times: Sequence[int]) -> int | None:
    """The usual time is the median of the last games, once there are a few.

    It is cut to whole seconds, as the clock shows it, so that a win's margin agrees with that.
    """
    if len(times) < FEWEST_COMPARED:
        return None
    ordered, middle = sorted(times), len(times) // 2
    return (ordered[middle] + ordered[~middle]) // 2000 * 1000


class Ranking(StrEnum):
    BEST = auto()
    RANKED = auto()
    HELPED = auto()
    HEAD_START = auto()
    REPEAT = auto()
    SEEN = auto()
    COUNTED = auto()  # It was recorded before, here or in another program.
    GIVEN = auto()  # The board came solved.
    SHOWN = auto()  # The board's solution has been shown, so the win is not recorded.


@dataclass(frozen=True)
class Result:
    record: Record
    ranking: Ranking
    best_before: float | None = None  # In seconds, on this kind of board.
    is_first: bool = False  # No board of this kind was solved before.
    is_first_ever: bool = False
    earlier_times: tuple[int, ...] = ()  # The last games of this kind took these milliseconds.
    streak: int = 0  # It is 0 unless this win has kept it.

    @property
    def is_record(self) -> bool:
        """Say whether a best time has fallen. The first win of a kind has none to beat."""
        return self.ranking is Ranking.BEST and self.best_before is not None

    @property
    def is_quicker_than_the_best(self) -> bool:
        return self.best_before is not None and self.record.milliseconds < 1000 * self.best_before


def fingerprint(board: Board) -> str:
    """Name a puzzle in a way that is the same for every position of it."""
    return hashlib.sha256(codes.game_id(Board(board.grid, board.pieces)).encode()).hexdigest()[:24]


def record_of(
    game: Game,
    code: codes.SeedCode | None,
    *,
    size: codes.Size,
    seen_before: bool,
    seconds: float,
    hints: int,
    checks: int,
    assisted: bool,
    phone_time: datetime | None,
) -> Record:
    start, solution = game.start, game.board.tiles
    return Record(
        id=new_id(),
        size=str(size),
        code=str(code or ""),
        board=fingerprint(start),
        finished=phone_time or datetime.now().astimezone(),
        milliseconds=round(seconds * 1000),
        turns=game.turns,
        fewest=start.turns_to(solution),
        hints=hints,
        checks=checks,
        head_start=has_head_start(start, solution),
        seen_before=seen_before,
        assisted=assisted,
        on_phone=phone_time is not None,
    )


def with_turns(record: Record, count: TurnCount) -> Record:
    wasted = count.wasted.total()
    is_judged = wasted or not count.was_jumbled
    return record._replace(turns_made=count.made, turns_wasted=wasted if is_judged else None)


def has_head_start(start: Board, solution: bytes) -> bool:
    return 3 * sum(map(int.__ne__, start.tiles, solution)) < len(solution)


def bar_to_a_record(
    *, had_help: bool, head_start: bool, was_solved: bool, was_seen: bool
) -> Ranking | None:
    """Say why a game sets no best time, if it cannot. A win and the sign by the clock both ask."""
    bars = {
        Ranking.HELPED: had_help,
        Ranking.HEAD_START: head_start,
        Ranking.REPEAT: was_solved,
        Ranking.SEEN: was_seen,
    }
    return next((bar for bar, holds in bars.items() if holds), None)


def rank(record: Record, records: Records) -> Result:
    """Say where a record stands. Call this before the record is added.

    Games with the assistant are ranked among themselves.
    """
    sizes = records.sizes()
    result = Result(
        record,
        Ranking.RANKED,
        records.best(record.size, record.assisted),
        is_first=record.size not in sizes,
        is_first_ever=not sizes,
    )
    if bar := bar_to_a_record(
        had_help=bool(record.hints or record.checks),
        head_start=record.head_start,
        was_solved=records.has_solved(record.board),
        was_seen=record.seen_before,
    ):
        return replace(result, ranking=bar)
    if result.best_before is None or result.is_quicker_than_the_best:
        return replace(result, ranking=Ranking.BEST)
    return result


def in_context(result: Result, store: Store) -> Result:
    """Add what the records say round a win: the games before it, and the streak that it kept."""
    record, day = result.record, day_kept_by(result.record)
    times = store.records.times_before(record.size, record.assisted, GAMES_COMPARED, record.at)
    streak = DailyHistory.of(store).streak(max(day, date.today())) if day else 0
    return replace(result, earlier_times=tuple(times), streak=streak)


class Standing(NamedTuple):
    name: str | None  # It is None for the player, and empty for a friend who gave none.
    seconds: int
    turns: int


def standings(store: Store, board: str) -> list[Standing]:
    """List the results, the quickest first. There are none until a friend has solved the board."""
    found = [Standing(each.name, each.seconds, each.turns) for each in store.rivals.on(board)]
    record = store.records.first_on(board)
    if found and record:
        found.append(Standing(None, record.milliseconds // 1000, record.turns))
    return sorted(found, key=lambda standing: standing.seconds)


def add_rival(store: Store, rival: Rival) -> bool:
    """Store a result, and return False if it was in already. A full race raises Problem."""
    others = store.rivals.on(rival.board)
    if rival.id in [other.id for other in others]:
        return False
    if len(others) >= MOST_RIVALS:
        raise Problem("phone.race_full")
    store.rivals.add(rival._replace(name=shown_name(rival.name)))
    return True


def shown_name(typed: str) -> str:
    """Tidy a friend's name. An invisible one is no name, and one such as "You" gets quotes."""
    name = " ".join(harmless(typed[:LONGEST_NAME]).split())
    if not _visible_part(name):
        return ""
    labels = [words_in(language)(key) for language in LANGUAGES for key in _OWN_LABELS]
    return f"“{name}”" if _visible_part(name) in map(_visible_part, labels) else name


def _visible_part(text: str) -> str:
    """Keep only letters, numbers, punctuation and symbols, in one case and one form."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", text).casefold()
        if unicodedata.category(character)[0] in "LNPS" and character not in _BLANK_LETTERS
    )


def standings_text(race: list[Standing], words: Words) -> str:
    """List the quickest few, and the player's own."""
    lines = [
        words(
            "phone.standing",
            number=number,
            name=words("phone.you") if name is None else name or words("win.friend"),
            time=clock_text(seconds),
            count=turns,
        )
        for number, (name, seconds, turns) in enumerate(race, 1)
        if number <= STANDINGS_SHOWN or name is None
    ]
    return "\n".join(lines)

"""Works out what a win amounts to: its record, and where that stands among the others."""

import hashlib
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.play.session.averages import rolling_averages
from netpuzzle.storage.records import Record, Records
from netpuzzle.storage.table import new_id


class Ranking(StrEnum):
    BEST = auto()
    RANKED = auto()
    HELPED = auto()
    ASSISTED = auto()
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
    average: float | None = None  # This is the current average of 5, in milliseconds.
    streak: int = 0  # It is 0 unless this win has kept it.

    @property
    def wasted_turns(self) -> int:
        return max(0, self.record.turns - self.record.fewest)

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
        head_start=3 * sum(map(int.__ne__, start.tiles, solution)) < len(solution),
        seen_before=seen_before,
        assisted=assisted,
        on_phone=phone_time is not None,
    )


def rank(record: Record, records: Records) -> Result:
    """Say where a record stands. Call this before the record is added."""
    sizes = records.sizes()
    result = Result(
        record,
        Ranking.RANKED,
        records.best(record.size),
        is_first=record.size not in sizes,
        is_first_ever=not sizes,
    )
    if record.hints or record.checks:
        return replace(result, ranking=Ranking.HELPED)
    if record.assisted:
        return replace(result, ranking=Ranking.ASSISTED)
    if record.head_start:
        return replace(result, ranking=Ranking.HEAD_START)
    if records.has_solved(record.board):
        return replace(result, ranking=Ranking.REPEAT)
    if record.seen_before:
        return replace(result, ranking=Ranking.SEEN)
    latest = [*records.ranked_times(record.size, most=4).values(), record.milliseconds]
    result = replace(result, average=next(iter(rolling_averages(latest, 5)), None))
    if result.best_before is None or result.is_quicker_than_the_best:
        return replace(result, ranking=Ranking.BEST)
    return result

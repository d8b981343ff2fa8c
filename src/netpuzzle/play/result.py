"""What a win amounts to: its record, and where that stands among the others."""

import hashlib
import os
from datetime import date, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.storage.records import Record, Records


class Ranking(StrEnum):
    BEST = auto()
    RANKED = auto()
    HELPED = auto()
    HEAD_START = auto()
    REPEAT = auto()
    COUNTED = auto()  # won before, undone and won again
    GIVEN = auto()  # it came solved


class Result(NamedTuple):
    record: Record
    ranking: Ranking
    best: float | None = None
    # For a daily board: days in a row, and another of that day's boards that is still unsolved.
    run: int = 0
    next_daily: str | None = None


def fingerprint(board: Board) -> str:
    """The same for every position of a puzzle."""
    return hashlib.sha256(codes.game_id(Board(board.grid, board.pieces)).encode()).hexdigest()[:24]


def record_of(
    game: Game,
    code: codes.SeedCode | None,
    *,
    seconds: float,
    hints: int,
    checks: int,
    daily: date | None,
) -> Record:
    start, solution = game.start, game.board.tiles
    return Record(
        id=os.urandom(8).hex(),
        size=str(codes.Puzzle(start, code).size),
        code=str(code or ""),
        board=fingerprint(start),
        finished=datetime.now().astimezone(),
        milliseconds=round(seconds * 1000),
        turns=game.turns,
        fewest=start.turns_to(solution),
        hints=hints,
        checks=checks,
        head_start=3 * sum(map(int.__ne__, start.tiles, solution)) < len(solution),
        daily=daily,
    )


def rank(record: Record, records: Records) -> Result:
    """Of a record that is about to be added."""
    best, seconds = records.best(record.size), record.milliseconds / 1000
    if record.hints or record.checks:
        return Result(record, Ranking.HELPED, best)
    if record.head_start:
        return Result(record, Ranking.HEAD_START, best)
    if records.has_solved(record.board):
        return Result(record, Ranking.REPEAT, best)
    if best is None or seconds < best:
        return Result(record, Ranking.BEST, seconds)
    return Result(record, Ranking.RANKED, best)

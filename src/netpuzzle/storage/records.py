"""Solved boards: a small file each, so that two windows never write to the same one."""

import hashlib
import secrets
import statistics
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.storage.fields import Damaged, Document, day, number, token, typed
from netpuzzle.storage.folder import Folder
from netpuzzle.storage.saves import SavedGame


@dataclass(frozen=True)
class Record:
    size: codes.Size
    code: str  # empty for a board that came as a game ID
    board: str  # the same for every position of a puzzle
    finished: datetime
    seconds: float
    turns: int
    fewest: int
    hints: int
    checks: int
    head_start: bool  # it came mostly solved
    daily: date | None


@dataclass(frozen=True)
class Summary:
    """The records of one size, oldest first, and those of them that may set a best time."""

    solved: list[Record]
    ranked: list[Record]

    @property
    def best(self) -> float | None:
        return min((record.seconds for record in self.ranked), default=None)

    @property
    def median(self) -> float:
        return statistics.median(record.seconds for record in self.solved)

    @property
    def turns_per_fewest(self) -> float:
        fewest = sum(record.fewest for record in self.solved)
        return sum(record.turns for record in self.solved) / max(fewest, 1)

    def daily_run(self, today: date) -> int:
        """Days in a row with the daily board solved. A day that is not over breaks no run."""
        days = {record.daily for record in self.solved}
        last = today if today in days else today - timedelta(1)
        run = 0
        while last - timedelta(run) in days:
            run += 1
        return run


class Records:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._known: dict[Path, Record] = {}

    def refresh(self) -> None:
        """Read the files that are new, which includes another window's."""
        for path in self._folder.files("records"):
            if path not in self._known and (record := self._folder.read(path, _decode)):
                self._known[path] = record

    def add(self, attempt: SavedGame, game: Game) -> Record:
        record = record_of(attempt, game)
        path = self._folder.path / "records" / f"{attempt.id}-{secrets.token_hex(4)}.json"
        self._known[path] = record
        self._folder.writer.submit(path, lambda: self._folder.write(path, _encode(record)))
        return record

    def summaries(self) -> dict[codes.Size, Summary]:
        summaries: dict[codes.Size, Summary] = {}
        boards = set()
        for record in sorted(self._known.copy().values(), key=lambda record: record.finished):
            summary = summaries.setdefault(record.size, Summary([], []))
            summary.solved.append(record)
            if not (record.hints or record.checks or record.head_start or record.board in boards):
                summary.ranked.append(record)
            boards.add(record.board)
        return summaries


def record_of(attempt: SavedGame, game: Game) -> Record:
    start, solution = game.start, game.board.tiles
    identity = codes.game_id(Board(start.grid, start.pieces))
    return Record(
        size=codes.Size.of(start.grid),
        code=str(attempt.puzzle.code or ""),
        board=hashlib.sha256(identity.encode()).hexdigest()[:24],
        finished=datetime.now().astimezone(),
        seconds=round(attempt.seconds, 3),
        turns=game.turns,
        fewest=start.turns_to(solution),
        hints=attempt.hints,
        checks=attempt.checks,
        head_start=3 * sum(map(int.__ne__, start.tiles, solution)) < len(solution),
        daily=attempt.daily,
    )


def _encode(record: Record) -> Document:
    return {
        "size": str(record.size),
        "code": record.code,
        "board": record.board,
        "finished": record.finished.isoformat(),
        "milliseconds": round(record.seconds * 1000),
        "turns": record.turns,
        "fewest": record.fewest,
        "hints": record.hints,
        "checks": record.checks,
        "head_start": record.head_start,
        "daily": record.daily and record.daily.isoformat(),
    }


def _decode(document: Document) -> Record:
    size = codes.parse(typed(document, "size", str))
    try:
        finished = datetime.fromisoformat(typed(document, "finished", str))
    except ValueError as error:
        raise Damaged("finished") from error
    if not isinstance(size, codes.Size) or finished.tzinfo is None:
        raise Damaged
    return Record(
        size=size,
        code=typed(document, "code", str),
        board=token(document, "board"),
        finished=finished,
        seconds=number(document, "milliseconds") / 1000,
        turns=number(document, "turns"),
        fewest=number(document, "fewest"),
        hints=number(document, "hints"),
        checks=number(document, "checks"),
        head_start=typed(document, "head_start", bool),
        daily=day(document, "daily") if document.get("daily") else None,
    )

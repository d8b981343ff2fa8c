"""One attempt being played: its game, its clock, its save and its result."""

from dataclasses import dataclass, replace
from datetime import date

from netpuzzle import codes
from netpuzzle.codes import Position
from netpuzzle.core.game import Game
from netpuzzle.core.work import Checkpoint
from netpuzzle.storage.records import Record, Records, record_of
from netpuzzle.storage.saves import SavedGame, SaveSlot

CLOCK_SAVE_SECONDS = 2
LONGEST_TICK = 2  # a longer gap between two frames means that the computer slept


@dataclass(frozen=True)
class Result:
    record: Record
    standing: str  # the last part of a message's key
    best: float | None = None


class ActiveGame:
    def __init__(self, attempt: SavedGame, slot: SaveSlot) -> None:
        self.attempt, self.slot = attempt, slot
        self.game = Game(attempt.puzzle.board, attempt.moves, attempt.done)
        self.result: Result | None = None
        self.solution_count = 1  # until a search says otherwise; 2 stands for several
        self.is_kept = slot.path is not None
        self._seconds_saved = attempt.seconds

    @classmethod
    def begin(
        cls, name: codes.BoardSpec | Position, slot: SaveSlot, checkpoint: Checkpoint
    ) -> "ActiveGame":
        if not isinstance(name, Position):
            puzzle = codes.build(name, checkpoint)
            today = date.today()
            is_daily = puzzle.code and puzzle.code == codes.SeedCode.daily(puzzle.code.size, today)
            return cls(SavedGame(puzzle, daily=today if is_daily else None), slot)
        # A link's code names the first scramble, which its tiles may have left behind.
        puzzle, code = codes.Puzzle(name.board), name.code
        if code and code.size == codes.Size.of(name.board.grid):
            named = codes.build(code, checkpoint)
            puzzle = named if named.board == name.board else puzzle
        attempt = SavedGame(
            puzzle, seconds=name.seconds, hints=name.hints, checks=name.checks, race=name.race
        )
        active = cls(attempt, slot)
        active.game.set_locks(name.locks, True)
        return active

    def position(self) -> Position:
        game, attempt = self.game, self.attempt
        locks = tuple(game.locked_cells())
        return Position(
            game.board,
            attempt.puzzle.code,
            locks,
            int(attempt.seconds),
            game.turns,
            hints=attempt.hints,
            checks=attempt.checks,
        )

    def tick(self, seconds: float) -> None:
        if seconds < LONGEST_TICK and not self.game.solved:
            self.attempt.seconds += seconds
            if self.attempt.seconds - self._seconds_saved >= CLOCK_SAVE_SECONDS:
                self.save()

    def judge(self, records: Records) -> None:
        """Bring the result up to date with the board. A win is recorded the first time only."""
        attempt, game = self.attempt, self.game
        if not game.solved:
            self.result = None
        elif attempt.recorded or game.board == game.start:
            self.result = Result(
                record_of(attempt, game), "counted" if attempt.recorded else "given"
            )
        else:
            attempt.recorded = True
            records.refresh()
            record = records.add(attempt, game)
            summary = records.summaries()[record.size]
            self.result = Result(record, _standing(record, summary.ranked), summary.best)

    def save(self) -> None:
        self.slot.save(self._snapshot())
        self.is_kept, self._seconds_saved = True, self.attempt.seconds

    def catch_up(self) -> None:
        """Save what the disk does not have yet."""
        if self.slot.refused or self.attempt.seconds != self._seconds_saved:
            self.save()

    def leave(self) -> None:
        if self._snapshot().worth_keeping:
            self.catch_up()
        else:
            self.slot.discard()

    def _snapshot(self) -> SavedGame:
        game = self.game
        return replace(
            self.attempt,
            moves=tuple(game.moves),
            done=game.done,
            connected=game.flow.live_count,
            solved=game.solved,
        )


def _standing(record: Record, ranked: list[Record]) -> str:
    if record in ranked:
        return "best" if record is min(ranked, key=lambda each: each.seconds) else "ranked"
    if record.hints or record.checks:
        return "helped"
    return "head_start" if record.head_start else "repeat"


def label_of(puzzle: codes.Puzzle) -> str:
    """What to call a board on screen."""
    return str(puzzle.code) if puzzle.code else codes.excerpt(codes.game_id(puzzle.board), 32)

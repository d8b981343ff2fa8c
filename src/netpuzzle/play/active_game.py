"""The game being played: its moves, clock, help used and result. It saves itself."""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any

from netpuzzle import codes
from netpuzzle.core.commands import BeginSolution, Command, may_play
from netpuzzle.core.game import Change, Game, Kind, Move
from netpuzzle.core.grid import Cell
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.course import exercise_named
from netpuzzle.play.daily_history import DailyHistory, day_kept_by
from netpuzzle.play.result import Ranking, Result, fingerprint, rank, record_of
from netpuzzle.play.signal import Signal
from netpuzzle.storage.game_log import LogWriter, Note
from netpuzzle.storage.moves import MoveEncoder
from netpuzzle.storage.replays import Replay
from netpuzzle.storage.saves import SavedGame
from netpuzzle.storage.store import Store

CLOCK_SAVE_SECONDS = 2
GLANCE_SECONDS = 3  # An untouched board that was in sight for less than this was not seen.


class ActiveGame:
    """Others read its fields, and change it only through its methods."""

    def __init__(
        self, store: Store, puzzle: codes.Puzzle, saved: SavedGame, moves: Sequence[Move] = ()
    ) -> None:
        self.puzzle, self.game = puzzle, Game(puzzle.board, moves, saved.done)
        self.size = puzzle.size
        self.seconds = saved.milliseconds / 1000
        self.hints, self.checks = saved.hints, saved.checks
        # A copy that a phone hands back has its moves, but not the field.
        self.assisted = saved.assisted or any(move.kind is Kind.ASSISTED for move in moves)
        self.race = saved.race
        self.result: Result | None = None
        self.solution_count = 1  # A search may say otherwise, with 2 standing for several.
        self.grade: str | None = None  # Only a board from elsewhere is graded.
        self.is_kept = bool(saved.slot)
        self.changed: Signal[list[Change]] = Signal()
        self.source_moved: Signal[Cell] = Signal()
        self._store, self._slot = store, store.games.slot(saved)
        self._recorded = saved.recorded
        self._has_unsaved_fields = self._is_seen = False
        self.exercise = exercise_named(saved.exercise)
        self.game.given = int(bool(self.exercise and self.exercise.position.locks))
        if saved.source is not None and saved.source in range(len(self.game.locks)):
            self.game.flow.move_source(saved.source)
        self._saved = saved._replace(deleted=None, uid=saved.uid or os.urandom(6).hex())
        self._encoder = MoveEncoder(moves if saved.moves else (), saved.moves)
        self._log, self._opened_at = LogWriter(saved.log), saved.milliseconds

    @property
    def milliseconds(self) -> int:
        return round(self.seconds * 1000)

    @property
    def label(self) -> str:
        return self._saved.label

    @property
    def saved(self) -> SavedGame:
        """This is the game as it was last saved, with whatever has been attached since."""
        return self._saved

    @property
    def is_won(self) -> bool:
        """A board that "Show the solution" solved is not won: the player's game waits under it."""
        return self.game.solved and not self.game.shows_solution

    @property
    def is_worth_keeping(self) -> bool:
        return bool(self.game.moves or self.hints) and not (self.is_won or self.exercise)

    def is_saved_as(self, saved: SavedGame) -> bool:
        return self._slot.holds(saved)

    def position(self) -> codes.Position:
        game = self.game
        return codes.Position(
            game.board,
            self.puzzle.code,
            tuple(game.locked_cells()),
            int(self.seconds),
            game.turns,
            hints=self.hints,
            checks=self.checks,
        )

    def play(self, command: Command) -> list[Change]:
        """Carry a command out and save the game. Every change to the board comes through here."""
        game = self.game
        if not may_play(command, game):
            return []
        history, source = (game.done, len(game.moves)), game.flow.source
        self._begin_log()
        self._note_seen()
        changes = command.apply(game)
        if game.flow.source != source:
            self._log.append(self.milliseconds, command)
            self.save()
            self.source_moved.emit(game.flow.source)
        elif changes or history != (game.done, len(game.moves)):
            self._log.append(self.milliseconds, command)
            if any(change.turns for change in changes):
                self.judge()
            self.save()
            self.changed.emit(changes)
        return changes

    def add_time(self, seconds: float) -> None:
        self.seconds += seconds
        if self.seconds >= GLANCE_SECONDS:
            self._note_seen()
        if self.seconds - self._saved.milliseconds / 1000 >= CLOCK_SAVE_SECONDS:
            self.save()

    def note(self, note: Note) -> None:
        """Log something that changes no tile."""
        self._begin_log()
        self._log.append(self.milliseconds, note)

    def attach(self, **fields: Any) -> None:
        """Put another owner's fields into the next save, such as the window's `view`."""
        saved = self._saved._replace(**fields)
        self._has_unsaved_fields |= saved != self._saved
        self._saved = saved

    def note_recorded(self) -> None:
        """Remember that a phone's copy of this game was won, so that it sets no second record."""
        self._recorded = True
        self.save()

    def count_hint(self) -> None:
        self.hints += 1
        self._store.help_used.add(self.fingerprint, hints=1)
        self.note(Note.HINT)
        self.save()

    def count_check(self) -> None:
        self.checks += 1
        self._store.help_used.add(self.fingerprint, checks=1)
        self.note(Note.CHECK)
        self.save()

    def note_assisted(self) -> None:
        if not self.assisted:
            self.assisted = True
            self.save()

    def begin_solution(self) -> None:
        """Give up every record on this board, and open the move that the solution is played in."""
        self._store.solutions_shown.add(self.fingerprint)
        self.play(BeginSolution())

    def count_and_grade(self, heartbeat: Heartbeat) -> tuple[int, str | None]:
        """Work out the verdict for `note_verdict`. This changes nothing, so any thread may."""
        count = len(solve(self.game.start, heartbeat))
        return count, grade_of(self.game.start, heartbeat) if count == 1 else None

    def note_verdict(self, verdict: tuple[int, str | None]) -> None:
        """A hard board from elsewhere joins our own of that grade, in the records and for New."""
        self.solution_count, self.grade = verdict
        if self.grade and self.grade != Grade.SIMPLE:
            grade = Grade.TRICKY if self.grade == Grade.TRICKY else Grade.EXPERT
            self.size = self.size._replace(grade=grade.value)

    def judge(self) -> None:
        """Bring the result up to date with the board. A win is recorded the first time only."""
        game = self.game
        if self.exercise or not game.solved:  # A lesson sets no record.
            self.result = None
            return
        if self.result:  # The player has come back to a win, which stands as it was.
            return
        hints, checks = self._store.help_used.on(self.fingerprint, self._saved.start)
        record = record_of(
            game,
            self.puzzle.code,
            seconds=self.seconds,
            hints=max(self.hints, hints),
            checks=max(self.checks, checks),
            assisted=self.assisted,
            size=self.size,
            seen_before=self._store.seen.outside(self.fingerprint, self._saved.uid),
        )
        if self.fingerprint in self._store.solutions_shown:
            self.result = Result(record, Ranking.SHOWN)
            return
        if self._recorded or game.board == game.start:
            self.result = Result(record, Ranking.COUNTED if self._recorded else Ranking.GIVEN)
        else:
            self.result, self._recorded = rank(record, self._store.records), True
            self._store.records.add(record)
            if self._log.text:
                self._store.replays.add(Replay(record.id, self._saved.start, self._log.text))
        if day := day_kept_by(record):
            streak = DailyHistory(self._store).streak(max(day, date.today()))
            self.result = replace(self.result, streak=streak)

    def save(self) -> None:
        game = self.game
        self._saved = self._saved._replace(
            moves=self._encoder.encode(game.moves),
            done=game.done,
            log=self._log.text,
            milliseconds=self.milliseconds,
            hints=self.hints,
            checks=self.checks,
            recorded=self._recorded,
            assisted=self.assisted,
            solved=self.is_won,
            connected=game.flow.live_count,
            source=None if game.flow.source == game.grid.source else game.flow.source,
        )
        self._slot.save(self._saved)
        self.is_kept, self._has_unsaved_fields = True, False

    def save_clock(self) -> None:
        has_news = self.is_kept and self._has_unsaved_fields
        if has_news or self.milliseconds != self._saved.milliseconds:
            self.save()

    def leave(self) -> None:
        self.changed.disconnect_all()
        self.source_moved.disconnect_all()
        if self.is_worth_keeping:
            self.save_clock()
        elif self.is_kept:
            self._slot.discard()

    def _note_seen(self) -> None:
        if not self._is_seen:
            self._is_seen = True
            self._store.seen.add(self.fingerprint, self._saved.uid)

    def _begin_log(self) -> None:
        """A game that came with moves, from a link or an earlier release, is logged from there."""
        if not self._log.text:
            self._log.begin(self._opened_at, self.game.done, self._encoder.encode(self.game.moves))

    @cached_property
    def time_to_beat(self) -> int | None:
        """This is the quickest time that a friend has shared for the board, in milliseconds."""
        rivals = self._store.rivals.on(self.fingerprint)
        return min((each.milliseconds for each in rivals if each.milliseconds), default=None)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.game.start)

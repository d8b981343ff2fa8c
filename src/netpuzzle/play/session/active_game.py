"""The game being played: its moves, clock, help used and result. It saves itself."""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

from netpuzzle import codes
from netpuzzle.core.commands import BeginSolution, Command, may_play
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell
from netpuzzle.core.moves import Change, Kind, Move
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.daily.boards import Daily
from netpuzzle.play.learn.course import exercise_named
from netpuzzle.play.session.results import (
    GAMES_COMPARED,
    Ranking,
    Result,
    bar_to_a_record,
    fingerprint,
    has_head_start,
    in_context,
    rank,
    record_of,
    usual_of,
    with_turns,
)
from netpuzzle.play.session.signal import Signal
from netpuzzle.play.session.turns import count_turns
from netpuzzle.storage.game_log import LogWriter, MoveEncoder, Note, read_log
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store

CLOCK_SAVE_SECONDS = 2
LONGEST_TICK = 2  # A longer gap between two readings means that the computer slept.


class ActiveGame:
    """Others read its fields, and change it only through its methods.

    `game` is the position that it opens in. `log` is the stored log that leads there, if any.
    """

    def __init__(
        self, store: Store, puzzle: codes.Puzzle, saved: SavedGame, game: Game, log: str = ""
    ) -> None:
        self.puzzle, self.game, self.size = puzzle, game, puzzle.size
        self.seconds = saved.milliseconds / 1000
        self.hints, self.checks, self.assisted = saved.hints, saved.checks, saved.assisted
        self.race, self.exercise = saved.race, exercise_named(saved.exercise)
        self.daily = Daily.of(puzzle.code)
        self.result: Result | None = None
        self.solution_count = 1  # A search may say otherwise, with 2 standing for several.
        self.grade: str | None = None  # Only a board from elsewhere is graded.
        self.is_kept = False  # The player has chosen this board, or had in an earlier run.
        self.last_came_from_phone = False  # This is said of the latest command.
        self.changed: Signal[list[Change]] = Signal()
        self.source_moved: Signal[Cell] = Signal()
        self._store, self._saved, self._writer = store, saved, store.games.writer(len(log))
        self._log, self._encoder = LogWriter(log), MoveEncoder()
        if not log:  # A game that came with moves, as from a link, is logged from there.
            is_as_dealt = puzzle.code and not game.moves  # Its time so far is the opening look.
            self._log.begin(0 if is_as_dealt else saved.milliseconds, game.done, self.history)
        self._has_played = not log and bool(game.moves or self.hints or self.checks)
        self._has_unsaved_fields = self._is_seen = self._has_head_start = False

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
    def history(self) -> str:
        """These are the moves as text, with those that wait for Redo."""
        return self._encoder.encode(self.game.moves)

    @property
    def log(self) -> str:
        return self._log.text

    @property
    def bar_to_a_record(self) -> Ranking | None:
        """Say why this game cannot set a best time, if it cannot."""
        store, board, saved = self._store, self.fingerprint, self._saved
        if board in store.solutions_shown:
            return Ranking.SHOWN
        return bar_to_a_record(
            had_help=any([self.hints, self.checks, *store.help_used.on(board, saved.start)]),
            head_start=self._has_head_start,
            was_solved=saved.counted or store.records.has_solved(board),
            was_seen=store.seen.outside(board, saved.id),
        )

    @property
    def usual_time(self) -> int | None:
        """The player usually takes this many milliseconds on a board of this kind."""
        return usual_of(
            self._store.records.times_before(str(self.size), self.assisted, GAMES_COMPARED)
        )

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

    def play(self, command: Command, phone_time: datetime | None = None) -> list[Change]:
        """Carry a command out and save the game. Every change to the board comes through here.

        A phone's command comes with the time there, which is that of the win if it makes one.
        """
        game = self.game
        if not may_play(command, game):
            return []
        history, source = (game.done, len(game.moves)), game.flow.source
        self._note_seen()
        self.last_came_from_phone = phone_time is not None
        changes = command.apply(game)
        if game.flow.source != source:
            self._log_and_save(command)
            self.source_moved.emit(game.flow.source)
        elif changes or history != (game.done, len(game.moves)):
            self._log_and_save(command, phone_time)
            self.changed.emit(changes)
        return changes

    def add_time(self, seconds: float) -> None:
        self.seconds += seconds
        self._note_seen()
        if self.seconds - self._saved.milliseconds / 1000 >= CLOCK_SAVE_SECONDS:
            self.save()

    def catch_up_with_the_stored_clock(self) -> None:
        """Of two clocks on one game, the greater stands."""
        stored = self._store.games.clock_of(self._saved)
        if stored > self.milliseconds and not self.game.solved:
            self.seconds, self._saved = stored / 1000, self._saved._replace(milliseconds=stored)
            self.note(Note.UNTIMED)

    def note(self, note: Note) -> None:
        """Log how time was spent. It is stored with the next move, as looking makes no fact."""
        self._log.append(self.milliseconds, note)

    def attach(self, **fields: Any) -> None:
        """Put another owner's fields into the next save, such as the window's `view`."""
        saved = self._saved._replace(**fields)
        self._has_unsaved_fields |= saved != self._saved
        self._saved = saved

    def count_hint(self) -> None:
        self.hints += 1
        self._store.help_used.add(self.fingerprint, hints=1)
        self._log_and_save(Note.HINT)

    def count_check(self) -> None:
        self.checks += 1
        self._store.help_used.add(self.fingerprint, checks=1)
        self._log_and_save(Note.CHECK)

    def note_assisted(self) -> None:
        if not self.assisted:
            self.assisted = True
            self.save()

    def begin_solution(self) -> None:
        """Give up every record on this board, and open the move that the solution is played in."""
        self._store.solutions_shown.add(self.fingerprint)
        self.play(BeginSolution())

    def count_and_grade(self, heartbeat: Heartbeat) -> tuple[list[bytes], str | None]:
        """Work out the verdict for `note_verdict`. This changes nothing, so any thread may."""
        solutions = solve(self.game.start, heartbeat)
        return solutions, grade_of(self.game.start, heartbeat) if len(solutions) == 1 else None

    def note_verdict(self, verdict: tuple[list[bytes], str | None]) -> None:
        """A hard board from elsewhere joins our own of that grade, in the records and for New."""
        solutions, self.grade = verdict
        self.solution_count = len(solutions)
        self._has_head_start = any(has_head_start(self.game.start, each) for each in solutions)
        if self.grade and self.grade != Grade.SIMPLE:
            grade = Grade.TRICKY if self.grade == Grade.TRICKY else Grade.EXPERT
            self.size = self.size._replace(grade=grade.value)

    def judge(self, is_new: bool = False, phone_time: datetime | None = None) -> None:
        """Bring the result up to date with the board. Only a win that `is_new` is recorded."""
        game, records = self.game, self._store.records
        if self.exercise or not game.solved:  # A lesson sets no record.
            self.result = None
            return
        if self.result:
            return
        earlier = records.of_game(self._saved.id, self.fingerprint)
        record = earlier or self._record(phone_time)
        if not earlier and self.fingerprint in self._store.solutions_shown:
            self.result = Result(record, Ranking.SHOWN)
            return
        if game.board == game.start:
            self.result = Result(record, Ranking.GIVEN)
        elif earlier or self._saved.counted or not is_new:
            self.result = Result(record, Ranking.COUNTED)
        else:
            record = with_turns(record, count_turns(read_log(game.start, self.log)))
            result = rank(record, records)
            self._saved, record = self._writer.save_won(self._standing(), self.log, record)
            self.result, self._has_played = replace(result, record=record), False
        self.result = in_context(self.result, self._store)

    def save(self) -> None:
        self._saved = self._writer.save(self._standing(), self.log if self._has_played else "")
        self.is_kept, self._has_unsaved_fields, self._has_played = True, False, False

    def save_whole(self) -> None:
        """Store the game from its deal on, because the store has lost some of it."""
        self._writer, self._has_played = self._store.games.writer(), True
        self.save()

    def save_clock(self) -> None:
        has_news = self.is_kept and self._has_unsaved_fields
        if has_news or self.milliseconds != self._saved.milliseconds:
            self.save()

    def leave(self) -> None:
        self.changed.disconnect_all()
        self.source_moved.disconnect_all()
        self.save_clock()

    def _log_and_save(self, event: Command | Note, phone_time: datetime | None = None) -> None:
        self._log.append(self.milliseconds, event)
        self._has_played = True
        self.judge(is_new=True, phone_time=phone_time)
        self.save()

    def _standing(self) -> SavedGame:
        return self._saved._replace(
            solved=self.is_won,
            connected=self.game.flow.live_count,
            hints=self.hints,
            checks=self.checks,
            assisted=self.assisted,
            milliseconds=self.milliseconds,
        )

    def _record(self, phone_time: datetime | None) -> Record:
        hints, checks = self._store.help_used.on(self.fingerprint, self._saved.start)
        return record_of(
            self.game,
            self.puzzle.code,
            seconds=self.seconds,
            hints=max(self.hints, hints),
            checks=max(self.checks, checks),
            assisted=self.assisted,
            size=self.size,
            seen_before=self._store.seen.outside(self.fingerprint, self._saved.id),
            phone_time=phone_time,
        )

    def _note_seen(self) -> None:
        if not self._is_seen:
            self._is_seen = True
            self._store.seen.add(self.fingerprint, self._saved.id)

    @cached_property
    def time_to_beat(self) -> int | None:
        """This is the quickest time that a friend has shared for the board, in milliseconds."""
        rivals = self._store.rivals.on(self.fingerprint)
        return min((each.milliseconds for each in rivals if each.milliseconds), default=None)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.game.start)


class WonGame(ActiveGame):
    """This is an earlier win, brought back to be looked at. Looking adds no fact."""

    def __init__(self, store: Store, puzzle: codes.Puzzle, record: Record, solution: bytes) -> None:
        (grid, tiles), saved = puzzle.board, SavedGame.of(puzzle)
        ways = [grid.polygons[c].shortest_way(tiles[c], solution[c]) for c in grid.cells]
        move = Move(Kind.TURN, tuple(Change(cell, by) for cell, by in enumerate(ways) if by))
        saved = saved._replace(milliseconds=record.milliseconds, hints=record.hints)
        super().__init__(store, puzzle, saved, Game(puzzle.board, [move], 1))
        self.result, self.is_kept = in_context(Result(record, Ranking.COUNTED), store), True

    def save(self) -> None:
        pass


class Clock:
    """Time runs while the unsolved board is in sight: in the window, unpaused, or on a phone."""

    def __init__(self, active: ActiveGame) -> None:
        self._active = active
        self.paused = False
        self._last_reading: float | None = None

    def runs(self, in_window: bool, on_phone: bool) -> bool:
        return ((in_window and not self.paused) or on_phone) and not self._active.game.solved

    def advance(self, now: float, in_window: bool = False, on_phone: bool = False) -> None:
        """Count the time since the last reading, if the board was in sight meanwhile."""
        before, self._last_reading = self._last_reading, now
        if before is not None and now - before < LONGEST_TICK and self.runs(in_window, on_phone):
            self._active.add_time(now - before)

"""Which game is on the table, and how another takes its place without losing it."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from netpuzzle import codes
from netpuzzle.codes import Position
from netpuzzle.core.search import solve
from netpuzzle.core.work import Checkpoint, carry_on
from netpuzzle.play.active_game import ActiveGame
from netpuzzle.play.jobs import Jobs
from netpuzzle.problem import Problem
from netpuzzle.storage.folder import Folder
from netpuzzle.storage.records import Records
from netpuzzle.storage.saves import SavedGame, SaveSlot, saved_games
from netpuzzle.storage.settings import Preferences

OPENING = "busy.board"
UNTOUCHED_KEPT = 3


@dataclass(frozen=True)
class Note:
    """A passing word to the player."""

    key: str
    values: dict[str, object] = field(default_factory=dict)
    lingers: bool = False
    made: float = field(default_factory=time.monotonic)

    @property
    def expired(self) -> bool:
        return time.monotonic() - self.made > (12 if self.lingers else 3)


class GameSwitcher:
    def __init__(self, folder: Folder, preferences: Preferences, has_room: bool) -> None:
        self.folder, self.preferences = folder, preferences
        self.has_room = has_room  # for the larger boards
        self.records, self.jobs = Records(folder), Jobs()
        self.note: Note | None = None
        # The last game that had moves, and the untouched boards that have come since.
        self.earlier: list[ActiveGame] = []
        self._left: list[SaveSlot] = []  # of every game that this window has put aside
        size = self.size_of(preferences.now.difficulty)
        self.active = ActiveGame.begin(size, SaveSlot(folder), carry_on)

    @property
    def larger(self) -> bool:
        return self.has_room and self.preferences.now.larger_boards

    @property
    def hints_allowed(self) -> bool:
        return self.preferences.now.hints and not self.active.attempt.race

    @property
    def can_take_back(self) -> bool:
        return bool(self.earlier) and not self.active.game.moves

    @property
    def just_left_a_game(self) -> bool:
        game = self.earlier[0].game if self.can_take_back else None
        return bool(game and game.moves and not game.solved)

    @property
    def awaits_first_board(self) -> bool:
        """The board on the table is only standing in for one that is still being made."""
        return self.jobs.label == OPENING and not self.active.is_kept

    @property
    def difficulty(self) -> str | None:
        """Of the board on the table; None for a custom one."""
        size = codes.Size.of(self.active.game.grid)
        return next((name for name in codes.DIFFICULTIES if self.size_of(name) == size), None)

    def size_of(self, difficulty: str) -> codes.Size:
        return codes.Size.of_difficulty(difficulty, self.larger)

    def complain(self, problem: Problem) -> None:
        self.note = Note(problem.key, problem.values, lingers=True)

    def resume_last(self) -> None:
        for attempt, slot in saved_games(self.folder):
            if not attempt.solved:
                self.resume(attempt, slot, save=False)
            return

    def resume(self, attempt: SavedGame, slot: SaveSlot, save: bool = True) -> None:
        self._open(lambda _: ActiveGame(attempt, slot), save)

    def open(self, name: codes.BoardSpec | Position) -> None:
        self._open(lambda checkpoint: ActiveGame.begin(name, SaveSlot(self.folder), checkpoint))

    def new(self) -> None:
        self.open(codes.Size.of(self.active.game.grid))

    def choose_difficulty(self, difficulty: str) -> None:
        self.preferences.change("difficulty", difficulty)
        self.open(self.size_of(difficulty))

    def open_daily(self, difficulty: str) -> None:
        """Carries on with today's board if it was begun."""
        code = codes.SeedCode.daily(codes.Size.of_difficulty(difficulty), date.today())
        if self.active.attempt.puzzle.code == code and not self.active.game.solved:
            return
        for attempt, slot in self.unfinished():
            if attempt.puzzle.code == code:
                self.resume(attempt, slot)
                return
        self.open(code)

    def take_back(self) -> None:
        """Return to the game that this one replaced."""
        *older, last = self.earlier
        self._seat(last, save=True)
        self.earlier = older

    def unfinished(self) -> Iterator[tuple[SavedGame, SaveSlot]]:
        """The other games that can be carried on, the latest first."""
        stranded = self._save_stranded()
        yield from stranded
        in_hand = [self.active.slot, *(slot for _, slot in stranded)]
        for attempt, slot in saved_games(self.folder, besides=in_hand):
            if attempt.worth_keeping:
                yield attempt, slot
            else:
                slot.discard()

    def close(self) -> None:
        self.jobs.cancel()
        self.active.catch_up()
        self._save_stranded()

    def _save_stranded(self) -> list[tuple[SavedGame, SaveSlot]]:
        """Try again with the games that the disk refused. Returns those it still refuses."""
        self.folder.writer.flush()
        for slot in self._left:
            if slot.refused:
                slot.save(slot.refused)
        self.folder.writer.flush()
        self._left = [slot for slot in self._left if slot.refused]
        return [(replace(slot.refused), slot) for slot in reversed(self._left) if slot.refused]

    def _open(self, make: Callable[[Checkpoint], ActiveGame], save: bool = True) -> None:
        self.jobs.start(OPENING, make, lambda active: self._seat(active, save))

    def _seat(self, active: ActiveGame, save: bool) -> None:
        self.jobs.cancel()
        self.active.leave()
        self._left = [slot for slot in (*self._left, self.active.slot) if slot is not active.slot]
        if self.active.game.moves:
            self.earlier = [self.active]
        elif self.active.is_kept:
            self.earlier = [*self.earlier[:1], *self.earlier[1:][-UNTOUCHED_KEPT:], self.active]
        self.active, self.note = active, None
        active.judge(self.records)
        if save:
            active.save()
        if not active.attempt.puzzle.code:  # it comes with no guarantee
            board = active.game.start
            self.jobs.start("", lambda checkpoint: solve(board, checkpoint), self._tell_count)

    def _tell_count(self, solutions: list[bytes]) -> None:
        self.active.solution_count = len(solutions)

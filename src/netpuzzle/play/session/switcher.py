"""Keeps track of which game is open, and lets another take its place without losing it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.commands import Restart
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.play.daily.boards import Daily
from netpuzzle.play.daily.streaks import ONE_DAY, DailyHistory
from netpuzzle.play.learn.course import Exercise, Progress, note_solved, progress
from netpuzzle.play.session.active_game import ActiveGame, Clock
from netpuzzle.play.session.jobs import Job, Jobs, Purpose
from netpuzzle.play.session.next_board import NextBoard
from netpuzzle.play.session.notices import Notices
from netpuzzle.play.session.opening import (
    another_like,
    from_board,
    from_exercise,
    from_puzzle,
    from_save,
    from_win,
)
from netpuzzle.play.session.results import Standing, standings
from netpuzzle.play.session.signal import Signal
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import FALLBACK, Words, words_in

if TYPE_CHECKING:
    from netpuzzle.play.session.hinter import Hinter

UNTOUCHED_KEPT = 3
SETTLED_SECONDS = 1  # The next board is not begun for someone who only leafs through them.


class SizeOffer(NamedTuple):
    difficulty: str
    size: codes.Size
    is_open: bool
    is_solved: bool = False


class GameSwitcher:
    def __init__(self, store: Store, has_room: bool, system_language: str = FALLBACK) -> None:
        self.store, self.preferences = store, store.preferences
        self.system_language = system_language
        self.has_room = has_room  # The screen can hold the larger boards.
        self.jobs, self.notices, self.next_board = Jobs(), Notices(store), NextBoard()
        self.switched: Signal[ActiveGame] = Signal()
        # Undo can return to the last game that had moves, and to the untouched boards since.
        self._earlier: list[ActiveGame] = []
        self._left_unfinished: SavedGame | None = None
        self._grading: Job[Any] | None = None
        self._hinter: Hinter | None = None
        self._generation = -1  # The open game was last compared with this state of the store.
        self.open_usual_board()

    @property
    def words(self) -> Words:
        language = self.preferences.now.language
        return words_in(self.system_language if language == "system" else language)

    @property
    def hinter(self) -> "Hinter":
        """Hints are slow to load, and Home needs none, so a game's hinter is made on first use."""
        from netpuzzle.play.session.hinter import Hinter

        if not self._hinter:
            self._hinter = Hinter(self.active, self.jobs, self.notices, lambda: self.hints_allowed)
        return self._hinter

    @property
    def larger(self) -> bool:
        return self.has_room and self.preferences.now.larger_boards

    @property
    def hints_allowed(self) -> bool:
        return bool(self.preferences.now.hints or self.active.exercise) and not self.active.race

    @property
    def can_take_back(self) -> bool:
        return bool(self._earlier) and not (self.active.game.moves or self.active.exercise)

    @property
    def just_left_a_game(self) -> bool:
        last = self._earlier[0] if self.can_take_back else None
        return bool(last and last.game.moves and not last.is_won)

    @property
    def earlier_attempt(self) -> SavedGame | None:
        """While the board is untouched, this is an unfinished game that was left on it."""
        return None if self.active.game.moves else self._left_unfinished

    @property
    def is_opening(self) -> bool:
        return self.jobs.awaited is Purpose.OPENING

    @property
    def awaits_first_board(self) -> bool:
        """Whether the open board only stands in for one that is still being made."""
        return self.is_opening and not self.active.is_kept

    @property
    def difficulty(self) -> str | None:
        """The open board has this difficulty, or None if it is of another kind."""
        size = None if self.active.exercise else self.active.size
        return next((name for name in codes.DIFFICULTIES if self.size_of(name) == size), None)

    @property
    def kind(self) -> codes.Size:
        """Of the kinds of board that Net makes, this one is the most like the open board."""
        size = self.active.size
        # Some are made at their grade only if they wrap.
        return (size if size.sides else size._replace(wrap=True)).nearest_made()

    @property
    def daily_history(self) -> DailyHistory:
        return DailyHistory.of(self.store)

    @property
    def course_progress(self) -> Progress:
        return progress(self.store)

    @property
    def has_won_before(self) -> bool:
        return bool(self.store.records.latest(1))

    @property
    def standings(self) -> list[Standing]:
        """These are the friends' results on the open board, with the player's own."""
        return standings(self.store, self.active.fingerprint)

    def would_lose_work(self) -> bool:
        """Say whether closing now would, after one more try at saving."""
        return bool(self.store.database.failure) and not self.store.keep_all_work()

    def size_of(self, difficulty: str) -> codes.Size:
        return codes.Size.of_difficulty(difficulty, self.larger)

    def random_sizes(self) -> list[SizeOffer]:
        return [
            SizeOffer(name, self.size_of(name), name == self.difficulty)
            for name in codes.DIFFICULTIES
        ]

    def sizes_of_day(self, day: date) -> list[SizeOffer]:
        history, boards = self.daily_history, [Daily(day, name) for name in codes.DIFFICULTIES]
        return [
            SizeOffer(
                each.name,
                each.code.size,
                each == self.active.daily,
                history.time_on(each.code) is not None,
            )
            for each in boards
        ]

    def sizes_on_offer(self) -> list[SizeOffer]:
        """Beside a daily board stand that day's three, and beside any other the random ones."""
        daily = self.active.daily
        return self.sizes_of_day(daily.day) if daily else self.random_sizes()

    def open_usual_board(self) -> None:
        """Put a fresh board of the player's usual size in place. It is not saved until played."""
        size = self.size_of(self.preferences.now.difficulty)
        self._activate(from_board(self.store, size, carry_on))

    def resume_last(self) -> None:
        """Go on with the last game. A random board that was only looked at gives way to another."""
        if saved := self.store.games.latest():
            if saved.is_random and saved.milliseconds and not saved.point:
                self._open(partial(another_like, self.store, saved), save=False)
            else:
                self.resume(saved, save=False)

    def resume(self, saved: SavedGame, save: bool = True) -> None:
        self._earlier = [game for game in self._earlier if game.saved.id != saved.id]
        self._open(partial(from_save, self.store, saved), save)

    def open(self, spec: codes.Opening) -> None:
        self.active.save_clock()  # It may be this very board, whose clock then goes on.
        if isinstance(spec, codes.Size):
            self._open(
                lambda beat: from_puzzle(
                    self.store, self.next_board.take(spec, beat), is_random=True
                )
            )
        else:
            self._open(partial(from_board, self.store, spec))

    def new(self) -> None:
        if exercise := self.active.exercise:
            self.open_exercise(exercise.another)
        else:
            self.open(self.kind)

    def open_exercise(self, exercise: Exercise) -> None:
        self._open(lambda _: from_exercise(self.store, exercise))

    def choose_difficulty(self, difficulty: str) -> None:
        self.preferences.change("difficulty", difficulty)
        self.open(self.size_of(difficulty))

    def choose_size(self, difficulty: str) -> None:
        """Open one of the three boards that are offered beside the open one."""
        if daily := self.active.daily:
            self.open_daily(Daily(daily.day, difficulty).code)
        else:
            self.choose_difficulty(difficulty)

    def open_daily(self, code: codes.SeedCode) -> None:
        """Open a daily or weekly board as it stands: untouched, begun or solved."""
        if self.active.puzzle.code == code:
            return
        if record := self.store.records.first_with_code(str(code)):
            self._open(partial(from_win, self.store, code, record))
        else:
            self.go_on_or_open(code)

    def next_daily(self) -> Daily | None:
        """After a daily board, return one of that day's three that is still unsolved.

        Whoever has made yesterday up is led on to today, if its streak is yet to be kept.
        """
        daily, today, history = self.active.daily, date.today(), self.daily_history
        if not daily:
            return None
        is_made_up = daily.day == today - ONE_DAY and not history.counts(today)
        is_made_up &= len(history.unsolved(daily.day)) == len(codes.DIFFICULTIES) - 1
        return next(iter(history.unsolved(today if is_made_up else daily.day)), None)

    def restart(self) -> None:
        """Go back to the first scramble. A won game stands, so its board opens as a new one."""
        active = self.active
        if not active.game.solved:
            active.play(Restart())
        elif active.exercise:
            self.open_exercise(active.exercise)
        else:
            self.open(active.puzzle.code or active.puzzle.board)

    def go_on_or_open(self, spec: codes.Opening) -> None:
        code = str(spec) if isinstance(spec, codes.SeedCode) else ""
        start = codes.game_id(spec) if isinstance(spec, Board) else ""
        if saved := self.store.games.unfinished_on(code, start):
            self.resume(saved)
        else:
            self.open(spec)

    def take_back(self) -> None:
        """Return to the game that this one replaced."""
        *older, last = self._earlier
        if self.store.games.is_deleted(last.saved):
            self.store.games.set_deleted(last.saved, False)
        self._switch_to(last, save=True)
        self._earlier = older

    def other_games(self, most: int) -> list[SavedGame]:
        """List the other games that can be carried on, the latest first."""
        games = self.store.games.unfinished(most + 1)
        return [saved for saved in games if saved.point != self.active.saved.point][:most]

    def tick(self, now: float, in_window: bool = False, on_phone: bool = False) -> None:
        """Let time pass. A board that is about to be replaced counts as out of sight."""
        if self._grading and self._grading.cancelled and not self.jobs.current:
            self._grade()  # A hint took its turn.
        if self._generation != self.store.database.generation:
            self.follow_the_store()
        stays = not self.is_opening
        if stays and self.active.seconds >= SETTLED_SECONDS and not self.active.exercise:
            self.next_board.prepare(self.kind)
        self.clock.advance(now, in_window and stays, on_phone and stays)

    def follow_the_store(self) -> None:
        """Go where the open game has got to in another window, on a phone or in a backup."""
        if self.jobs.awaited:
            self._generation = -1
            return
        games, active, saved = self.store.games, self.active, self.active.saved
        self._generation = self.store.database.generation
        ahead = games.ahead_of(saved) if active.is_kept else games.latest()
        if ahead and ahead.point:
            if active.is_kept:
                ahead = ahead._replace(view=saved.view, heard=saved.heard)
            self.jobs.start(
                Purpose.OPENING, partial(from_save, self.store, ahead), self._go_on_with
            )
        elif games.is_deleted(saved):
            active.leave()
            self.open_usual_board()
        elif games.has_lost(saved):
            active.save_whole()
        else:
            active.catch_up_with_the_stored_clock()

    def close(self) -> None:
        self.jobs.cancel()
        self.next_board.drop()
        self.active.save_clock()
        self.store.close()

    def _open(self, make: Callable[[Heartbeat], ActiveGame], save: bool = True) -> None:
        self.jobs.start(Purpose.OPENING, make, partial(self._switch_to, save=save))

    def _go_on_with(self, active: ActiveGame) -> None:
        """Put a later state of the open game in its place."""
        is_paused = self.clock.paused
        self.active.leave()
        self._activate(active)
        self.clock.paused = is_paused

    def _switch_to(self, active: ActiveGame, save: bool) -> None:
        self.jobs.cancel()
        left, earlier = self.active, self._earlier
        left.leave()
        if left.game.moves:
            self._earlier = [left]
        elif left.is_kept:
            self._earlier = [*earlier[:1], *earlier[1:][-UNTOUCHED_KEPT:], left]
        self.notices.clear_note()
        is_fresh = not (active.game.moves or active.exercise or active.is_kept)
        code, find = str(active.puzzle.code or ""), self.store.games.unfinished_on
        self._left_unfinished = find(code, active.saved.start) if is_fresh else None
        self._activate(active)
        if save:
            active.save()

    def _grade(self) -> None:
        self.jobs.start(Purpose.BACKGROUND, self.active.count_and_grade, self.active.note_verdict)
        self._grading = self.jobs.current

    def _activate(self, active: ActiveGame) -> None:
        self.active, self.clock, self._hinter = active, Clock(active), None
        active.changed.connect(self._follow_move)
        if active.exercise and not active.race:
            self.hinter.answer_wrong_moves(lambda: self.words)
        active.judge()
        self.switched.emit(active)
        # It may have been read a while ago, so the next tick looks at the store again.
        self._generation, self._grading = -1, None
        if not (active.puzzle.code or active.exercise):  # A foreign board comes with no guarantee.
            self._grade()

    def _follow_move(self, _changes: object) -> None:
        self.notices.clear_note()
        if self.active.exercise and self.active.game.solved:
            note_solved(self.active.exercise, self.store)

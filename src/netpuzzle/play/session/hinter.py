"""The hinter runs Hint, "Why?" and Check for one game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from netpuzzle.core.commands import GoBack, Withdraw
from netpuzzle.core.grid import Cell, Link
from netpuzzle.core.hint.check import Verdict, check, mistakes, patches_over, turned_in
from netpuzzle.core.hint.next_step import MOST_PAGES, command_for, next_hint
from netpuzzle.core.hint.repair import next_repair, works_with_locks
from netpuzzle.core.moves import Change
from netpuzzle.core.warnings import Warnings
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.play.learn.teacher import Teacher
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.jobs import Jobs, Purpose
from netpuzzle.play.session.notices import Notices
from netpuzzle.play.session.signal import Signal
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import OpenHint

# This is where the player works, and what is in view unless all of the board is.
Attention = tuple[Cell, list[Cell] | None]


class Shading(NamedTuple):
    solution: bytes
    wrong: set[Cell]
    patches: list[set[Cell]]
    is_exact: bool  # Each patch is one wrong tile.
    turned: set[Cell]  # The player has turned these tiles.


class Hinter:
    def __init__(
        self, active: ActiveGame, jobs: Jobs, notices: Notices, is_allowed: Callable[[], bool]
    ) -> None:
        self.open_hint: OpenHint | None = None
        self.wrong_locks: list[Cell] = []
        self.wrong_marks: list[Link] = []
        self.pointed_at: Signal[Cell] = Signal()
        self.turned_to: Signal[Cell] = Signal()  # It is emitted while one hint stays open.
        self._active, self._game = active, active.game
        self._jobs, self._notices, self._is_allowed = jobs, notices, is_allowed
        self._last_counted: object = None
        self._shading: Shading | None = None
        active.changed.connect(self._keep_what_holds)
        active.source_moved.connect(self._drop_hint)

    def hint(self, attention: Callable[[], Attention], words: Words) -> None:
        """The first press explains a step near the focus, and the second takes it."""
        if self._jobs.awaited is Purpose.HINTING:
            self._jobs.queue_behind(partial(self.hint, attention, words))
        if not self._may_ask():
            return
        if hint := self.open_hint:
            self._active.play(command_for(hint.hint))
            self.turned_to.emit(hint.cell)
            return
        game, (focus, in_view) = self._game, attention()
        board, locks, marks = game.board, game.locked_cells(), game.marks()
        source = game.flow.source
        most_pages = 1 if self._active.exercise else MOST_PAGES  # A lesson goes a step at a time.
        is_stepwise = works_with_locks(game) or self._is_following_a_lesson
        warned = set() if is_stepwise else Warnings(game).in_loops_and_islands
        checked = self._shading.wrong if self._shading else set()

        def work(heartbeat: Heartbeat) -> OpenHint | None:
            if is_stepwise:
                hint = next_hint(board, locks, focus, heartbeat, marks, in_view, most_pages)
            else:
                hint = next_repair(board, locks, focus, heartbeat, in_view, warned, source, checked)
            return OpenHint.of(hint, board.grid, source, words) if hint else None

        self._jobs.start(Purpose.HINTING, work, self._give_hint)

    def why(self, by: int = 1) -> None:
        if self.open_hint:
            self.open_hint.step(by)
            self.turned_to.emit(self.open_hint.marks.target)

    def check(self) -> None:
        """Point out wrong locks and marks or, for a player who makes none, shade the mistakes.

        A second press narrows the shading to the wrong tiles themselves.
        """
        if not self._may_ask():
            return
        is_second = bool(self.shaded)
        self.dismiss()
        game = self._game
        board, locks, marks = game.board, game.locked_cells(), game.marks()
        shades, turned = not works_with_locks(game), turned_in(game)

        def work(heartbeat: Heartbeat) -> tuple[Verdict, Shading | None]:
            verdict = check(board, locks, heartbeat, marks)
            if not shades or verdict.wrong_locks or verdict.wrong_marks:
                return verdict, None
            wrong = mistakes(board, turned, verdict.solution)
            patches = [{cell} for cell in wrong] if is_second else patches_over(board.grid, wrong)
            return verdict, Shading(verdict.solution, wrong, patches, is_second, turned)

        self._jobs.start(Purpose.HINTING, work, self._report)

    def show(self, hint: OpenHint) -> None:
        """Open a hint that was not asked for, and so is not counted."""
        self.open_hint = hint

    def answer_wrong_moves(self, words: Callable[[], Words]) -> None:
        teacher = Teacher(self._game, self.show)
        self._active.changed.connect(lambda changes: teacher.answer(changes, words()))

    def dismiss(self) -> None:
        self.open_hint, self.wrong_locks, self.wrong_marks = None, [], []
        self._shading = None

    @property
    def shaded(self) -> list[Cell]:
        """Check without locks found the mistakes among these."""
        return sorted(set().union(*self._shading.patches)) if self._shading else []

    @property
    def about_the_shading(self) -> Message | None:
        if not (shading := self._shading):
            return None
        tiles = self._game.flow.tiles
        in_all = sum(tiles[cell] != shading.solution[cell] for cell in self.shaded)
        # Early in a game, the shading may also cover tiles that the player has yet to get to.
        key = "check.shaded" if in_all == len(shading.wrong) else "check.shaded_turned"
        if shading.turned and shading.turned.isdisjoint(shading.wrong):
            key = "check.shaded_unturned"
        return Message("check.marked" if shading.is_exact else key, count=len(shading.wrong))

    @property
    def has_mistakes(self) -> bool:
        return bool(self.wrong_locks or self.wrong_marks)

    @property
    def moves_since_the_mistake(self) -> int:
        return self._game.done - self._game.before_locking(self.wrong_locks, self.wrong_marks)

    def withdraw_mistakes(self) -> None:
        self._active.play(Withdraw(tuple(self.wrong_locks), tuple(self.wrong_marks)))

    def rewind(self) -> None:
        """Go back to just before the first mistake that Check found."""
        self._active.play(GoBack(self._game.done - self.moves_since_the_mistake))

    @property
    def _is_following_a_lesson(self) -> bool:
        """A lesson's hints go step by step, unless the pupil leaves turned tiles unlocked."""
        game = self._game
        turned = (change.cell for change in game.changes_since(game.given) if change.turns)
        return bool(self._active.exercise) and all(game.locks[cell] for cell in turned)

    def _may_ask(self) -> bool:
        return self._is_allowed() and not self._game.solved and not self._jobs.awaited

    def _keep_what_holds(self, changes: list[Change]) -> None:
        if self._jobs.awaited is Purpose.HINTING:
            self._jobs.cancel()
        self._update_shading(changes)
        if not (self.has_mistakes or self.open_hint):
            return
        changed = {change.cell for change in changes}
        self.wrong_locks = [cell for cell in self.wrong_locks if cell not in changed]
        remarked = {change.cell for change in changes if change.flips_marks}
        self.wrong_marks = [link for link in self.wrong_marks if link[0] not in remarked]
        if (hint := self.open_hint) and not hint.hint.is_under_way(self._game, changes):
            self.open_hint = None

    def _update_shading(self, changes: list[Change]) -> None:
        """A patch goes once it is mended, and they all go once the player works elsewhere."""
        turned = {change.cell for change in changes if change.turns}
        if not (turned and (shading := self._shading)):
            return
        tiles = self._game.flow.tiles
        wrong = {cell for cell in shading.wrong | turned if tiles[cell] != shading.solution[cell]}
        if wrong and turned.issubset(self.shaded) and not self._game.solved:
            patches = [patch for patch in shading.patches if patch & wrong]
            turned |= shading.turned
            self._shading = shading._replace(wrong=wrong, patches=patches, turned=turned)
        else:
            self._shading = None

    def _drop_hint(self, _source: Cell) -> None:
        """A hint may speak of the source, so it does not outlive a move of it."""
        if self._jobs.awaited is Purpose.HINTING:
            self._jobs.cancel()
        self.open_hint = None

    def _give_hint(self, hint: OpenHint | None) -> None:
        self.open_hint = hint
        self._shading = None
        self._notices.clear_note()
        if hint:
            asked = hint.cell, hint.hint.reason.side, self._game.board
            if asked != self._last_counted:
                self._last_counted = asked
                self._active.count_hint()
            self.pointed_at.emit(hint.cell)

    def _report(self, outcome: tuple[Verdict, Shading | None]) -> None:
        verdict, shading = outcome
        self._active.count_check()
        self.wrong_locks, self.wrong_marks = verdict.wrong_locks, verdict.wrong_marks
        if self.has_mistakes:
            self._notices.clear_note()
            self.pointed_at.emit([*self.wrong_locks, *(cell for cell, _ in self.wrong_marks)][0])
        elif shading is None:
            self._notices.explain(Message("check.fine"))
        elif shading.wrong:
            self._notices.clear_note()
            self._shading, first = shading, sorted(shading.patches[0])
            self.pointed_at.emit(first[len(first) // 2])
        elif not turned_in(self._game):
            self._notices.explain(Message("check.not_begun"))
        else:
            self._notices.explain(Message("check.so_far"))

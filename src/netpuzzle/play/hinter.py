"""Hint, "Why?" and Check for one game, as the player meets them."""

from collections.abc import Callable
from functools import partial

from netpuzzle.core.game import Change
from netpuzzle.core.grid import Cell, Link
from netpuzzle.core.hint.check import Verdict, check
from netpuzzle.core.hint.next_step import MOST_PAGES, Hint, next_hint
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.play.active_game import ActiveGame
from netpuzzle.play.commands import (
    GoBack,
    Withdraw,
    command_for,
)
from netpuzzle.play.jobs import Jobs, Purpose
from netpuzzle.play.notices import Notices
from netpuzzle.play.signal import Signal
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import Page, hint_pages, second_press_text

Attention = tuple[Cell, list[Cell] | None]  # where the player works, and what is in view if not all


class OpenHint:
    """A hint, and how far back through its reasons the player has stepped."""

    def __init__(self, hint: Hint, pages: list[Page], second_press: str) -> None:
        self.hint, self.cell, self.pages = hint, hint.reason.cell, pages
        self.second_press = second_press  # what it will do, in words
        self.index = 0

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def has_more(self) -> bool:
        return self.index + 1 < len(self.pages)

    def step(self, by: int) -> None:
        """Past the last reason comes the hint again."""
        self.index = max(0, self.index + by) % len(self.pages)


class Hinter:
    def __init__(
        self, active: ActiveGame, jobs: Jobs, notices: Notices, is_allowed: Callable[[], bool]
    ) -> None:
        self.open_hint: OpenHint | None = None
        self.wrong_locks: list[Cell] = []
        self.wrong_marks: list[Link] = []
        self.shaded: list[Cell] = []  # Check without locks found the mistakes among these.
        self.pointed_at: Signal[Cell] = Signal()
        self.turned_to: Signal[Cell] = Signal()  # within one hint
        self._active, self._game = active, active.game
        self._jobs, self._notices, self._is_allowed = jobs, notices, is_allowed
        self._last_counted: object = None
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
        board, locks, marks, source = (
            game.board,
            game.locked_cells(),
            game.marks(),
            game.flow.source,
        )

        most_pages = 1 if self._active.exercise else MOST_PAGES  # a lesson goes a step at a time

        def work(heartbeat: Heartbeat) -> OpenHint | None:
            hint = next_hint(board, locks, focus, heartbeat, marks, in_view, most_pages)
            if not hint:
                return None
            pages = hint_pages(hint, board.grid, words, source)
            return OpenHint(hint, pages, second_press_text(hint, board, words))

        self._jobs.start(Purpose.HINTING, work, self._give_hint)

    def why(self, by: int = 1) -> None:
        if self.open_hint:
            self.open_hint.step(by)
            self.turned_to.emit(self.open_hint.page.marks.target)

    def check(self) -> None:
        if not self._may_ask():
            return
        self.dismiss()
        locks, marks = self._game.locked_cells(), self._game.marks()
        if locks or marks:
            work = partial(check, self._game.board, locks, marks=marks)
            self._jobs.start(Purpose.HINTING, work, self._report)
        else:
            self._notices.explain(Message("check.no_locks"))

    def show(self, hint: OpenHint) -> None:
        """One that was not asked for, and so is not counted."""
        self.open_hint = hint

    def dismiss(self) -> None:
        self.open_hint, self.wrong_locks, self.wrong_marks = None, [], []

    @property
    def has_mistakes(self) -> bool:
        return bool(self.wrong_locks or self.wrong_marks)

    @property
    def moves_since_the_mistake(self) -> int:
        return self._game.done - self._game.before_locking(self.wrong_locks, self.wrong_marks)

    def withdraw_mistakes(self) -> None:
        self._active.play(Withdraw(tuple(self.wrong_locks), tuple(self.wrong_marks)))

    def rewind(self) -> None:
        """To just before the first mistake that Check found."""
        self._active.play(GoBack(self._game.done - self.moves_since_the_mistake))

    def _may_ask(self) -> bool:
        return self._is_allowed() and not self._game.solved and not self._jobs.awaited

    def _keep_what_holds(self, changes: list[Change]) -> None:
        if self._jobs.awaited is Purpose.HINTING:
            self._jobs.cancel()
        if not (self.has_mistakes or self.open_hint):
            return
        changed = {change.cell for change in changes}
        self.wrong_locks = [cell for cell in self.wrong_locks if cell not in changed]
        remarked = {change.cell for change in changes if change.flips_marks}
        self.wrong_marks = [link for link in self.wrong_marks if link[0] not in remarked]
        if (hint := self.open_hint) and not hint.hint.is_under_way(self._game, changes):
            self.open_hint = None

    def _drop_hint(self, _source: Cell) -> None:
        """A hint may speak of the source, so it does not outlive a move of it."""
        if self._jobs.awaited is Purpose.HINTING:
            self._jobs.cancel()
        self.open_hint = None

    def _give_hint(self, hint: OpenHint | None) -> None:
        self.open_hint = hint
        self._notices.clear_note()
        if hint:
            if self._last_counted != (
                asked := (hint.cell, hint.hint.reason.side, self._game.board)
            ):
                self._last_counted = asked
                self._active.count_hint()
            self.pointed_at.emit(hint.cell)

    def _report(self, verdict: Verdict) -> None:
        self._active.count_check()
        self.wrong_locks, self.wrong_marks = verdict.wrong_locks, verdict.wrong_marks
        if self.has_mistakes:
            self._notices.clear_note()
            self.pointed_at.emit([*self.wrong_locks, *(cell for cell, _ in self.wrong_marks)][0])
        else:
            self._notices.explain(Message("check.fine"))

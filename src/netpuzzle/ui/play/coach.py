"""Hint, "Why?" and Check, as the player meets them."""

from collections.abc import Callable, Iterator

from netpuzzle.core.grid import Cell
from netpuzzle.core.hint import Hint, Review, next_hint, review
from netpuzzle.core.work import Checkpoint
from netpuzzle.ui.play.session import Note, Session
from netpuzzle.words.catalogue import Words
from netpuzzle.words.lesson import Page, lesson

THINKING = "busy.thinking"


class Reading:
    """A hint, and how far back through its reasons the player has stepped."""

    def __init__(self, hint: Hint, pages: Iterator[Page]) -> None:
        self.cell, self.turn = hint.reason.cell, hint.reason.turns[0]
        self.about_a_lock = hint.wrongly_locked
        self.index = 0
        self._unread = pages
        self._pages = [next(pages)]
        self._read_ahead()

    @property
    def page(self) -> Page:
        return self._pages[self.index]

    @property
    def has_more(self) -> bool:
        return self.index + 1 < len(self._pages)

    def step(self, by: int) -> None:
        """Past the last reason comes the hint again."""
        self.index = max(0, self.index + by) % len(self._pages)
        self._read_ahead()

    def _read_ahead(self) -> None:
        if not self.has_more and (page := next(self._unread, None)):
            self._pages.append(page)


class Coach:
    """`show` is asked to bring a cell into view."""

    def __init__(self, session: Session, show: Callable[[Cell], None]) -> None:
        self._session, self._show = session, show
        self._sitting, self._game = session.sitting, session.sitting.game
        self.reading: Reading | None = None
        self.wrong_locks: list[Cell] = []
        self._last_counted: object = None

    def ask_hint(self, focus: Cell, words: Words) -> None:
        board, locks = self._game.board, self._game.locked_cells()

        def work(checkpoint: Checkpoint) -> Reading | None:
            hint = next_hint(board, locks, focus, checkpoint)
            return Reading(hint, lesson(hint, board.grid, words)) if hint else None

        self._session.jobs.start(THINKING, work, self._give_hint)

    def why(self, by: int = 1) -> None:
        if self.reading:
            self.reading.step(by)
            self._show(self.reading.page.marks.target)

    def check(self) -> None:
        self.dismiss()
        board, locks = self._game.board, self._game.locked_cells()
        if locks:
            self._session.jobs.start(
                THINKING, lambda stop: review(board, locks, stop), self._report
            )
        else:
            self._session.note = Note("check.no_locks", lingers=True)

    def notice(self, changed: set[Cell]) -> None:
        """Keep only the advice that still holds after these cells have changed."""
        if self._session.jobs.label == THINKING:
            self._session.jobs.cancel()
        self.wrong_locks = [cell for cell in self.wrong_locks if cell not in changed]
        if reading := self.reading:
            taken = self._game.flow.tiles[reading.cell] == reading.turn
            if taken or reading.about_a_lock or changed != {reading.cell}:
                self.reading = None

    def dismiss(self) -> bool:
        had_advice = bool(self.reading or self.wrong_locks)
        self.reading, self.wrong_locks = None, []
        return had_advice

    def _give_hint(self, reading: Reading | None) -> None:
        self.reading, self._session.note = reading, None
        if reading:
            if self._last_counted != (reading.cell, self._game.board):
                self._last_counted = reading.cell, self._game.board
                self._sitting.attempt.hints += 1
                self._sitting.save()
            self._show(reading.cell)

    def _report(self, verdict: Review) -> None:
        self._sitting.attempt.checks += 1
        self._sitting.save()
        self.wrong_locks = verdict.wrong_locks
        self._session.note = None if self.wrong_locks else Note("check.fine", lingers=True)
        for cell in self.wrong_locks[:1]:
            self._show(cell)

"""Hint, "Why?" and Check, as the player meets them."""

from collections.abc import Callable, Iterator

from netpuzzle.core.grid import Cell
from netpuzzle.core.hint import Hint, Review, next_hint, review
from netpuzzle.core.work import Checkpoint
from netpuzzle.play.switcher import GameSwitcher, Note
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import Page, hint_pages

THINKING = "busy.thinking"


class OpenHint:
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


class Advice:
    """`show` is asked to bring a cell into view."""

    def __init__(self, games: GameSwitcher, show: Callable[[Cell], None]) -> None:
        self._games, self._show = games, show
        self._active, self._game = games.active, games.active.game
        self.open_hint: OpenHint | None = None
        self.wrong_locks: list[Cell] = []
        self._last_counted: object = None

    def ask_hint(self, focus: Cell, words: Words) -> None:
        board, locks = self._game.board, self._game.locked_cells()

        def work(checkpoint: Checkpoint) -> OpenHint | None:
            hint = next_hint(board, locks, focus, checkpoint)
            return OpenHint(hint, hint_pages(hint, board.grid, words)) if hint else None

        self._games.jobs.start(THINKING, work, self._give_hint)

    def why(self, by: int = 1) -> None:
        if self.open_hint:
            self.open_hint.step(by)
            self._show(self.open_hint.page.marks.target)

    def check(self) -> None:
        self.dismiss()
        board, locks = self._game.board, self._game.locked_cells()
        if locks:
            self._games.jobs.start(THINKING, lambda stop: review(board, locks, stop), self._report)
        else:
            self._games.note = Note("check.no_locks", lingers=True)

    def notice(self, changed: set[Cell]) -> None:
        """Keep only the advice that still holds after these cells have changed."""
        if self._games.jobs.label == THINKING:
            self._games.jobs.cancel()
        self.wrong_locks = [cell for cell in self.wrong_locks if cell not in changed]
        if open_hint := self.open_hint:
            taken = self._game.flow.tiles[open_hint.cell] == open_hint.turn
            if taken or open_hint.about_a_lock or changed != {open_hint.cell}:
                self.open_hint = None

    def dismiss(self) -> bool:
        had_advice = bool(self.open_hint or self.wrong_locks)
        self.open_hint, self.wrong_locks = None, []
        return had_advice

    def _give_hint(self, open_hint: OpenHint | None) -> None:
        self.open_hint, self._games.note = open_hint, None
        if open_hint:
            if self._last_counted != (open_hint.cell, self._game.board):
                self._last_counted = open_hint.cell, self._game.board
                self._active.attempt.hints += 1
                self._active.save()
            self._show(open_hint.cell)

    def _report(self, verdict: Review) -> None:
        self._active.attempt.checks += 1
        self._active.save()
        self.wrong_locks = verdict.wrong_locks
        self._games.note = None if self.wrong_locks else Note("check.fine", lingers=True)
        for cell in self.wrong_locks[:1]:
            self._show(cell)

"""The `hint` route gives a hint for any position. It counts for nothing and changes nothing."""

import threading
import time
from dataclasses import asdict

from netpuzzle.codes import Position
from netpuzzle.core.hint.check import check
from netpuzzle.core.hint.habit import hint_for_position
from netpuzzle.core.solver.search import TooHard
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import hint_pages

HINT_SECONDS = 8
QUICK_SECONDS = 0.25  # Nobody queues behind a hint that has taken longer than this.


class HintRoute:
    """Works on one hint at a time, since each thread that thinks takes time from the window."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._began = float("inf")

    def answer(self, position: Position, focus: int, words: Words) -> object | None:
        """Return the hint, or None when busy. A board with no solution raises Problem."""
        while not self._turn.acquire(timeout=0.02):
            if time.monotonic() - self._began > QUICK_SECONDS:
                return None
        try:
            self._began = time.monotonic()
            return self._hint(position, focus, words)
        finally:
            self._began = float("inf")
            self._turn.release()

    def _hint(self, position: Position, focus: int, words: Words) -> object:
        board, locks = position.board, position.locks
        hint = hint_for_position(board, locks, focus, self._heartbeat, hints_taken=position.hints)
        if not hint:
            return {"pages": []}
        cell, (turn, *others) = hint.reason.cell, hint.reason.turns
        if others:  # The route gives a whole turn, even where the step settles only one side.
            turn = check(board, locks, self._heartbeat).solution[cell]
        return {
            "cell": cell,
            "turn": turn,
            "pages": [*map(asdict, hint_pages(hint, board.grid, words))],
        }

    def _heartbeat(self) -> None:
        if time.monotonic() - self._began > HINT_SECONDS:
            raise TooHard

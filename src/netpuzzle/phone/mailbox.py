"""Lets another thread get something done to the game, which only its own thread may touch."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
PATIENCE = 3  # In seconds.


class Mailbox:
    """`wake` tells the game's thread to call `serve`."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._letters: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()

    def ask(self, errand: Callable[[], T]) -> T:
        """Wait for the game's thread to run an errand. Raise what it raises, or TimeoutError."""
        answer: Future[T] = Future()
        self._letters.put((errand, answer))
        self._wake()
        try:
            return answer.result(PATIENCE)
        finally:
            answer.cancel()

    def serve(self) -> None:
        for _ in range(self._letters.qsize()):
            errand, answer = self._letters.get()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(errand())
                except Exception as error:  # noqa: BLE001 - `ask` raises it on the other thread
                    answer.set_exception(error)

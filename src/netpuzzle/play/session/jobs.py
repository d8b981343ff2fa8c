"""Runs work that may be slow on another thread, one piece at a time."""

import sys
import threading
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from netpuzzle.core.work import Heartbeat, carry_on

T = TypeVar("T")
# Work that ends within this time is simply waited for, which keeps quick input in its order.
PATIENCE = 0.08


def share_the_interpreter() -> None:
    """Make a thinking thread hand the interpreter back to the window well within a frame."""
    sys.setswitchinterval(0.0005)


class Purpose(Enum):
    OPENING = auto()
    HINTING = auto()
    FILING = auto()  # A PDF or a backup is being written or read.
    MERGING = auto()  # A backup that has been read is going in. It is too late to cancel.
    MAKING = auto()  # The editor is filling a shape, or making it unique.
    BACKGROUND = auto()  # The player does not wait for it, as for a foreign board's grade.


class Cancelled(Exception):
    pass


class Job(Generic[T]):
    _result: T

    def __init__(
        self, purpose: Purpose, work: Callable[[Heartbeat], T], done: Callable[[T], object]
    ) -> None:
        self.purpose, self._work, self._done = purpose, work, done
        self.afterwards: list[Callable[[], object]] = []
        self.cancelled = False
        self.ended = threading.Event()
        self._error: Exception | None = None
        threading.Thread(target=self._run, name="job", daemon=True).start()

    def result(self, heartbeat: Heartbeat = carry_on) -> T:
        """Wait for the work, or raise what it raised. Giving up the wait cancels it."""
        try:
            while not self.ended.wait(PATIENCE):
                heartbeat()
        finally:
            self.cancelled |= not self.ended.is_set()
        if self._error:
            raise self._error
        return self._result

    def finish(self) -> None:
        self._done(self.result())
        for callback in self.afterwards:
            callback()

    def _run(self) -> None:
        try:
            self._result = self._work(self._heartbeat)
        except Exception as error:  # noqa: BLE001 - `finish` raises it on the caller's thread
            self._error = error
        self.ended.set()

    def _heartbeat(self) -> None:
        if self.cancelled:
            raise Cancelled


class Jobs:
    def __init__(self) -> None:
        self.current: Job[Any] | None = None

    @property
    def awaited(self) -> Purpose | None:
        """This is what the player is waiting for, if anything."""
        job = self.current
        return job.purpose if job and job.purpose is not Purpose.BACKGROUND else None

    def start(
        self,
        purpose: Purpose,
        work: Callable[[Heartbeat], T],
        done: Callable[[T], object],
        waits: bool = True,
    ) -> None:
        """Start a job in place of the one in hand. `done` runs on this thread, now or in `poll`."""
        self.cancel()
        self.current = Job(purpose, work, done)
        self.current.ended.wait(PATIENCE if waits else 0)
        self.poll()

    def queue_behind(self, callback: Callable[[], object]) -> None:
        """Run the callback once the job in hand is done, unless it is cancelled."""
        if self.current:
            self.current.afterwards.append(callback)

    def poll(self) -> None:
        """Finish the job if its work is done. Raises whatever the work raised."""
        if (job := self.current) and job.ended.is_set():
            self.current = None
            job.finish()

    def finish(self) -> None:
        """Wait for the job that the player is waiting for."""
        while self.current and self.awaited:
            self.current.ended.wait(0.1)
            self.poll()

    def cancel(self) -> None:
        if self.current:
            self.current.cancelled = True
        self.current = None

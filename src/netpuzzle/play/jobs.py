"""Work that may be slow, run beside the window and one piece at a time."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any, TypeVar

from netpuzzle.core.hint import NoSolution
from netpuzzle.core.search import TooHard
from netpuzzle.core.work import Checkpoint
from netpuzzle.problem import Problem

T = TypeVar("T")
# Work that ends within this time is simply waited for, which keeps quick input in its order.
PATIENCE = 0.08


class Cancelled(Exception):
    pass


@dataclass(frozen=True)
class Job:
    label: str  # a message's key; empty for work that the player did not ask for
    future: Future[Any]
    done: Callable[[Any], object]
    stop: threading.Event
    afterwards: list[Callable[[], object]] = field(default_factory=list)


class Jobs:
    def __init__(self) -> None:
        self.current: Job | None = None
        self._threads = ThreadPoolExecutor(thread_name_prefix="job")

    @property
    def label(self) -> str:
        return self.current.label if self.current else ""

    def start(
        self, label: str, work: Callable[[Checkpoint], T], done: Callable[[T], object]
    ) -> None:
        """Cancels the job in hand. `done` runs on this thread, now or from `poll`."""
        self.cancel()
        stop = threading.Event()

        def checkpoint() -> None:
            if stop.is_set():
                raise Cancelled

        self.current = Job(label, self._threads.submit(work, checkpoint), done, stop)
        wait([self.current.future], timeout=PATIENCE)
        self.poll()

    def poll(self) -> bool:
        """Finish the job if its work is done. Raises Problem."""
        job = self.current
        if not (job and job.future.done()):
            return False
        self.current = None
        try:
            result = job.future.result()
        except NoSolution:
            raise Problem("solve.none") from None
        except TooHard:
            raise Problem("solve.too_hard") from None
        job.done(result)
        for command in job.afterwards:
            command()
        return True

    def cancel(self) -> None:
        if self.current:
            self.current.stop.set()
        self.current = None

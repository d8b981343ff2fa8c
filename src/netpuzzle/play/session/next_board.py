"""Makes the next board while the player is busy with this one, so that New need not wait."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from netpuzzle import codes
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.session.jobs import Job, Purpose


class NextBoard:
    def __init__(self) -> None:
        self._size: codes.Size | None = None
        self._job: Job[codes.Puzzle] | None = None
        self._may_work = threading.Event()
        self._may_work.set()

    def prepare(self, size: codes.Size) -> None:
        """Begin a board of this kind, unless one is made or under way."""
        if size != self._size:
            self.drop()
            self._size = size
            self._job = Job(Purpose.BACKGROUND, partial(self._make, size), lambda _: None)

    def take(self, size: codes.Size, heartbeat: Heartbeat) -> codes.Puzzle:
        """Return a fresh board of a kind: the prepared one if it fits, or else one made now."""
        job, fits = self._job, size == self._size
        if not (job and fits):
            self.drop()
            return codes.build(size, heartbeat)
        self._size = self._job = None
        self._may_work.set()
        return job.result(heartbeat)

    def drop(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._size = self._job = None

    @contextmanager
    def held(self) -> Iterator[None]:
        """Stop the work meanwhile. Threads share one interpreter, so it would slow a frame down."""
        self._may_work.clear()
        try:
            yield
        finally:
            self._may_work.set()

    def _make(self, size: codes.Size, heartbeat: Heartbeat) -> codes.Puzzle:
        def give_way() -> None:
            heartbeat()
            if size == self._size:  # Otherwise the player is waiting for it by now.
                self._may_work.wait()

        return codes.build(size, give_way)

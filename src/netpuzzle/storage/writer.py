"""Disk work on a thread of its own, so that the window never waits for the disk."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor


class Writer:
    """Runs jobs in order. Of those still waiting under one key, only the latest runs."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._lock = threading.Lock()
        self._failure: BaseException | None = None

    def submit(self, key: Hashable, job: Callable[[], object]) -> None:
        with self._lock:
            queued = key in self._waiting
            self._waiting[key] = job
        if not queued:
            future = self._thread.submit(self._run, key)
            future.add_done_callback(lambda done: self._note(done.exception()))

    def flush(self) -> None:
        """Wait for every job so far. A job handles the disk's errors, so any other is a bug."""
        self._thread.submit(lambda: None).result()
        if self._failure:
            raise self._failure

    def _run(self, key: Hashable) -> None:
        with self._lock:
            job = self._waiting.pop(key)
        job()

    def _note(self, failure: BaseException | None) -> None:
        self._failure = self._failure or failure

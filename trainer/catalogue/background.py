"""Work done in the background before a page needs it, in whatever time the pages leave."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator

# Seconds. For `_BUSY_FOR` after a page has run, each `_SHIFT` of work is followed by a `_REST`.
_BUSY_FOR, _SHIFT, _REST = 0.5, 0.003, 0.03
_LONGEST_REST = 5.0
# Seconds. Pages wait for errands only in the first `_PATIENCE` of every `_SPELL`.
_PATIENCE, _SPELL = 0.3, 10.0


class Worker:
    """Does jobs a step at a time, the last one added first, on a thread that ends with them."""

    def __init__(self) -> None:
        self._jobs: deque[Iterator[object]] = deque()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._busy_until = 0.0

    def add(self, job: Iterator[object]) -> None:
        with self._lock:
            self._jobs.append(job)
            if not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()

    def give_way(self) -> None:
        self._busy_until = time.monotonic() + _BUSY_FOR

    def wait(self) -> None:
        while (thread := self._thread) and thread.is_alive():
            thread.join()

    def _work(self) -> None:
        rested = time.monotonic()
        while job := self._next_job():
            began = time.monotonic()
            try:
                next(job)
            except StopIteration:
                with self._lock:
                    self._jobs.remove(job)
            if rested + _SHIFT < time.monotonic() < self._busy_until:
                self._rest(time.monotonic() - began)
                rested = time.monotonic()

    def _rest(self, worked: float) -> None:
        """After a long step, for as much longer as it takes to leave pages their usual share."""
        until = time.monotonic() + min(worked * _REST / _SHIFT, _LONGEST_REST)
        time.sleep(_REST)
        while time.monotonic() < min(until, self._busy_until):
            time.sleep(_REST)

    def _next_job(self) -> Iterator[object] | None:
        with self._lock:
            if not self._jobs:
                self._thread = None
            return self._jobs[-1] if self._jobs else None


class Errands(Worker):
    """Slow work that a page would like done now, but can do without."""

    def __init__(self) -> None:
        super().__init__()
        self._running: dict[Hashable, threading.Event] = {}
        self._spell_began = -_SPELL

    def done(self, key: Hashable, work: Callable[[], object]) -> bool:
        """Starts the work, unless it is under way, and tells whether it was over in a moment."""
        self.give_way()
        finished = threading.Event()
        running = self._running.setdefault(key, finished)
        if running is finished:
            if time.monotonic() > self._spell_began + _SPELL:
                self._spell_began = time.monotonic()
            self.add(self._run(key, work))
        return running.wait(max(0.0, self._spell_began + _PATIENCE - time.monotonic()))

    def _run(self, key: Hashable, work: Callable[[], object]) -> Iterator[object]:
        try:
            work()
        finally:
            self._running.pop(key).set()
        yield None

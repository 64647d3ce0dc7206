"""In a rush, runs take turns. Streamlit starts a thread for each at once, and fifty threads spend
more on handing Python's lock about than on their pages.
"""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from streamlit.runtime.scriptrunner import ScriptRunner

# More than one, so that the processor has work while a run waits for the database.
_LANES = 3
# Seconds after which a slow run holds nobody up.
_LONGEST_TURN = 0.2


class _Turn:
    def __init__(self) -> None:
        self.begun, self.ended = threading.Event(), threading.Event()
        self.lapses = 0.0

    def wait_out(self) -> None:
        self.begun.wait()
        self.ended.wait(self.lapses - time.monotonic())


class RunQueue:
    def __init__(self, lanes: int = _LANES, longest_turn: float = _LONGEST_TURN) -> None:
        self._lanes, self._longest_turn = lanes, longest_turn
        self._last_in_lane: deque[_Turn] = deque()
        self._lock = threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        mine = _Turn()
        with self._lock:
            busy = deque(one for one in self._last_in_lane if not one.ended.is_set())
            ahead = busy.popleft() if len(busy) == self._lanes else None
            self._last_in_lane = busy + deque([mine])
        if ahead:
            ahead.wait_out()
        mine.lapses = time.monotonic() + self._longest_turn
        mine.begun.set()
        try:
            yield
        finally:
            mine.ended.set()


def queue_runs() -> None:
    in_turn = RunQueue().turn()(ScriptRunner._run_script_thread)
    ScriptRunner._run_script_thread = in_turn  # type: ignore[method-assign]

"""The app as `canasta` starts it, or a bare Streamlit page to set beside it."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from statistics import median

import psutil

from trainer.launch import LOOPBACK, free_port, wait_until_ready
from trainer.paths import APP, DATABASE_VARIABLE
from trainer.store.organiser import KEY_VARIABLE

KEY = "the benchmarks' own key"
BARE = """
import streamlit as st
st.session_state["presses"] = st.session_state.get("presses", 0) + st.button("Check")
st.text(f"Pressed {st.session_state['presses']}")
"""

# Nothing here may write to a developer's real database, or open their browser.
os.environ.pop(DATABASE_VARIABLE, None)
os.environ[KEY_VARIABLE] = KEY
_NO_BROWSER = {"BROWSER": f'"{sys.executable}" -c pass %s'}


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def _total(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for one in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += measure(one)
        return total

    def megabytes(self) -> float:
        """Resident, with the command that started it."""
        return self._total(lambda one: one.memory_info().rss) / 1e6

    def seconds(self) -> float:
        """Of processor time."""
        return self._total(lambda one: sum(one.cpu_times()[:2]))

    def is_idle(self) -> bool:
        """Watches it for a second. After a start it works out the puzzles in the background."""
        before = self.seconds()
        time.sleep(1)
        return self.seconds() - before < 0.03


@contextmanager
def folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as made:
        yield Path(made)


@contextmanager
def serving(data: Path, *, bare: bool = False) -> Iterator[Server]:
    """The bare page has one button, and the app's own settings."""
    port = free_port(LOOPBACK, 0)
    command = [sys.executable, "-m", "trainer", "--port", str(port), "--data", str(data)]
    if bare:
        (data / "bare.py").write_text(BARE, encoding="utf-8")
        command = [sys.executable, "-m", "streamlit", "run", str(data / "bare.py")]
        command += [f"--server.port={port}", "--server.headless=true"]
    process = subprocess.Popen(
        command, cwd=APP.parent, env=os.environ | _NO_BROWSER, stdout=subprocess.DEVNULL
    )
    try:
        assert wait_until_ready(process, LOOPBACK, port), "the server did not start"
        yield Server(port, psutil.Process(process.pid))
    finally:
        process.terminate()
        process.wait()


def spread(seconds: Sequence[float]) -> str:
    ms = sorted(1000 * one for one in seconds)
    p95 = ms[ceil(0.95 * len(ms)) - 1]
    return f"median {median(ms):.0f} ms, p95 {p95:.0f} ms, worst {ms[-1]:.0f} ms, of {len(ms)}"

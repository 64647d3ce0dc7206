"""From a command to its first result: `python -m benchmarks.startup`

The app starts with an empty data folder, and a browser that is already running, with nothing in its
cache, opens it as soon as it answers. The baselines are a bare Streamlit page, and Python alone.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from playwright.sync_api import Browser

from benchmarks.browser import chromium
from benchmarks.room_server import folder, serving, spread

STARTS, COMMANDS = 5, 20
POSITION = "hand: K K K Q Q Q 9 9 9 5 5 2 2 Jk"


def start(browser: Browser, path: str, shown: str, *, bare: bool = False) -> float:
    with folder() as data, browser.new_page() as page:
        started = time.perf_counter()
        with serving(data, bare=bare) as server:
            page.goto(f"{server.url}/{path}")
            page.wait_for_function("shown => document.querySelector(shown)", arg=shown)
            return time.perf_counter() - started


def command(*words: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *words], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def report(what: str, times: int, work: Callable[[], float]) -> None:
    print(f"{what}: {spread([work() for _ in range(times)])}")


def main() -> None:
    with folder() as data:
        position = data / "position.yaml"
        position.write_text(POSITION, encoding="utf-8")
        plays = partial(command, "-m", "trainer", "--data", str(data), "plays", str(position))
        report("canasta plays", COMMANDS, plays)
    report("Baseline, Python alone", COMMANDS, partial(command, "-c", "pass"))
    with chromium() as browser:
        report("Cards on the home page", STARTS, partial(start, browser, "", ".ct-card"))
        puzzle = partial(start, browser, "puzzles?id=queens-and-fives", ".ct-hand .ct-card")
        report("A puzzle's table", STARTS, puzzle)
        bare = partial(start, browser, "", "[data-testid=stText]", bare=True)
        report("Baseline, a bare page", STARTS, bare)


if __name__ == "__main__":
    main()

"""Times the store with 200,000 attempts in an SQLite file: python benchmarks/store.py"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from trainer.store import Store, attempts, learners

LEARNERS, EACH = 200, 1000


def attempt(number: int) -> attempts.Attempt:
    answer = {"play": {"lay": ["K K K", "5 5 2"], "discard": "9"}}
    item = f"puzzle:{number % 150}"
    return attempts.Attempt(f"{number:032x}", item, "solved", "classic", 4, answer=answer)


def report(what: str, work: Callable[[int], object], times: int) -> None:
    taken = []
    for turn in range(times):
        started = time.perf_counter()
        work(turn)
        taken.append(time.perf_counter() - started)
    print(f"{what}: median {1000 * statistics.median(taken):.1f} ms of {times}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder) / "canasta.sqlite3")
        ids = [learners.find_or_start(store, str(n)).id for n in range(LEARNERS)]
        log = [attempt(n) for n in range(EACH)]
        for learner_id in ids:
            attempts.add(store, learner_id, *log)

        def reopen(_: int) -> None:
            store.close()
            learners.at_browser(store, "0")

        report("Open and check the file", reopen, 3)
        report("Find a browser's learner", lambda n: learners.at_browser(store, str(n)), 100)
        report("Save an attempt", lambda n: attempts.add(store, ids[n], attempt(EACH)), 100)
        report(f"Read {EACH} attempts", lambda n: attempts.of_learner(store, ids[n]), 30)
        store.close()


if __name__ == "__main__":
    main()

"""Times drills at every shipped table: `python benchmarks/drills.py [SEEDS] [THEME...]`

Each time covers generating the puzzle, posing it and checking it. Exits with 1 if a drill has a
problem, strays from its theme or takes too long. Python's full garbage collections fall on whatever
is running and grow with the whole process, so they are left out, and the longest is given apart.
"""

import gc
import sys
from collections import Counter
from datetime import date, timedelta
from statistics import median, quantiles
from time import process_time

from trainer.content.drills import drill, drill_themes, puzzle_of_the_day, question_on
from trainer.content.kinds import task_for
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped

LIMIT_MS = 200
DAILY = "daily"


pauses: list[float] = []


def note_pause(stage: str, info: dict[str, int]) -> None:
    if info["generation"] == 2:
        pauses.append(process_time() - (pauses.pop() if stage == "stop" else 0))


def timed(theme: str, rules: Rules, seed: int) -> tuple[float, str, bool]:
    """The time in ms, the kind of puzzle, and whether it is sound."""
    start = process_time() - sum(pauses)
    if theme == DAILY:
        puzzle = puzzle_of_the_day(date(2027, 1, 1) + timedelta(seed), rules)
    else:
        puzzle = drill(Theme(theme), rules, seed)
    problems = task_for(puzzle, rules).problems()
    spent = (process_time() - sum(pauses) - start) * 1000
    on_theme = theme == DAILY or question_on(Theme(theme), rules, seed) is not None
    return spent, puzzle.kind, on_theme and not problems


def main(seeds: int, themes: list[str]) -> int:
    tables = [book.rules(players) for book in shipped().values() for players in book.players]
    print(f"The first drill in a process: {timed(Theme.DISCARDS, tables[0], 0)[0]:.0f} ms")
    gc.callbacks.append(note_pause)
    print("theme            drills  median ms  p99 ms  worst ms  unsound  kinds")
    failed = False
    for theme in themes or [*Theme, DAILY]:
        fitting = [rules for rules in tables if theme in (DAILY, *drill_themes(rules))]
        runs = [
            timed(theme, rules, place * seeds + seed)
            for place, rules in enumerate(fitting)
            for seed in range(seeds)
        ]
        times = [spent for spent, _, _ in runs]
        unsound = sum(not sound for _, _, sound in runs)
        kinds = Counter(kind for _, kind, _ in runs).most_common()
        shares = ", ".join(f"{kind} {count / len(runs):.0%}" for kind, count in kinds)
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        figures = f"{len(runs):7}{median(times):11.0f}{p99:8.0f}{max(times):10.0f}{unsound:9}"
        print(f"{theme:16}{figures}  {shares}", flush=True)
        failed = failed or bool(unsound) or max(times) >= LIMIT_MS
    print(f"Full collections: {len(pauses)}, the longest {max(pauses, default=0) * 1000:.0f} ms")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:]))

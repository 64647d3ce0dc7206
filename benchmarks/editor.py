"""Times the editor's check of a puzzle, and rates its suggestions: `python -m benchmarks.editor`"""

import statistics
import time
from collections import Counter
from collections.abc import Callable

from trainer import paths, rulebooks
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.diagnostics import assess_puzzle
from trainer.content.authoring.puzzles.suggestions import suggest_level, suggest_themes


def timed(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def proofs() -> None:
    books, times, agreed, levels = rulebooks.shipped(), [], Counter[str](), Counter[int]()
    for file in sorted(paths.PUZZLES.rglob("*.yaml")):
        text = file.read_text(encoding="utf-8")
        times.append(timed(lambda text=text: assess_puzzle(Manuscript(text), books).offered))
        posed = assess_puzzle(Manuscript(text), books).posed
        assert posed
        puzzle, themes = posed.puzzle, suggest_themes(posed.home)
        agreed["first theme"] += themes[0] is puzzle.theme
        agreed["any suggested theme"] += puzzle.theme in themes
        agreed["level"] += suggest_level(posed.home) == puzzle.level
        levels[puzzle.level] += 1
    median = statistics.median(times)
    print(f"A check under every rulebook: median {median:.0f} ms, worst {max(times):.0f} ms")
    for what, count in (*agreed.items(), ("always the commonest level", max(levels.values()))):
        print(f"Agrees with the shipped label, {what}: {count} of {len(times)}")


if __name__ == "__main__":
    proofs()

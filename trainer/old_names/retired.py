"""What a release offered, and the app itself no longer uses."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from trainer.content.checks import soundness
from trainer.content.lessons import Lesson
from trainer.content.puzzles import Puzzle
from trainer.engine.cards import Rank
from trainer.engine.melds import Meld, Melds
from trainer.engine.options import Options
from trainer.engine.rulebook import Rulebooks, Rules
from trainer.engine.rules.melds import meld_to_join
from trainer.files.problems import Problem
from trainer.store.attempts import Attempt


def set_of(melds: Melds, rank: Rank) -> Meld | None:
    return meld_to_join(Options(), melds, rank)


def wild_meld_of(melds: Melds) -> Meld | None:
    return meld_to_join(Options(), melds, None)


def check(item: Puzzle | Lesson, books: Rulebooks) -> list[Problem]:
    return soundness.examine(item, books).problems


def check_lesson(lesson: Lesson, tables: Iterable[Rules]) -> list[Problem]:
    return soundness.examine_lesson(lesson, tables).problems


def check_files(paths: Iterable[Path], known: Rulebooks) -> Iterator[tuple[Path, list[Problem]]]:
    return ((file, found.problems) for file, found in soundness.examine_files(paths, known))


def on_the_path(attempts: Iterable[Attempt], rules: Rules, *, differences: bool) -> list[Attempt]:
    return [one for one in attempts if not differences or one.rulebook == rules.book.id]

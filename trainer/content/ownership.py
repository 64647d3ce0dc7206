"""Whether a puzzle or a lesson is a club's, and whose stands when two have one id."""

import os
from pathlib import Path

from trainer import paths
from trainer.content.lessons import Lesson
from trainer.content.puzzles import Puzzle
from trainer.engine.rulebook import Rulebooks
from trainer.formats.documents import DocumentKind
from trainer.rulebooks.id_clashes import SPARE_IDS, built_in

# Shipped after the first release, when a club was free to use these ids. If it did, its own stands.
LATER_IDS = {
    DocumentKind.RULEBOOK: set(SPARE_IDS),
    DocumentKind.LESSON: {
        "before-a-risky-discard",
        "cards-from-the-pile",
        "clean-or-dirty",
        "deal-by-deal",
        "finish-first",
        "first-deal",
        "from-american-endings",
        "from-american-melds",
        "from-american-opening",
        "from-american-special-hands",
        "from-classic-books",
        "from-classic-foot",
        "from-classic-habits",
        "from-classic-pile",
        "going-out-deal",
        "guarding-the-pile",
        "hurry-into-the-foot",
        "listed-special-hands",
        "melds-deal",
        "out-from-the-foot",
        "pile-deal",
        "scoring-with-a-foot",
        "sequence-tactics",
        "several-books",
        "signals",
        "the-foot",
        "threes-to-throw",
        "trying-for-a-special-hand",
        "whole-deal",
    },
    DocumentKind.PUZZLE: set(
        Path(__file__).with_name("later_puzzles.txt").read_text("utf-8").split()
    ),
}
_SHIPPED = (f"{paths.PUZZLES}{os.sep}", f"{paths.LESSONS}{os.sep}")


def is_clubs(item: Puzzle | Lesson) -> bool:
    return not item.problem("").file.startswith(_SHIPPED)


def gives_way(item: Puzzle | Lesson) -> bool:
    """Whether a club's own would take its place."""
    return has_later_id(item) and not is_clubs(item)


def has_later_id(item: Puzzle | Lesson) -> bool:
    kind = DocumentKind.LESSON if isinstance(item, Lesson) else DocumentKind.PUZZLE
    return item.id in LATER_IDS[kind]


def as_shipped(books: Rulebooks) -> Rulebooks:
    """By the ids that the shipped puzzles know them by, which never mean a club's own."""
    return {**books, **{id: built_in(books, id) for id in SPARE_IDS if SPARE_IDS[id] in books}}

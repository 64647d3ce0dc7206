"""A word of the game."""

from collections.abc import Callable
from dataclasses import dataclass

from trainer.engine.rulebook import Rules
from trainer.wording.options.model import Says


@dataclass(frozen=True)
class Word:
    name: str
    # Other words for it, with commas between.
    also: str
    # Short enough to read in the middle of a lesson.
    means: Says
    # For a word that only some tables use: whether this one does, and what it means if not.
    played: Callable[[Rules], object] | None = None
    elsewhere: str = ""
    # Cards that show it.
    cards: str = ""
    # What only the glossary's own page adds.
    more: Says = ""

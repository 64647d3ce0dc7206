"""What is believed of a puzzle before anybody has tried it. Its file alone decides."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from trainer.catalogue.snapshot import Catalogue
from trainer.content.exercise import Kind
from trainer.content.puzzles import Puzzle
from trainer.progress.ladder.ratings import DOUBT_IN_LEVEL, DOUBT_IN_RATING, Strength
from trainer.progress.log.items import puzzle_item

# "Allowed" is one button of two. "Not allowed" then needs its reason, which is one of four.
_GUESS_ALLOWED, _GUESS_NOT_ALLOWED = 1 / 2, 1 / 8
# Even where every choice is right, one may ask for a hint.
_MOST_GUESS = 0.8


class PuzzlePrior(NamedTuple):
    strength: Strength
    guess: float


Priors = Mapping[str, PuzzlePrior]


@lru_cache(maxsize=2)
def priors_in(catalogue: Catalogue) -> Priors:
    """By each puzzle's name in the log."""
    return {puzzle_item(puzzle): prior_of(puzzle) for puzzle in catalogue.puzzles()}


def prior_of(puzzle: Puzzle) -> PuzzlePrior:
    doubt = DOUBT_IN_RATING if puzzle.rating == puzzle.starting_rating else DOUBT_IN_LEVEL
    return PuzzlePrior(Strength(puzzle.starting_rating, doubt), min(_guess(puzzle), _MOST_GUESS))


def _guess(puzzle: Puzzle) -> float:
    if puzzle.choices:
        return sum(choice.right for choice in puzzle.choices) / len(puzzle.choices)
    if puzzle.kind is Kind.LEGAL:
        return _GUESS_ALLOWED if puzzle.expect in ("legal", "") else _GUESS_NOT_ALLOWED
    if puzzle.kind is Kind.DISCARD and puzzle.position:
        ranks = {card.rank for card in puzzle.position.hand}
        return 1 / max(1, len(ranks))
    return 0

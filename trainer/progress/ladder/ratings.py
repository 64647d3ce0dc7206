"""What one result does to a learner's rating and a puzzle's. openskill plays it as a match."""

from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull


class Strength(NamedTuple):
    """A rating, and the standard deviation of our belief in it."""

    rating: float
    doubt: float


NEWCOMER = Strength(1000, 350)
# How far a puzzle's prior may be out. A level alone says less than a rating.
DOUBT_IN_RATING, DOUBT_IN_LEVEL = 150, 250
# Added to the doubt at each puzzle, so that a rating keeps up with a learner who improves.
_LEARNING = 12
# The share of puzzles that somebody who knows the answer misses all the same.
_SLIP = 0.04
# With this much luck on each side, 400 points are odds of about ten to one.
_LUCK = 210

# A gamma of 1 narrows the doubt as Bayes' rule does. The default is meant for many-sided games.
_MODEL = ThurstoneMostellerFull(beta=_LUCK, tau=0, epsilon=0, gamma=lambda *_: 1.0)
_NORMAL = NormalDist()


def chance(learner: Strength, puzzle: Strength, guess: float) -> float:
    """Of a solve at the first try. `guess` is the chance for somebody with no idea."""
    knows = _knows(learner, puzzle)
    return knows * (1 - _SLIP) + (1 - knows) * guess


def after_try(
    learner: Strength, puzzle: Strength, guess: float, *, solved: bool
) -> tuple[Strength, Strength]:
    """A match is won by knowing, but a solve may be a guess and a miss a slip. So the match
    counts only as far as the result is likely to have been earned.
    """
    learner = Strength(learner.rating, hypot(learner.doubt, _LEARNING))
    knows, likely = _knows(learner, puzzle), chance(learner, puzzle, guess)
    telling = 1 - _SLIP - guess
    ours, theirs = [_MODEL.rating(*learner)], [_MODEL.rating(*puzzle)]
    if solved:
        ours, theirs = _MODEL.rate([ours, theirs])
        earned = telling * knows / likely if knows else 0
    else:
        theirs, ours = _MODEL.rate([theirs, ours])
        earned = telling * (1 - knows) / (1 - likely)
    return (
        _between(learner, Strength(ours[0].mu, ours[0].sigma), earned),
        _between(puzzle, Strength(theirs[0].mu, theirs[0].sigma), earned),
    )


def _knows(learner: Strength, puzzle: Strength) -> float:
    """openskill's `predict_win`, which is too slow to ask of every puzzle on every page."""
    spread = hypot(learner.doubt, puzzle.doubt, _LUCK, _LUCK)
    return _NORMAL.cdf((learner.rating - puzzle.rating) / spread)


def _between(before: Strength, after: Strength, share: float) -> Strength:
    """The mean and deviation of a mixture of the two beliefs."""
    moved = after.rating - before.rating
    variance = (1 - share) * before.doubt**2 + share * after.doubt**2
    return Strength(before.rating + share * moved, sqrt(variance + share * (1 - share) * moved**2))

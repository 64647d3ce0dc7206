"""Everybody's first tries, played through in order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from trainer.content.kinds.grades import Outcome
from trainer.content.puzzles import Puzzle
from trainer.progress.ladder.priors import Priors, prior_of
from trainer.progress.ladder.ratings import NEWCOMER, Strength, after_try, chance
from trainer.progress.log.items import puzzle_item
from trainer.store.learners.attempt_feed import LogEntry
from trainer.store.learners.attempts import Attempt

# Until this many first tries, a rating leaps about too much to be worth showing.
PLACED_AFTER = 5


class RatedTry(NamedTuple):
    solved: bool
    # The learner's, before it and after.
    before: float
    after: Strength


def settles(attempt: Attempt | LogEntry) -> bool:
    """Whether a first try is over: all but a part of the answer, found unaided, end it."""
    return attempt.outcome != Outcome.PROGRESS or attempt.hints > 0


class Ladder:
    """One thread may add to it while others read."""

    def __init__(self, priors: Priors) -> None:
        self.priors = priors
        self._moved: dict[str, Strength] = {}
        self._tries: dict[str, dict[str, RatedTry]] = {}

    def add(self, entries: Iterable[LogEntry]) -> None:
        for entry in entries:
            prior = self.priors.get(entry.item)
            if prior is None or entry.review or not settles(entry):
                continue
            tries = self._tries.setdefault(entry.learner_id, {})
            if entry.item in tries:
                continue
            learner, puzzle = _latest(tries), self._moved.get(entry.item, prior.strength)
            solved = entry.outcome == Outcome.SOLVED and not entry.hints
            after, self._moved[entry.item] = after_try(learner, puzzle, prior.guess, solved=solved)
            tries[entry.item] = RatedTry(solved, learner.rating, after)

    def climb(self, learner_id: str) -> "Climb":
        return Climb(self, self._tries.get(learner_id, {}).copy())

    def chance(self, learner: Strength, puzzle: Puzzle) -> float:
        item = puzzle_item(puzzle)
        prior = self.priors.get(item) or prior_of(puzzle)
        return chance(learner, self._moved.get(item, prior.strength), prior.guess)


@dataclass(frozen=True, slots=True)
class Climb:
    """One learner's way up the ladder."""

    ladder: Ladder
    # By item, the oldest first.
    tries: dict[str, RatedTry]

    @classmethod
    def alone(cls, attempts: Iterable[Attempt], priors: Priors) -> "Climb":
        """As if nobody else had tried the puzzles."""
        ladder = Ladder(priors)
        ladder.add(LogEntry("", one.item, one.outcome, one.hints, one.review) for one in attempts)
        return ladder.climb("")

    @property
    def strength(self) -> Strength:
        return _latest(self.tries)

    @property
    def history(self) -> list[int]:
        """The ratings that they have been shown, the present one last."""
        return [shown(one.after.rating) for one in self.tries.values()][PLACED_AFTER - 1 :]


def shown(rating: float) -> int:
    """Nobody is told that they are worth nothing."""
    return max(100, round(rating))


def _latest(tries: dict[str, RatedTry]) -> Strength:
    return next(reversed(tries.values())).after if tries else NEWCOMER

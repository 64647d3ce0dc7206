"""What Next leads to among the puzzles: a mistake, a written puzzle or a fresh drill."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count

from trainer.catalogue.snapshot import Catalogue
from trainer.content.drills import drill_themes
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.engine.cached import cached_property
from trainer.engine.rulebook import Rules
from trainer.progress.course.coverage import LessonCoverage
from trainer.progress.course.lessons import stops
from trainer.progress.ladder.climbs import Climb, settles
from trainer.progress.ladder.priors import priors_in
from trainer.progress.log.items import drill_item, puzzle_item
from trainer.progress.log.sittings import logged_sittings, solved
from trainer.progress.practice.mastery import mastery
from trainer.progress.practice.reviews import REST
from trainer.progress.practice.selections import Selection
from trainer.store.learners.attempts import Attempt

SEEDS = 1_000_000
# In a link to a review or a drill: what follows it may be of any kind, and on any theme.
MIXED = {"mixed": "yes"}
# The chance of a solve that Next aims at, and how many other exercises come between reviews.
AIM = 0.75
BETWEEN_REVIEWS = 3

_TOO_HARD = 0.5
# As far from the aim as is worth going to avoid a theme or a kind that was just met,
_SAMENESS = 0.02
# and to avoid a lesson not yet taken: up to twice this, for the last on the path.
_UNTAUGHT = 0.04


@dataclass(frozen=True, slots=True)
class Drill:
    theme: Theme
    seed: int


@dataclass(frozen=True, slots=True)
class NextPuzzle:
    # For a review, the attempt that first went wrong.
    what: Attempt | Puzzle | Drill
    within: Selection

    @property
    def query(self) -> dict[str, str]:
        """For a link to the page of puzzles."""
        if isinstance(self.what, Puzzle):
            return {"id": self.what.id, **self.within.query}
        if isinstance(self.what, Attempt):
            return {"review": "yes", "item": self.what.id, **MIXED}
        drill = {"theme": self.what.theme.value, "seed": str(self.what.seed)}
        return drill if self.within else drill | MIXED


class PuzzleChooser:
    """For one learner at one moment. The same log and ratings always give the same choice."""

    def __init__(
        self,
        attempts: Sequence[Attempt],
        catalogue: Catalogue,
        rules: Rules,
        now: datetime,
        climb: Climb | None = None,
    ) -> None:
        self._attempts, self._catalogue, self._rules = attempts, catalogue, rules
        self._climb = climb or Climb.alone(attempts, priors_in(catalogue))
        self.solved = solved(attempts)
        lately = logged_sittings(one for one in attempts if now - one.at < REST)
        # Their answers have just been seen, so they would test nothing.
        self._resting = {sitting.item for sitting in lately if sitting.finished}
        self._last_theme = attempts[-1].theme if attempts else ""
        self._latest = _latest_sittings(attempts, BETWEEN_REVIEWS)

    def anything(self, due: Iterable[Attempt] = ()) -> NextPuzzle:
        """A puzzle that suits them, or else a drill. A mistake that is `due` takes one turn in
        four, and every drill's turn.
        """
        mistake = next((first for first in due if first.item not in self._resting), None)
        if mistake and not any(one.review for one in self._latest):
            return NextPuzzle(mistake, Selection())
        fresh = self._suitable()
        return NextPuzzle(fresh if isinstance(fresh, Puzzle) else mistake or fresh, Selection())

    def within(self, selection: Selection, after: Puzzle | None = None) -> NextPuzzle | None:
        """When it has no more, a theme carries on with its other levels and then with drills,
        and any other selection has nothing.
        """
        left = after and after.id
        others = (one for one in selection.puzzles(self._catalogue) if one.id != left)
        if puzzle := self._best_of(others):
            return NextPuzzle(puzzle, selection)
        if selection.theme and selection.level:
            return self.within(replace(selection, level=None), after)
        if selection.theme and selection.theme in drill_themes(self._rules):
            return NextPuzzle(self.drill_on(selection.theme), selection)
        return None

    def drill_on(self, theme: Theme) -> Drill:
        """One that they haven't tried."""
        tried = {attempt.item for attempt in self._attempts}
        start = zlib.crc32(self._attempts[-1].id.encode()) if self._attempts else 0
        seeds = (number % SEEDS for number in count(start))
        return Drill(theme, next(seed for seed in seeds if drill_item(theme, seed) not in tried))

    @cached_property
    def _coverage(self) -> LessonCoverage:
        return LessonCoverage(stops(self._attempts, self._catalogue, self._rules))

    def _suitable(self) -> Puzzle | Drill:
        """Part of the way along the core path, they are kept to what they have been taught."""
        coverage, themes = self._coverage, drill_themes(self._rules)
        known = [] if coverage.whole_core else [one for one in themes if one in coverage.themes]
        every = self._catalogue.puzzles()
        puzzle = self._best_of(filter(coverage.covers, every) if known else every)
        if puzzle and not self._needs_a_breather(puzzle):
            return puzzle
        return self.drill_on(self._weakest(known or themes))

    def _needs_a_breather(self, best: Puzzle) -> bool:
        """Where only hard puzzles are left, a drill comes between one and the next."""
        after_a_puzzle = any(one.item.startswith("puzzle:") for one in self._latest[:1])
        return after_a_puzzle and self._climb.ladder.chance(self._climb.strength, best) < _TOO_HARD

    def _best_of(self, puzzles: Iterable[Puzzle]) -> Puzzle | None:
        """A new one, or else one that was missed. One that they are part-way through is first."""
        passed, climb, coverage = self.solved | self._resting, self._climb, self._coverage
        in_hand = {one.item for one in self._latest[:1]}
        seen = {*climb.tries, *(one.item for one in self._attempts if settles(one))}
        items = {one.item for one in self._latest}
        lately = [one for one in self._catalogue.puzzles() if puzzle_item(one) in items]
        themes, kinds = [one.theme for one in lately], [one.kind for one in lately]
        learner = climb.strength

        def misfit(puzzle: Puzzle) -> tuple[bool, bool, float]:
            off = abs(climb.ladder.chance(learner, puzzle) - AIM)
            off += _SAMENESS * (themes.count(puzzle.theme) + kinds.count(puzzle.kind))
            if not coverage.covers(puzzle):
                off += _UNTAUGHT * (1 + coverage.how_far(puzzle))
            item = puzzle_item(puzzle)
            return item in seen, item in seen or item not in in_hand, off

        left = sorted((one for one in puzzles if puzzle_item(one) not in passed), key=misfit)
        return next((one for one, _ in self._catalogue.offered_among(left, self._rules)), None)

    def _weakest(self, themes: Sequence[Theme]) -> Theme:
        """Not the same twice running. Of equals, the one that has waited longest."""
        shares = {one.theme: one.share for one in mastery(self._attempts)}
        last_met = {attempt.theme: place for place, attempt in enumerate(self._attempts)}
        return min(
            themes,
            key=lambda one: (one == self._last_theme, shares.get(one, 0), last_met.get(one, -1)),
        )


def _latest_sittings(attempts: Sequence[Attempt], most: int) -> list[Attempt]:
    """The last attempt of each, the newest first."""
    latest: dict[str, Attempt] = {}
    for attempt in reversed(attempts):
        latest.setdefault(attempt.sitting or attempt.id, attempt)
        if len(latest) == most:
            break
    return list(latest.values())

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
from trainer.engine.rulebook import Rules
from trainer.progress.items import drill_item, puzzle_item
from trainer.progress.lessons import stops
from trainer.progress.mastery import mastery
from trainer.progress.reviews import REST
from trainer.progress.selections import Selection
from trainer.progress.sittings import logged_sittings, solved
from trainer.progress.taught import Taught
from trainer.store.attempts import Attempt

SEEDS = 1_000_000
# In a link to a review or a drill: what follows it may be of any kind, and on any theme.
MIXED = {"mixed": "yes"}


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
    """For one learner at one moment. The same log always gives the same choice."""

    def __init__(
        self, attempts: Sequence[Attempt], catalogue: Catalogue, rules: Rules, now: datetime
    ) -> None:
        self._attempts, self._catalogue, self._rules = attempts, catalogue, rules
        self.solved = solved(attempts)
        lately = logged_sittings(one for one in attempts if now - one.at < REST)
        # Their answers have just been seen, so they would test nothing.
        self._resting = {sitting.item for sitting in lately if sitting.finished}
        self._last_theme = attempts[-1].theme if attempts else ""

    def anything(self, due: Iterable[Attempt] = ()) -> NextPuzzle:
        """A mistake that is `due`, or else a puzzle that suits them, or else a drill."""
        mistake = next((first for first in due if first.item not in self._resting), None)
        return NextPuzzle(mistake or self._suitable(), Selection())

    def within(self, selection: Selection, after: Puzzle | None = None) -> NextPuzzle | None:
        """Goes round to the start if need be. Past the last, a theme carries on with its other
        levels and then with drills, and any other selection has nothing.
        """
        puzzles = selection.puzzles(self._catalogue)
        place = next((n for n, one in enumerate(puzzles) if after and one.id == after.id), -1)
        if puzzle := self._first_to_do(puzzles[place + 1 :] + puzzles[: max(place, 0)]):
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

    def _first_to_do(self, puzzles: Iterable[Puzzle]) -> Puzzle | None:
        passed = self.solved | self._resting
        left = (puzzle for puzzle in puzzles if puzzle_item(puzzle) not in passed)
        return next((one for one, _ in self._catalogue.offered_among(left, self._rules)), None)

    def _suitable(self) -> Puzzle | Drill:
        """Part of the way along the core path, they are kept to what they have been taught."""
        catalogue, rules = self._catalogue, self._rules
        taught = Taught(stops(self._attempts, catalogue, rules, catalogue.rulebooks))
        themes = drill_themes(rules)
        known = [] if taught.whole_core else [one for one in themes if one in taught.themes]

        def rank(puzzle: Puzzle) -> tuple[bool, int, bool, int]:
            same_again = puzzle.theme == self._last_theme
            return not taught.covers(puzzle), puzzle.level, same_again, taught.place_of(puzzle)

        puzzles = filter(taught.covers, catalogue.puzzles()) if known else catalogue.puzzles()
        puzzle = self._first_to_do(sorted(puzzles, key=rank))
        return puzzle or self.drill_on(self._weakest(known or themes))

    def _weakest(self, themes: Sequence[Theme]) -> Theme:
        """Not the same twice running. Of equals, the one that has waited longest."""
        shares = {one.theme: one.share for one in mastery(self._attempts)}
        last_met = {attempt.theme: place for place, attempt in enumerate(self._attempts)}
        return min(
            themes,
            key=lambda one: (one == self._last_theme, shares.get(one, 0), last_met.get(one, -1)),
        )

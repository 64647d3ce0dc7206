"""Whether the ladder finds simulated learners' skill: `python -m benchmarks.ladder`

Each learner has finished the core course, and taps Next on the shipped bank. They solve by a
logistic curve, which is not the ladder's own, with guesses and slips, and each puzzle's true
difficulty differs from its prior. A learner is either alone at an installation, where the priors
are never put right, or one of a club that comes one after another.

The criterion was fixed before the first run. After 30 puzzles the median rating is within 100
points of the true skill and 85% are within 200, and 70 to 80% of the next 10 puzzles are solved.
"""

import argparse
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from random import Random
from statistics import fmean, median

from trainer import paths
from trainer.catalogue.snapshot import Catalogue
from trainer.content.puzzles import Puzzle
from trainer.engine.rulebook import Rules
from trainer.files.folders import stamps
from trainer.progress.ladder.climbs import Ladder
from trainer.progress.ladder.priors import priors_in
from trainer.progress.log.items import drill_item, puzzle_item
from trainer.progress.practice.next_puzzle import PuzzleChooser
from trainer.rulebooks import shipped
from trainer.store.learners.attempt_feed import LogEntry
from trainer.store.learners.attempts import Attempt

BOOKS = ("classic", "american", "hand-and-foot")
SKILLS, PRIOR_NOISE, SLIP = (700, 1800), 150, 0.03
SETTLING, THEN = 30, 10
_NOW = datetime(2030, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Simulated:
    skill: float
    # After each puzzle.
    ratings: list[float]
    solves: list[bool]

    def error(self, after: int = SETTLING) -> float:
        return abs(self.ratings[after - 1] - self.skill)


def simulate(
    catalogue: Catalogue, rules: Rules, learners: int, *, club: bool, seed: int = 0
) -> list[Simulated]:
    # The choices are the same without the puzzles for other rules, and three times as quick.
    bank = [puzzle for puzzle, _ in catalogue.offered(rules)]
    catalogue = Catalogue(bank, catalogue.lessons.values(), catalogue.rulebooks, earlier=catalogue)
    luck, priors = Random(seed), priors_in(catalogue)
    ladder, found = Ladder(priors), []
    low, high = SKILLS
    skills = [low + (high - low) * (n + 0.5) / learners for n in range(learners)]
    luck.shuffle(skills)
    truth: dict[str, float] = {}
    for number, skill in enumerate(skills):
        if not (club and truth):
            ladder = Ladder(priors)
            truth = {
                item: luck.gauss(prior.strength.rating, PRIOR_NOISE)
                for item, prior in priors.items()
            }
        tries = _tries(str(number), skill, truth, ladder, catalogue, rules, luck)
        ratings, solves = zip(*(next(tries) for _ in range(SETTLING + THEN)), strict=True)
        found.append(Simulated(skill, list(ratings), list(solves)))
    return found


def _tries(
    name: str,
    skill: float,
    truth: Mapping[str, float],
    ladder: Ladder,
    catalogue: Catalogue,
    rules: Rules,
    luck: Random,
) -> Iterator[tuple[float, bool]]:
    """Drills are solved, and not counted."""
    numbers = map(str, count())

    def attempt(item: str, outcome: str, theme: str = "") -> Attempt:
        return Attempt(next(numbers), item, outcome, rules.book.id, rules.players, theme, at=_NOW)

    core = [lesson for lesson in catalogue.course(rules).path() if lesson.core]
    log = [attempt(f"lesson:{lesson.id}", "solved") for lesson in core[-1:]]
    while True:
        what = PuzzleChooser(log, catalogue, rules, _NOW, ladder.climb(name)).anything().what
        if not isinstance(what, Puzzle):
            log.append(attempt(drill_item(what.theme, what.seed), "solved", what.theme))
            continue
        item = puzzle_item(what)
        knows = luck.random() < 1 / (1 + 10 ** ((truth[item] - skill) / 400))
        solved = luck.random() < (1 - SLIP if knows else ladder.priors[item].guess)
        log.append(attempt(item, "solved" if solved else "shown", what.theme))
        ladder.add([LogEntry(name, item, log[-1].outcome, 0, False)])
        yield ladder.climb(name).strength.rating, solved


def share_solved(learners: list[Simulated]) -> float:
    return fmean(solved for one in learners for solved in one.solves[SETTLING:])


def _row(learners: list[Simulated]) -> str:
    errors = [median(one.error(after) for one in learners) for after in (10, 20, SETTLING)]
    near, share = fmean(one.error() <= 200 for one in learners), share_solved(learners)
    ranked, third = sorted(learners, key=lambda one: one.skill), len(learners) // 3
    thirds = (ranked[:third], ranked[third:-third], ranked[-third:])
    met = errors[-1] <= 100 and near >= 0.85 and 0.7 <= share <= 0.8
    return (
        f"median error after 10, 20, 30: {', '.join(f'{error:.0f}' for error in errors)}; "
        f"within 200: {near:.0%}; then solved: {share:.0%} "
        f"(weak, middle, strong: {', '.join(f'{share_solved(one):.0%}' for one in thirds)}); "
        f"{'met' if met else 'MISSED'}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=60)
    parser.add_argument("--seed", type=int, default=2030)
    asked = parser.parse_args()
    catalogue = Catalogue(stamps([paths.PUZZLES]), stamps([paths.LESSONS]), shipped())
    for book in BOOKS:
        rules = shipped()[book].rules()
        print(f"{book}, {sum(1 for _ in catalogue.offered(rules))} puzzles")
        for club in (False, True):
            learners = simulate(catalogue, rules, asked.learners, club=club, seed=asked.seed)
            print(f"  {'club ' if club else 'alone'}  {_row(learners)}", flush=True)


if __name__ == "__main__":
    main()

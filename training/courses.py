"""The tables at which each of the Master's networks learns, and for how long."""

from random import Random
from typing import NamedTuple

from trainer.bots.master.models import TrainedModel, profile
from trainer.bots.master.networks import Weights
from trainer.engine.game import Deal, new_deal
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped


class TrainingCourse(NamedTuple):
    # For a rulebook and a number of players, its share of the deals.
    shares: dict[tuple[str, int], int]
    rounds: int
    # Less, the further its networks have come.
    experts_say: float = 0
    # How much its margins vary, against Classic's.
    swings: float = 1

    @property
    def tables(self) -> list[Rules]:
        return [shipped()[book].rules(players) for book, players in self.shares]

    def model(self, weights: Weights) -> TrainedModel:
        return TrainedModel([profile(rules) for rules in self.tables], weights, self.experts_say)

    def deal(self, seed: str) -> Deal:
        """Half are first deals, and the rest have any of the minimums."""
        random = Random(seed)
        (rules,) = random.choices(self.tables, list(self.shares.values()))
        if rules.deals:
            return new_deal(rules, seed, random.randrange(rules.deals))
        scores = [0] if random.random() < 0.5 else [start for start, _ in rules.minimum_steps]
        return new_deal(rules, seed, 0, random.choices(scores, k=rules.sides))


COURSES = {
    "classic": TrainingCourse(
        {
            ("classic", 4): 13,
            ("club", 4): 2,
            ("jaques", 4): 1,
            ("laws-1950", 4): 1,
            ("parlour", 4): 3,
        },
        rounds=120,
        experts_say=0.3,
    ),
    "american": TrainingCourse(
        {("league", 4): 3, ("american", 4): 2}, rounds=100, experts_say=0.45, swings=1.6
    ),
    "foot": TrainingCourse({("hand-and-foot", 4): 1}, rounds=30, experts_say=0.45),
}

"""Whether the review's marks mean anything.

python -m benchmarks.review [--deals 72] [--redeals 250] [classic league ...]

The four levels sit at one table, in every order in turn, and each seat is marked. Then each blunder
and the better play are played out, on the same redeals of the unseen cards.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, pairwise, permutations
from math import ceil
from random import Random
from statistics import mean, median

from benchmarks.bots import standard_error
from trainer.bots import Level, choose
from trainer.bots.lookahead import margin
from trainer.bots.player import play_by_networks
from trainer.coach.review.deal import DealReview
from trainer.coach.review.history import History
from trainer.coach.review.marks import ChoiceMark, Severity
from trainer.engine.game import Action, Deal, Game, GameStage, act, redeal
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped


def played(rules: Rules, seed: str, levels: Sequence[Level]) -> History:
    game, random = Game.start(rules, seed), Random(seed)
    while game.deal.stage is not GameStage.OVER:
        view = game.deal.view(game.deal.to_act)
        after = game.act(choose(view, levels[view.seat], random))
        assert isinstance(after, Game), after
        game = after
    history = History.of(game, 0)
    assert history
    return history


def played_on(deal: Deal, first: Action, seed: float) -> Deal:
    """The Master's networks play every seat, and see the deal's events, as in a game."""
    after, random = act(deal, first), Random(seed)
    while isinstance(after, Deal) and after.stage is not GameStage.OVER:
        after = act(after, play_by_networks(after.view(after.to_act), random))
    assert isinstance(after, Deal), after
    return after


def lost_by(mark: ChoiceMark, redeals: int, random: Random) -> float:
    view, losses = mark.decision.view, []
    for _ in range(redeals):
        deal, seed = redeal(view, random), random.random()
        better, chosen = (
            margin(played_on(deal, action, seed), view.side)
            for action in (mark.best.action, mark.decision.action)
        )
        losses.append(better - chosen)
    return mean(losses)


def with_error(values: Sequence[float], digits: int = 0) -> str:
    return f"{mean(values):.{digits}f} ± {standard_error(values):.{digits}f}"


def seconds_to_open(review: DealReview) -> float:
    """All that the page works out."""
    began = time.process_time()
    _ = review.moments, review.story.paragraphs, review.shares
    return time.process_time() - began


def measure(rules: Rules, deals: int, redeals: int, seeds: str) -> None:
    accuracies: dict[Level, list[float]] = defaultdict(list)
    costs: dict[Level, list[float]] = defaultdict(list)
    blunders: list[ChoiceMark] = []
    seconds = []
    # What each level's side won by, in the deals where the level below was an opponent.
    won: dict[Level, list[float]] = defaultdict(list)
    for number, levels in zip(range(deals), cycle(permutations(Level)), strict=False):
        history = played(rules, f"{seeds}-{number}", levels)
        reviews = [DealReview(history, seat % rules.sides, seat) for seat in range(rules.seats)]
        if number % 5 == 0:
            seconds.append(seconds_to_open(reviews[number % rules.seats]))
        for lower, higher in pairwise(Level):
            side = levels.index(higher) % rules.sides
            if levels.index(lower) % rules.sides != side:
                won[higher].append(margin(history.states[-1], side))
        for level, review in zip(levels, reviews, strict=False):
            costs[level].append(sum(mark.cost for mark in review.marks))
            accuracies[level] += [] if review.accuracy is None else [review.accuracy]
            blunders += [mark for mark in review.marks if mark.grade is Severity.BLUNDER]

    print(f"{rules.book.id}, {rules.players} players, {deals} deals")
    for level in Level:
        print(f"  {level}: accuracy {with_error(accuracies[level], 1)}", end=", ")
        print(f"cost a deal {with_error(costs[level])}")
    for lower, higher in pairwise(Level):
        saved = [low - high for low, high in zip(costs[lower], costs[higher], strict=True)]
        print(f"  {higher} loses {with_error(saved)} fewer than {lower}", end=", ")
        print(f"and when they are opponents wins by {with_error(won[higher])}")
    rising = all(mean(accuracies[a]) < mean(accuracies[b]) for a, b in pairwise(Level))
    falling = all(mean(costs[a]) > mean(costs[b]) for a, b in pairwise(Level))
    print(f"  in order by accuracy: {rising}, by cost: {falling}")
    print(f"  seconds to work out a review: median {median(seconds):.2f}, most {max(seconds):.2f}")
    if redeals and len(blunders) > 1:
        each, random = ceil(redeals / len(blunders)), Random(seeds)
        lost = [lost_by(mark, each, random) for mark in blunders]
        said = mean(mark.cost for mark in blunders)
        print(f"  {len(blunders)} blunders, {each} redeals each: marked {said:.0f}", end=", ")
        print(f"lost {with_error(lost)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["classic", "league", "hand-and-foot"])
    parser.add_argument("--deals", type=int, default=72)
    parser.add_argument("--redeals", type=int, default=250, help="in all, or a few more")
    parser.add_argument("--seeds", default="review")
    args = parser.parse_args()
    for book in args.rules:
        measure(shipped()[book].rules(4), args.deals, args.redeals, args.seeds)


if __name__ == "__main__":
    main()

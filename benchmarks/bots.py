"""Each level of computer player against the one below, on duplicate deals with seats swapped.

python benchmarks/bots.py games [--pairs 150] [--rules classic]
python benchmarks/bots.py deals [--pairs 100] [--rules american samba] [--level master]

The players were not tuned on these seeds. Exits with 1 if a level falls short.
"""

import argparse
import sys
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import NormalDist, mean, stdev

from trainer.bots import Level, choose
from trainer.bots.lookahead import margin
from trainer.engine.game import Deal, Game, GameStage, NextDeal, act, new_deal
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped

SHARE_TO_WIN = 0.65
MASTERS_MARGINS = {"classic": 300, "league": 300}


def play_deal(deal: Deal, levels: Sequence[Level], random: Random) -> Deal:
    """Play to the end, with a level for each side."""
    while deal.stage is not GameStage.OVER:
        view = deal.view(deal.to_act)
        after = act(deal, choose(view, levels[view.side], random))
        assert isinstance(after, Deal), after
        deal = after
    return deal


def winner(rules: Rules, seed: str, levels: Sequence[Level]) -> int:
    game, random = Game.start(rules, seed), Random(seed)
    while game.winner is None:
        view = game.deal.view(game.deal.to_act)
        over = view.stage is GameStage.OVER
        after = game.act(NextDeal() if over else choose(view, levels[view.side], random))
        assert isinstance(after, Game), after
        game = after
    return game.winner


def share_won(rules: Rules, seed: str, higher: Level, lower: Level) -> float:
    """Of two games with the same cards, in which the sides change seats."""
    return mean(winner(rules, seed, _seated(higher, lower, side)) == side for side in (0, 1))


def margin_won(rules: Rules, seed: str, higher: Level, lower: Level) -> float:
    """The mean over two such deals. Where the minimum goes by the deal, the seed picks one."""
    deal = new_deal(rules, seed, Random(seed).randrange(rules.deals or 1))
    return mean(
        margin(play_deal(deal, _seated(higher, lower, side), Random(seed)), side) for side in (0, 1)
    )


def standard_error(results: Sequence[float]) -> float:
    return stdev(results) / sqrt(len(results))


def interval(results: Sequence[float]) -> tuple[float, float, float]:
    """The mean and its 95% confidence interval. Each result must be independent of the others."""
    spread = NormalDist().inv_cdf(0.975) * standard_error(results)
    return mean(results), mean(results) - spread, mean(results) + spread


def _seated(higher: Level, lower: Level, side: int) -> list[Level]:
    return [higher if each == side else lower for each in range(3)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["games", "deals"])
    parser.add_argument("--pairs", type=int)
    parser.add_argument("--rules", nargs="+", choices=list(shipped()))
    parser.add_argument("--level", type=Level, choices=list(Level)[1:], help="the higher one")
    parser.add_argument("--players", type=int)
    parser.add_argument("--seeds", default="benchmark", help="another word gives other deals")
    args = parser.parse_args()
    higher_levels = [args.level] if args.level else [Level.CLUB, Level.EXPERT]
    matches = [pair for pair in pairwise(Level) if pair[1] in higher_levels]
    games = args.what == "games"
    measure, form, floor = (share_won, ".1%", SHARE_TO_WIN) if games else (margin_won, "+.0f", 0)
    seeds = [f"{args.seeds}-{number}" for number in range(args.pairs or (150 if games else 100))]
    short = False
    for book in args.rules or (["classic"] if games else ["american", "samba"]):
        for lower, higher in matches:
            rules = shipped()[book].rules(args.players)
            results = [measure(rules, seed, higher, lower) for seed in seeds]
            middle, low, high = interval(results)
            error = f"standard error {standard_error(results):{form.lstrip('+')}}"
            figures = f"{middle:{form}} ({low:{form}} to {high:{form}}), {error}"
            print(
                f"{book}: {higher} v {lower}, {2 * len(seeds)} {args.what}: {figures}", flush=True
            )
            short |= middle < (
                MASTERS_MARGINS.get(book, 0) if higher is Level.MASTER and not games else floor
            )
    return int(short)


if __name__ == "__main__":
    sys.exit(main())

"""Whether looking ahead over redeals improves on the top level's estimates, and where.

python -m benchmarks.bots_lookahead MOMENT RULEBOOK [--positions 150]

Where looking ahead changes the choice, both choices are played out with the real hands and the
same few shuffles of the stock. The gain is the mean difference over all the positions tried.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count, islice
from random import Random
from statistics import mean

from benchmarks.bots import interval
from trainer.bots import Level, Option, weigh
from trainer.bots.lookahead import best_by_trial, in_last_round, margin, played_out, rivals
from trainer.bots.player import play
from trainer.engine.game import Deal, Discard, GameStage, View, act, new_deal
from trainer.engine.game.deal import shuffled
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped

MOMENTS = ("going-out", "discard", "last-round")
SHUFFLES = 3
policy = partial(play, Level.EXPERT.style)


def choices(moment: str, view: View, random: Random) -> list[Option]:
    """The options to choose between, best first, if this is such a moment."""
    if moment == "last-round":
        return rivals(weigh(view, random)) if in_last_round(view) else []
    if moment == "discard" and random.random() > 0.2:
        return []
    options = weigh(view, random)
    if moment == "discard":
        return rivals([option for option in options if isinstance(option.action, Discard)][:2])
    others = (option for option in options if option.goes_out != options[0].goes_out)
    return rivals([options[0], *islice(others, 1)])


def positions(moment: str, rules: Rules) -> Iterator[tuple[Deal, list[Option]]]:
    for seed in count():
        deal, random = new_deal(rules, f"lookahead-{seed}"), Random(seed)
        while deal.stage is not GameStage.OVER:
            view = deal.view(deal.to_act)
            if view.stage is GameStage.MELD and len(options := choices(moment, view, random)) > 1:
                yield deal, options
            after = act(deal, policy(view, random))
            assert isinstance(after, Deal), after
            deal = after


def gain(deal: Deal, usual: Option, other: Option, random: Random) -> float:
    side = deal.table.side_of(deal.to_act)
    deals = [replace(deal, stock=tuple(shuffled(deal.stock, random))) for _ in range(SHUFFLES)]
    before, after = (
        mean(margin(played_out(each, option.actions, policy, random)[0], side) for each in deals)
        for option in (usual, other)
    )
    return after - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moment", choices=MOMENTS)
    parser.add_argument("rulebook", choices=list(shipped()))
    parser.add_argument("--positions", type=int, default=150)
    args = parser.parse_args()
    random, gains, changed, spent = Random(args.moment), [], 0, 0.0
    found = positions(args.moment, shipped()[args.rulebook].rules())
    for deal, options in islice(found, args.positions):
        start = time.process_time()
        best = best_by_trial(deal.view(deal.to_act), options, policy, random)
        spent += time.process_time() - start
        changed += best is not options[0]
        gains.append(0 if best is options[0] else gain(deal, options[0], best, random))
    figures = "{:+.0f} ({:+.0f} to {:+.0f})".format(*interval(gains))
    print(f"{args.moment} in {args.rulebook}: {changed} of {len(gains)} choices changed")
    print(f"{figures} points and {1_000 * spent / len(gains):.0f} ms a position")


if __name__ == "__main__":
    main()

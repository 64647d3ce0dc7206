"""How often the coach would speak to each level of computer player, and whether it is right to.

python benchmarks/coach.py [--deals 40] [--playouts 0] [RULEBOOK ...]

With --playouts, each caution to the lowest level is tried out: the hidden cards are dealt afresh
that many times, and the deal is played to its end after the player's choice and after the coach's.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, quantiles, stdev

from trainer.bots import Level, choose
from trainer.coach import Caution, Mistake, caution, suggest
from trainer.coach.suggestion import plain_discard
from trainer.engine.game import Action, Deal, GameStage, View, act, new_deal, redeal
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped

LOWEST, MIDDLE, _ = Level
# Totals before a deal, in fifths of the target, so that every minimum and the endgame come up.
STANDINGS = ((0, 0), (1, 2), (3, 2), (4, 4))
# Their cost is the game, which the points of one deal don't show.
ABOUT_THE_GAME = (Mistake.WIN_MISSED, Mistake.GAME_GIVEN)


def played(deal: Deal, action: Action) -> Deal:
    after = act(deal, action)
    assert isinstance(after, Deal), after
    return after


def decisions(rules: Rules, level: Level, seed: int) -> Iterator[tuple[View, Action]]:
    fifths = STANDINGS[seed % len(STANDINGS)]
    totals = [rules.target * fifths[side % 2] // 5 for side in range(rules.sides)]
    deal, random = new_deal(rules, f"coach/{seed}", 0, totals), Random(seed)
    while deal.stage is not GameStage.OVER:
        view = deal.view(deal.to_act)
        action = choose(view, level, random)
        yield view, action
        deal = played(deal, action)


def margin(deal: Deal, action: Action, side: int, seed: int) -> int:
    deal, random = played(deal, action), Random(seed)
    while deal.stage is not GameStage.OVER:
        deal = played(deal, choose(deal.view(deal.to_act), MIDDLE, random))
    totals = [score.total for score in deal.scores]
    return totals.pop(side) - max(totals)


def gain(view: View, action: Action, word: Caution, playouts: int) -> float:
    better = word.better or plain_discard(view)
    deals = [redeal(view, Random(f"{view.hand}/{seed}")) for seed in range(playouts)]
    return fmean(
        margin(deal, better, view.side, seed) - margin(deal, action, view.side, seed)
        for seed, deal in enumerate(deals)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="*", default=["classic", "american", "samba"])
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--playouts", type=int, default=0)
    asked = parser.parse_args()
    seconds: dict[str, list[float]] = defaultdict(list)
    gains: dict[Mistake, list[float]] = defaultdict(list)
    print("| Rulebook | Level | Turns | Spoke in | Most often |\n|---|---|---|---|---|")
    for book in asked.books:
        for level in [LOWEST] if asked.playouts else Level:
            turns, spoken_in, kinds = 0, set(), Counter[Mistake]()
            for seed in range(asked.deals):
                for view, action in decisions(shipped()[book].rules(), level, seed):
                    turns += view.stage is GameStage.DRAW
                    began = time.process_time()
                    word = caution(view, [action])
                    seconds["caution"].append(time.process_time() - began)
                    if level is MIDDLE and seed < asked.deals // 4:
                        began = time.process_time()
                        suggest(view)
                        seconds["suggest"].append(time.process_time() - began)
                    if word:
                        spoken_in.add(turns)
                        kinds[word.mistake] += 1
                    if word and asked.playouts and word.mistake not in ABOUT_THE_GAME:
                        gains[word.mistake].append(gain(view, action, word, asked.playouts))
            often = ", ".join(f"{kind} {times}" for kind, times in kinds.most_common())
            share = len(spoken_in) / turns
            print(f"| {book} | {level} | {turns} | {share:.1%} | {often} |", flush=True)
    for name, taken in seconds.items():
        cuts = quantiles(taken, n=100)
        print(f"{name}: median {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.0f} ms of CPU")
    every = {"all": [one for found in gains.values() for one in found]} if gains else {}
    for kind, found in (*gains.items(), *every.items()):
        spread = 1.96 * stdev(found) / len(found) ** 0.5 if len(found) > 1 else float("inf")
        print(f"{kind}: {len(found)} cautions, worth {fmean(found):+.0f} ± {spread:.0f} points")


if __name__ == "__main__":
    main()

"""Times the risk of every discard from a dealt hand: `python benchmarks/discard_risk.py [ID...]`

The baseline asks the engine about sampled hands until the standard error is as small. That takes
too long to run in full, so it is timed on a few hands and scaled to the number that it needs.
"""

import gc
import sys
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from time import process_time

from trainer.analysis.discards import analyse_discards
from trainer.analysis.discards.claims import next_seat
from trainer.analysis.discards.estimates import STANDARD_ERROR
from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.engine.cards import NATURAL_RANKS, full_pack, without
from trainer.engine.melds import Meld
from trainer.engine.plays import Plays
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import has_several_sets
from trainer.rulebooks import shipped

POSITIONS = 200
BASELINE_POSITIONS = 5
BASELINE_HANDS = 40
# Whether the next player's side has opened, and the most cards in the pile before the throw.
CASES = {"opened": (True, 12), "unopened": (False, 12), "unopened, pile 0-1": (False, 1)}


def deal(rules: Rules, random: Random, opened: bool, pile: int) -> Position:
    pack = tuple(card for card in full_pack(rules.packs) if not rules.is_laid_out(card))
    pack = tuple(random.sample(pack, len(pack)))
    theirs = []
    sets = 8 if has_several_sets(rules) else 3
    for rank in random.sample(NATURAL_RANKS, sets if opened else 0):
        theirs.append(Meld.of([card for card in pack if card.rank is rank][: random.randint(3, 7)]))
        pack = without(pack, theirs[-1].cards)
    held = rules.hand_size + rules.draw
    position = Position(
        rules,
        pack[:held],
        theirs=tuple(theirs),
        pile=pack[held : held + random.randint(0, pile)],
        their_score=random.choice(list(rules.minimums)),
        next_cards=random.randint(1, 20) if opened else None,
    )
    if rules.deals:
        position = replace(position, deal=random.randint(1, rules.deals))
    if rules.foot_size and opened:
        position = replace(position, next_foot=random.choice([0, rules.foot_size]))
    return position


def baseline_seconds(position: Position, random: Random) -> float:
    hidden, seconds = HiddenHand.of_next_player(position), 0.0
    for risk in analyse_discards(position):
        seat = next_seat(position, hidden, risk.card)
        start = process_time()
        for _ in range(BASELINE_HANDS):
            bool(Plays(replace(seat, hand=tuple(random.sample(hidden.pool, hidden.drawn)))))
        needed = risk.risk * (1 - risk.risk) / STANDARD_ERROR**2
        seconds += (process_time() - start) / BASELINE_HANDS * needed
    return seconds


def main(ids: list[str]) -> None:
    # As in the app (trainer/ui/runtime/server/warm_up.py).
    gc.set_threshold(50_000)
    print("rulebook      next side           median ms  p99 ms  worst ms  exact  baseline s")
    for book_id in ids or shipped():
        rules, random = shipped()[book_id].rules(), Random(0)
        for name, case in CASES.items():
            positions = [deal(rules, random, *case) for _ in range(POSITIONS)]
            times, exact = [], 0
            for position in positions:
                start = process_time()
                risks = analyse_discards(position)
                times.append((process_time() - start) * 1000)
                assert not any(risk.rough for risk in risks)
                exact += all(risk.exact for risk in risks)
            p99 = quantiles(times, n=100, method="inclusive")[-1]
            baseline = median(baseline_seconds(p, random) for p in positions[:BASELINE_POSITIONS])
            print(
                f"{book_id:14}{name:19}{median(times):10.0f}{p99:8.0f}{max(times):10.0f}"
                f"{exact / POSITIONS:7.0%}{baseline:12.1f}"
            )


if __name__ == "__main__":
    main(sys.argv[1:])

"""Times the risk of every discard from a dealt hand: `python benchmarks/discard_risk.py [ID...]`"""

import sys
from random import Random
from statistics import median, quantiles
from time import process_time

from trainer.analysis.discards import analyse_discards
from trainer.engine.cards import NATURAL_RANKS, full_pack, without
from trainer.engine.melds import Meld
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped

POSITIONS = 100


def deal(rules: Rules, random: Random, opened: bool) -> Position:
    pack = tuple(card for card in full_pack(rules.packs) if not rules.is_laid_out(card))
    pack = tuple(random.sample(pack, len(pack)))
    theirs = []
    for rank in random.sample(NATURAL_RANKS, 3 if opened else 0):
        theirs.append(Meld.of([card for card in pack if card.rank is rank][: random.randint(3, 7)]))
        pack = without(pack, theirs[-1].cards)
    held = rules.hand_size + rules.draw
    return Position(
        rules,
        pack[:held],
        theirs=tuple(theirs),
        pile=pack[held : held + random.randint(0, 12)],
        their_score=random.choice(list(rules.minimums)),
        next_cards=random.randint(1, 20) if opened else None,
    )


def main(ids: list[str]) -> None:
    print("rulebook    next side  median ms  p99 ms  exact")
    for book_id in ids or shipped():
        rules, random = shipped()[book_id].rules(), Random(0)
        for opened in (True, False):
            times, exact = [], 0
            for position in (deal(rules, random, opened) for _ in range(POSITIONS)):
                start = process_time()
                risks = analyse_discards(position)
                times.append((process_time() - start) * 1000)
                exact += all(risk.exact for risk in risks)
            p99 = quantiles(times, n=100, method="inclusive")[-1]
            side = "opened" if opened else "unopened"
            share = exact / POSITIONS
            print(f"{book_id:12}{side:10}{median(times):10.0f}{p99:8.0f}{share:7.0%}")


if __name__ == "__main__":
    main(sys.argv[1:])

"""Redeals whose hidden hands are like real ones: they keep pairs, and lay what fits their melds.

A hand's chance is that of a fair deal, times a weight for how many it holds of each rank. The
weights are fitted so that redeals hold each number as often as the Master's real hands do.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import comb
from pathlib import Path
from random import Random

import numpy as np

from mining.puzzle_view import NEXT, PARTNER, PREVIOUS
from trainer.bots.master.models import model_for
from trainer.engine.cards import Card, Cards, Rank, in_order
from trainer.engine.game import Deal, View
from trainer.engine.game.deal import shuffled
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped

WEIGHTS = Path(__file__).with_name("holdings.json")
# Holding more of a rank than this has the same weight.
_MANY = 4
_FITS = 7
_FAIR = [1.0] * (_MANY + 1)

Holdings = Mapping[str, Sequence[float]]


@cache
def fitted(rules: Rules) -> Holdings:
    """Its own rulebook's weights, or else those of one that the Master plays in the same way."""
    books: dict[str, Holdings] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    alike = (book for book in books if model_for(shipped()[book].rules()) is model_for(rules))
    return books.get(rules.book.id) or books[next(alike)]


class Redealer:
    def __init__(self, view: View, holdings: Holdings | None = None) -> None:
        holdings = fitted(view.table.rules) if holdings is None else holdings
        self._view, self._unseen = view, view.unseen
        ranks = dict.fromkeys(c.rank for c in self._unseen if not view.table.rules.is_laid_out(c))
        self.kinds = {
            seat: {rank: _kind(view, seat, rank) for rank in ranks}
            for seat in (NEXT, PARTNER, PREVIOUS)
        }
        self._holdings = holdings

    def __call__(self, random: Random) -> Deal:
        view, table = self._view, self._view.table
        left: dict[Rank, list[Card]] = defaultdict(list)
        for card in self._unseen:
            left[card.rank].append(card)
        hands = [view.hand, *(self._hand(seat, left, random) for seat in self.kinds)]
        rest = shuffled(tuple(card for cards in left.values() for card in cards), random)
        feet = tuple(in_order(rest.pop() for _ in range(size)) for size in table.feet)
        assert len(rest) == view.stock, "The cards shown do not add up to the packs"
        return Deal(table, tuple(hands), tuple(rest), feet=feet)

    def _hand(self, seat: int, left: dict[Rank, list[Card]], random: Random) -> Cards:
        """Takes its cards out of `left`."""
        hand = list(self._view.table.known[seat])
        known, wanted = Counter(card.rank for card in hand), self._view.counts[seat] - len(hand)
        # `ways[n]` weighs the ways to take n cards from the ranks so far.
        ways, steps = np.eye(1, wanted + 1)[0], []
        for rank, kind in self.kinds[seat].items():
            weights, there = self._holdings.get(kind, _FAIR), len(left[rank])
            own = [
                comb(there, taken) * weights[min(taken + known[rank], _MANY)]
                for taken in range(min(there, wanted) + 1)
            ]
            steps.append((rank, own, ways.tolist()))
            ways = np.convolve(ways, own)[: wanted + 1]
        for rank, own, before in reversed(steps):
            odds = [weight * before[wanted - n] for n, weight in enumerate(own[: wanted + 1])]
            (taken,) = random.choices(range(len(odds)), odds)
            hand += [left[rank].pop() for _ in range(taken)]
            wanted -= taken
        return in_order(hand)


def _kind(view: View, seat: int, rank: Rank) -> str:
    """What a rank is to this seat, as far as the table shows."""
    table, side = view.table, view.table.side_of(seat)
    frozen = view.position.freezing_card
    state = "unopened" if not table.melds[side] else "frozen" if frozen else "opened"
    own, other = ([m for m in table.melds[s] if m.rank is rank] for s in (side, 1 - side))
    if not Card(rank).is_natural:
        return f"{state}, {'wild' if Card(rank).is_wild else 'three'}"
    if rank in view.position.dead_ranks:
        return f"{state}, dead"
    if own:
        return f"{state}, {'own canasta' if all(m.is_canasta for m in own) else 'own meld'}"
    if other:
        return f"{state}, other side's"
    if table.rules.pure_sevens and rank in (Rank.SEVEN, Rank.ACE):
        return f"{state}, seven or ace"
    return f"{state}, {'thrown' if any(card.rank is rank for card in table.pile) else 'fresh'}"


def fit(samples: Sequence[tuple[View, Sequence[Cards]]], random: Random) -> Holdings:
    """From views and the hands that were really held, by iterative proportional fitting."""
    weights: dict[str, list[float]] = defaultdict(_FAIR.copy)
    dealers = [Redealer(view, weights) for view, _ in samples]
    real = _how_often(zip(dealers, (hands for _, hands in samples), strict=True))
    for _ in range(_FITS):
        dealt = _how_often((dealer, dealer(random).hands) for dealer in dealers)
        for kind, held in real | dealt:
            weights[kind][held] *= ((real[kind, held] + 3) / (dealt[kind, held] + 3)) ** 0.7
    return {kind: [round(w / row[0], 3) for w in row] for kind, row in sorted(weights.items())}


def _how_often(deals: Iterable[tuple[Redealer, Sequence[Cards]]]) -> Counter[tuple[str, int]]:
    found: Counter[tuple[str, int]] = Counter()
    for dealer, hands in deals:
        for seat, kinds in dealer.kinds.items():
            held = Counter(card.rank for card in hands[seat])
            found.update((kind, min(held[rank], _MANY)) for rank, kind in kinds.items())
    return found

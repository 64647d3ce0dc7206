"""A hand and its side's melds as one row of counts, to which a lay-down or a discard is added."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from trainer.bots.master.encoder import FLAG, Knots, Numbers, upto
from trainer.engine.cards import NATURAL_RANKS, RANKS, Card, Rank
from trainer.engine.melds import Meld, Melds
from trainer.engine.play import Groups
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canasta_of, canastas_needed
from trainer.engine.rules.melds import Shape, kind_of, starts_afresh
from trainer.engine.scoring.side import canasta_bonus

# For each natural rank. `laid` and its wild cards are the meld that more cards would join.
OF_A_RANK: Knots = {
    "held": (0, 1, 2, 3, 4, 5, 7, 12),
    "laid": (0, 3, 4, 5, 6, 7, 11),
    "laid_wilds": upto(3),
    "in_all": (2, 3, 4, 5, 6, 7, 10, 14),
    "natural_canastas": upto(2),
    "mixed_canastas": upto(2),
    "thrown": (),
}
# Canastas are counted from the number that going out takes.
OF_THE_WHOLE: Knots = {
    "cards": (0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 35),
    "hand_points": (0, 100, 400),
    "wilds": (0, 1, 2, 3, 4, 5, 7, 12),
    "jokers": (0, 1, 4),
    "black_threes": (0, 1, 2, 5),
    "red_threes": (0, 1, 4),
    "melds": (0, 1, 3, 6, 12),
    "banked": (0, 200, 1000, 3000, 8000),
    "wilds_laid": (0, 4, 12),
    "wild_meld": (0, 3, 4, 5, 6, 7),
    "wilds_in_all": (3, 4, 5, 6, 7),
    "canastas": (-5, -2, -1, 0, 1, 4),
    "natural": (-2, -1, 0, 3),
    "mixed": (-2, -1, 0, 3),
    "wild": (-1, 0, 1),
    "talon": (0, 4),
    "drawing": FLAG,
    "threw": FLAG,
    "threw_wild": FLAG,
    "threw_three": FLAG,
    # A special hand that may still count: 5 less the cards that it lacks, and its likely award.
    "special_nearness": upto(5, 1),
    "special_hope": (0, 100, 300, 700, 1500, 3000),
}
BY_RANK = len(NATURAL_RANKS) * len(OF_A_RANK)
SIZE = BY_RANK + len(OF_THE_WHOLE)
AT = {name: BY_RANK + place for place, name in enumerate(OF_THE_WHOLE)}
IN_RANK = {name: place for place, name in enumerate(OF_A_RANK)}
PLACE = {rank: place for place, rank in enumerate(RANKS)}

_JOKER = Card(Rank.JOKER)
# A meld's rank, naturals, wild cards, and the jokers among those.
_Makeup = tuple[Rank | None, int, int, int]


def count(cards: Iterable[Card]) -> list[int]:
    """For each of `RANKS`."""
    counts = [0] * len(RANKS)
    for rank, _ in cards:
        counts[PLACE[rank]] += 1
    return counts


def by_rank(vectors: Numbers) -> Numbers:
    return vectors[..., :BY_RANK].reshape(*vectors.shape[:-1], len(NATURAL_RANKS), len(OF_A_RANK))


def row(rank: Rank | None = None, **counts: float) -> Numbers:
    vector = np.zeros(SIZE, np.float32)
    for name, value in counts.items():
        vector[
            PLACE[rank] * len(OF_A_RANK) + IN_RANK[name] if name in IN_RANK and rank else AT[name]
        ] = value
    return vector


class HandFeatures:
    """Under one table's rules. Get it from `hand_features_for`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._meld = cache(self._new_meld)
        needed = canastas_needed(rules)
        self._bare = -row(
            canastas=needed.total, natural=needed.natural, mixed=needed.mixed, wild=needed.wild
        )
        self._cards = np.stack([self._card(rank) for rank in RANKS])
        # What discarding a card of each rank changes.
        self.throws = np.stack([_thrown(rank) for rank in RANKS]) - self._cards

    def hand(self, cards: Iterable[Card]) -> Numbers:
        return np.array(count(cards), np.float32) @ self._cards

    def table(self, melds: Melds) -> Numbers:
        return sum((self._meld(_makeup(meld)) for meld in melds), self._bare)

    def laying(self, melds: Melds, lay_downs: Iterable[Groups]) -> Numbers:
        """What each lay-down changes. Cards join the unfinished meld of their rank."""
        rules = self._rules
        unfinished = {m.rank: _makeup(m) for m in melds if not starts_afresh(rules, len(m))}
        changes = []
        for groups in lay_downs:
            growing = dict(unfinished)
            change = -self.hand(card for group in groups for card in group.cards)
            for group in groups:
                rank, naturals, wilds, jokers = _makeup(Meld.of(group.cards))
                rank = rank or (group.on[0].rank if group.on and group.on[0].is_natural else None)
                if before := growing.pop(rank, None):
                    change -= self._meld(before)
                    naturals, wilds = naturals + before[1], wilds + before[2]
                    jokers += before[3]
                change += self._meld((rank, naturals, wilds, jokers))
                if not starts_afresh(rules, naturals + wilds):
                    growing[rank] = (rank, naturals, wilds, jokers)
            changes.append(change)
        return np.array(changes)

    def _card(self, rank: Rank) -> Numbers:
        card = Card(rank)
        own = row(rank, held=1, in_all=1) if card.is_natural else 0
        return own + row(
            cards=1,
            hand_points=self._rules.values[rank],
            wilds=card.is_wild,
            wilds_in_all=card.is_wild,
            jokers=rank is Rank.JOKER,
            black_threes=rank is Rank.BLACK_THREE,
            red_threes=rank is Rank.RED_THREE,
        )

    def _new_meld(self, makeup: _Makeup) -> Numbers:
        rank, naturals, wilds, jokers = makeup
        rules, size = self._rules, naturals + wilds
        plain = [Card(rank)] * naturals if rank else []
        meld = Meld.of([*plain, *[_JOKER] * jokers, *[Card(Rank.TWO)] * (wilds - jokers)])
        made = canasta_of(rules, kind_of(rank), Shape(naturals, wilds))
        vector = row(
            melds=1,
            banked=rules.points(meld.cards) + (made.total and canasta_bonus(rules, meld)),
            wilds_laid=wilds,
            canastas=made.total,
            natural=made.natural,
            mixed=made.mixed,
            wild=made.wild,
        )
        joined = not starts_afresh(rules, size)
        if rank is None:
            return vector + joined * row(wild_meld=size, wilds_in_all=size * (not made.total))
        if rank not in NATURAL_RANKS:
            return vector
        vector += row(rank, natural_canastas=made.natural, mixed_canastas=made.mixed)
        return vector + joined * row(rank, laid=size, laid_wilds=wilds, in_all=size)


@lru_cache(maxsize=64)
def hand_features_for(rules: Rules) -> HandFeatures:
    return HandFeatures(rules)


def _makeup(meld: Meld) -> _Makeup:
    wilds = meld.wilds
    return meld.rank, len(meld.cards) - wilds, wilds, wilds and meld.cards.count(_JOKER)


def _thrown(rank: Rank) -> Numbers:
    card = Card(rank)
    own = row(rank, thrown=1) if card.is_natural else 0
    return own + row(threw=1, threw_wild=card.is_wild, threw_three=card.is_three)

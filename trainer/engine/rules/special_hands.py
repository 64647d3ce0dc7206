"""Hands that are shown whole instead of melded."""

from collections import Counter
from enum import StrEnum

from trainer.engine.cards import NATURAL_RANKS, Cards, Rank
from trainer.engine.contradictions import SPECIAL_HAND
from trainer.engine.rulebook import Rules


class SpecialHand(StrEnum):
    STRAIGHT = "straight"
    PAIRS = "pairs"
    WILD_PAIRS = "wild-pairs"
    GARBAGE = "garbage"


_AWARDS = {SpecialHand.STRAIGHT: 3000, SpecialHand.PAIRS: 2500, SpecialHand.WILD_PAIRS: 2000}


def award(rules: Rules, special: SpecialHand) -> int:
    return rules.garbage_hand_bonus if special is SpecialHand.GARBAGE else _AWARDS[special]


def special_hand(hand: Cards) -> SpecialHand | None:
    """What these cards make, whether or not the table plays special hands."""
    if len(hand) != SPECIAL_HAND:
        return None
    ranks = Counter(card.rank for card in hand)
    if any(card.is_three for card in hand):
        whole = ranks.keys() >= {*NATURAL_RANKS, Rank.TWO, Rank.JOKER}
        return SpecialHand.STRAIGHT if whole else None
    natural = all(card.is_natural for card in hand)
    if set(ranks.values()) == {2}:
        if natural:
            return SpecialHand.PAIRS
        return SpecialHand.WILD_PAIRS if ranks.keys() >= {Rank.TWO, Rank.SEVEN, Rank.ACE} else None
    return SpecialHand.GARBAGE if natural and sorted(ranks.values()) == [3, 3, 4, 4] else None

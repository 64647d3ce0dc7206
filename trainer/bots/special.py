"""The hope of a special hand, where the table plays them."""

from collections import Counter
from math import prod

from trainer.bots.chances import at_least
from trainer.bots.outlook import Outlook
from trainer.engine.cards import NATURAL_RANKS, Cards, Rank
from trainer.engine.rules.special_hands import SpecialHand, award

_PAIRS = 7
_GARBAGE = (4, 4, 3, 3)
_WILD_PAIRS = (Rank.TWO, Rank.SEVEN, Rank.ACE)
# Partner may open first, and the side would have scored something without the award.
_DISCOUNT = 0.35


def special_hope(outlook: Outlook, hand: Cards) -> float:
    """For a hand whose side has not opened."""
    held = Counter(card.rank for card in hand)

    def chance(rank: Rank, wanted: int) -> float:
        return at_least(wanted - held[rank], outlook.unseen[rank], outlook.own_share)

    threes = outlook.unseen[Rank.RED_THREE] + outlook.unseen[Rank.BLACK_THREE]
    three = at_least(1 - held[Rank.RED_THREE] - held[Rank.BLACK_THREE], threes, outlook.own_share)
    pairs = {rank: chance(rank, 2) for rank in NATURAL_RANKS}
    others = [odds for rank, odds in pairs.items() if rank not in _WILD_PAIRS]
    longest = sorted(NATURAL_RANKS, key=lambda rank: -held[rank])
    chances = {
        SpecialHand.STRAIGHT: three
        * prod(chance(rank, 1) for rank in (*NATURAL_RANKS, Rank.TWO, Rank.JOKER)),
        SpecialHand.PAIRS: prod(sorted(pairs.values())[-_PAIRS:]),
        SpecialHand.WILD_PAIRS: prod(chance(rank, 2) for rank in _WILD_PAIRS)
        * prod(sorted(others)[len(_WILD_PAIRS) - _PAIRS :]),
        SpecialHand.GARBAGE: prod(map(chance, longest, _GARBAGE)),
    }
    best = max(odds * award(outlook.rules, special) for special, odds in chances.items())
    return _DISCOUNT * (1 - outlook.ending) * best

"""Which special hand some cards are near, going by the cards that may still be drawn."""

from collections import Counter

from trainer.engine.cards import RANKS, Rank, copies
from trainer.engine.position import Position
from trainer.engine.rules.special_hands import NearHand, nearest_special_hands

# A hand that lacks no more cards than this is near.
NEAR = 2


def unseen_ranks(position: Position) -> dict[Rank, int]:
    seen = Counter(card.rank for card in position.seen)
    return {rank: copies(rank, position.rules.packs) - seen[rank] for rank in RANKS}


def near_special_hand(position: Position) -> NearHand | None:
    """The nearest whose missing cards have not all been seen. It may lack none."""
    unseen = unseen_ranks(position)
    for near in nearest_special_hands(position.rules, position.hand, unseen):
        left = (sum(unseen[rank] for rank in g.ranks) - g.size + g.held for g in near.groups)
        if near.missing <= NEAR and min(left) >= 0:
            return near
    return None

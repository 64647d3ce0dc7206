"""Sizing up the learner's hand against their side's melds."""

from collections import defaultdict
from collections.abc import Iterable

from trainer.engine.cards import ACES_AND_SEVENS, NATURAL_RANKS, Card, Cards, Rank
from trainer.engine.game import View
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld

# Some tables treat aces and sevens specially, which is more than a first deal should explain.
PLAIN_RANKS = tuple(rank for rank in reversed(NATURAL_RANKS) if rank not in ACES_AND_SEVENS)
# More of a rank than this in one hand would strain belief.
LIKELY = 4


def by_rank(cards: Iterable[Card]) -> dict[Rank, Cards]:
    """The naturals among them."""
    ranks: dict[Rank, Cards] = defaultdict(tuple)
    for card in cards:
        if card.is_natural:
            ranks[card.rank] += (card,)
    return ranks


def wilds_in(cards: Iterable[Card]) -> Cards:
    """The twos before the jokers."""
    wilds = (card for card in cards if card.is_wild)
    return tuple(sorted(wilds, key=lambda card: card.rank is Rank.JOKER))


def unfinished(view: View) -> dict[Rank, Meld]:
    """Our sets that are short of a canasta, the longest first."""
    melds = sorted(view.position.ours, key=len, reverse=True)
    return {meld.rank: meld for meld in melds if meld.rank and not meld.is_canasta}


def loose_cards(view: View, hand: Iterable[Card]) -> float:
    """How far a hand is from one that could all be melded. A pair is nearer than two odd cards."""
    ours = unfinished(view)
    finished = {meld.rank for meld in view.position.ours} - set(ours)
    loose = 0.0
    for rank, cards in by_rank(hand).items():
        if rank in finished:
            loose += len(cards)
        elif rank in ours:
            loose += max(0, len(ours[rank]) + len(cards) - CANASTA)
        elif len(cards) < SHORTEST_MELD:
            loose += 1 + (len(cards) - 1) / 4
    return loose


def awkwardness(view: View, hand: Cards) -> float:
    """For choosing what the learner is given: a hand that melds, and that might have been dealt."""
    ours = unfinished(view)
    heaps = sum(len(cards) > LIKELY for rank, cards in by_rank(hand).items() if rank not in ours)
    return loose_cards(view, hand) + 1.5 * heaps

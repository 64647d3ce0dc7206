"""Swapping about the cards that the learner can't see."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from trainer.content.deals.story import LEARNER
from trainer.engine.cards import Card, Cards, Rank, in_order, without
from trainer.engine.game import Deal

# Where hidden cards lie, and whose they are.
_Place = tuple[Literal["stock", "hand", "foot"], int | None]
_STOCK: _Place = ("stock", None)


def hidden(deal: Deal) -> Cards:
    others = (card for seat, hand in enumerate(deal.hands) if seat != LEARNER for card in hand)
    return (*reversed(deal.stock), *others, *(card for foot in deal.feet for card in foot))


def of_rank(cards: Iterable[Card], rank: Rank, count: int) -> Cards:
    """As many as there are, in different suits where it can be."""
    found = [card for card in cards if card.rank is rank]
    varied = dict.fromkeys(found)
    return (*varied, *without(found, varied))[: max(count, 0)]


def on_top(deal: Deal, cards: Cards) -> Deal:
    """These hidden cards become the next to be drawn, in order."""
    if not cards or len(cards) > len(deal.stock):
        return deal
    return _swapped_in(deal, _STOCK, cards[::-1])


def in_hand(deal: Deal, seat: int, cards: Cards) -> Deal:
    return _swapped_in(deal, ("hand", seat), cards) if len(cards) <= len(deal.hands[seat]) else deal


def in_foot(deal: Deal, cards: Cards) -> Deal:
    """The learner's, which they have not seen either."""
    return _swapped_in(deal, ("foot", LEARNER), cards)


def _swapped_in(deal: Deal, where: _Place, cards: Cards) -> Deal:
    """They end up last in that place. Only hidden cards can move."""
    places = {_STOCK: list(deal.stock)}
    places |= {("hand", s): list(hand) for s, hand in enumerate(deal.hands) if s != LEARNER}
    places |= {("foot", s): list(foot) for s, foot in enumerate(deal.feet)}
    target = places[where]
    for slot, card in enumerate(cards, len(target) - len(cards)):
        settled = range(len(target) - len(cards), slot)
        spots = (
            (place, at)
            for place in (target, *places.values())
            for at, lying in enumerate(place)
            if lying == card and not (place is target and at in settled)
        )
        if spot := next(spots, None):
            place, at = spot
            place[at], target[slot] = target[slot], card
    hands = tuple(in_order(places.get(("hand", s), hand)) for s, hand in enumerate(deal.hands))
    feet = tuple(in_order(places["foot", s]) for s in range(len(deal.feet)))
    return replace(deal, hands=hands, feet=feet, stock=tuple(places[_STOCK]))

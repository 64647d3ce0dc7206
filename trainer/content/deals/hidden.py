"""Swapping about the cards that the learner can't see."""

from collections.abc import Iterable
from dataclasses import replace

from trainer.content.deals.story import LEARNER
from trainer.engine.cards import Card, Cards, Rank, in_order, without
from trainer.engine.game import Deal


def hidden(deal: Deal) -> Cards:
    others = (card for seat, hand in enumerate(deal.hands) if seat != LEARNER for card in hand)
    return (*reversed(deal.stock), *others)


def of_rank(cards: Iterable[Card], rank: Rank, count: int) -> Cards:
    """As many as there are, in different suits where it can be."""
    found = [card for card in cards if card.rank is rank]
    varied = dict.fromkeys(found)
    return (*varied, *without(found, varied))[: max(count, 0)]


def on_top(deal: Deal, cards: Cards) -> Deal:
    """These hidden cards become the next to be drawn, in order."""
    if not cards or len(cards) > len(deal.stock):
        return deal
    return _swapped_in(deal, None, cards[::-1])


def in_hand(deal: Deal, seat: int, cards: Cards) -> Deal:
    return _swapped_in(deal, seat, cards) if len(cards) <= len(deal.hands[seat]) else deal


def _swapped_in(deal: Deal, seat: int | None, cards: Cards) -> Deal:
    """They end up last in a seat's hand, or in the stock. Only hidden cards can move."""
    places: dict[int | None, list[Card]] = {None: list(deal.stock)}
    places |= {other: list(hand) for other, hand in enumerate(deal.hands) if other != LEARNER}
    target = places[seat]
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
    hands = tuple(in_order(places.get(other, hand)) for other, hand in enumerate(deal.hands))
    return replace(deal, hands=hands, stock=tuple(places[None]))

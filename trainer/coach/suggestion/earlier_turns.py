"""A seat's earlier turns in this deal, so that the coach needn't say the same thing again."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from trainer.engine.cards import Card, Rank
from trainer.engine.game import Happened, View

T = TypeVar("T")

_INTO_THE_HAND = (Happened.DREW, Happened.REPLACED, Happened.PICKED_UP, Happened.TOOK_FOOT)


def turns(view: View) -> int:
    """How many the seat has finished."""
    return len(view.discards(view.seat))


def in_turn(view: View, wordings: Sequence[T]) -> T:
    """Of several ways to say a thing, never the one that last turn had."""
    return wordings[turns(view) % len(wordings)]


def is_new(view: View, cards: Sequence[Card]) -> bool:
    """Whether this is the first turn in which the seat has held all of these."""
    held_before = Counter(card.rank for card in view.hand) - Counter(_gained(view))
    return not turns(view) or bool(Counter(card.rank for card in cards) - held_before)


def first_of_its_rank(view: View, card: Card) -> bool:
    """Whether the coach can't have spoken of discarding such a card before."""
    return is_new(view, [card]) and all(c.rank is not card.rank for c in view.discards(view.seat))


def _gained(view: View) -> list[Rank]:
    gained: list[Rank] = []
    for event in (event for event in view.events if event.seat == view.seat):
        if event.kind is Happened.DISCARDED:
            gained = []
        elif event.kind in _INTO_THE_HAND:
            gained += [card.rank for card in event.cards]
    return gained

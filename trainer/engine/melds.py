"""Melds on the table: sets, sequences and wild melds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.cards import HEIGHT, WILDS, Card, Cards, Rank, in_order, points

SHORTEST_MELD = 3
FEWEST_NATURALS = 2
CANASTA = 7


class MeldKind(StrEnum):
    SET = "set"
    SEQUENCE = "sequence"
    WILD = "wild"


@dataclass(frozen=True, slots=True)
class Meld:
    """Cards lying together. Whether a rulebook allows them to is for `rules.melds` to say.

    Make one with `Meld.of`. Only a set has a `rank`. Black threes count as their set's naturals.
    """

    cards: Cards
    kind: MeldKind
    rank: Rank | None
    wilds: int

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Meld":
        ordered = in_order(cards)
        plain = [card for card in ordered if card.rank not in WILDS]
        wilds = len(ordered) - len(plain)
        if not plain:
            return cls(ordered, MeldKind.WILD, None, wilds)
        if plain[0].rank is plain[-1].rank:
            return cls(ordered, MeldKind.SET, plain[0].rank, wilds)
        rising = (*reversed(plain), *ordered[len(plain) :])
        return cls(rising, MeldKind.SEQUENCE, None, wilds)

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    @property
    def naturals(self) -> int:
        return len(self.cards) - self.wilds

    @property
    def points(self) -> int:
        return points(self.cards)

    @property
    def is_canasta(self) -> bool:
        return len(self.cards) >= CANASTA

    @property
    def identity(self) -> tuple[str, ...]:
        """Equal for two melds that are the same play: suits matter only in a sequence."""
        if self.kind is MeldKind.SEQUENCE:
            return tuple(map(str, self.cards))
        return tuple(card.rank for card in self.cards)


Melds = tuple[Meld, ...]


def new_canastas(before: Melds, later: Melds) -> list[Meld]:
    """Those that a lay-down finished. Melds keep their places, and new ones follow."""
    finished = {place for place, meld in enumerate(before) if meld.is_canasta}
    return [meld for place, meld in enumerate(later) if meld.is_canasta and place not in finished]


def table_identity(melds: Melds) -> tuple[tuple[str, ...], ...]:
    """Two lay-downs are the same play when they leave tables of equal identity."""
    return tuple(sorted(meld.identity for meld in melds))


def in_sequence(cards: Cards) -> bool:
    """Consecutive naturals of one suit, in any order and of any length."""
    if not all(card.is_natural and card.suit == cards[0].suit for card in cards):
        return False
    heights = sorted(HEIGHT[card.rank] for card in cards)
    return heights == list(range(heights[0], heights[0] + len(heights)))


def makes_a_sequence(card: Card, others: Iterable[Card]) -> bool:
    """Whether the card is in sequence with two of the others."""
    if not card.is_natural:
        return False
    height = HEIGHT[card.rank]
    near = {HEIGHT[c.rank] - height for c in others if c.is_natural and c.suit == card.suit}
    return any(pair <= near for pair in ({-2, -1}, {-1, 1}, {1, 2}))

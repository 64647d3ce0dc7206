"""Cards, their values and the pack."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Rank(StrEnum):
    """Red and black threes obey different rules, so each is a rank of its own."""

    ACE = "A"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"
    TEN = "10"
    NINE = "9"
    EIGHT = "8"
    SEVEN = "7"
    SIX = "6"
    FIVE = "5"
    FOUR = "4"
    BLACK_THREE = "B3"
    RED_THREE = "R3"
    JOKER = "Jk"
    TWO = "2"


RANKS = tuple(Rank)
NATURAL_RANKS = RANKS[:11]
WILDS = frozenset({Rank.JOKER, Rank.TWO})
THREES = frozenset({Rank.BLACK_THREE, Rank.RED_THREE})
ACES_AND_SEVENS = (Rank.ACE, Rank.SEVEN)
SUITS = ("s", "h", "d", "c")

VALUES = {
    Rank.JOKER: 50,
    Rank.TWO: 20,
    Rank.ACE: 20,
    **dict.fromkeys(RANKS[1:7], 10),
    **dict.fromkeys(RANKS[7:12], 5),
    # A red three is a bonus, and adds nothing to a lay-down.
    Rank.RED_THREE: 0,
}

LOW_EIGHTS_AND_NINES = VALUES | dict.fromkeys((Rank.NINE, Rank.EIGHT), VALUES[Rank.SEVEN])

# A natural rank's place in a sequence, from the four (0) up to the ace (10).
HEIGHT = {rank: height for height, rank in enumerate(reversed(NATURAL_RANKS))}

_ORDER = {rank: place for place, rank in enumerate(RANKS)}


class Card(NamedTuple):
    """A card. `suit` is one of `SUITS`, or empty for a joker and where it was left out."""

    rank: Rank
    suit: str = ""

    @property
    def value(self) -> int:
        """At most tables. `Rules.values` has it for a given one."""
        return VALUES[self.rank]

    @property
    def is_wild(self) -> bool:
        return self.rank in WILDS

    @property
    def is_three(self) -> bool:
        return self.rank in THREES

    @property
    def is_natural(self) -> bool:
        """Four up to ace: neither wild nor a three."""
        return self.rank in HEIGHT

    @property
    def is_red(self) -> bool:
        return self.suit in ("h", "d") or self.rank is Rank.RED_THREE

    def __str__(self) -> str:
        if self.suit and self.rank in THREES:
            return f"3{self.suit}"
        return f"{self.rank}{self.suit}"


Cards = tuple[Card, ...]


def suits_of(rank: Rank) -> tuple[str, ...]:
    match rank:
        case Rank.JOKER:
            return ()
        case Rank.BLACK_THREE:
            return ("s", "c")
        case Rank.RED_THREE:
            return ("h", "d")
    return SUITS


def copies(rank: Rank, packs: int) -> int:
    """How many cards of a rank the packs hold."""
    return packs * (2 if rank is Rank.JOKER else len(suits_of(rank)))


@cache
def full_pack(packs: int) -> Cards:
    one = [Card(rank, suit) for rank in RANKS for suit in suits_of(rank) or ("", "")]
    return tuple(one * packs)


def points(cards: Iterable[Card]) -> int:
    """At most tables. `Rules.points` has it for a given one."""
    return sum(VALUES[card.rank] for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    """Aces down to threes, then jokers and twos."""
    return tuple(sorted(cards, key=lambda card: (_ORDER[card.rank], card.suit)))


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """`cards` less one copy of each card taken, all of which must be among them."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)

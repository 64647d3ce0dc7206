"""A hand that we can't see: what it is drawn from, and exact counts of the ways to draw it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import comb
from typing import TypeVar

from trainer.engine.cards import Card, Cards, Rank, full_pack
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.suits import add_suits

State = TypeVar("State", bound=Hashable)


@dataclass(frozen=True, slots=True)
class HiddenHand:
    """The cards `known`, and `drawn` more taken fairly from `pool`."""

    known: Cards
    pool: Cards
    drawn: int

    @classmethod
    def dealt(cls, rules: Rules, size: int) -> "HiddenHand":
        pool = _holdable(rules, full_pack(rules.packs))
        return cls((), pool, min(size, len(pool)))

    @classmethod
    def of_next_player(cls, position: Position) -> "HiddenHand":
        """Cards have suits only where the rulebook has sequences."""
        rules = position.rules
        pack, seen, known = full_pack(rules.packs), position.seen, position.next_holds
        if rules.sequences:
            position = add_suits(position)
            seen, known = position.seen, position.next_holds
        else:
            pack, seen, known = (tuple(Card(c.rank) for c in cs) for cs in (pack, seen, known))
        pool = _holdable(rules, (Counter(pack) - Counter(seen)).elements())
        size = rules.hand_size if position.next_cards is None else position.next_cards
        return cls(known, pool, max(0, min(size - len(known), len(pool))))

    @property
    def size(self) -> int:
        return len(self.known) + self.drawn


def _holdable(rules: Rules, cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if not rules.is_laid_out(card))


class Draws:
    """Counts hands rank by rank, keeping apart only those that a question must tell apart.

    A count is a polynomial packed into one integer: its nth term is for n cards drawn so far.
    """

    def __init__(self, hand: HiddenHand) -> None:
        self.unseen = Counter(card.rank for card in hand.pool)
        self.known = Counter(card.rank for card in hand.known)
        self.size = hand.size
        self._drawn = hand.drawn
        self._hands = comb(len(hand.pool), hand.drawn)
        self._bits = comb(len(hand.pool), min(hand.drawn, len(hand.pool) // 2)).bit_length()
        self._mask = (1 << self._bits * (hand.drawn + 1)) - 1

    def holdings(self, *ranks: Rank) -> Iterator[tuple[int, int]]:
        """Each number of cards of these ranks that the hand may hold, with its count."""
        unseen = sum(self.unseen[rank] for rank in ranks)
        known = sum(self.known[rank] for rank in ranks)
        for drawn in range(min(unseen, self._drawn) + 1):
            yield known + drawn, comb(unseen, drawn) << self._bits * drawn

    def sorted_by(self, kind: Callable[[int], State], *ranks: Rank) -> dict[State, int]:
        """The holdings of these ranks, with those of one kind counted together."""
        kinds: dict[State, int] = defaultdict(int)
        for held, count in self.holdings(*ranks):
            kinds[kind(held)] += count
        return kinds

    def wilds(self) -> dict[tuple[int, int], int]:
        """The count for each number of jokers and of twos."""
        return {
            (jokers, twos): count
            for jokers, some in self.holdings(Rank.JOKER)
            for twos, others in self.holdings(Rank.TWO)
            if (count := some * others & self._mask)
        }

    def join(
        self,
        ones: Mapping[State, int],
        others: Mapping[State, int],
        together: Callable[[State, State], State],
        leaving: int = 0,
    ) -> dict[State, int]:
        """Two parts of the hand as one, in the ways that leave so many cards still to draw."""
        joined: dict[State, int] = defaultdict(int)
        mask = self._mask >> self._bits * leaving
        for other, more in others.items():
            # Most counts are of one number of cards, and a shift is quicker than a long product.
            shift = ((more & -more).bit_length() - 1) // self._bits * self._bits
            room, factor = mask >> shift, more >> shift
            for one, some in ones.items():
                if fitting := some & room:
                    joined[together(one, other)] += fitting * factor << shift & mask
        return joined

    def chance(self, count: int) -> float:
        """For a count that has taken in every rank."""
        return ((count & self._mask) >> self._bits * self._drawn) / self._hands


def handfuls(kinds: Sequence[tuple[Card, int]], size: int) -> Iterator[tuple[Cards, int]]:
    """Each different handful of `size` cards from so many of each kind, and the ways to draw it."""
    if not size:
        yield (), 1
        return
    for place, (card, copies) in enumerate(kinds):
        for taken in range(1, min(copies, size) + 1):
            for rest, ways in handfuls(kinds[place + 1 :], size - taken):
                yield (card,) * taken + rest, comb(copies, taken) * ways

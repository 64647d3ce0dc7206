"""A shuffled pack, from which chosen cards and legal melds can be drawn."""

from collections.abc import Callable, Iterable

from trainer.content.drills.stable_random import StableRandom
from trainer.engine.cards import (
    ACES_AND_SEVENS,
    HEIGHT,
    NATURAL_RANKS,
    SUITS,
    Card,
    Cards,
    Rank,
    full_pack,
)
from trainer.engine.melds import FEWEST_NATURALS, Meld
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape, is_set

RISING = NATURAL_RANKS[::-1]


class MisdealError(Exception):
    """This shuffle can't give what was wanted. The next may."""


def minds_sevens_and_aces(rules: Rules) -> bool:
    penalties = rules.held_aces_or_sevens_penalty or rules.unfinished_aces_or_sevens_penalty
    return rules.pure_sevens or rules.pure_aces or bool(penalties)


class Pack:
    def __init__(self, rules: Rules, rng: StableRandom) -> None:
        self.rules = rules
        self.rng = rng
        self.cards = rng.shuffled(full_pack(rules.packs))
        # The ranks that the question turns on. No more of them are dealt by chance.
        self.spoken_for: set[Rank] = set()

    def rank(self, among: Iterable[Rank] | None = None) -> Rank:
        """A rank that is not yet spoken for: by default, one without rules of its own."""
        free = [rank for rank in among or self.plain_ranks if rank not in self.spoken_for]
        if not free:
            raise MisdealError
        rank = self.rng.pick(free)
        self.spoken_for.add(rank)
        return rank

    @property
    def plain_ranks(self) -> list[Rank]:
        special = ACES_AND_SEVENS if minds_sevens_and_aces(self.rules) else ()
        return [rank for rank in NATURAL_RANKS if rank not in special]

    def left(self, rank: Rank) -> int:
        return sum(card.rank is rank for card in self.cards)

    def draw(self, count: int, wanted: Callable[[Card], bool]) -> Cards:
        return self._take(tuple(filter(wanted, self.cards))[: max(count, 0)], count)

    def _take(self, drawn: Cards, count: int) -> Cards:
        if len(drawn) < count:
            raise MisdealError
        for card in drawn:
            self.cards.remove(card)
        return drawn

    def naturals(self, rank: Rank, count: int) -> Cards:
        return self.draw(count, lambda card: card.rank is rank)

    def wilds(self, count: int) -> Cards:
        return self.draw(count, lambda card: card.is_wild)

    def suited(self, suit: str, heights: Iterable[int]) -> Cards:
        """By their places in a sequence, where the four is 0."""
        wanted = [Card(RISING[height], suit) for height in heights if 0 <= height < len(HEIGHT)]
        return tuple(self.draw(1, card.__eq__)[0] for card in wanted)

    def sequence(self, length: int, suit: str = "") -> Meld:
        low = self.rng.between(0, len(HEIGHT) - length)
        return Meld.of(self.suited(suit or self.rng.pick(SUITS), range(low, low + length)))

    def set_of(self, rank: Rank, size: int, wilds: int = 0) -> Meld:
        """With as many of those wild cards as the rules allow."""
        wilds = min(wilds, self.most_wilds(rank, size))
        return Meld.of(self.naturals(rank, size - wilds) + self.wilds(wilds))

    def most_wilds(self, rank: Rank, size: int) -> int:
        counts = range(size - FEWEST_NATURALS + 1)
        return max((n for n in counts if is_set(self.rules, rank, Shape(size - n, n))), default=0)

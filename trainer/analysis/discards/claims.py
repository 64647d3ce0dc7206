"""Claims that a hidden hand could make and then stay in with, counted for every hand at once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from trainer.analysis.discards.hidden_hand import Draws, HiddenHand
from trainer.analysis.discards.reach import NO_WAY, NOTHING, Needs, Reach, Reaches, towards
from trainer.engine.budget import Budget
from trainer.engine.cached import cached_property
from trainer.engine.cards import NATURAL_RANKS, THREES, WILDS, Card, Cards, Rank
from trainer.engine.plays.search import seek
from trainer.engine.plays.space import Space, Wanted
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.melds import NO_MELD, Shape, shape_to_join

Counts = Mapping[Reach, int]

_PAIRS_A_STEP = 4


def next_seat(position: Position, hand: HiddenHand, thrown: Card) -> Position:
    """The next player's position once a card is thrown. Jokers stand in for the unseen cards."""
    return position.next_seat(hand.known + (Card(Rank.JOKER),) * hand.drawn, thrown)


class Claims:
    """`seat` is the claimer's position, with any natural card on top of the pile."""

    def __init__(
        self, seat: Position, draws: Draws, goal: Needs, budget: Budget | None = None
    ) -> None:
        self._budget = budget
        self._seat = seat
        self._draws = draws
        self._dead = seat.dead_ranks
        self._tops: dict[Rank, tuple[Shape, int]] = {}
        self._wild_counts: dict[tuple[int, ...], int] = {}
        wild_meld = shape_to_join(seat.rules, seat.ours, None).size
        self.reaches: Reaches = towards(seat.rules, goal, not seat.opened, wild_meld)
        self._together = self.reaches.charging(budget) if budget else self.reaches.together

    def top(self, rank: Rank, held: int) -> Reach:
        """Of the set that takes the pile, with so many of its rank in hand."""
        if rank not in self._tops:
            seat = self._seat
            ours = shape_to_join(seat.rules, seat.ours, rank)
            self._tops[rank] = ours, pile.naturals_demanded(seat, rank)
        before, needs = self._tops[rank]
        return self.reaches.of_set(rank, held, before, rank in self._dead, needs)

    def other(self, rank: Rank, held: int) -> Reach:
        """Of any other rank. Only an opening has need of other melds. Wilds are counted last."""
        if rank in WILDS:
            return NOTHING
        if rank in THREES or not self._other_melds_help:
            return self.reaches.kept(held)
        return self.reaches.of_set(rank, held, NO_MELD, rank in self._dead, None)

    def chances(self, ranks: Sequence[Rank]) -> dict[Rank, float]:
        """For each top card, the exact chance of a claim that needs no sequence."""
        draws = self._draws
        tops = {rank: draws.sorted_by(partial(self.top, rank), rank) for rank in ranks}
        for counts in tops.values():
            counts.pop(NO_WAY, None)
        leaving = min((self._fewest_drawn(rank) for rank in ranks), default=0)
        idle = [rank for rank in NATURAL_RANKS if rank not in ranks]
        start = self._with(draws.sorted_by(self.reaches.kept, *THREES), idle, leaving)
        return {
            rank: self.chance(self._join(rest, tops[rank]))
            for rank, rest in self._each_left_out(start, ranks, leaving)
        }

    def chance_without_pile(self) -> float:
        """The exact chance that sets from the hand alone meet the goal."""
        threes = self._draws.sorted_by(self.reaches.kept, *THREES)
        return self.chance(self._with(threes, NATURAL_RANKS))

    def chance(self, counts: Counts) -> float:
        """That the goal is met, from the counts for everything but the wilds."""
        alike: dict[tuple[int, ...], int] = defaultdict(int)
        for reach, count in counts.items():
            alike[self.reaches.wilds_needed(reach)] += count
        return self._draws.chance(sum(n * self._enough(needed) for needed, n in alike.items()))

    def engine_allows(self, top: Rank, cards: Cards, budget: Budget | None = None) -> bool:
        """Whether one hand has any claim at all, whatever the goal. This is slow."""
        seat = replace(self._seat, hand=cards, pile=(*self._seat.pile[:-1], Card(top)))
        return any(seek(Space(seat, Wanted()), budget or Budget()))

    @cached_property
    def _other_melds_help(self) -> bool:
        return bool(self.reaches.goal.points or self.reaches.goal.pure)

    @cached_property
    def _wilds(self) -> dict[tuple[int, int], int]:
        return self._draws.wilds()

    def _enough(self, needed: tuple[int, ...]) -> int:
        if needed not in self._wild_counts:
            self._wild_counts[needed] = sum(
                count
                for (jokers, twos), count in self._wilds.items()
                if jokers + twos >= needed[jokers]
            )
        return self._wild_counts[needed]

    def _fewest_drawn(self, top: Rank) -> int:
        known = self._draws.known[top]
        return next((n for n in range(pile.PAIR) if self.top(top, known + n)), pile.PAIR)

    def _with(self, counts: Counts, ranks: Sequence[Rank], leaving: int = 0) -> Counts:
        for rank in ranks:
            more = self._draws.sorted_by(partial(self.other, rank), rank)
            counts = self._join(counts, more, leaving)
        return counts

    def _join(self, ones: Counts, others: Counts, leaving: int = 0) -> Counts:
        if self._budget:
            self._budget.spend(len(ones) * len(others) // _PAIRS_A_STEP)
        return self._draws.join(ones, others, self._together, leaving)

    def _each_left_out(
        self, start: Counts, ranks: Sequence[Rank], leaving: int
    ) -> Iterator[tuple[Rank, Counts]]:
        """Each rank with the counts for all the others, halving so as to share the work."""
        if len(ranks) < 2:
            yield from ((rank, start) for rank in ranks)
            return
        first, second = ranks[: len(ranks) // 2], ranks[len(ranks) // 2 :]
        yield from self._each_left_out(self._with(start, second, leaving), first, leaving)
        yield from self._each_left_out(self._with(start, first, leaving), second, leaving)

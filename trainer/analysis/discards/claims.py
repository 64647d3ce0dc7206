"""Claims that a hidden hand could make and then stay in with, counted for every hand at once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from trainer.analysis.discards.hidden_hand import Draws, HiddenHand
from trainer.analysis.discards.reach import (
    NO_WAY,
    NOTHING,
    Needs,
    Reach,
    Reaches,
    Throwable,
    towards,
)
from trainer.engine.budget import Budget
from trainer.engine.cached import cached_property
from trainer.engine.cards import NATURAL_RANKS, THREES, WILDS, Card, Cards, Rank
from trainer.engine.melds import CANASTA
from trainer.engine.plays.search import seek
from trainer.engine.plays.slots import SlotMaker
from trainer.engine.plays.space import Space, Wanted
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import ALIKE, NO_MELD, Shape, canasta_kills_rank, shape_to_join

Counts = Mapping[Reach, int]

_PAIRS_A_STEP = 4


def next_seat(position: Position, hand: HiddenHand, thrown: Card) -> Position:
    """The next player's position once a card is thrown. Jokers stand in for the unseen cards."""
    return position.next_seat(hand.known + (Card(Rank.JOKER),) * hand.drawn, thrown)


def throwable(seat: Position, rank: Rank) -> Throwable:
    may = partial(Demands.of(seat, claiming=True).may_be_thrown, rank, claiming=True)
    if not may(dead=rank in seat.dead_ranks):
        return Throwable.NEVER
    return (
        Throwable.ALWAYS if may(dead=canasta_kills_rank(seat.rules)) else Throwable.UNLESS_A_CANASTA
    )


def joins_a_sequence(seat: Position) -> bool:
    """Whether the top card would take the pile by itself, at the end of a sequence."""
    return any(pile.extends_sequence(seat, meld, seat.pile[-1]) for meld in seat.ours)


class Claims:
    """`seat` is the claimer's position, with any card that can be taken on top of the pile.

    `thrown` are the cards that may lie there in its place, in case their suits matter.
    """

    def __init__(
        self,
        seat: Position,
        draws: Draws,
        goal: Needs,
        budget: Budget | None = None,
        thrown: Cards = (),
    ) -> None:
        self._budget = budget
        self._seat = seat
        self._draws = draws
        self._dead = seat.dead_ranks
        self._thrown = {card.rank: card for card in thrown}
        self._picked_up = {card.rank for card in seat.pick_up}
        self._throwable = {rank: throwable(seat, rank) for rank in Rank} if goal.discard else {}
        self._tops: dict[Rank, tuple[tuple[Shape, ...], tuple[int, ...], bool]] = {}
        self._wild_counts: dict[tuple[tuple[int, ...], Rank | None], int] = {}
        wild_meld = shape_to_join(seat.rules, seat.ours, None).size
        self.reaches: Reaches = towards(seat.rules, goal, not seat.opened, wild_meld)
        self._together = self.reaches.charging(budget) if budget else self.reaches.together

    def top(self, rank: Rank, held: int) -> Reach:
        """Of the set that takes the pile, with so many of its rank in hand."""
        if rank in WILDS:
            return NOTHING if held >= pile.PAIR else NO_WAY
        if rank not in self._tops:
            seat = self._facing(rank)
            down = tuple(map(Shape.of, self._slots.open_to(rank)))
            needs = tuple(pile.naturals_demanded(seat, rank, onto) for onto in (*down, NO_MELD))
            self._tops[rank] = down, needs, joins_a_sequence(seat)
        down, needs, on_sequence = self._tops[rank]
        in_set = self._of_set(rank, held, down, needs)
        return self.reaches.either(in_set, self._kept(rank, held)) if on_sequence else in_set

    def other(self, rank: Rank, held: int) -> Reach:
        """Of any other rank. Only an opening has need of other melds. Wilds are counted last."""
        if rank in WILDS:
            return NOTHING
        if rank in THREES or not self._other_melds_help:
            return self._kept(rank, held)
        return self._of_set(rank, held)

    def chances(self, ranks: Sequence[Rank]) -> dict[Rank, float]:
        """For each top card, the exact chance of a claim that needs no sequence."""
        # Once the pile has given a discard, far fewer hands differ. So those ranks always go first.
        giving = [rank for rank in NATURAL_RANKS if self._kept(rank, 0) != NOTHING]
        order = [*giving, *(rank for rank in NATURAL_RANKS if rank not in giving)]
        threes, found = self._threes(), {}
        for top in (rank for rank in giving if rank in ranks):
            others = [rank for rank in order if rank is not top]
            found[top] = self.chance(self._with(self._with_top(threes, top), others))
        if later := [rank for rank in ranks if rank not in found]:
            leaving = min(self._fewest_drawn(rank) for rank in later)
            start = self._with(threes, [rank for rank in order if rank not in later], leaving)
            found |= self._sharing(start, later, leaving)
        return {rank: found[rank] for rank in ranks}

    def chance_without_pile(self) -> float:
        """The exact chance that sets from the hand alone meet the goal."""
        return self.chance(self._with(self._threes(), NATURAL_RANKS))

    def chance(self, counts: Counts, wild_top: Rank | None = None) -> float:
        """That the goal is met, from the counts for everything but the wilds."""
        alike: dict[tuple[int, ...], int] = defaultdict(int)
        for reach, count in counts.items():
            alike[self.reaches.wilds_needed(reach, wild_top)] += count
        ways = (n * self._enough(needed, wild_top) for needed, n in alike.items())
        return self._draws.chance(sum(ways))

    def engine_allows(self, top: Rank, cards: Cards, budget: Budget | None = None) -> bool:
        """Whether one hand has any claim at all, whatever the goal. This is slow."""
        return any(
            seek(Space(replace(self._facing(top), hand=cards), Wanted()), budget or Budget())
        )

    def _facing(self, top: Rank) -> Position:
        return replace(self._seat, pile=(*self._seat.pile[:-1], self._thrown.get(top, Card(top))))

    def _of_set(
        self,
        rank: Rank,
        held: int,
        down: tuple[Shape, ...] = (),
        needs: tuple[int, ...] | None = None,
    ) -> Reach:
        dead = rank in self._dead
        discard = (self._throwable[rank], rank in self._picked_up) if self._throwable else ()
        return self.reaches.of_set(ALIKE[rank], held, self._room(held), down, dead, needs, *discard)

    def _room(self, held: int) -> int:
        """For wild cards beside so many naturals. Only an opening may need more than a few."""
        return CANASTA if self._seat.opened else self._draws.size - held

    def _kept(self, rank: Rank, held: int) -> Reach:
        fit = self._throwable.get(rank, Throwable.NEVER) is not Throwable.NEVER
        return self.reaches.kept(held, discard=fit and (held > 0 or rank in self._picked_up))

    def _threes(self) -> Counts:
        black, red = (
            self._draws.sorted_by(partial(self._kept, rank), rank)
            for rank in (Rank.BLACK_THREE, Rank.RED_THREE)
        )
        return self._join(black, red)

    @cached_property
    def _slots(self) -> SlotMaker:
        return SlotMaker(Demands.of(self._seat, claiming=True), Wanted(), ())

    @cached_property
    def _other_melds_help(self) -> bool:
        return bool(self.reaches.goal.points or self.reaches.goal.pure)

    @cached_property
    def _wilds(self) -> dict[tuple[int, int], int]:
        return self._draws.wilds()

    def _enough(self, needed: tuple[int, ...], top: Rank | None) -> int:
        if (needed, top) not in self._wild_counts:
            joker_pair, two_pair = (pile.PAIR * (top is rank) for rank in (Rank.JOKER, Rank.TWO))
            self._wild_counts[needed, top] = sum(
                count
                for (jokers, twos), count in self._wilds.items()
                if jokers >= joker_pair
                and twos >= two_pair
                and jokers + twos - joker_pair - two_pair >= needed[jokers - joker_pair]
            )
        return self._wild_counts[needed, top]

    def _fewest_drawn(self, top: Rank) -> int:
        known = self._draws.known[top]
        return next((n for n in range(pile.PAIR) if self.top(top, known + n)), pile.PAIR)

    def _with(self, counts: Counts, ranks: Sequence[Rank], leaving: int = 0) -> Counts:
        for rank in ranks:
            more = self._draws.sorted_by(partial(self.other, rank), rank)
            counts = self._join(counts, more, leaving)
        return counts

    def _with_top(self, counts: Counts, rank: Rank) -> Counts:
        top = self._draws.sorted_by(partial(self.top, rank), rank)
        top.pop(NO_WAY, None)
        return self._join(counts, top)

    def _sharing(self, start: Counts, tops: Sequence[Rank], leaving: int) -> dict[Rank, float]:
        """The chances, given the counts for every rank that is not among these."""
        naturals = [rank for rank in tops if rank not in WILDS]
        rests = dict(self._each_left_out(start, naturals, leaving))
        found = {rank: self.chance(self._with_top(rests[rank], rank)) for rank in naturals}
        if wilds := [rank for rank in tops if rank in WILDS]:
            whole = self._with(rests[naturals[0]], naturals[:1], leaving) if naturals else start
            found |= {rank: self.chance(whole, rank) for rank in wilds}
        return found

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

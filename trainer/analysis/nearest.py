"""The legal lay-down that differs from a tried one in the fewest cards."""

from collections import Counter
from contextlib import suppress
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

from trainer.analysis.sharing_distance import sharing_distance
from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import HEIGHT, Card, Rank
from trainer.engine.held_cards import take_from
from trainer.engine.melds import MeldKind
from trainer.engine.places import Place, lay_out
from trainer.engine.play import Groups
from trainer.engine.plays import Plays
from trainer.engine.plays.choices import MeldChoice, Move
from trainer.engine.plays.lay_down import LayDown
from trainer.engine.plays.search import seek
from trainer.engine.plays.sequences import USE_BITS, USE_MASK
from trainer.engine.plays.sharings import NEW, Portion, Sharing
from trainer.engine.plays.space import Slot, Space, Wanted
from trainer.engine.plays.tally import SearchTally
from trainer.engine.position import Position

# The cost of adding, taking back or moving one card. A wild pays half at each meld that it joins
# or leaves, and half for joining or leaving the lay-down, so a move costs as much as an addition.
_CARD = 2
_EFFORT = 200_000
# In a hand too big to search in full, how many part-made lay-downs to carry from slot to slot.
_FEW_WAYS = 12
_ANY_COST = 10_000
_A_DISTANCE = 3

# Between equally near plays, moving a card to another set of its rank beats changing what is laid.
_MORE_THAN_WILDS = 100

# A price, the jokers among the wilds, the choice, its move, and the tally that it leads to.
_Step = tuple[int, int, MeldChoice, Move, SearchTally]


class _Tried(NamedTuple):
    naturals: Counter[Rank]
    in_sequences: Counter[Card]
    # Wild cards by the meld that they were put on: its rank, or None for the wild meld.
    wilds: Counter[tuple[Rank | None, Rank]]
    jokers: int
    twos: int
    discard: Rank | None
    # Where a slot may hold several melds: how its cards were shared between them.
    shared: dict[Rank | None, Sharing]


class _Way(NamedTuple):
    """Among equally near plays, the one that spends the least on wild cards comes first."""

    cost: int
    spent: int
    choices: tuple[MeldChoice, ...]
    jokers: tuple[int, ...]
    shared: tuple[Sharing, ...] = ()


def nearest_lay_down(
    position: Position, groups: Groups, discard: Card | None = None, budget: Budget | None = None
) -> LayDown | None:
    """None if no legal lay-down is found. Using up the card meant for `discard` is a change too.

    Where finding the nearest would take too long, it gives a near one, or else any.
    """
    budget = budget or Budget(_EFFORT)
    space = Space(position, Wanted())
    if space.start is None:
        return None
    search = _Search(space, _tried(space, groups, discard))
    with suppress(OverBudget):
        way = search.nearest(space.start, budget.part(2))
        return way and LayDown(space, way.choices, way.jokers, way.shared)
    with suppress(OverBudget):
        if way := search.within(space.start, _ANY_COST, budget.part(2), _FEW_WAYS)[0]:
            return LayDown(space, way.choices, way.jokers, way.shared)
    try:
        return next(seek(space, Budget(_EFFORT // 4 + space.work)), None)
    except OverBudget:
        return Plays(position).first()


def _tried(space: Space, groups: Groups, discard: Card | None) -> _Tried:
    position = space.position
    groups, _, _ = take_from(position.rules, (*position.hand, *position.pile[-1:]), groups)
    laid = Counter(card.rank for group in groups for card in group.cards)
    wilds = laid[Rank.JOKER], laid[Rank.TWO]
    tried = _Tried(Counter(), Counter(), Counter(), *wilds, discard and discard.rank, {})
    for place in lay_out(position.rules, position.ours, groups):
        plain = [card for card in place.added if not card.is_wild]
        ranks = [card.rank for card in plain]
        if place.kind is MeldKind.SEQUENCE and not place.stray:
            tried.in_sequences.update(plain)
        else:
            tried.naturals.update(ranks)
        home = place.rank or max(ranks, key=ranks.count, default=None)
        tried.wilds.update((home, card.rank) for card in place.added if card.is_wild)
        if space.shares and place.added and (place.stray or place.kind is not MeldKind.SEQUENCE):
            for rank in {home, *ranks}:
                part = _portion(space, place, rank, with_wilds=rank is home)
                tried.shared[rank] = (*tried.shared.get(rank, ()), part)
    return tried


def _portion(space: Space, place: Place, rank: Rank | None, *, with_wilds: bool) -> Portion:
    """Cards that are in no meld, or on a closed one, count as the start of a new one."""
    down = space.melds.open_to(rank)
    onto = next((n for n, meld in enumerate(down) if meld is place.before), NEW)
    wilds = [card.rank for card in place.added if card.is_wild and with_wilds]
    naturals = sum(card.rank is rank for card in place.added)
    return Portion(onto, naturals, len(wilds), wilds.count(Rank.JOKER))


def _all_together(sharing: Sharing) -> Portion:
    _, *counts = map(sum, zip(*sharing, strict=True))
    return Portion(NEW, *counts)


class _Search:
    def __init__(self, space: Space, tried: _Tried) -> None:
        self._space = space
        self._tried = tried
        self._priced: dict[tuple[int, int], list[tuple[int, int, MeldChoice]]] = {}
        self._shared: dict[tuple[int, int, int], tuple[int, MeldChoice, Sharing]] = {}
        self._steps: dict[tuple[int, SearchTally], list[_Step]] = {}

    def nearest(self, start: SearchTally, budget: Budget) -> _Way | None:
        bound = _CARD
        while True:
            way, cut = self.within(start, bound, budget)
            if way or not cut:
                return way
            bound += max(_CARD, bound // 2)

    def within(
        self, start: SearchTally, bound: int, budget: Budget, most_ways: int | None = None
    ) -> tuple[_Way | None, bool]:
        """The nearest way that costs no more than `bound`, and whether the bound hid any."""
        ways = {(start, 0): _Way(0, 0, (), ())}
        cut = False
        for depth in range(len(self._space.slots)):
            following: dict[tuple[SearchTally, int], _Way] = {}
            for (tally, jokers), way in ways.items():
                taken = 0
                for price, more, nearest, move, after in self._steps_from(depth, tally, budget):
                    cost = way.cost + price
                    if cost > bound:
                        cut = True
                        break
                    taken += 1
                    key = (after, jokers + more)
                    if key[1] > self._space.jokers:
                        continue
                    choice, shared, spent = nearest, way.shared, way.spent + move.wilds + more
                    if choice.sharings:
                        extra, choice, sharing = self._share(depth, move, choice, more, budget)
                        cost, shared = cost + extra, (*shared, sharing)
                        spent -= extra * _MORE_THAN_WILDS
                        if cost > bound:
                            cut = True
                            continue
                    rival = following.get(key)
                    if not rival or (cost, spent) < rival[:2]:
                        split = (*way.jokers, more) if choice.wilds else way.jokers
                        following[key] = _Way(cost, spent, (*way.choices, choice), split, shared)
                budget.spend(taken // 2 + 1)
            ways = following
            if most_ways:
                ways = dict(nsmallest(most_ways, ways.items(), key=lambda item: item[1][:2]))
        legal = [
            way._replace(cost=way.cost + self._wilds_cost(tally, jokers))
            for (tally, jokers), way in ways.items()
            if jokers in self._space.jokers_allowed(tally)
        ]
        best = min(legal, key=lambda way: way[:2], default=None)
        return (None, True) if best and cut and best.cost > bound else (best, cut)

    def _steps_from(self, depth: int, tally: SearchTally, budget: Budget) -> list[_Step]:
        if (steps := self._steps.get((depth, tally))) is None:
            steps = self._steps[depth, tally] = [
                (price, jokers, choice, move, after)
                for move, after in self._space.steps(self._space.slots[depth], tally)
                for price, jokers, choice in self._cheapest(depth, move)
            ]
            steps.sort(key=itemgetter(0))
            budget.spend(len(steps))
        return steps

    def _cheapest(self, depth: int, move: Move) -> list[tuple[int, int, MeldChoice]]:
        """A move's nearest choice, priced for each number of jokers among its wilds."""
        key = (depth, id(move))
        if key not in self._priced:
            slot, wilds = self._space.slots[depth], self._tried.wilds
            costs = [self._naturals_cost(slot, choice) for choice in move.choices]
            cost = min(costs)
            choice = move.choices[costs.index(cost)]
            jokers, twos = wilds[slot.rank, Rank.JOKER], wilds[slot.rank, Rank.TWO]
            if slot.kind is MeldKind.SEQUENCE:
                jokers = twos = 0
            jokers, twos = jokers - move.idle.jokers, twos - move.idle.twos
            self._priced[key] = [
                (cost + abs(mine - jokers) + abs(move.wilds - mine - twos), mine, choice)
                for mine in range(min(move.wilds, self._space.jokers) + 1)
            ]
        return self._priced[key]

    def _share(
        self, depth: int, move: Move, nearest: MeldChoice, jokers: int, budget: Budget
    ) -> tuple[int, MeldChoice, Sharing]:
        """The move's nearest choice, meld by meld, and what it costs over the `nearest` by rank."""
        if (key := (depth, id(move), jokers)) in self._shared:
            return self._shared[key]
        slot = self._space.slots[depth]
        assert nearest.sharings
        if not (tried := self._tried.shared.get(slot.rank)):
            return self._shared.setdefault(key, (0, nearest, next(nearest.sharings.every(jokers))))
        least, best = self._naturals_cost(slot, nearest), None
        for choice in sorted(move.choices, key=lambda one: self._naturals_cost(slot, one)):
            dearer = self._naturals_cost(slot, choice) - least
            if not choice.sharings or (best and dearer >= best[0]):
                continue
            whole = Portion(NEW, choice.naturals, choice.size - choice.naturals)
            whole = whole._replace(jokers=jokers + move.idle.jokers)
            by_rank = sharing_distance((_all_together(tried),), (whole,))
            for sharing in choice.sharings.every(jokers):
                budget.spend(_A_DISTANCE * len(sharing) ** 2)
                extra = sharing_distance(tried, sharing) - by_rank
                if not best or dearer + extra < best[0]:
                    best = dearer + extra, choice, sharing
                if not extra:
                    break
        assert best
        return self._shared.setdefault(key, best)

    def _naturals_cost(self, slot: Slot, choice: MeldChoice) -> int:
        tried = self._tried
        if slot.kind is MeldKind.SEQUENCE:
            used = ((rank, choice.uses >> h * USE_BITS & USE_MASK) for rank, h in HEIGHT.items())
            return _CARD * sum(abs(n - tried.in_sequences[Card(r, slot.suit)]) for r, n in used)
        if slot.rank is None:
            return 0
        loses_discard = slot.rank is tried.discard and not choice.kept
        return _CARD * (abs(choice.naturals - tried.naturals[slot.rank]) + loses_discard)

    def _wilds_cost(self, tally: SearchTally, jokers: int) -> int:
        space, tried = self._space, self._tried
        jokers, twos = jokers + tally.idle.jokers, tally.wilds - jokers + tally.idle.twos
        spent = {Rank.JOKER: jokers == space.jokers, Rank.TWO: twos == space.twos}
        loses_discard = tried.discard is not None and spent.get(tried.discard, False)
        return abs(jokers - tried.jokers) + abs(twos - tried.twos) + _CARD * loses_discard

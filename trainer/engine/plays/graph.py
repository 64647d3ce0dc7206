"""Count, list and sample the lay-downs of a position, on the graph of its tallies."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from itertools import chain, islice
from math import prod
from operator import attrgetter, itemgetter
from random import Random

from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cached import cached_property
from trainer.engine.plays import count
from trainer.engine.plays.choices import JOKER_EXTRA, NO_IDLE, MeldChoice
from trainer.engine.plays.lay_down import LayDown
from trainer.engine.plays.search import seek
from trainer.engine.plays.space import MOST_SEQUENCE_CHOICES, Space, Wanted
from trainer.engine.plays.tally import SearchTally, Transition
from trainer.engine.position import Position

# Steps of the graph that a hand with sequences may take: under a second's work.
EFFORT = 50_000
# How many choices in each suit to try with, when the graph of them all does not fit.
_FEWER_CHOICES = (4, 2, 1)

# With no more ways than this to choose at the slots, sorting is quicker than searching in order.
_FEW = 500
# With more, the ways to split them between melds can be too many to keep in a list.
_FEW_JOKERS = 6

_wanted = cache(Wanted)

Layer = dict[SearchTally, list[Transition]]
# Each slot's steps, and for each legal last tally how many of its wilds may be jokers.
Graph = tuple[list[Layer], dict[SearchTally, range]]
# A lay-down part made: its tally, a weight, its choices, and the wilds of those that lay some.
PartMade = tuple[SearchTally, int, tuple[MeldChoice, ...], tuple[int, ...]]


class Order(StrEnum):
    SIMPLEST = "simplest"
    MOST_CARDS = "most-cards"
    FEWEST_POINTS = "fewest-points"
    MOST_POINTS = "most-points"
    # By what counts towards an opening.
    MOST_COUNTED = "most-counted"


@cache
def _weights(order: Order, wilds: int) -> tuple[Callable[[MeldChoice], int], int, bool]:
    """A choice's weight, what a joker weighs above a two, and whether most comes first."""

    def by_size(choice: MeldChoice) -> int:
        """Cards first, then wilds: a card outweighs all the `wilds` that are held."""
        idle = 0 if choice.idle is NO_IDLE else sum(choice.idle)
        return choice.naturals * (wilds + 1) + (choice.wilds + idle) * (wilds + 2)

    if order in (Order.SIMPLEST, Order.MOST_CARDS):
        return by_size, 0, order == Order.MOST_CARDS
    weight = attrgetter("counted" if order == Order.MOST_COUNTED else "value")
    return weight, JOKER_EXTRA, order != Order.FEWEST_POINTS


class Plays:
    """The legal lay-downs at stage `meld`, or the legal claims at stage `draw`, each once.

    Iterating gives them lazily, simplest first. A hand can be too big for `effort`, with
    sequences, or with very many ways to share a rank between sets. Then `exact` is false, and
    the plays counted and listed are some of many more.
    """

    def __init__(
        self,
        position: Position,
        *,
        goes_out: bool | None = None,
        makes_canasta: bool = False,
        no_wilds: bool = False,
        effort: int = EFFORT,
        wanted: Wanted | None = None,
    ) -> None:
        wanted = wanted or _wanted(goes_out, makes_canasta, no_wilds)
        self._space = Space(position, wanted, MOST_SEQUENCE_CHOICES)
        self._built: Graph | None = None
        self._work = self._space.work
        self.exact = self._space.complete or self._space.start is None
        if position.rules.sequences and not self._fits(self._space, effort):
            self._make_do(effort)
        self.exact = self.exact and (self._space.melds.complete or self._space.start is None)

    def _fits(self, space: Space, limit: int | None) -> bool:
        self._space, self._built = space, _graph(space, limit)
        self._work += 0 if self._built else limit or 0
        return bool(self._built)

    def _make_do(self, effort: int) -> None:
        """With the fewest sequences or, if those give no play, with the sequences of any one."""
        whole, self.exact = self._space, False
        for most_choices in _FEWER_CHOICES:
            space = Space(whole.position, whole.wanted, most_choices)
            if self._fits(space, min(effort, EFFORT) // 4 if most_choices > 1 else None):
                break
        if not self:
            self._work += min(effort, EFFORT)
            with suppress(OverBudget):
                found = next(seek(whole, Budget(min(effort, EFFORT) + whole.work)), None)
                self.exact = not found
                if found:
                    self._fits(whole.with_only(found.choices), None)

    @property
    def work(self) -> int:
        """What it takes to begin listing, as a `Budget` counts it."""
        steps = (len(steps) + 1 for layer in self._graph[0] for steps in layer.values())
        return self._work + 2 * sum(steps)

    def __bool__(self) -> bool:
        return bool(self._built[1] if self._built else self.count)

    def __iter__(self) -> Iterator[LayDown]:
        return self.ordered(Order.SIMPLEST)

    @cached_property
    def count(self) -> int:
        return count.count(self._space)

    @property
    def _graph(self) -> Graph:
        self._built = self._built or _graph(self._space, None)
        assert self._built
        return self._built

    def first(self, order: Order = Order.SIMPLEST) -> LayDown | None:
        return next(self.ordered(order), None)

    def page(self, start: int, size: int, order: Order = Order.SIMPLEST) -> list[LayDown]:
        return list(islice(self.ordered(order), start, start + size))

    def ordered(self, order: Order) -> Iterator[LayDown]:
        if self._space.start is None:
            return iter(())
        few = prod([len(slot.choices.all) for slot in self._space.slots]) <= _FEW
        few = few and self._space.jokers <= _FEW_JOKERS
        plays = (self._sorted if few else self._searched)(self._space.start, order)
        return chain.from_iterable(map(LayDown.variants, plays)) if self._space.shares else plays

    def _sorted(self, start: SearchTally, order: Order) -> Iterator[LayDown]:
        space, (layers, ends) = self._space, self._graph
        weight, joker_weight, most_first = _weights(order, space.terms.wilds)
        paths: list[PartMade] = [(start, 0, (), ())] if ends else []
        for layer in layers:
            paths = [
                (
                    after,
                    total + weight(one),
                    (*chosen, one),
                    (*wilds, one.wilds) if one.wilds else wilds,
                )
                for tally, total, chosen, wilds in paths
                for move, after in layer[tally]
                for one in move.choices
            ]
        plays = [
            (total + joker_weight * sum(jokers), LayDown(space, chosen, jokers))
            for tally, total, chosen, wilds in reversed(paths)
            if (allowed := ends.get(tally))
            for jokers in _few_splits(wilds, allowed.start, allowed.stop - 1)
        ]
        return map(itemgetter(1), sorted(plays, key=itemgetter(0), reverse=most_first))

    def _searched(self, start: SearchTally, order: Order) -> Iterator[LayDown]:
        space, (layers, ends) = self._space, self._graph
        if not ends:
            return
        weight, joker_weight, most_first = _weights(order, space.terms.wilds)
        totals = self._totals(weight, joker_weight)
        splits = _few_splits if space.jokers <= _FEW_JOKERS else _splits
        open_steps: dict[tuple[int, SearchTally, int], list[PartMade]] = {}

        def steps_to(depth: int, tally: SearchTally, total: int) -> list[PartMade]:
            """Each is a lay-down of one choice, weighed by what it leaves of the total."""
            reach = totals[depth + 1]
            steps: list[PartMade] = [
                (after, rest, (choice,), (choice.wilds,) if choice.wilds else ())
                for move, after in layers[depth][tally]
                if (weights := reach.get(after))
                for choice in move.choices
                if (rest := total - weight(choice)) >= 0 and weights >> rest & 1
            ]
            # Popped from the end, so that the higher ranks come first.
            if len(steps) > 1:
                steps.sort(key=lambda step: step[2][0].size)
            return steps

        reachable = totals[0][start]
        wanted = [total for total in range(reachable.bit_length()) if reachable >> total & 1]
        for total in reversed(wanted) if most_first else wanted:
            open_steps.clear()
            stack: list[PartMade] = [(start, total, (), ())]
            while stack:
                tally, rest, chosen, wilds = stack.pop()
                if len(chosen) == len(layers):
                    allowed = ends[tally]
                    if joker_weight:
                        allowed = range(rest // joker_weight, rest // joker_weight + 1)
                    for jokers in splits(wilds, allowed.start, allowed.stop - 1):
                        yield LayDown(space, chosen, jokers)
                    continue
                key = (len(chosen), tally, rest)
                if (steps := open_steps.get(key)) is None:
                    steps = open_steps[key] = steps_to(*key)
                for after, left, choice, more in steps:
                    stack.append((after, left, chosen + choice, wilds + more))

    def sample(self, random: Random) -> LayDown | None:
        """Any one of the plays. All can come up, though not equally often."""
        tally, (layers, ends) = self._space.start, self._graph
        if not ends or tally is None:
            return None
        chosen = []
        for layer, live in zip(layers, self._totals(lambda _: 0, 0)[1:], strict=True):
            move, tally = random.choice([step for step in layer[tally] if step[1] in live])
            chosen.append(random.choice(move.choices))
        wilds = tuple(choice.wilds for choice in chosen if choice.wilds)
        jokers = random.choice(ends[tally])
        if jokers <= _FEW_JOKERS:
            split = random.choice(_few_splits(wilds, jokers, jokers))
        else:
            places = [meld for meld, count in enumerate(wilds) for _ in range(count)]
            split = tuple(map(random.sample(places, jokers).count, range(len(wilds))))
        play = LayDown(self._space, tuple(chosen), split)
        return play.any_variant(random) if self._space.shares else play

    def _totals(
        self, weight: Callable[[MeldChoice], int], joker_weight: int
    ) -> list[dict[SearchTally, int]]:
        """For each tally that can finish legally, the weights it can still add, as a bit set."""
        (layers, ends), last = self._graph, {}
        for tally, allowed in ends.items():
            last[tally] = sum({1 << jokers * joker_weight for jokers in allowed})
        totals = [last]
        for layer in reversed(layers):
            later, here = totals[-1], {}
            for tally, steps in layer.items():
                reach = 0
                for move, after in steps:
                    if weights := later.get(after):
                        for choice in move.choices:
                            reach |= weights << weight(choice)
                if reach:
                    here[tally] = reach
            totals.append(here)
        return totals[::-1]


def _graph(space: Space, limit: int | None) -> Graph | None:
    """None if it takes more than `limit` steps."""
    layers: list[Layer] = []
    tallies = [space.start] if space.start else []
    taken = 0
    for slot in space.slots:
        layer: Layer = {}
        for tally in tallies:
            layer[tally] = steps = space.steps(slot, tally)
            taken += len(steps) + 1
            if limit is not None and taken > limit:
                return None
        layers.append(layer)
        tallies = list({after: None for steps in layer.values() for _, after in steps})
    return layers, {tally: jokers for tally in tallies if (jokers := space.jokers_allowed(tally))}


def _splits(wilds: tuple[int, ...], fewest: int, most: int) -> Iterable[tuple[int, ...]]:
    """Each way to make from `fewest` to `most` of some melds' wilds jokers."""
    return (_few_splits if most <= _FEW_JOKERS else _each_split)(wilds, fewest, most)


@lru_cache(maxsize=4_096)
def _few_splits(wilds: tuple[int, ...], fewest: int, most: int) -> list[tuple[int, ...]]:
    return list(_each_split(wilds, fewest, most))


def _each_split(wilds: tuple[int, ...], fewest: int, most: int) -> Iterator[tuple[int, ...]]:
    if fewest > sum(wilds):
        return
    if not wilds:
        yield ()
        return
    for jokers in range(min(wilds[0], most) + 1):
        for rest in _splits(wilds[1:], max(0, fewest - jokers), most - jokers):
            yield (jokers, *rest)

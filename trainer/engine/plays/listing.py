"""Count, list and sample the lay-downs of a position, on the graph of its tallies."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import islice
from random import Random

from trainer.engine.plays.choices import JOKER_EXTRA, Choice, Move
from trainer.engine.plays.lay_down import LayDown
from trainer.engine.plays.space import Space, Tally, Wanted
from trainer.engine.position import Position

# Steps of the graph that a hand with sequences may take: under a second's work.
EFFORT = 50_000
# How many choices in each suit to try with: as good as all, then fewer until the graph fits.
MOST_RUNS = 3_000
_FEWER_RUNS = (4, 2, 1)

# Counts by number of jokers are packed into one integer, a polynomial that multiplies in one go.
_BITS = 160

Layer = dict[Tally, list[tuple[Move, Tally]]]


class Order(StrEnum):
    SIMPLEST = "simplest"
    MOST_CARDS = "most-cards"
    FEWEST_POINTS = "fewest-points"
    MOST_POINTS = "most-points"
    # By what counts towards an opening.
    MOST_COUNTED = "most-counted"


def _by_size(choice: Choice) -> int:
    """Cards first, then wilds, of which there are never 20."""
    return choice.size * 20 + choice.size - choice.naturals


# For each order: a choice's weight, what a joker weighs above a two, and whether most comes first.
_ORDERS: dict[Order, tuple[Callable[[Choice], int], int, bool]] = {
    Order.SIMPLEST: (_by_size, 0, False),
    Order.MOST_CARDS: (_by_size, 0, True),
    Order.FEWEST_POINTS: (lambda choice: choice.value, JOKER_EXTRA, False),
    Order.MOST_POINTS: (lambda choice: choice.value, JOKER_EXTRA, True),
    Order.MOST_COUNTED: (lambda choice: choice.counted, JOKER_EXTRA, True),
}


class Plays:
    """The legal lay-downs at stage `meld`, or the legal claims at stage `draw`, each once.

    Iterating gives them lazily, simplest first. Only with sequences can a hand be too big for
    `effort`: then `exact` is false, and the plays counted and listed are some of many more.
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
        wanted = wanted or Wanted(goes_out, makes_canasta, no_wilds)
        limit = effort if position.rules.sequences else None
        for most_runs in (MOST_RUNS, *_FEWER_RUNS):
            self._space = Space(position, wanted, most_runs)
            graph = _graph(self._space, limit if most_runs > 1 else None)
            if graph:
                self._layers, self._ends = graph
                break
            limit = effort // 4
        self.exact = self._space.complete or self._space.start is None

    def __bool__(self) -> bool:
        return bool(self._ends)

    def __iter__(self) -> Iterator[LayDown]:
        return self.ordered(Order.SIMPLEST)

    @cached_property
    def count(self) -> int:
        space = self._space
        if not self._ends or space.start is None:
            return 0
        mask = (1 << _BITS * (space.jokers + 1)) - 1
        splits = [_any_jokers(wilds) & mask for wilds in range(space.jokers + space.twos + 1)]
        ways = {space.start: 1}
        for layer in self._layers:
            following: dict[Tally, int] = {}
            for tally, steps in layer.items():
                here = ways[tally] & mask
                for move, after in steps:
                    more = here * splits[move.wilds] * len(move.choices)
                    following[after] = following.get(after, 0) + more
            ways = following
        return sum(
            ways[tally] >> _BITS * jokers & (1 << _BITS) - 1
            for tally, allowed in self._ends.items()
            for jokers in allowed
        )

    def first(self, order: Order = Order.SIMPLEST) -> LayDown | None:
        return next(self.ordered(order), None)

    def page(self, start: int, size: int, order: Order = Order.SIMPLEST) -> list[LayDown]:
        return list(islice(self.ordered(order), start, start + size))

    def ordered(self, order: Order) -> Iterator[LayDown]:
        space, layers, ends = self._space, self._layers, self._ends
        if not ends or space.start is None:
            return
        weight, joker_weight, most_first = _ORDERS[order]
        totals = self._totals(weight, joker_weight)
        open_steps: dict[tuple[int, Tally, int], list[tuple[Choice, Tally, int]]] = {}

        def steps_to(depth: int, tally: Tally, total: int) -> list[tuple[Choice, Tally, int]]:
            reach = totals[depth + 1]
            steps = [
                (choice, after, rest)
                for move, after in layers[depth][tally]
                if after in reach
                for choice in move.choices
                if (rest := total - weight(choice)) >= 0 and reach[after] >> rest & 1
            ]
            # Popped from the end, so that the higher ranks come first.
            steps.sort(key=lambda step: step[0].size)
            return steps

        reachable = totals[0][space.start]
        wanted = [total for total in range(reachable.bit_length()) if reachable >> total & 1]
        for total in reversed(wanted) if most_first else wanted:
            open_steps.clear()
            stack: list[tuple[Tally, int, tuple[Choice, ...], tuple[int, ...]]]
            stack = [(space.start, total, (), ())]
            while stack:
                tally, rest, chosen, wilds = stack.pop()
                if len(chosen) == len(layers):
                    allowed = ends[tally]
                    if joker_weight:
                        allowed = range(rest // joker_weight, rest // joker_weight + 1)
                    for jokers in _splits(wilds, allowed.start, allowed.stop - 1):
                        yield LayDown(space, chosen, jokers)
                    continue
                key = (len(chosen), tally, rest)
                if key not in open_steps:
                    open_steps[key] = steps_to(*key)
                for choice, after, left in open_steps[key]:
                    more = (*wilds, choice.wilds) if choice.wilds else wilds
                    stack.append((after, left, (*chosen, choice), more))

    def sample(self, random: Random) -> LayDown | None:
        """Any one of the plays. All can come up, though not equally often."""
        tally = self._space.start
        if not self._ends or tally is None:
            return None
        chosen = []
        for layer, live in zip(self._layers, self._totals(lambda _: 0, 0)[1:], strict=True):
            move, tally = random.choice([step for step in layer[tally] if step[1] in live])
            chosen.append(random.choice(move.choices))
        wilds = tuple(choice.wilds for choice in chosen if choice.wilds)
        jokers = random.choice(self._ends[tally])
        return LayDown(self._space, tuple(chosen), random.choice(_splits(wilds, jokers, jokers)))

    def _totals(self, weight: Callable[[Choice], int], joker_weight: int) -> list[dict[Tally, int]]:
        """For each tally that can finish legally, the weights it can still add, as a bit set."""
        last = {}
        for tally, allowed in self._ends.items():
            last[tally] = sum({1 << jokers * joker_weight for jokers in allowed})
        totals = [last]
        for layer in reversed(self._layers):
            later, here = totals[-1], {}
            for tally, steps in layer.items():
                reach = 0
                for move, after in steps:
                    if after in later:
                        for choice in move.choices:
                            reach |= later[after] << weight(choice)
                if reach:
                    here[tally] = reach
            totals.append(here)
        return totals[::-1]


def _graph(space: Space, limit: int | None) -> tuple[list[Layer], dict[Tally, range]] | None:
    """Each slot's steps, and the legal last tallies. None if that takes more than `limit` steps."""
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


@lru_cache
def _any_jokers(wilds: int) -> int:
    return sum(1 << _BITS * jokers for jokers in range(wilds + 1))


@lru_cache(maxsize=4_096)
def _splits(wilds: tuple[int, ...], fewest: int, most: int) -> list[tuple[int, ...]]:
    """Each way to make from `fewest` to `most` of some melds' wilds jokers."""
    if fewest > sum(wilds):
        return []
    if not wilds:
        return [()]
    return [
        (jokers, *rest)
        for jokers in range(min(wilds[0], most) + 1)
        for rest in _splits(wilds[1:], max(0, fewest - jokers), most - jokers)
    ]

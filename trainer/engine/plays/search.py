"""Find one lay-down, or the best, without building the graph of them all.

The search goes depth first, and remembers what each tally can still do. Before it tries a suit's
sequences, it asks whether the sets could finish the job if the suits still to come took whichever
cards suited them. That is far quicker to answer, and a no holds for every real sequence.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from functools import reduce
from operator import itemgetter, or_
from typing import NamedTuple

from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import HEIGHT, Rank
from trainer.engine.melds import MeldKind
from trainer.engine.plays.choices import JOKER_EXTRA, TWO, MeldChoice
from trainer.engine.plays.lay_down import LayDown
from trainer.engine.plays.sequences import USE_BITS, used_of
from trainer.engine.plays.space import Slot, Space
from trainer.engine.plays.tally import SearchTally, make_tally
from trainer.engine.rules.going_out import Canastas

_NEVER = 1_000_000
_HIGH_MINIMUM = 200


class Measure(Enum):
    """What makes one lay-down better than another."""

    NOTHING = auto()
    FEWEST_CARDS = auto()
    MOST_POINTS = auto()

    def score(self, cards: int, points: int) -> int:
        """The lower, the better."""
        return {Measure.FEWEST_CARDS: cards, Measure.MOST_POINTS: -points}.get(self, 0)


def seek(
    space: Space, budget: Budget, measure: Measure = Measure.NOTHING, beat: int | None = None
) -> Iterator[LayDown]:
    """Lay-downs that score under `beat`, each better than the last, until there is none better.

    Raises `OverBudget` if it has to stop before it knows that.
    """
    budget.spend(space.work)
    if space.start is None:
        return
    search = _Search(space, budget, measure)
    allowed = _NEVER // 2 if beat is None else beat - 1 - search.best_score
    while allowed >= 0 and (cost := search.cost((0, space.start, 0), allowed)) <= allowed:
        yield search.found(space.start)
        allowed = cost - 1
    if not space.melds.complete:
        raise OverBudget
    if not space.complete and search.hoped(space.start, allowed) <= allowed:
        raise OverBudget


# The slot reached, the tally, and how many suits were passed over as if they could take any card.
_Node = tuple[int, SearchTally, int]
_Step = tuple[int, MeldChoice, _Node]


class _Suits(NamedTuple):
    """The most that some suits can do, each thing taken by itself."""

    marks: int
    sambas: int
    waives: bool
    cards: dict[Rank, int]


class _Search:
    """A cost is never negative: the cards laid, or the points left in hand."""

    def __init__(self, space: Space, budget: Budget, measure: Measure) -> None:
        self._space, self._budget, self._measure = space, budget, measure
        self._values = space.position.rules.values
        suits = [n for n, slot in enumerate(space.slots) if slot.kind is MeldKind.SEQUENCE]
        self._first_set = suits[-1] + 1 if suits else 0
        self._passed = [_at_most([])]
        self._passed += [_at_most(space.slots[n : self._first_set]) for n in reversed(suits)]
        needs_many = space.terms.must_go_out or space.position.minimum > _HIGH_MINIMUM
        self._long_first = needs_many or measure is Measure.MOST_POINTS
        self._steps: dict[_Node, list[_Step]] = {}
        self._at_least: dict[_Node, int] = {}
        self._way: dict[_Node, _Step] = {}

    @property
    def best_score(self) -> int:
        """That of a lay-down which costs nothing."""
        space = self._space
        ranks = {Rank.JOKER, Rank.TWO, *(slot.rank for slot in space.slots)}
        cards = space.position.hand + space.position.pile[-1:] * space.claiming
        return self._measure.score(0, sum(self._values[c.rank] for c in cards if c.rank in ranks))

    def cost(self, node: _Node, allowed: int) -> int:
        """Of some way to finish that is within `allowed`, or else less than any way costs."""
        if (least := self._at_least.get(node, 0)) > allowed:
            return least
        if (way := self._way.get(node)) and way[0] <= allowed:
            return way[0]
        depth, tally, _ = node
        slots = self._space.slots
        if depth == len(slots):
            self._budget.spend(2)
            self._at_least[node] = least = self._last_cost(tally)
            return least
        if slots[depth].kind is MeldKind.SEQUENCE:
            least = self.cost(self._passing_suits(depth, tally), allowed)
        if least <= allowed:
            least = _NEVER
            steps = self._steps_from(node)
            self._budget.spend(len(steps) // 4 + 1)
            for price, choice, after in steps:
                total = price + self.cost(after, allowed - price)
                if total <= allowed:
                    self._way[node] = (total, choice, after)
                    return total
                least = min(least, total)
        self._at_least[node] = least
        return least

    def hoped(self, start: SearchTally, allowed: int) -> int:
        """Like `cost`, had every suit the sequences that suited it."""
        nodes = [(0, (0, start, 0))]
        if self._space.slots[0].kind is MeldKind.WILD:
            nodes = [(price, after) for price, _, after in self._steps_from((0, start, 0))]
        costs = (
            price + self.cost(self._passing_suits(depth, tally), allowed - price)
            for price, (depth, tally, _) in nodes
        )
        return min(costs, default=_NEVER)

    def found(self, start: SearchTally) -> LayDown:
        node, chosen = (0, start, 0), []
        for _ in self._space.slots:
            _, choice, node = self._way[node]
            chosen.append(choice)
        allowed = self._space.jokers_allowed(node[1])
        left = allowed[-1 if self._measure is Measure.MOST_POINTS else 0]
        jokers = []
        for wilds in (choice.wilds for choice in chosen if choice.wilds):
            jokers.append(min(wilds, left))
            left -= jokers[-1]
        return LayDown(self._space, tuple(chosen), tuple(jokers))

    def _last_cost(self, tally: SearchTally) -> int:
        space = self._space
        if not (jokers := space.jokers_allowed(tally)):
            return _NEVER
        if self._measure is not Measure.MOST_POINTS:
            return 0
        wilds_left = space.jokers + space.twos - tally.wilds - sum(tally.idle)
        return wilds_left * TWO + (space.jokers - jokers[-1] - tally.idle.jokers) * JOKER_EXTRA

    def _passing_suits(self, depth: int, tally: SearchTally) -> _Node:
        passed = self._first_set - depth
        suits = self._passed[passed]
        wilds, short, kept, marks, lacking, idle, uses = tally
        lacking = lacking.less(Canastas(suits.sambas, suits.sambas, suits.sambas))
        short, marks = 0 if suits.waives else short, marks | suits.marks
        return self._first_set, make_tally((wilds, short, kept, marks, lacking, idle, uses)), passed

    def _steps_from(self, node: _Node) -> list[_Step]:
        if node not in self._steps:
            depth, tally, passed = node
            slot = self._space.slots[depth]
            steps = []
            for taken, rest in self._taking(slot, tally, passed):
                for move, after in self._space.steps(slot, rest):
                    price, choice = min(
                        ((self._price(slot, one, taken), one) for one in move.choices),
                        key=itemgetter(0),
                    )
                    steps.append((price, choice, (depth + 1, after, passed)))
            self._budget.spend(2 * len(steps) + 2)
            if self._long_first:
                steps.sort(key=lambda step: (step[0], -step[1].made.sambas, -step[1].size))
            else:
                steps.sort(key=lambda step: (step[0], step[1].size))
            self._steps[node] = steps
        return self._steps[node]

    def _taking(
        self, slot: Slot, tally: SearchTally, passed: int
    ) -> Iterator[tuple[int, SearchTally]]:
        """Each number of a set's cards that the suits passed over might take, with the tally."""
        yield 0, tally
        if slot.rank in self._passed[passed].cards:
            wilds, short, kept, marks, lacking, idle, uses = tally
            for taken in range(1, self._passed[passed].cards[slot.rank] + 1):
                still = max(0, short - taken * self._values[slot.rank])
                more = uses + (taken << HEIGHT[slot.rank] * USE_BITS)
                yield taken, make_tally((wilds, still, kept, marks, lacking, idle, more))

    def _price(self, slot: Slot, choice: MeldChoice, taken: int) -> int:
        if self._measure is Measure.FEWEST_CARDS:
            return choice.size + taken
        if self._measure is Measure.MOST_POINTS and slot.rank:
            return choice.kept * self._values[slot.rank]
        return 0


def _at_most(suits: list[Slot]) -> _Suits:
    each = [slot.choices.all + slot.left_out for slot in suits]
    cards: Counter[Rank] = Counter()
    for choices in each:
        uses = {choice.uses for choice in choices}
        cards += Counter({rank: max(used_of(one, rank) for one in uses) for rank in HEIGHT})
    return _Suits(
        marks=reduce(or_, (choice.marks for choices in each for choice in choices), 0),
        sambas=sum(max(choice.made.sambas for choice in choices) for choices in each),
        waives=any(choice.waives for choices in each for choice in choices),
        cards=cards,
    )

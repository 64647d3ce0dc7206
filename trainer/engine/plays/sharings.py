"""How the cards laid at one slot are shared between its several sets, or its wild melds."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.cached import cached_property
from trainer.engine.cards import Card, Rank
from trainer.engine.melds import Meld
from trainer.engine.rules.melds import Shape

NEW = -1


class Makeup(NamedTuple):
    """A set or a wild meld, as far as plays are told apart."""

    naturals: int = 0
    jokers: int = 0
    twos: int = 0

    @classmethod
    def of(cls, meld: Meld) -> "Makeup":
        jokers = meld.cards.count(Card(Rank.JOKER))
        return cls(meld.naturals, jokers, meld.wilds - jokers)

    @property
    def shape(self) -> Shape:
        return Shape(self.naturals, self.jokers + self.twos)


class Portion(NamedTuple):
    """The cards for one meld. `onto` is its place among those that are down, or `NEW`."""

    onto: int
    naturals: int
    wilds: int
    # Among the wilds.
    jokers: int = 0


# In an order in which the groups may be laid.
Sharing = tuple[Portion, ...]


class Sharings:
    """The ways to leave melds of the same shapes. Jokers can make them many plays, or one."""

    def __init__(
        self,
        down: tuple[Makeup, ...],
        after: tuple[Shape, ...],
        plans: list[Sharing],
        together: Makeup,
    ) -> None:
        """`plans` name no jokers. One meld must be given the wild cards of `together`."""
        self.down, self.after, self.plans, self._together = down, after, plans, together
        self._counts: dict[int, int] = {}

    @cached_property
    def is_plain(self) -> bool:
        """Whether any number of jokers makes just one play."""
        return len(self.plans) == 1 and sum(part.wilds > 0 for part in self.plans[0]) <= 1

    def every(self, jokers: int) -> Iterator[Sharing]:
        """With so many jokers besides any in `together`. Some may leave the same table."""
        _, like_jokers, like_twos = self._together
        for plan in self.plans:
            for sharing in _with_jokers(plan, jokers + like_jokers):
                if any(
                    p.jokers >= like_jokers and p.wilds - p.jokers >= like_twos for p in sharing
                ):
                    yield sharing

    def distinct(self, jokers: int) -> Iterator[Sharing]:
        """One for each table."""
        if len(self.plans) == 1 and len(self.plans[0]) == 1:
            yield from self.every(jokers)
            return
        seen = set()
        for sharing in self.every(jokers):
            if (table := self._table(sharing)) not in seen:
                seen.add(table)
                yield sharing

    def count(self, jokers: int) -> int:
        if jokers not in self._counts:
            self._counts[jokers] = sum(1 for _ in self.distinct(jokers))
        return self._counts[jokers]

    def _table(self, sharing: Sharing) -> tuple[tuple[int, ...], ...]:
        melds: list[tuple[int, ...]] = list(self.down)
        for onto, naturals, wilds, jokers in sharing:
            if onto == NEW:
                melds.append((naturals, jokers, wilds - jokers))
            else:
                had = self.down[onto]
                melds[onto] = (had[0] + naturals, had[1] + jokers, had[2] + wilds - jokers)
        return tuple(sorted(melds))


def spreads(plan: Sharing) -> int:
    """The ways to make any of its wilds jokers."""
    ways, alike = 1, 0
    for place, part in enumerate(plan):
        alike = alike + 1 if place and part == plan[place - 1] else 1
        ways = ways * (part.wilds + alike) // alike
    return ways


def _with_jokers(plan: Sharing, jokers: int, last: Portion | None = None) -> Iterator[Sharing]:
    """Of two new melds of one shape, the second never has more jokers than the first."""
    if not plan:
        yield ()
        return
    (onto, naturals, wilds, _), rest = plan[0], plan[1:]
    most = last.jokers if last and last[:3] == (onto, naturals, wilds) else wilds
    fewest = max(0, jokers - sum(part.wilds for part in rest))
    for mine in range(min(most, jokers), fewest - 1, -1):
        part = Portion(onto, naturals, wilds, mine)
        for others in _with_jokers(rest, jokers - mine, part):
            yield (part, *others)

"""Find the lay-down or the claim that is worth most, rank by rank, without listing the others.

The engine says what may be laid at each meld, and whether the sum is legal. This only weighs them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from trainer.bots.additions import Addition, Site, additions
from trainer.bots.estimates.sequences import SequenceHope
from trainer.bots.estimates.worth import Worth
from trainer.engine.cards import NATURAL_RANKS, WILDS, Cards, Rank, without
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.places import lay_out, table_of
from trainer.engine.play import Group, Groups
from trainer.engine.position import Position, Stage
from trainer.engine.rules.going_out import NO_CANASTA, Canastas, bars_going_out, canastas_lacking
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import (
    ALIKE,
    Shape,
    black_three_faults,
    books_to_grow,
    canasta_kills_rank,
    shape_to_join,
    starts_afresh,
    wilds_are_owed,
)
from trainer.engine.rules.opening import WAIVED
from trainer.engine.rules.pile import PAIR, barring_fault, naturals_demanded

# The most part-made lay-downs to carry from one rank to the next.
_WIDTH = 300
_MOST_WILDS = 5


class Objective(Enum):
    BEST = auto()
    # As many canastas, or as many cards, as can be laid while staying in.
    CANASTAS = auto()
    EVERYTHING = auto()
    OUT = auto()


class _Step(NamedTuple):
    """What one rank adds to a lay-down."""

    rank: Rank
    way: Addition
    kept: int
    # The naturals' points towards an opening.
    counted: int
    # Whether it keeps a card that would do as the discard, where one must be left.
    discard: bool
    gain: float


class _Sum(NamedTuple):
    wilds: int
    kept: int
    counted: int
    pure: bool
    discard: bool
    lacking: Canastas


# For each sum, the most that can be gained in reaching it, and the steps that do.
_Sums = dict[_Sum, tuple[float, tuple[_Step, ...]]]


class LayDownSearch:
    """Lay-downs at stage `meld`, and claims at stage `draw`.

    Sequences are settled beforehand: `laid` go down, and the cards `saved` stay out of the sets.
    """

    def __init__(
        self,
        worth: Worth,
        position: Position,
        aim: Objective,
        laid: Sequence[SequenceHope],
        saved: Cards,
    ) -> None:
        self.worth, self.position, self.rules = worth, position, position.rules
        self.hopes = [hope for hope in laid if hope.ready]
        self.saved = saved
        self.free = without(position.hand, (*saved, *(c for h in self.hopes for c in h.ready)))
        self.held = Counter(card.rank for card in self.free)
        self.top = top = position.top if position.stage is Stage.DRAW else None
        wilds = sorted((c for c in self.free if c.is_wild), key=lambda c: c.rank is Rank.TWO)
        # A wild top card, and the pair that goes with it.
        pair = [card for card in wilds if top and card.rank is top.rank][:PAIR]
        self.taking = (top, *pair) if top and top.is_wild else ()
        self.wilds = without(wilds, pair)
        self.coming = Counter(card.rank for card in position.pick_up) if top else Counter()
        self.opening = not position.opened
        self.demands = demands = Demands.of(position, claiming=bool(top))
        self.out = aim is Objective.OUT
        self.minimum = demands.minimum_out if self.out else demands.minimum
        self.enough = demands.keep if self.out else worth.enough
        self.counts_canastas = self.out or demands.canastas or worth.minds_kinds
        self.needs_discard = demands.discard_left and not self.out
        self.dead = position.dead_ranks
        gain = worth.standing(position.ours, 1) - worth.standing(position.ours)
        self.canasta = (0 if self.opening else gain) + 10_000 * (aim is Objective.CANASTAS)
        self.showing = worth.showing + 1_000 * (aim is Objective.EVERYTHING)

    def best(self) -> Groups:
        """No groups if there is no such lay-down, or if the best is to lay nothing."""
        if self.position.stage is Stage.DRAW and barring_fault(self.position):
            return ()
        if 0 < len(self.taking) <= PAIR:
            return ()
        # One black three may be needed for the last discard.
        held = self.held[Rank.BLACK_THREE]
        threes = [count for count in (held, held - 1) if self._may_lay_threes(count)]
        return next(filter(None, map(self._best_with, threes or [0])), ())

    def _best_with(self, black_threes: int) -> Groups:
        in_play = {self.top and self.top.rank, *(meld.rank for meld in self.position.ours)}
        ranks = [rank for rank in NATURAL_RANKS if rank in in_play or self.held[rank] > 1]
        slots = [self._steps(rank) for rank in ranks]
        if not all(slots):
            return ()
        idle = [steps[0] for steps in slots if _idle(steps)]
        sums: _Sums = {self._start(idle, ranks, black_threes): (0, ())}
        for steps in slots:
            if not _idle(steps):
                sums = self._extended(sums, steps)
        wild_melds = self._wild_melds()
        ends = (
            (gain + more, chosen, wild_meld)
            for total, (gain, chosen) in sums.items()
            for more, wild_meld in self._endings(total, wild_melds)
        )
        found = max(ends, key=lambda end: end[0], default=None)
        return self._groups(found[1], found[2], black_threes) if found else ()

    def _start(self, idle: list[_Step], ranks: list[Rank], black_threes: int) -> _Sum:
        """The sum of all that there is no choice about."""
        rules = self.rules
        others = [card.rank for card in self.free if not card.is_wild and card.rank not in ranks]
        others += [*(card.rank for card in self.saved), *self.coming.elements()]
        kept = len(others) - black_threes + sum(step.kept for step in idle)
        discard = not self.needs_discard or any(step.discard for step in idle)
        discard = discard or any(self._may_throw(r, r in self.dead or r in ranks) for r in others)
        counted = sum(rules.points(hope.ready) for hope in self.hopes)
        lacking = NO_CANASTA
        if self.counts_canastas:
            table = self.position.ours
            if self.hopes:
                table = table_of(lay_out(rules, table, tuple(hope.group for hope in self.hopes)))
            apart = (
                m for m in table if m.kind is MeldKind.SEQUENCE or starts_afresh(rules, len(m))
            )
            lacking = canastas_lacking(rules, tuple(apart))
            for step in idle:
                lacking = lacking.less(step.way.canastas)
        pure = bool(self.hopes) or not self.demands.pure_meld
        return _Sum(0, min(kept, self.enough), min(counted, self.minimum), pure, discard, lacking)

    def _may_lay_threes(self, count: int) -> bool:
        faults = black_three_faults(self.rules, Shape(count), claiming=bool(self.top))
        return self.out and count > 0 and not any(faults)

    def _may_throw(self, rank: Rank, dead: bool = False) -> bool:
        return self.demands.may_be_thrown(rank, claiming=bool(self.top), dead=dead)

    def _book(self, rank: Rank) -> Meld | None:
        """Of the finished sets that may grow, a mixed one for choice."""
        books = books_to_grow(self.rules, self.position.ours, rank)
        return max(books, key=lambda book: book.wilds > 0, default=None)

    def _steps(self, rank: Rank) -> list[_Step]:
        worth, rules, value = self.worth, self.rules, self.rules.values[rank]
        claimed = self.top is not None and self.top.rank is rank
        held, dead, book = self.held[rank] + claimed, rank in self.dead, self._book(rank)
        before = shape_to_join(rules, self.position.ours, rank)
        out = self.out and not self.top
        grows = Shape.of(book) if book else None
        site = Site(rules, ALIKE[rank], before, self.opening, dead, out, claimed, grows)
        ways = additions(site, held, min(len(self.wilds), _MOST_WILDS))
        if claimed:
            ways = tuple(way for way in ways if self._takes_pile(rank, way))
        elif self.top and not self.opening:
            ways = ways[:1]
        steps = []
        for way in ways:
            kept = held - way.naturals
            if self.out and (kept >= self.enough or bars_going_out(rules, rank, way.left)):
                continue
            gain = worth.rank(rank, way.left, kept + self.coming[rank]) + way.naturals * value
            gain += self.showing * (way.naturals + way.wilds)
            gain += self.canasta * way.finished + sum(worth.book(rank, b) for b in way.books)
            counted = way.counted * value + WAIVED * way.waives
            discard = self.needs_discard and kept + self.coming[rank] > 0
            discard = discard and self._may_throw(rank, self._dies(rank, way))
            steps.append(_Step(rank, way, kept, counted, discard, gain))
        return steps

    def _dies(self, rank: Rank, way: Addition) -> bool:
        return rank in self.dead or (way.finished > 0 and canasta_kills_rank(self.rules))

    def _takes_pile(self, rank: Rank, way: Addition) -> bool:
        return any(
            after.naturals - before.naturals > naturals_demanded(self.position, rank, before)
            for before, after in way.changes
        )

    def _extended(self, sums: _Sums, steps: list[_Step]) -> _Sums:
        most_wilds, enough, minimum = len(self.wilds), self.enough, self.minimum
        out, counts = self.out, self.counts_canastas
        following: _Sums = {}
        for (wilds, kept, counted, pure, discard, lacking), (gain, chosen) in sums.items():
            for step in steps:
                way = step.way
                if wilds + way.wilds > most_wilds or (out and kept + step.kept >= enough):
                    continue
                total = _Sum(
                    wilds + way.wilds,
                    min(enough, kept + step.kept),
                    min(minimum, counted + step.counted),
                    pure or way.pure,
                    discard or step.discard,
                    _less(lacking, way.canastas) if counts and way.canastas.total else lacking,
                )
                if total not in following or following[total][0] < gain + step.gain:
                    following[total] = (gain + step.gain, (*chosen, step))
        if len(following) > _WIDTH:
            price = self.worth.style.wild
            ranked = sorted(following, key=lambda s: price * s.wilds - s.counted - following[s][0])
            return {total: following[total] for total in ranked[:_WIDTH]}
        return following

    def _wild_melds(self) -> list[Addition]:
        before = shape_to_join(self.rules, self.position.ours, None)
        site = Site(self.rules, None, before, self.opening)
        return [
            way
            for way in additions(site, 0, len(self.wilds) + len(self.taking))
            if way.wilds >= len(self.taking)
            and not (self.out and bars_going_out(self.rules, None, way.left))
        ]

    def _endings(self, total: _Sum, ways: list[Addition]) -> Iterator[tuple[float, Addition]]:
        """Each legal play to the wild meld, with the worth of all the wilds."""
        worth, demands, rules = self.worth, self.demands, self.rules
        for way in ways:
            used = total.wilds + way.wilds - len(self.taking)
            if used > len(self.wilds):
                break
            spare = self.wilds[used:]
            kept = total.kept + len(spare)
            if (kept < demands.keep) != self.out or (total.wilds and self._owes_wilds(way)):
                continue
            if kept and not total.discard and not (spare and any(map(self._may_throw, WILDS))):
                continue
            value: float = (spent := rules.points(self.wilds[:used] + self.taking))
            counted = total.counted + spent + WAIVED * way.waives
            if any(demands.opening_faults(counted, pure=total.pure or way.pure, out=self.out)):
                continue
            lacking = _less(total.lacking, way.canastas)
            if any(demands.ending_faults(lacking, kept)):
                continue
            jokers = sum(card.rank is Rank.JOKER for card in spare)
            twos = len(spare) - jokers + self.coming[Rank.TWO]
            value += worth.wilds(way.left.size, jokers + self.coming[Rank.JOKER], twos)
            value += worth.reserve(kept) + self.showing * way.wilds + self.canasta * way.finished
            value += sum(worth.book(None, book) for book in way.books) + worth.kinds(lacking)
            yield value, way

    def _owes_wilds(self, way: Addition) -> bool:
        """Whether a wild meld that was on the table still has first call on them."""
        begun = shape_to_join(self.rules, self.position.ours, None).size
        return bool(begun) and not way.books and wilds_are_owed(self.rules, way.left.size)

    def _groups(self, chosen: tuple[_Step, ...], wild_meld: Addition, black_threes: int) -> Groups:
        wilds = iter(self.wilds)
        groups: list[Group] = []
        for step in chosen:
            pool = (c for c in (self.top, *self.free) if c and c.rank is step.rank)
            groups += step.way.groups(step.rank, pool, wilds, self._book(step.rank))
        # The last of the wild melds always has room for the cards that take the pile.
        rest = (*islice(wilds, wild_meld.wilds - len(self.taking)), *self.taking)
        groups += wild_meld.groups(None, iter(()), iter(rest))
        if black_threes:
            threes = tuple(card for card in self.free if card.rank is Rank.BLACK_THREE)
            groups.append(Group(threes[:black_threes]))
        return (*groups, *(hope.group for hope in self.hopes))


_less = lru_cache(maxsize=4_096)(Canastas.less)


def _idle(steps: list[_Step]) -> bool:
    return len(steps) == 1 and not steps[0].way.changes

"""Find the lay-down or the claim that is worth most, rank by rank, without listing the others.

The engine says what may be laid at each meld, and whether the sum is legal. This only weighs them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from trainer.bots.sequences import SequenceHope
from trainer.bots.worth import ENOUGH_CARDS, Worth
from trainer.engine.cards import NATURAL_RANKS, VALUES, Card, Cards, Rank, points, without
from trainer.engine.melds import MeldKind
from trainer.engine.places import lay_out, table_of
from trainer.engine.play import Group, Groups
from trainer.engine.plays.choices import (
    MAKES_CANASTA,
    PURE,
    TWO,
    WILDS_BARRED,
    Occasion,
    set_choices,
    wild_meld_choices,
)
from trainer.engine.position import Position, Stage
from trainer.engine.rules.going_out import NO_CANASTA, Canastas, canasta_of, canastas_lacking
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import ALIKE, Shape, black_three_faults, shape_to_join
from trainer.engine.rules.opening import WAIVED
from trainer.engine.rules.pile import barring_fault, naturals_demanded

# The most part-made lay-downs to carry from one rank to the next.
_WIDTH = 300
_MOST_WILDS = 5
_MARKS = PURE | MAKES_CANASTA | WILDS_BARRED


class Objective(Enum):
    BEST = auto()
    # As many canastas, or as many cards, as can be laid while staying in.
    CANASTAS = auto()
    EVERYTHING = auto()
    OUT = auto()


class _Step(NamedTuple):
    """What one rank adds to a lay-down."""

    rank: Rank
    naturals: int
    wilds: int
    kept: int
    # Towards an opening: the naturals' points, and whether it is a meld without wilds.
    counted: int
    pure: bool
    # What the set then counts as.
    canasta: Canastas
    gain: float


class _Sum(NamedTuple):
    wilds: int
    kept: int
    counted: int
    pure: bool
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
        self.worth, self.position, self.aim, self.rules = worth, position, aim, position.rules
        self.hopes = [hope for hope in laid if hope.ready]
        self.saved = saved
        self.free = without(position.hand, (*saved, *(c for h in self.hopes for c in h.ready)))
        self.held = Counter(card.rank for card in self.free)
        self.wilds = sorted((card for card in self.free if card.is_wild), key=lambda c: -c.value)
        self.top = position.top if position.stage is Stage.DRAW else None
        self.coming = Counter(card.rank for card in position.pick_up) if self.top else Counter()
        self.opening = not position.opened
        self.occasion = Occasion(self.rules, self.opening, bool(self.top), _MARKS)
        self.demands = demands = Demands.of(position, claiming=bool(self.top))
        self.out = aim is Objective.OUT
        self.minimum = demands.minimum_out if self.out else demands.minimum
        self.enough = demands.keep if self.out else ENOUGH_CARDS
        self.counts_canastas = self.out or demands.canastas
        self.dead = position.dead_ranks
        self.wild_meld = shape_to_join(self.rules, position.ours, None).size
        gain = worth.standing(position.ours, 1) - worth.standing(position.ours)
        self.canasta = (0 if self.opening else gain) + 10_000 * (aim is Objective.CANASTAS)
        self.showing = worth.showing + 1_000 * (aim is Objective.EVERYTHING)

    def best(self) -> Groups:
        """No groups if there is no such lay-down, or if the best is to lay nothing."""
        if self.position.stage is Stage.DRAW and barring_fault(self.position):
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
        singles = sum(self.held[rank] for rank in NATURAL_RANKS if rank not in ranks)
        sums: _Sums = {self._start(idle, singles - black_threes): (0, ())}
        for steps in slots:
            if not _idle(steps):
                sums = self._extended(sums, steps)
        ends = (
            (gain + more, chosen, wild_meld)
            for total, (gain, chosen) in sums.items()
            for more, wild_meld in self._endings(total)
        )
        found = max(ends, key=lambda end: end[0], default=None)
        return self._groups(found[1], found[2], black_threes) if found else ()

    def _start(self, idle: list[_Step], others: int) -> _Sum:
        kept = others + sum(step.kept for step in idle)
        kept += len(self.saved) + self.coming.total() + self.held[Rank.RED_THREE]
        kept += self.held[Rank.BLACK_THREE]
        counted = sum(points(hope.ready) for hope in self.hopes)
        lacking = NO_CANASTA
        if self.counts_canastas:
            groups = tuple(hope.group for hope in self.hopes)
            table = table_of(lay_out(self.rules, self.position.ours, groups))
            sequences = tuple(meld for meld in table if meld.kind is MeldKind.SEQUENCE)
            lacking = canastas_lacking(self.rules, sequences)
            for step in idle:
                lacking = lacking.less(step.canasta)
        pure = bool(self.hopes) or not self.demands.pure_meld
        return _Sum(0, min(kept, self.enough), min(counted, self.minimum), pure, lacking)

    def _may_lay_threes(self, count: int) -> bool:
        faults = black_three_faults(self.rules, Shape(count), claiming=bool(self.top))
        return self.out and count > 0 and not any(faults)

    def _steps(self, rank: Rank) -> list[_Step]:
        held, worth = self.held[rank], self.worth
        before = shape_to_join(self.rules, self.position.ours, rank)
        claimed = self.top is not None and self.top.rank is rank
        steps = []
        if not claimed:
            gain = worth.rank(rank, before, held + self.coming[rank]) if held or before.size else 0
            canasta = canasta_of(self.rules, MeldKind.SET, before)
            steps.append(_Step(rank, 0, 0, held, 0, False, canasta, gain))
            if self.top and not self.opening:
                return steps
        needs = naturals_demanded(self.position, rank) if claimed else None
        choices = set_choices(self.occasion, ALIKE[rank], before, held, rank in self.dead, needs)
        most_wilds = min(len(self.wilds), _MOST_WILDS)
        for choice in choices.all:
            naturals, wilds, kept = choice.naturals, choice.wilds, choice.kept
            if wilds > most_wilds or not naturals + wilds or any(choice.idle):
                continue
            if self.out and kept >= self.enough:
                continue
            after = Shape(before.naturals + naturals, before.wilds + wilds)
            gain = worth.rank(rank, after, kept + self.coming[rank]) + naturals * VALUES[rank]
            gain += self.showing * (naturals + wilds)
            gain += self.canasta * bool(choice.marks & MAKES_CANASTA)
            counted = choice.counted - wilds * TWO + WAIVED * choice.waives if self.opening else 0
            pure = self.opening and bool(choice.marks & PURE)
            steps.append(_Step(rank, naturals, wilds, kept, counted, pure, choice.made, gain))
        return steps

    def _extended(self, sums: _Sums, steps: list[_Step]) -> _Sums:
        most_wilds, enough, minimum = len(self.wilds), self.enough, self.minimum
        out, counts = self.out, self.counts_canastas
        following: _Sums = {}
        for (wilds, kept, counted, pure, lacking), (gain, chosen) in sums.items():
            for step in steps:
                if wilds + step.wilds > most_wilds or (out and kept + step.kept >= enough):
                    continue
                total = _Sum(
                    wilds + step.wilds,
                    min(enough, kept + step.kept),
                    min(minimum, counted + step.counted),
                    pure or step.pure,
                    lacking.less(step.canasta) if counts and step.canasta.total else lacking,
                )
                if total not in following or following[total][0] < gain + step.gain:
                    following[total] = (gain + step.gain, (*chosen, step))
        if len(following) > _WIDTH:
            price = self.worth.style.wild
            ranked = sorted(following, key=lambda s: price * s.wilds - s.counted - following[s][0])
            return {total: following[total] for total in ranked[:_WIDTH]}
        return following

    def _endings(self, total: _Sum) -> Iterator[tuple[float, int]]:
        """Each legal number of wild cards for the wild meld, with the worth of all the wilds."""
        worth, demands = self.worth, self.demands
        spare = len(self.wilds) - total.wilds
        for choice in wild_meld_choices(self.occasion, self.wild_meld).all:
            more = choice.wilds
            size, used, kept = self.wild_meld + more, total.wilds + more, total.kept + spare - more
            if more > spare:
                break
            if (kept < demands.keep) != self.out or (total.wilds and choice.marks & WILDS_BARRED):
                continue
            value: float = (spent := points(self.wilds[:used]))
            counted = total.counted + spent + WAIVED * choice.waives
            pure = total.pure or bool(choice.marks & PURE)
            finished = bool(choice.marks & MAKES_CANASTA)
            if any(demands.opening_faults(counted, pure=pure, out=self.out)):
                continue
            if any(demands.ending_faults(total.lacking.less(choice.made), kept)):
                continue
            jokers = sum(card.rank is Rank.JOKER for card in self.wilds[used:])
            twos = spare - more - jokers + self.coming[Rank.TWO]
            value += worth.wilds(size, jokers + self.coming[Rank.JOKER], twos)
            value += worth.reserve(kept) + self.showing * more + self.canasta * finished
            yield value, more

    def _groups(self, chosen: tuple[_Step, ...], wild_meld: int, black_threes: int) -> Groups:
        wilds = iter(self.wilds)
        groups = []
        for step in chosen:
            if step.naturals or step.wilds:
                pool = [c for c in (self.top, *self.free) if c and c.rank is step.rank]
                cards = (*pool[: step.naturals], *(next(wilds) for _ in range(step.wilds)))
                groups.append(Group(cards, () if step.naturals else (Card(step.rank),)))
        if wild_meld:
            groups.append(Group(tuple(next(wilds) for _ in range(wild_meld))))
        if black_threes:
            threes = tuple(card for card in self.free if card.rank is Rank.BLACK_THREE)
            groups.append(Group(threes[:black_threes]))
        return (*groups, *(hope.group for hope in self.hopes))


def _idle(steps: list[_Step]) -> bool:
    return len(steps) == 1 and not steps[0].naturals and not steps[0].wilds

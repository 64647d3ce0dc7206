"""Find the lay-down or the claim that is worth most, rank by rank, without listing the others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from trainer.bots.sequences import SequenceHope
from trainer.bots.worth import ENOUGH_CARDS, NO_MELD, Worth
from trainer.engine.cards import NATURAL_RANKS, VALUES, Card, Cards, Rank, points, without
from trainer.engine.melds import CANASTA, MeldKind, wild_meld_of
from trainer.engine.play import Group, Groups
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules import opening, pile
from trainer.engine.rules.going_out import (
    NO_CANASTA,
    SAMBA,
    Canastas,
    canasta_of,
    canastas_lacking,
    cards_to_keep,
)
from trainer.engine.rules.melds import Shape, set_faults, wild_meld_faults, wilds_are_owed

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
    naturals: int
    wilds: int
    kept: int
    # Towards an opening: the naturals' points, and whether it is a meld without wilds.
    counted: int
    pure: bool
    canasta: Canastas
    gain: float


class _Sum(NamedTuple):
    wilds: int
    kept: int
    counted: int
    pure: bool
    lacking: Canastas


class LayDownSearch:
    """Lay-downs at stage `meld`, and claims at stage `draw`.

    The runs are settled beforehand: `laid` go down, and the cards `saved` stay out of the sets.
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
        self.runs = [run for run in laid if run.ready]
        self.saved = saved
        self.free = without(position.hand, (*saved, *(c for r in self.runs for c in r.ready)))
        self.held = Counter(card.rank for card in self.free)
        self.wilds = [card for card in self.free if card.is_wild]
        self.wilds.sort(key=lambda card: -card.value)
        self.top = position.top if position.stage is Stage.DRAW else None
        self.coming = Counter(card.rank for card in position.pick_up) if self.top else Counter()
        self.opening = not position.opened
        self.minimum = position.minimum
        self.enough = cards_to_keep(position) if aim is Objective.OUT else ENOUGH_CARDS
        self.canasta = worth.standing(position.ours, 1) - worth.standing(position.ours)
        self.canasta = 0 if self.opening else self.canasta
        self.canasta += 10_000 * (aim is Objective.CANASTAS)
        self.showing = worth.showing + 1_000 * (aim is Objective.EVERYTHING)

    def best(self) -> Groups:
        """No groups if there is no such lay-down, or if the best is to lay nothing."""
        sets = {meld.rank: Shape.of(meld) for meld in self.position.ours if meld.rank}
        claimed = self.top.rank if self.top else None
        ranks = [r for r in NATURAL_RANKS if r in sets or self.held[r] > 1 or r is claimed]
        slots = [self._steps(rank, sets.get(rank, NO_MELD)) for rank in ranks]
        if not all(slots):
            return ()
        fixed = sum(steps[0].kept for steps in slots if _idle(steps))
        fixed += sum(self.held[rank] for rank in NATURAL_RANKS if rank not in ranks)
        sums: dict[_Sum, tuple[float, tuple[_Step, ...]]] = {self._start(fixed): (0, ())}
        for steps in slots:
            if not _idle(steps):
                sums = self._extended(sums, steps)
        ends = (
            (gain + more, chosen, wild_meld)
            for total, (gain, chosen) in sums.items()
            for more, wild_meld in self._endings(total)
        )
        found = max(ends, key=lambda end: end[0], default=None)
        return self._groups(found[1], found[2]) if found else ()

    def _start(self, kept: int) -> _Sum:
        kept += len(self.saved) + self.coming.total() + self.held[Rank.RED_THREE]
        kept += self.held[Rank.BLACK_THREE] - self._black_threes()
        counted = sum(points(run.ready) for run in self.runs)
        lacking = NO_CANASTA
        if self.aim is Objective.OUT:
            lacking = canastas_lacking(self.rules, self.position.ours)
            for run in self.runs:
                if len(run.ready) + len(run.meld or ()) >= CANASTA:
                    lacking = lacking.less(SAMBA)
            counted += self.minimum * (self.rules.concealed_waives_minimum and not self.top)
        pure = bool(self.runs) or not (self.opening and self.rules.opening_needs_pure_meld)
        return _Sum(0, min(kept, self.enough), min(counted, self.minimum), pure, lacking)

    def _black_threes(self) -> int:
        held = self.held[Rank.BLACK_THREE]
        going = self.aim is Objective.OUT and not self.top
        return held if going and held >= self.rules.fewest_black_threes else 0

    def _steps(self, rank: Rank, before: Shape) -> list[_Step]:
        held, worth, rules = self.held[rank], self.worth, self.rules
        claimed = self.top is not None and self.top.rank is rank
        in_hand = held + self.coming[rank]
        steps = []
        if not claimed:
            gain = worth.rank(rank, before, in_hand) if held or before.size else 0
            steps.append(_Step(rank, 0, 0, held, 0, False, NO_CANASTA, gain))
        if rank in worth.outlook.dead or (self.top and not claimed and not self.opening):
            return steps
        wilds = min(len(self.wilds), _MOST_WILDS)
        for after in _growths(rules, rank, before, held + claimed, wilds, self.opening):
            naturals, wilds = after.naturals - before.naturals, after.wilds - before.wilds
            if claimed and (not naturals or pile.pair_fault(self.position, naturals - 1)):
                continue
            kept = held + claimed - naturals
            if self.aim is Objective.OUT and kept >= self.enough:
                continue
            gain = worth.rank(rank, after, kept + self.coming[rank]) + naturals * VALUES[rank]
            gain += self.showing * (naturals + wilds)
            made = NO_CANASTA
            if before.size < CANASTA <= after.size:
                made = canasta_of(rules, MeldKind.SET, after)
                gain += self.canasta
            counted, pure = 0, False
            if self.opening:
                part = opening.counted_shape(rules, rank, after) if claimed else after
                if wilds and not part.size:
                    continue
                counted, pure = part.naturals * VALUES[rank], opening.is_pure(part)
                counted += self.minimum * opening.waives_minimum(rules, part)
            steps.append(_Step(rank, naturals, wilds, kept, counted, pure, made, gain))
        return steps

    def _extended(
        self, sums: dict[_Sum, tuple[float, tuple[_Step, ...]]], steps: list[_Step]
    ) -> dict[_Sum, tuple[float, tuple[_Step, ...]]]:
        most_wilds, enough, minimum = len(self.wilds), self.enough, self.minimum
        out = self.aim is Objective.OUT
        following: dict[_Sum, tuple[float, tuple[_Step, ...]]] = {}
        for (wilds, kept, counted, pure, lacking), (gain, chosen) in sums.items():
            for step in steps:
                if wilds + step.wilds > most_wilds or (out and kept + step.kept >= enough):
                    continue
                total = _Sum(
                    wilds + step.wilds,
                    min(enough, kept + step.kept),
                    min(minimum, counted + step.counted),
                    pure or step.pure,
                    lacking.less(step.canasta) if out and step.canasta.total else lacking,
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
        rules, worth = self.rules, self.worth
        before = len(wild_meld_of(self.position.ours) or ())
        spare = len(self.wilds) - total.wilds
        keep = cards_to_keep(self.position)
        for more in range(spare + 1 if rules.wild_melds != "never" else 1):
            size, used = before + more, total.wilds + more
            if more and any(wild_meld_faults(rules, before, size, opening=self.opening)):
                continue
            if total.wilds and before and wilds_are_owed(rules, size):
                continue
            value: float = points(self.wilds[:used])
            finished = before < CANASTA <= size
            if self.opening:
                waived = finished and opening.waives_minimum(rules, Shape(0, size))
                short = total.counted + value < self.minimum and not waived
                if short or not (total.pure or more):
                    continue
            kept = total.kept + spare - more
            if self.aim is Objective.OUT:
                made = canasta_of(rules, MeldKind.WILD, Shape(0, size if finished else 0))
                lacking = total.lacking.less(made)
                if lacking != NO_CANASTA or not rules.must_discard <= kept < keep:
                    continue
            elif kept < keep:
                continue
            jokers = sum(card.rank is Rank.JOKER for card in self.wilds[used:])
            twos = spare - more - jokers + self.coming[Rank.TWO]
            value += worth.wilds(size, jokers + self.coming[Rank.JOKER], twos)
            value += worth.reserve(kept) + self.showing * more + self.canasta * finished
            yield value, more

    def _groups(self, chosen: tuple[_Step, ...], wild_meld: int) -> Groups:
        wilds = iter(self.wilds)
        groups = []
        for step in chosen:
            if step.naturals or step.wilds:
                pool = [c for c in (self.top, *self.free) if c and c.rank is step.rank]
                cards = (*pool[: step.naturals], *(next(wilds) for _ in range(step.wilds)))
                groups.append(Group(cards, () if step.naturals else (Card(step.rank),)))
        if wild_meld:
            groups.append(Group(tuple(next(wilds) for _ in range(wild_meld))))
        if self._black_threes():
            groups.append(Group(tuple(c for c in self.free if c.rank is Rank.BLACK_THREE)))
        return (*groups, *(run.group for run in self.runs))


def _idle(steps: list[_Step]) -> bool:
    return len(steps) == 1 and not steps[0].naturals and not steps[0].wilds


@lru_cache(maxsize=16_384)
def _growths(
    rules: Rules, rank: Rank, before: Shape, naturals: int, wilds: int, opens: bool
) -> tuple[Shape, ...]:
    """Every shape that a set may grow to with these cards."""
    shapes = (
        Shape(before.naturals + more, before.wilds + wild)
        for more in range(naturals + 1)
        for wild in range(wilds + 1)
        if more or wild
    )
    return tuple(s for s in shapes if not any(set_faults(rules, rank, before, s, opening=opens)))

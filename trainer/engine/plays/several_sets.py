"""The choices at a slot that may hold more than one meld, or that takes a wild top card."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from trainer.engine.cards import WILDS, Rank
from trainer.engine.melds import CANASTA
from trainer.engine.plays import endings
from trainer.engine.plays.choices import (
    JOKER_EXTRA,
    LAID,
    MAKES_MIXED,
    MAKES_NATURAL,
    WILDS_BARRED,
    Idle,
    MeldChoice,
    MeldChoices,
    Occasion,
    growths,
    one_meld,
)
from trainer.engine.plays.sharings import NEW, Makeup, Portion, Sharing, Sharings, spreads
from trainer.engine.rules.going_out import NO_CANASTA, Canastas, canasta_of
from trainer.engine.rules.melds import NO_MELD, Shape, kind_of, starts_afresh, wilds_are_owed

# As steps of the search.
_A_PLAN = 10


class Top(NamedTuple):
    """The card being claimed."""

    rank: Rank
    # The cards like it that the hand must put with it: for each meld that is down, and a new one.
    needs: tuple[int, ...]


class Several(NamedTuple):
    choices: MeldChoices
    # As a `Budget` counts it.
    work: int
    complete: bool


def several_choices(
    occasion: Occasion,
    rank: Rank | None,
    down: tuple[Makeup, ...],
    held: int,
    wilds: int,
    top: Top | None = None,
) -> MeldChoices:
    """Those of `several_within`, however many."""
    return several_within(occasion, rank, down, held, wilds, top).choices


@lru_cache(maxsize=4_000)
def several_within(
    occasion: Occasion,
    rank: Rank | None,
    down: tuple[Makeup, ...],
    held: int,
    wilds: int,
    top: Top | None = None,
    in_pile: bool = False,
    in_sequences: int = 0,
    effort: float = inf,
) -> Several:
    """One choice for each way to leave the shapes of a rank's sets. No rank means wild melds.

    `down` are those that may still grow, the longest first. At most `wilds` are laid. If they take
    more than `effort`, the choices are some of those in which no meld grows past seven.
    """
    naturals = held + bool(top and rank)
    shapes = tuple(meld.shape for meld in down)
    like = top.needs[NEW] + 1 if top and top.rank in WILDS else 0
    together = Makeup(jokers=like) if top and top.rank is Rank.JOKER else Makeup(twos=like)

    def within_effort(longest: float) -> tuple[dict[tuple[Shape, ...], list[Sharing]], int]:
        plans: dict[tuple[Shape, ...], list[Sharing]] = {}
        work = 0
        for plan, after in _Planner(occasion, rank, shapes, longest).adding(0, naturals, wilds):
            if not top or any((p.naturals if rank else p.wilds) > top.needs[p.onto] for p in plan):
                plans.setdefault(tuple(sorted(after)), []).append(plan)
                work += _A_PLAN + (spreads(plan) if rank else 0)
                if work > effort:
                    break
        return plans, work

    plans, work = within_effort(inf)
    if not (complete := work <= effort):
        plans, more = within_effort(CANASTA)
        work += more

    choices = []
    for after, each in plans.items():
        choice = _summed(occasion, rank, shapes, after, each[0])
        kept, marks = naturals - choice.naturals, choice.marks
        for shape in after:
            marks |= endings.of_meld(occasion.rules, rank, shape, False, kept > 0 or in_pile)
        marks |= in_sequences if kept else 0
        choice = choice._replace(
            kept=kept,
            marks=marks & occasion.marks,
            sharings=Sharings(down, after, each, together) if each[0] else None,
        )
        choices.append(_setting_apart(occasion, choice, together) if like else choice)
    choices.sort(key=lambda choice: (choice.naturals, choice.wilds))
    return Several(MeldChoices(choices), work, complete)


_Plan = tuple[Sharing, tuple[Shape, ...]]


class _Planner(NamedTuple):
    """Each plan comes with the shapes that it leaves."""

    occasion: Occasion
    rank: Rank | None
    down: tuple[Shape, ...]
    longest: float

    def adding(self, onto: int, naturals: int, wilds: int) -> Iterator[_Plan]:
        """To the melds that are down, from `onto` on, and then to new ones."""
        if onto == len(self.down):
            yield from self._starting(naturals, wilds, None)
            return
        before = self.down[onto]
        for more, wild, after in self._growing(before, naturals, wilds):
            part = (Portion(onto, more, wild),) if more or wild else ()
            if starts_afresh(self.occasion.rules, after.size):
                for plan, shapes in self.adding(onto + 1, naturals - more, wilds - wild):
                    yield (*part, *plan), (after, *shapes)
            else:
                yield part, (after,)

    def _starting(self, naturals: int, wilds: int, last: Shape | None) -> Iterator[_Plan]:
        """Finished ones come in falling order, so that no two plans differ only in their order."""
        for own, wild, meld in self._growing(NO_MELD, naturals, wilds):
            part = Portion(NEW, own, wild)
            if not meld.size:
                yield (), ()
            elif not starts_afresh(self.occasion.rules, meld.size):
                yield (part,), (meld,)
            elif last is None or meld <= last:
                for plan, shapes in self._starting(naturals - own, wilds - wild, meld):
                    yield (part, *plan), (meld, *shapes)

    def _growing(
        self, before: Shape, naturals: int, wilds: int
    ) -> Iterator[tuple[int, int, Shape]]:
        longest = max(self.longest, before.size)
        for more in range(naturals + 1):
            for after in growths(self.occasion, self.rank, before, more):
                if (wild := after.wilds - before.wilds) > wilds or after.size > longest:
                    break
                yield more, wild, after


def _summed(
    occasion: Occasion,
    rank: Rank | None,
    down: tuple[Shape, ...],
    after: tuple[Shape, ...],
    plan: Sharing,
) -> MeldChoice:
    naturals = wilds = value = counted = marks = 0
    waives = False
    for part in plan:
        before = NO_MELD if part.onto == NEW else down[part.onto]
        shape = Shape(before.naturals + part.naturals, before.wilds + part.wilds)
        one = one_meld(occasion, rank, before, shape, shape)
        naturals, wilds, value = naturals + one.naturals, wilds + one.wilds, value + one.value
        counted, waives, marks = counted + one.counted, waives or one.waives, marks | one.marks
    had, made = (_canastas(occasion, rank, shapes) for shapes in (down, after))
    # Where books grow, a new natural one beside an old one spoiled is just a new mixed one.
    marks &= ~(MAKES_NATURAL | MAKES_MIXED)
    if made.total > had.total and rank:
        marks |= MAKES_NATURAL * (made.natural > had.natural)
        marks |= MAKES_MIXED * (made.mixed > had.mixed)
    if down and not rank and wilds_are_owed(occasion.rules, down[0].size + wilds):
        marks |= WILDS_BARRED
    return MeldChoice(naturals, wilds, value, counted, waives, 0, marks | LAID * bool(plan), made)


def _canastas(occasion: Occasion, rank: Rank | None, shapes: tuple[Shape, ...]) -> Canastas:
    each = [canasta_of(occasion.rules, kind_of(rank), s) for s in shapes if s.size >= CANASTA]
    return Canastas(*map(sum, zip(*each, strict=True))) if each else NO_CANASTA


def _setting_apart(occasion: Occasion, choice: MeldChoice, together: Makeup) -> MeldChoice:
    """A wild top card and its pair are known to be jokers, or twos."""
    extra = together.jokers * JOKER_EXTRA
    return choice._replace(
        wilds=choice.wilds - sum(together),
        idle=Idle(together.jokers, together.twos),
        value=choice.value + extra,
        counted=choice.counted + extra * occasion.opening,
    )

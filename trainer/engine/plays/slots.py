"""The choices at each meld of one position."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from trainer.engine.cards import HEIGHT, WILDS, Card, Cards, Rank
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.plays import choices as mark
from trainer.engine.plays import endings
from trainer.engine.plays.choices import (
    MeldChoice,
    MeldChoices,
    Occasion,
    Span,
    black_three_choices,
    set_choices,
    wild_meld_choices,
)
from trainer.engine.plays.sequences import beyond_any, sequence_choices
from trainer.engine.plays.several_sets import Top, several_choices, several_within
from trainer.engine.plays.sharings import Makeup
from trainer.engine.plays.wanted import Wanted, leaving_a_discard, standing_alone
from trainer.engine.position import Stage
from trainer.engine.rules import pile
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import (
    NO_MELD,
    Shape,
    alike_at,
    has_several_sets,
    melds_open_to,
)

# Hands with about as many wild cards share their choices.
_WILDS_AT_A_TIME = 4
# As steps of the search, for the several sets of one rank: at first, and once that much is spent.
_EFFORT, _LITTLE_EFFORT = 100_000, 10_000

_NO_CHOICES = MeldChoices(())
_NONE_HELD = dict.fromkeys(Rank, 0)


class Slot(NamedTuple):
    """The sets of one rank, the wild melds, or the sequences of one suit."""

    kind: MeldKind
    rank: Rank | None
    suit: str
    choices: MeldChoices
    # Where the choices were cut short: one that does all that those left out could.
    left_out: tuple[MeldChoice, ...] = ()


class SlotMaker:
    def __init__(self, demands: Demands, wanted: Wanted, pick_up: Cards) -> None:
        self._demands, self._wanted, self._pick_up = demands, wanted, pick_up
        self._position = position = demands.position
        self._claiming = position.stage is Stage.DRAW
        self._last = pick_up[0] if len(pick_up) == 1 else None
        self._dead = position.dead_ranks
        self.top = position.pile[-1].rank if self._claiming and position.pile else None
        # With the top card, if that is wild.
        self.held = held = _NONE_HELD.copy()
        for card in position.hand:
            held[card.rank] += 1
        if self.top in WILDS:
            held[self.top] += 1
        wilds = held[Rank.JOKER] + held[Rank.TWO]
        self._wilds = wilds + -wilds % _WILDS_AT_A_TIME
        rules = position.rules
        self._several, self._alike = has_several_sets(rules), alike_at(rules)
        self.shares = self._several or self.top in WILDS
        self.work, self.complete = 0, True
        self._efforts: dict[Rank, int] = {}
        self._plain = wanted.concealed_beside is None and not demands.discard_left
        self.down: dict[Rank | None, Melds] = {}
        for meld in position.ours:
            if meld.rank not in self.down:
                self.down[meld.rank] = melds_open_to(rules, position.ours, meld.rank)

    def open_to(self, rank: Rank | None) -> Melds:
        """Our melds in a slot, the longest first. No rank means the wild melds."""
        return self.down.get(rank, ())

    @property
    def passed_by(self) -> Melds:
        """Our finished sets and wild melds that are in no slot."""
        if not self._several:
            return ()
        sets = (meld for meld in self._position.ours if meld.kind is not MeldKind.SEQUENCE)
        return tuple(meld for meld in sets if meld not in self.open_to(meld.rank))

    def may_throw(self, rank: Rank, *, dead: bool = False) -> bool:
        dead = dead or rank in self._dead
        return self._demands.may_be_thrown(rank, claiming=self._claiming, dead=dead)

    def of_suit(
        self, occasion: Occasion, suit: str, most: int
    ) -> tuple[MeldChoices, tuple[MeldChoice, ...]]:
        """With the slot's `left_out`."""
        position = self._position
        held = [0] * len(HEIGHT)
        for card in position.hand:
            if card.suit == suit and card.rank in HEIGHT:
                held[HEIGHT[card.rank]] += 1
        ours = own = _spans(position.ours, suit)
        closed: tuple[Span, ...] = ()
        if beside := self._wanted.concealed_beside:
            closed = tuple((Counter(ours) & Counter(_spans(beside, suit))).elements())
            own = tuple((Counter(ours) - Counter(closed)).elements()) if closed else ours
        last = self._last
        in_pile = HEIGHT.get(last.rank) if last and last.suit == suit else None
        top, claims = None, {}
        if self.top in HEIGHT and position.pile[-1].suit == suit:
            for meld in position.ours:
                if pile.extends_sequence(position, meld, Card(self.top, suit)):
                    top, span = HEIGHT[self.top], span_of(meld)
                    claims[span] = Span(min(span.low, top), max(span.high, top))
        changes = tuple(claim for claim in claims.items() if claim[0] in own) if claims else ()
        choices, complete = sequence_choices(
            occasion, tuple(held), own, in_pile, most, closed, changes
        )
        left_out = () if complete else (beyond_any(occasion, tuple(held), len(ours), top),)
        return choices, left_out

    def of_wilds(self, occasion: Occasion) -> MeldChoices:
        down = self.open_to(None)
        if self.shares:
            top = self._claim(self.top, down) if self.top in WILDS else None
            if top and self.held[top.rank] <= min(top.needs):
                return _NO_CHOICES
            makeups = tuple(map(Makeup.of, down))
            choices = several_choices(occasion, None, makeups, 0, self._wilds, top)
        else:
            choices = wild_meld_choices(occasion, len(down[0]) if down else 0)
        return self._concealed(choices, None)

    def of_ranks(self, occasion: Occasion, ranks: list[Rank], marks: int) -> list[MeldChoices]:
        """Before the sequences take any. At most ranks, all that matters is how many are held."""
        if self._several or not self._plain:
            return [self.of_rank(occasion, rank, 0, marks) for rank in ranks]
        special = {self.top, self._last and self._last.rank, *self.down, *self._dead}
        new_set, held = _new_set_choices(occasion), self.held
        return [
            self.of_rank(occasion, rank, 0, marks) if rank in special else new_set(rank, held[rank])
            for rank in ranks
        ]

    def of_rank(
        self, occasion: Occasion, rank: Rank, in_sequences: int = 0, marks: int = 0
    ) -> MeldChoices:
        """With what the sequences have taken of it, and their `marks`."""
        down, held = self.down.get(rank, ()), self.held[rank] - in_sequences
        claimed = rank is self.top
        if claimed and marks & mark.TOP_IN_SEQUENCE:
            claimed, held = False, held + 1
        in_pile = self._last is not None and self._last.rank is rank
        last = endings.in_sequences(marks, HEIGHT[rank]) if marks else 0
        if self._several:
            top = self._claim(rank, down) if claimed else None
            makeups = tuple(map(Makeup.of, down))
            effort = self._efforts.setdefault(
                rank, _EFFORT if self.work < _EFFORT else _LITTLE_EFFORT
            )
            choices, work, complete = several_within(
                occasion, self._alike[rank], makeups, held, self._wilds, top, in_pile, last, effort
            )
            self.work, self.complete = self.work + work, self.complete and complete
        else:
            choices = set_choices(
                occasion,
                self._alike[rank],
                Shape.of(down[0]) if down else NO_MELD,
                held,
                rank in self._dead,
                pile.naturals_demanded(self._position, rank) if claimed else None,
                in_pile,
                last & endings.LAST_SAMBA > 0,
                last & endings.LAST_FITS > 0,
            )
        if self._plain:
            return choices
        return self._with_discards(occasion, self._concealed(choices, rank), rank)

    def of_black_threes(self, occasion: Occasion) -> MeldChoices:
        choices = black_three_choices(occasion, self.held[Rank.BLACK_THREE])
        return self._with_discards(occasion, choices, Rank.BLACK_THREE)

    def _claim(self, top: Rank, down: Melds) -> Top:
        shapes = (*map(Shape.of, down), NO_MELD)
        needs = tuple(pile.naturals_demanded(self._position, top, shape) for shape in shapes)
        return Top(self._alike.get(top, top), needs)

    def _with_discards(self, occasion: Occasion, choices: MeldChoices, rank: Rank) -> MeldChoices:
        if not occasion.marks & mark.DISCARD_LEFT or not self.may_throw(rank):
            return choices
        picked_up = any(card.rank is rank for card in self._pick_up)
        even_dead = self.may_throw(rank, dead=True)
        return leaving_a_discard(choices, occasion.rules, picked_up, even_dead)

    def _concealed(self, choices: MeldChoices, rank: Rank | None) -> MeldChoices:
        if (beside := self._wanted.concealed_beside) is None:
            return choices
        now, before = (_all_of(melds, rank) for melds in (self._position.ours, beside))
        laid = Shape(now.naturals - before.naturals, now.wilds - before.wilds)
        return standing_alone(choices, self._position.rules, rank and self._alike[rank], laid)


@lru_cache(maxsize=256)
def _new_set_choices(occasion: Occasion) -> Callable[[Rank, int], MeldChoices]:
    """By rank and cards held, which are quicker to look up than the whole occasion."""
    alike = alike_at(occasion.rules)
    return cache(
        lambda rank, held: set_choices(
            occasion, alike[rank], NO_MELD, held, False, None, False, False, False
        )
    )


def _all_of(melds: Melds, rank: Rank | None) -> Shape:
    alike = [meld for meld in melds if meld.rank is rank and meld.kind is not MeldKind.SEQUENCE]
    return Shape(sum(meld.naturals for meld in alike), sum(meld.wilds for meld in alike))


def span_of(sequence: Meld) -> Span:
    return Span(HEIGHT[sequence.cards[0].rank], HEIGHT[sequence.cards[-1].rank])


def _spans(melds: Melds, suit: str) -> tuple[Span, ...]:
    return tuple(
        [span_of(m) for m in melds if m.kind is MeldKind.SEQUENCE and m.cards[0].suit == suit]
    )

"""All the lay-downs of a position, as one choice at each of a row of slots.

Melds affect each other only through a small tally: the wilds used, the points still short, the
cards kept. So two part-made lay-downs with the same tally can be finished in the same ways.
"""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from trainer.engine.cards import HEIGHT, NATURAL_RANKS, SUITS, Rank
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.plays import choices as mark
from trainer.engine.plays.choices import (
    MeldChoice,
    MeldChoices,
    Occasion,
    Span,
    black_three_choices,
    set_choices,
    wild_meld_choices,
)
from trainer.engine.plays.sequences import USE_BITS, beyond_any, sequence_choices, used_of
from trainer.engine.plays.tally import (
    SearchTally,
    Terms,
    Transition,
    make_tally,
    remembered_steps,
    steps,
)
from trainer.engine.plays.wanted import Wanted, now_or_never, standing_alone
from trainer.engine.position import Position, Stage
from trainer.engine.rules import opening, pile
from trainer.engine.rules.going_out import MIXED, NATURAL, SAMBA, Canastas, canastas_needed
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import (
    ALIKE,
    NO_MELD,
    Shape,
    has_wild_melds,
    shape_to_join,
    wilds_may_be_owed,
)

__all__ = ["MOST_SEQUENCE_CHOICES", "Slot", "Space", "Wanted"]

# The choices of sequences to try in one hand. Any suit may have a tenth of them.
MOST_SEQUENCE_CHOICES = 3_000
# As steps of the search: setting out the slots, and working out one choice of sequences.
_SETTING_OUT, _SEQUENCE_CHOICE = 100, 12

_NONE = range(0)


class Slot(NamedTuple):
    """One set, the wild meld, or the sequences of one suit."""

    kind: MeldKind
    rank: Rank | None
    suit: str
    choices: MeldChoices
    # Where the choices were cut short: one that does all that those left out could.
    left_out: tuple[MeldChoice, ...] = ()


class Space:
    def __init__(
        self, position: Position, wanted: Wanted, most_choices: int = MOST_SEQUENCE_CHOICES
    ) -> None:
        """`most_choices` caps the choices of sequences; `complete` tells whether it cut any."""
        rules = position.rules
        self.position = position
        self.wanted = wanted
        self.claiming = position.stage is Stage.DRAW
        self.demands = demands = Demands.of(position, claiming=self.claiming)
        self.keep = demands.keep
        self.complete = True
        self.work = _SETTING_OUT
        self.held = Counter(card.rank for card in position.hand)
        self.jokers, self.twos = self.held[Rank.JOKER], self.held[Rank.TWO]
        self.pick_up = position.pick_up if self.claiming and not wanted.picked_up else ()
        self._last = self.pick_up[0] if len(self.pick_up) == 1 else None
        self._top = position.pile[-1].rank if self.claiming and position.pile else None
        self._dead = position.dead_ranks
        ours = position.ours
        self._down = {meld.rank: shape_to_join(rules, ours, meld.rank) for meld in ours}
        self._ends: dict[tuple[int, int, Canastas, int], bool] = {}

        self._required = wanted.marks
        if demands.pure_meld and not wanted.overlook_opening:
            self._required |= mark.PURE
        marks = self._required | mark.BLACK_THREES | mark.WILDS_BARRED
        if self.claiming and len(self.pick_up) < self.keep:
            marks |= ~mark.LASTING_MARKS
        claiming = self.claiming and not wanted.overlook_claiming
        self._occasion = Occasion(rules, not position.opened, claiming, marks)
        self._bare = wanted.bare and not demands.canastas
        wilds = 0 if wanted.no_wilds else self.jokers + self.twos
        self.terms = Terms(wilds, self.keep, demands.canastas, bool(wanted.goes_out))

        kept = min(self.keep, len(self.pick_up) + self.held[Rank.RED_THREE])
        short = 0 if wanted.overlook_opening else demands.minimum
        self.start: SearchTally | None = SearchTally(0, short, kept, 0, canastas_needed(rules))
        self.slots: list[Slot] = []
        self._in_sequences = 0
        if self.claiming and pile.barring_fault(position):
            self.start = None
            return
        for slot in self._all_slots(most_choices):
            self._add(slot)

    def _all_slots(self, most_choices: int) -> Iterator[Slot]:
        position, occasion = self.position, self._occasion
        rules = position.rules
        wild = None
        if has_wild_melds(rules):
            wild = Slot(MeldKind.WILD, None, "", self._wild_choices(occasion))
        # It goes first only if it can bar wilds elsewhere, as it multiplies the tallies after it.
        wild_first = wilds_may_be_owed(rules)
        if wild and wild_first:
            yield wild
        if rules.sequences:
            yield from self._suit_slots(most_choices)
        in_play = {self._top, *self.held, *self._down}
        ranks = [rank for rank in NATURAL_RANKS if rank in in_play]
        if self._top and not opening.counts_top_card(rules):
            # Last, as its idle wilds multiply the tallies after it.
            ranks.sort(key=lambda rank: rank is self._top)
        elif self._bare:
            ranks.sort(key=lambda rank: rank is not self._top)
        if self._in_sequences:
            ranks.sort(key=lambda rank: not used_of(self._in_sequences, rank))
        for rank in ranks:
            yield Slot(MeldKind.SET, rank, "", self._set_choices(occasion, rank, 0, 0))
        if wild and not wild_first:
            yield wild
        if threes := self.held[Rank.BLACK_THREE]:
            yield Slot(MeldKind.SET, Rank.BLACK_THREE, "", black_three_choices(occasion, threes))

    def _add(self, slot: Slot) -> None:
        """A slot where nothing can be laid is folded into the starting tally."""
        choices = slot.choices
        if self.start is None:
            return
        if choices.wilds_to_lay <= self.terms.wilds or used_of(self._in_sequences, slot.rank):
            self.slots.append(slot)
        else:
            only = remembered_steps(choices, self.start, self.terms)
            self.start = only[0][1] if only else None

    def _suit_slots(self, most_choices: int) -> Iterator[Slot]:
        left = most_choices
        for suit in SUITS:
            # A small cap is for each suit. A large one is shared, as the choices take time to make.
            slot = self._suit_slot(suit, max(left, min(most_choices, MOST_SEQUENCE_CHOICES // 10)))
            left -= len(slot.choices.all)
            yield slot

    def _suit_slot(self, suit: str, most: int) -> Slot:
        held = [0] * len(HEIGHT)
        for card in self.position.hand:
            if card.suit == suit and card.is_natural:
                held[HEIGHT[card.rank]] += 1
        ours = _spans(self.position.ours, suit)
        before = _spans(self.wanted.concealed_beside or (), suit)
        closed = tuple((Counter(ours) & Counter(before)).elements()) if before else ()
        own = tuple((Counter(ours) - Counter(closed)).elements()) if closed else ours
        last = self._last
        in_pile = HEIGHT.get(last.rank) if last and last.suit == suit else None
        can_wait = self._bare and self.position.opened
        most = 1 if can_wait else most
        choices, complete = sequence_choices(
            self._occasion, tuple(held), own, in_pile, most, closed
        )
        left_out: tuple[MeldChoice, ...] = ()
        if not complete and not can_wait:
            self.complete = False
            left_out = (beyond_any(self._occasion, tuple(held), len(ours)),)
        self.work += _SEQUENCE_CHOICE * len(choices.all)
        for choice in choices.all + left_out:
            self._in_sequences |= choice.uses
        return Slot(MeldKind.SEQUENCE, None, suit, choices, left_out)

    def _wild_choices(self, occasion: Occasion) -> MeldChoices:
        size = self._down.get(None, NO_MELD).size
        choices = wild_meld_choices(occasion, size)
        if (beside := self.wanted.concealed_beside) is None:
            return choices
        laid = Shape(0, size - shape_to_join(occasion.rules, beside, None).size)
        return standing_alone(choices, occasion.rules, None, laid)

    def _set_choices(
        self, occasion: Occasion, rank: Rank, in_sequences: int, marks: int
    ) -> MeldChoices:
        top_needs = pile.naturals_demanded(self.position, rank) if rank is self._top else None
        now = self._down.get(rank, NO_MELD)
        choices = set_choices(
            occasion,
            ALIKE[rank],
            now,
            self.held[rank] - in_sequences,
            rank in self._dead,
            top_needs,
            self._last is not None and self._last.rank is rank,
            bool(marks & mark.FINISHES_SAMBA << HEIGHT[rank]),
        )
        if (beside := self.wanted.concealed_beside) is None:
            return choices
        before = shape_to_join(occasion.rules, beside, rank)
        laid = Shape(now.naturals - before.naturals, now.wilds - before.wilds)
        return standing_alone(choices, occasion.rules, ALIKE[rank], laid)

    def with_only(self, chosen: tuple[MeldChoice, ...]) -> "Space":
        """The lay-downs that have the same sequences as this one."""
        narrow = copy(self)
        narrow.complete = False
        narrow.slots = [
            slot._replace(choices=MeldChoices([choice])) if slot.kind is MeldKind.SEQUENCE else slot
            for slot, choice in zip(self.slots, chosen, strict=True)
        ]
        return narrow

    def facing(self, slot: Slot, tally: SearchTally) -> tuple[MeldChoices, SearchTally]:
        """A set's choices with what the sequences have left it, and the tally without its rank."""
        choices, marks, uses = slot.choices, tally.marks, tally.uses
        if (uses or marks >= mark.FINISHES_SAMBA) and slot.rank in HEIGHT:
            in_sequences = used_of(uses, slot.rank)
            uses -= in_sequences << HEIGHT[slot.rank] * USE_BITS
            choices = self._set_choices(self._occasion, slot.rank, in_sequences, marks)
            tally = make_tally((*tally[:-1], uses))
        if self._bare and not tally.short and not self._required & ~marks & mark.PURE:
            choices = self._now_or_never(slot, choices)
        return choices, tally

    def _now_or_never(self, slot: Slot, choices: MeldChoices) -> MeldChoices:
        """For a claim that needs nothing more for the opening."""
        later = self._occasion._replace(opening=False)
        if slot.kind is MeldKind.WILD:
            return now_or_never(choices, self._wild_choices(later), later.rules)
        if slot.rank is self._top:
            return choices
        if slot.rank in HEIGHT:
            return now_or_never(choices, self._set_choices(later, slot.rank, 0, 0), later.rules)
        return now_or_never(choices, choices, later.rules)

    def steps(self, slot: Slot, tally: SearchTally) -> list[Transition]:
        many = len(slot.choices.all) > MOST_SEQUENCE_CHOICES // 10
        return (steps if many else remembered_steps)(*self.facing(slot, tally), self.terms)

    def is_hopeless(self, tally: SearchTally) -> bool:
        """Whether a finished lay-down is illegal however many wilds it used."""
        too_little = tally.kept >= self.keep and tally.short > self.jokers * mark.JOKER_EXTRA
        return too_little or tally.marks & self._required != self._required

    def jokers_allowed(self, tally: SearchTally, more_wilds: int = 0) -> range:
        """How many of a finished lay-down's wilds may be jokers. Empty if it is not legal."""
        wilds, short, kept, marks, lacking, (idle_jokers, idle_twos), _ = tally
        wilds += more_wilds
        jokers, twos = self.jokers - idle_jokers, self.twos - idle_twos
        if marks & self._required != self._required or jokers < 0 or twos < 0:
            return _NONE
        left = kept + jokers + twos - wilds
        going = left < self.keep
        if self.wanted.goes_out not in (None, going):
            return _NONE
        if not self.wanted.overlook_ending:
            ending = (kept, marks, lacking, left if going else self.keep)
            if (allowed := self._ends.get(ending)) is None:
                allowed = self._ends[ending] = self._may_end(*ending)
            if not allowed:
                return _NONE
        if going:
            short -= self.demands.minimum - self.demands.minimum_out
        fewest = max(0, wilds - twos, -(-short // mark.JOKER_EXTRA))
        return range(fewest, min(jokers, wilds) + 1)

    def _may_end(self, kept: int, marks: int, lacking: Canastas, left: int) -> bool:
        if marks & mark.BLACK_THREES and not self.demands.allows_black_threes(left):
            return False
        if self._ends_well(lacking, left):
            return True
        # A claim may leave one card that can't be thrown, if melding it goes out.
        if not self.claiming or not left or not self._ends_well(lacking, self.keep):
            return False
        last_is_wild = not kept or (self._last is not None and self._last.is_wild)
        wild_finishes = marks & mark.WILD_FINISHES_WILDS or (
            marks & mark.WILD_FINISHES_SET and not marks & mark.WILDS_OWED
        )
        finishes = (
            (MIXED, wild_finishes if last_is_wild else marks & mark.LAST_MIXED),
            (NATURAL, marks & mark.LAST_NATURAL),
            (SAMBA, marks & mark.LAST_SAMBA),
        )
        return any(can and self._ends_well(lacking.less(made), 0) for made, can in finishes)

    def _ends_well(self, lacking: Canastas, left: int) -> bool:
        return not any(self.demands.ending_faults(lacking, left))


def span_of(sequence: Meld) -> Span:
    return Span(HEIGHT[sequence.cards[0].rank], HEIGHT[sequence.cards[-1].rank])


def _spans(melds: Melds, suit: str) -> tuple[Span, ...]:
    sequences = (meld for meld in melds if meld.kind is MeldKind.SEQUENCE)
    return tuple(span_of(meld) for meld in sequences if meld.cards[0].suit == suit)

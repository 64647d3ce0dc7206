"""All the lay-downs of a position, as one choice at each of a row of slots.

Melds affect each other only through a small tally: the wilds used, the points still short, the
cards kept. So two part-made lay-downs with the same tally can be finished in the same ways.
"""

from collections.abc import Iterator
from copy import copy

from trainer.engine.cards import HEIGHT, NATURAL_RANKS, SUITS, WILDS, Rank
from trainer.engine.melds import MeldKind
from trainer.engine.plays import choices as mark
from trainer.engine.plays import endings
from trainer.engine.plays.choices import MeldChoice, MeldChoices, Occasion
from trainer.engine.plays.last_step import LastStep
from trainer.engine.plays.sequences import USE_BITS, used_of
from trainer.engine.plays.slots import Slot, SlotMaker, span_of
from trainer.engine.plays.tally import (
    SearchTally,
    Terms,
    Transition,
    make_tally,
    remembered_steps,
    steps,
)
from trainer.engine.plays.wanted import Wanted, now_or_never
from trainer.engine.position import Position, Stage
from trainer.engine.rules import opening, pile
from trainer.engine.rules.going_out import canastas_in
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import has_wild_melds, wilds_may_be_owed

__all__ = ["MOST_SEQUENCE_CHOICES", "Slot", "Space", "Wanted", "span_of"]

# The choices of sequences to try in one hand. Any suit may have a tenth of them.
MOST_SEQUENCE_CHOICES = 3_000
# As steps of the search: setting out the slots, and working out one choice of sequences.
_SETTING_OUT, _SEQUENCE_CHOICE = 100, 12

_NONE = range(0)


class Space:
    def __init__(
        self, position: Position, wanted: Wanted, most_choices: int = MOST_SEQUENCE_CHOICES
    ) -> None:
        """`most_choices` caps the choices of sequences; `complete` tells whether it cut any.

        `melds.complete` tells the same of a rank's several sets.
        """
        rules = position.rules
        self.position = position
        self.wanted = wanted
        self.claiming = position.stage is Stage.DRAW
        self.demands = demands = Demands.of(position, claiming=self.claiming)
        self.keep = demands.keep
        self.complete = True
        self.work = _SETTING_OUT
        self.pick_up = position.pick_up if self.claiming and not wanted.picked_up else ()
        self.melds = SlotMaker(demands, wanted, self.pick_up)
        self.held, self.shares, self._top = self.melds.held, self.melds.shares, self.melds.top
        self.jokers, self.twos = self.held[Rank.JOKER], self.held[Rank.TWO]
        self.ending = LastStep(demands, wanted, self.pick_up, claiming=self.claiming)

        self._required = wanted.marks
        if demands.pure_meld and not wanted.overlook_opening:
            self._required |= mark.PURE
        marks = self._required | self.ending.marks | mark.WILDS_BARRED | mark.TOP_IN_SEQUENCE
        claiming = self.claiming and not wanted.overlook_claiming
        self._occasion = Occasion(
            rules, not position.opened, claiming, marks, wanted.overlook_claiming
        )
        self._bare = wanted.bare and self._laying_less_is_safe()
        self.terms = self._terms()
        self.start: SearchTally | None = self._before_any_slot()
        self.slots: list[Slot] = []
        self._in_sequences = self._top_mark = 0
        if self.claiming and pile.barring_fault(position):
            self.start = None
            return
        for slot in self._all_slots(most_choices):
            self._add(slot)
        self.work += self.melds.work // 4

    def _laying_less_is_safe(self) -> bool:
        """Not where a claim needs canastas, or may have to go out for want of a discard."""
        if self.demands.canastas or not self.ending.needs_discard:
            return not self.demands.canastas
        others = {card.rank for card in self.pick_up} - {self._top}
        return any(self.melds.may_throw(rank, dead=not self.position.opened) for rank in others)

    def _terms(self) -> Terms:
        wanted = self.wanted
        few = 0 if wanted.most_kept is None else wanted.most_kept + 1
        return Terms(
            wilds=0 if wanted.no_wilds else self.jokers + self.twos,
            keep=max(self.keep, self.ending.needs_discard, few),
            watch_canastas=self.demands.canastas or wanted.canastas > 0,
            must_go_out=bool(wanted.goes_out or few),
        )

    def _before_any_slot(self) -> SearchTally:
        aside = [card.rank for card in self.pick_up] + [Rank.RED_THREE] * self.held[Rank.RED_THREE]
        # Whether a natural card may be thrown can depend on what is laid at its slot.
        discard = self.ending.needs_discard and any(
            self.melds.may_throw(rank) for rank in aside if rank not in HEIGHT
        )
        lacking = self.ending.canastas
        if books := self.melds.passed_by:
            lacking = lacking.less(canastas_in(self.position.rules, books))
        short = 0 if self.wanted.overlook_opening else self.demands.minimum
        kept = min(self.terms.keep, len(aside))
        return SearchTally(0, short, kept, mark.DISCARD_LEFT * discard, lacking)

    def _all_slots(self, most_choices: int) -> Iterator[Slot]:
        position, occasion = self.position, self._occasion
        rules = position.rules
        wild = None
        if has_wild_melds(rules):
            wild = Slot(MeldKind.WILD, None, "", self.melds.of_wilds(occasion))
        # It goes first only if it can bar wilds elsewhere, as it multiplies the tallies after it.
        wild_first = wilds_may_be_owed(rules)
        if wild and wild_first:
            yield wild
        if rules.sequences:
            yield from self._suit_slots(most_choices)
        in_play = {self._top, *self.held, *(meld.rank for meld in position.ours)}
        if self.ending.needs_discard:
            in_play |= {card.rank for card in self.pick_up}
        ranks = [rank for rank in NATURAL_RANKS if rank in in_play]
        if self._top and not opening.counts_top_card(rules):
            # Last, as its idle wilds multiply the tallies after it.
            ranks.sort(key=lambda rank: rank is self._top)
        elif self._bare:
            ranks.sort(key=lambda rank: rank is not self._top)
        if self._in_sequences:
            ranks.sort(key=lambda rank: not used_of(self._in_sequences, rank))
        for rank in ranks:
            choices = self.melds.of_rank(occasion, rank, 0, self._top_mark)
            yield Slot(MeldKind.SET, rank, "", choices)
        if wild and not wild_first:
            yield wild
        if self.held[Rank.BLACK_THREE]:
            yield Slot(MeldKind.SET, Rank.BLACK_THREE, "", self.melds.of_black_threes(occasion))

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
        can_wait = self._bare and self.position.opened
        slot = self.melds.of_suit(self._occasion, suit, 1 if can_wait else most)
        if can_wait:
            slot = slot._replace(left_out=())
        self.complete = self.complete and not slot.left_out
        self.work += _SEQUENCE_CHOICE * len(slot.choices.all)
        marks = 0
        for choice in slot.choices.all + slot.left_out:
            self._in_sequences |= choice.uses
            marks |= choice.marks
        self._top_mark |= marks & mark.TOP_IN_SEQUENCE
        if can_wait and marks >= endings.FINISHES_SAMBA:
            for height in HEIGHT.values():
                self._in_sequences |= bool(endings.in_sequences(marks, height)) << height * USE_BITS
        return slot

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
        if (uses or self._top_mark or marks >= endings.FINISHES_SAMBA) and slot.rank in HEIGHT:
            in_sequences = used_of(uses, slot.rank)
            uses -= in_sequences << HEIGHT[slot.rank] * USE_BITS
            choices = self.melds.of_rank(self._occasion, slot.rank, in_sequences, marks)
            tally = make_tally((*tally[:-1], uses))
        if self._bare and not tally.short and not self._required & ~marks & mark.PURE:
            choices = self._now_or_never(slot, choices)
        return choices, tally

    def _now_or_never(self, slot: Slot, choices: MeldChoices) -> MeldChoices:
        """For a claim that needs nothing more for the opening."""
        later = self._occasion._replace(opening=False)
        if slot.kind is MeldKind.WILD:
            wilds = self.melds.of_wilds(later)
            return choices if self._top in WILDS else now_or_never(choices, wilds, later.rules)
        if slot.rank is self._top:
            return choices
        if slot.rank in HEIGHT:
            return now_or_never(choices, self.melds.of_rank(later, slot.rank), later.rules)
        if slot.kind is MeldKind.SEQUENCE and self.position.opened:
            return choices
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
        most_kept = self.wanted.most_kept
        if self.wanted.goes_out not in (None, going) or (
            most_kept is not None and left > most_kept
        ):
            return _NONE
        if left < kept or not self.ending.allows(kept, marks, lacking, left - kept):
            return _NONE
        if going:
            short -= self.demands.minimum - self.demands.minimum_out
        fewest = max(0, wilds - twos, -(-short // mark.JOKER_EXTRA))
        return range(fewest, min(jokers, wilds) + 1)

"""All the lay-downs of a position, as one choice at each of a row of slots.

Melds affect each other only through a small tally: the wilds used, the points still short, the
cards kept. So two part-made lay-downs with the same tally can be finished in the same ways.
"""

from copy import copy
from functools import cache

from trainer.engine.cards import HEIGHT, NATURAL_RANKS, SUITS, WILDS, Card, Rank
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

# The choices of sequences to try in one hand, and as many as any suit may have.
MOST_SEQUENCE_CHOICES, _MANY_CHOICES = 3_000, 300
# As steps of the search: setting out the slots, and working out one choice of sequences.
_SETTING_OUT, _SEQUENCE_CHOICE = 100, 12

_NONE = range(0)
_RED_THREE = (Card(Rank.RED_THREE),)


@cache
def _keeping(cards: int) -> MeldChoices:
    return MeldChoices([MeldChoice(kept=cards)])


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
        # Whether a slot's choices can depend on those before it.
        self._choices_vary = self._bare or rules.sequences
        self.terms = self._terms()
        self.start: SearchTally | None = self._before_any_slot()
        self.slots: list[Slot] = []
        self._in_sequences = self._top_mark = self._loose = 0
        if self.claiming and pile.barring_fault(position):
            self.start = None
            return
        self._set_out(most_choices)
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
        wilds = 0 if wanted.no_wilds else self.jokers + self.twos
        keep = max(self.keep, self.ending.needs_discard, few)
        watch_canastas = self.demands.canastas or wanted.canastas > 0
        return Terms(wilds, keep, watch_canastas, bool(wanted.goes_out or few))

    def _before_any_slot(self) -> SearchTally:
        aside = self.pick_up + _RED_THREE * self.held[Rank.RED_THREE]
        # Whether a natural card may be thrown can depend on what is laid at its slot.
        discard = self.ending.needs_discard and any(
            self.melds.may_throw(card.rank) for card in aside if not card.is_natural
        )
        lacking = self.ending.canastas
        if books := self.melds.passed_by:
            lacking = lacking.less(canastas_in(self.position.rules, books))
        short = 0 if self.wanted.overlook_opening else self.demands.minimum
        kept = min(self.terms.keep, len(aside))
        return SearchTally(0, short, kept, mark.DISCARD_LEFT * discard, lacking)

    def _set_out(self, most_choices: int) -> None:
        melds, occasion = self.melds, self._occasion
        rules = occasion.rules
        wild = melds.of_wilds(occasion) if has_wild_melds(rules) else None
        # It goes first only if it can bar wilds elsewhere, as it multiplies the tallies after it.
        wild_first = wild and wilds_may_be_owed(rules)
        if wild and wild_first:
            self._add(MeldKind.WILD, None, wild)
        if rules.sequences:
            self._add_suits(most_choices)
        ranks = self._ranks_in_play()
        for rank, choices in zip(
            ranks, melds.of_ranks(occasion, ranks, self._top_mark), strict=True
        ):
            self._add(MeldKind.SET, rank, choices)
        if wild and not wild_first:
            self._add(MeldKind.WILD, None, wild)
        if self.held[Rank.BLACK_THREE]:
            self._add(MeldKind.SET, Rank.BLACK_THREE, melds.of_black_threes(occasion))
        if self._loose:
            self._fold(_keeping(self._loose))

    def _ranks_in_play(self) -> list[Rank]:
        held, others = self.held, {self._top, *self.melds.down}
        if self.ending.needs_discard:
            others |= {card.rank for card in self.pick_up}
        ranks = [rank for rank in NATURAL_RANKS if held[rank] or rank in others]
        if self._top and not opening.counts_top_card(self.position.rules):
            # Last, as its idle wilds multiply the tallies after it.
            ranks.sort(key=lambda rank: rank is self._top)
        elif self._bare:
            ranks.sort(key=lambda rank: rank is not self._top)
        if self._in_sequences:
            ranks.sort(key=lambda rank: not used_of(self._in_sequences, rank))
        return ranks

    def _add(
        self,
        kind: MeldKind,
        rank: Rank | None,
        choices: MeldChoices,
        suit: str = "",
        left_out: tuple[MeldChoice, ...] = (),
    ) -> None:
        """A slot where nothing can be laid is folded into the starting tally."""
        in_sequences = self._in_sequences and used_of(self._in_sequences, rank)
        if choices.wilds_to_lay <= self.terms.wilds or in_sequences:
            self.slots.append(Slot(kind, rank, suit, choices, left_out))
        elif choices.loose:
            self._loose += choices.loose
        else:
            self._fold(choices)

    def _fold(self, choices: MeldChoices) -> None:
        only = self.start and remembered_steps(choices, self.start, self.terms)
        self.start = only[0][1] if only else None

    def _add_suits(self, most_choices: int) -> None:
        left = most_choices
        for suit in SUITS:
            # A small cap is for each suit. A large one is shared, as the choices take time to make.
            left -= self._add_suit(suit, max(left, min(most_choices, _MANY_CHOICES)))

    def _add_suit(self, suit: str, most: int) -> int:
        """Gives the number of its choices."""
        can_wait = self._bare and self.position.opened
        choices, left_out = self.melds.of_suit(self._occasion, suit, 1 if can_wait else most)
        if can_wait:
            left_out = ()
        self.complete = self.complete and not left_out
        self.work += _SEQUENCE_CHOICE * len(choices.all)
        marks = 0
        for choice in choices.all + left_out:
            self._in_sequences |= choice.uses
            marks |= choice.marks
        self._top_mark |= marks & mark.TOP_IN_SEQUENCE
        if can_wait and marks >= endings.FINISHES_SAMBA:
            for height in HEIGHT.values():
                self._in_sequences |= bool(endings.in_sequences(marks, height)) << height * USE_BITS
        self._add(MeldKind.SEQUENCE, None, choices, suit, left_out)
        return len(choices.all)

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
        choices, marks = slot.choices, tally.marks
        in_sequences = tally.uses and used_of(tally.uses, slot.rank)
        if (
            in_sequences or self._top_mark or marks >= endings.FINISHES_SAMBA
        ) and slot.rank in HEIGHT:
            choices = self.melds.of_rank(self._occasion, slot.rank, in_sequences, marks)
            uses = tally.uses - (in_sequences << HEIGHT[slot.rank] * USE_BITS)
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
        choices = slot.choices
        take = steps if len(choices.all) > _MANY_CHOICES else remembered_steps
        if self._choices_vary:
            choices, tally = self.facing(slot, tally)
        return take(choices, tally, self.terms)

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
        too_many = most_kept is not None and left > most_kept
        if too_many or self.wanted.goes_out not in (None, going):
            return _NONE
        if left < kept or not self.ending.allows(kept, marks, lacking, left - kept):
            return _NONE
        if going:
            short -= self.demands.minimum - self.demands.minimum_out
        fewest = -(-short // mark.JOKER_EXTRA) if short > 0 else 0
        if fewest > jokers:
            return _NONE
        return range(max(fewest, wilds - twos), min(jokers, wilds) + 1)

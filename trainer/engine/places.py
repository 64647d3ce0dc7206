"""Put groups of cards on a side's table, and find what is wrong with each meld that they touch."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from trainer.engine.cards import Cards, Rank
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.held_cards import may_mean
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld, MeldKind, Melds
from trainer.engine.play import Group, Groups
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import (
    Shape,
    black_three_faults,
    books_to_grow,
    has_several_sets,
    meld_to_join,
    sequence_faults,
    set_faults,
    wild_meld_faults,
)


@dataclass(slots=True)
class Place:
    """A meld's place on the table, and what a lay-down puts there."""

    kind: MeldKind
    rank: Rank | None = None
    before: Meld | None = None
    added: Cards = ()
    groups: tuple[int, ...] = ()
    # Set for cards that belong in no meld.
    stray: Fault | None = None
    faults: list[Fault] = field(default_factory=list)
    _meld: Meld | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def cards(self) -> Cards:
        return (self.before.cards if self.before else ()) + self.added

    @property
    def meld(self) -> Meld:
        if self.before and not self.added:
            return self.before
        if self._meld is None:
            self._meld = Meld.of(self.cards)
        return self._meld

    def add(self, cards: Cards, group: int) -> None:
        self.added += cards
        self.groups += (group,)
        self._meld = None

    def blame(self, fault: Fault) -> Fault:
        """The fault, pointing at the cards put here that are its cause."""
        cards = fault.cards or self._culprits(fault)
        melds = fault.melds or (self.meld.cards,)
        return replace(fault, cards=cards, groups=self.groups, melds=melds, rank=self.rank)

    def _culprits(self, fault: Fault) -> Cards:
        in_sequence = fault.how if fault.rule is Rule.BAD_SEQUENCE else None
        if fault.rule in _ABOUT_WILDS or fault.how == How.WILDS or in_sequence == How.WILD:
            return tuple(card for card in self.added if card.is_wild)
        if in_sequence == How.THREE:
            return tuple(card for card in self.added if card.is_three)
        if in_sequence == How.SUITS:
            suits = Counter(c.suit for c in (self.before.cards if self.before else self.added))
            meant = max(suits, key=suits.__getitem__)
            return tuple(card for card in self.added if card.suit != meant)
        return self.added


_ABOUT_WILDS = {
    Rule.TOO_MANY_WILDS,
    Rule.WILD_ON_CANASTA,
    Rule.WILD_IN_SEVENS,
    Rule.WILD_IN_ACES,
    Rule.RULE_OF_FIVE,
}


def lay_out(
    rules: Rules,
    ours: Melds,
    groups: Groups,
    *,
    dead: frozenset[Rank] = frozenset(),
    claiming: bool = False,
    going_out: bool = False,
) -> list[Place]:
    """Every meld of the side once the groups are laid, each with its faults."""
    places = [Place(meld.kind, meld.rank, meld) for meld in ours]
    for index, group in enumerate(groups):
        if group.cards:
            place = _place_for(rules, places, group)
            if not place.before and not place.added:
                places.append(place)
            place.add(group.cards, index)
    for place in places:
        if place.added:
            faults = _faults(rules, place, not ours, dead, claiming, going_out)
            place.faults = [place.blame(fault) for fault in faults]
    return places


def table_of(places: Iterable[Place]) -> Melds:
    return tuple(place.meld for place in places if not place.stray)


def _place_for(rules: Rules, places: list[Place], group: Group) -> Place:
    own = Meld.of(group.cards)
    if red := tuple(card for card in group.cards if card.rank is Rank.RED_THREE):
        return Place(own.kind, stray=Fault(Rule.RED_THREE, How.MELDED, cards=red))
    named = Meld.of(group.on) if group.on else own
    fits = own.kind is MeldKind.WILD or (own.kind, own.rank) == (named.kind, named.rank)

    if group.on and (named.kind is MeldKind.SEQUENCE or not fits):
        if sequence := _sequence_named(rules, places, group.on):
            return sequence
        if named.kind is MeldKind.SEQUENCE:
            return Place(own.kind, stray=Fault(Rule.NOT_OUR_MELD, How.SEQUENCE, melds=(group.on,)))
        return Place(own.kind, stray=Fault(Rule.MIXED_RANKS, How.ADDED, melds=(group.on,)))
    if named.kind is MeldKind.SEQUENCE:
        ranks = [card.rank for card in group.cards if not card.is_wild]
        one_suit = len({card.suit for card in group.cards if not card.is_wild}) == 1
        if rules.sequences and (one_suit or len(set(ranks)) == len(ranks)):
            return Place(MeldKind.SEQUENCE)
        return Place(own.kind, stray=Fault(Rule.MIXED_RANKS))
    melds = [place for place in places if not place.stray]
    joined = meld_to_join(rules, melds, named.rank)
    if has_several_sets(rules):
        joined = _book_meant(rules, melds, group, named, joined) or joined
    return joined or Place(named.kind, named.rank)


def _book_meant(
    rules: Rules, melds: list[Place], group: Group, named: Meld, unfinished: Place | None
) -> Place | None:
    """The finished set that a group names by its cards, or that is the only place for it."""
    alike = (place for place in melds if (place.kind, place.rank) == (named.kind, named.rank))
    books = [place for place in alike if len(place.cards) >= CANASTA]
    if len(group.on) >= CANASTA:
        now = [place for place in books if place.meld.identity == named.identity]
        earlier = [p for p in books if p.before and p.before.identity == named.identity]
        return next(iter(now + earlier), None)
    if unfinished or not books:
        return None
    only_wilds = named.rank is not None and all(card.is_wild for card in group.cards)
    grows = len(group.cards) < SHORTEST_MELD and books_to_grow(rules, books, named.rank)
    # A mixed one for choice, which a wild card can't spoil.
    return max(books, key=lambda place: place.meld.wilds > 0) if only_wilds or grows else None


def _sequence_named(rules: Rules, places: list[Place], name: Cards) -> Place | None:
    """The sequence that lies so now, or else the shortest that holds those cards."""
    holding = [
        place
        for place in places
        if place.kind is MeldKind.SEQUENCE
        and not place.stray
        and all(any(may_mean(rules, card, mine) for mine in place.cards) for card in name)
    ]
    return min(holding, key=lambda place: len(place.cards), default=None)


def _faults(
    rules: Rules,
    place: Place,
    opening: bool,
    dead: frozenset[Rank],
    claiming: bool,
    going_out: bool,
) -> Iterator[Fault]:
    before, after = Shape.of(place.before), Shape.of(place.meld)
    if place.stray:
        yield place.stray
    elif place.kind is MeldKind.SEQUENCE:
        yield from sequence_faults(before.size, place.cards)
    elif place.rank is None:
        yield from wild_meld_faults(rules, before.size, after.size, opening=opening)
    elif not after.naturals:
        yield Fault(Rule.NOT_OUR_MELD, How.SET)
    elif place.rank is Rank.BLACK_THREE:
        yield from black_three_faults(rules, after, claiming=claiming)
    else:
        rank = place.rank
        yield from set_faults(
            rules, rank, before, after, opening=opening, dead=rank in dead, going_out=going_out
        )

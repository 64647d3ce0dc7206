"""What one meld may hold. The judge and the search both ask here, in counts rather than cards."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from trainer.engine.cards import LOW_EIGHTS_AND_NINES, NATURAL_RANKS, VALUES, Cards, Rank
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.melds import (
    CANASTA,
    FEWEST_NATURALS,
    SHORTEST_MELD,
    Meld,
    MeldKind,
    Melds,
    in_sequence,
)
from trainer.engine.options import Options
from trainer.engine.rulebook import Rules

RULE_OF_FIVE = 5

# The search works out sets of ranks that are alike only once. A rule that names a rank goes here.
_NAMED = (Rank.ACE, Rank.SEVEN)
_WORTH = {rank: (VALUES[rank], LOW_EIGHTS_AND_NINES[rank]) for rank in NATURAL_RANKS}
_BY_WORTH = {_WORTH[rank]: rank for rank in NATURAL_RANKS if rank not in _NAMED}
ALIKE = {rank: rank if rank in _NAMED else _BY_WORTH[_WORTH[rank]] for rank in NATURAL_RANKS}


@lru_cache(maxsize=256)
def alike_at(rules: Rules) -> dict[Rank, Rank]:
    """Like `ALIKE`, but by this table's card values, so that fewer ranks differ."""
    by_value = {rules.values[rank]: rank for rank in NATURAL_RANKS if rank not in _NAMED}
    return {rank: rank if rank in _NAMED else by_value[rules.values[rank]] for rank in ALIKE}


class Shape(NamedTuple):
    naturals: int = 0
    wilds: int = 0

    @classmethod
    def of(cls, meld: Meld | None) -> "Shape":
        return cls(meld.naturals, meld.wilds) if meld else NO_MELD

    @property
    def size(self) -> int:
        return self.naturals + self.wilds


NO_MELD = Shape()


class _OnTheTable(Protocol):
    @property
    def kind(self) -> MeldKind: ...

    @property
    def rank(self) -> Rank | None: ...

    @property
    def cards(self) -> Cards: ...


_Meld = TypeVar("_Meld", bound=_OnTheTable)


def meld_to_join(rules: Options, melds: Iterable[_Meld], rank: Rank | None) -> _Meld | None:
    """The meld that cards of this rank join, or None if they start one. No rank means wild cards
    laid by themselves. Nothing else may take a rank for a meld's identity.
    """
    for meld in melds:
        same = meld.rank is rank and meld.kind is not MeldKind.SEQUENCE
        if same and not starts_afresh(rules, len(meld.cards)):
            return meld
    return None


def has_several_sets(rules: Options) -> bool:
    return rules.several_sets


def canasta_kills_rank(rules: Options) -> bool:
    return rules.dead_ranks


def starts_afresh(rules: Options, size: int) -> bool:
    """Whether more cards of its rank pass by a set or wild meld of this size, and start another."""
    return rules.several_sets and size >= CANASTA


def books_to_grow(rules: Options, melds: Iterable[_Meld], rank: Rank | None) -> list[_Meld]:
    """The finished sets that `meld_to_join` passes by, but that may still be given cards."""
    if rules.closed_canastas or rank is None:
        return []
    return [meld for meld in melds if meld.rank is rank and starts_afresh(rules, len(meld.cards))]


def melds_open_to(rules: Options, melds: Melds, rank: Rank | None) -> Melds:
    """All that cards of this rank may be given to: any `books_to_grow`, the longest first, and
    then the `meld_to_join`.
    """
    joined = meld_to_join(rules, melds, rank)
    if not has_several_sets(rules):
        return (joined,) if joined else ()
    books = sorted(books_to_grow(rules, melds, rank), key=len, reverse=True)
    return (*books, joined) if joined else tuple(books)


def kind_of(rank: Rank | None) -> MeldKind:
    return MeldKind.SET if rank else MeldKind.WILD


def shape_to_join(rules: Rules, melds: Melds, rank: Rank | None) -> Shape:
    return Shape.of(meld_to_join(rules, melds, rank))


def set_faults(
    rules: Rules,
    rank: Rank,
    before: Shape,
    after: Shape,
    *,
    opening: bool,
    dead: bool = False,
    going_out: bool = False,
) -> Iterator[Fault]:
    """What is wrong with growing a set from `before`, which is empty for a new one.

    `going_out` is for the lay-down that goes out, and never for a claim.
    """
    eighth = going_out and allows_eighth_card(rules) and after.size == CANASTA + 1
    if dead and not (eighth and before.size == CANASTA):
        yield Fault(Rule.DEAD_RANK, option="dead_ranks")
    if rules.closed_canastas and after.size > CANASTA and not eighth:
        yield Fault(Rule.MELD_CLOSED, How.SET, after.size, CANASTA, "closed_canastas")
    elif opening and after.size >= CANASTA and after.wilds and not rules.mixed_canasta_in_opening:
        yield Fault(Rule.CANASTA_IN_OPENING, option="mixed_canasta_in_opening")
    if after.size < SHORTEST_MELD:
        yield Fault(Rule.MELD_TOO_SHORT, have=after.size, need=SHORTEST_MELD)
    elif after.naturals < FEWEST_NATURALS:
        yield Fault(Rule.TOO_FEW_NATURALS, have=after.naturals, need=FEWEST_NATURALS)
    if after.wilds > before.wilds:
        # Where no set takes a wild card, that is the cause, whatever the rank or the moment.
        barred = rules.sets_take_wilds and _wild_barred(rules, rank, before, after, opening)
        if fault := barred or _too_many_wilds(rules, after):
            yield fault


def is_set(rules: Rules, rank: Rank, shape: Shape) -> bool:
    """Whether a set of this shape could lie on the table."""
    return not any(map(is_permanent, set_faults(rules, rank, Shape(), shape, opening=True)))


def is_permanent(fault: Fault) -> bool:
    """Of a meld laid whole in an opening: whether it could not be built up later either."""
    return fault.rule is not Rule.CANASTA_IN_OPENING


def allows_eighth_card(rules: Rules) -> bool:
    """Whether `set_faults` is ever easier on the lay-down that goes out."""
    return rules.eighth_card_going_out


@lru_cache(maxsize=4_096)
def has_room(rules: Rules, rank: Rank, shape: Shape, naturals: int = 1) -> bool:
    """Whether a set on the table can take so many more naturals."""
    after = Shape(shape.naturals + naturals, shape.wilds)
    return not shape.size or not any(set_faults(rules, rank, shape, after, opening=False))


def _wild_barred(
    rules: Rules, rank: Rank, before: Shape, after: Shape, opening: bool
) -> Fault | None:
    if rules.pure_sevens and rank is Rank.SEVEN:
        return Fault(Rule.WILD_IN_SEVENS, option="pure_sevens")
    if rules.pure_aces and rank is Rank.ACE and not opening and not before.wilds:
        return Fault(Rule.WILD_IN_ACES, option="pure_aces")
    if rules.wilds_on_canasta == "never" and before.size >= CANASTA:
        return Fault(Rule.WILD_ON_CANASTA, option="wilds_on_canasta")
    if rules.rule_of_five and not opening and after.naturals < RULE_OF_FIVE:
        return Fault(Rule.RULE_OF_FIVE, How.PLAIN, after.naturals, RULE_OF_FIVE, "rule_of_five")
    return None


def _too_many_wilds(rules: Rules, shape: Shape) -> Fault | None:
    naturals, wilds = shape
    cap = rules.max_wilds
    if cap is not None and wilds > cap:
        if rules.wilds_on_canasta != "any-number":
            return Fault(Rule.TOO_MANY_WILDS, How.CAP, wilds, cap, "max_wilds")
        if naturals + cap < CANASTA:
            return Fault(Rule.TOO_MANY_WILDS, How.CAP_UNTIL_CANASTA, wilds, cap, "max_wilds")
    if naturals < FEWEST_NATURALS or rules.wild_share == "any":
        return None
    most = naturals - (rules.wild_share == "fewer-than-naturals")
    if rules.wild_share == "half-the-naturals":
        most = naturals // 2
    if wilds > most:
        return Fault(Rule.TOO_MANY_WILDS, How(rules.wild_share), wilds, most, "wild_share")
    return None


def wild_meld_faults(rules: Rules, before: int, after: int, *, opening: bool) -> Iterator[Fault]:
    if rules.wild_melds == "never":
        yield Fault(Rule.WILD_MELD, How.NEVER, option="wild_melds")
    elif before >= CANASTA or (after > CANASTA and rules.wild_melds == "allowed"):
        yield Fault(Rule.MELD_CLOSED, How.WILD, after, CANASTA, "wild_melds")
    elif rules.wild_melds == "opening-canasta":
        if after != CANASTA or not opening:
            yield Fault(Rule.WILD_MELD, How.OPENING_CANASTA, after, CANASTA, "wild_melds")
    elif after < SHORTEST_MELD:
        yield Fault(Rule.MELD_TOO_SHORT, How.WILD, after, SHORTEST_MELD)


@lru_cache(maxsize=256)
def is_wild_meld(rules: Rules, size: int, *, opening: bool = True) -> bool:
    """Whether so many wild cards could be laid by themselves."""
    return not any(wild_meld_faults(rules, 0, size, opening=opening))


def has_wild_melds(rules: Rules) -> bool:
    return is_wild_meld(rules, CANASTA)


def wilds_may_be_owed(rules: Rules) -> bool:
    return wilds_are_owed(rules, SHORTEST_MELD)


def wilds_are_owed(rules: Rules, wild_meld: int) -> bool:
    """Whether a wild meld of this size has first call on a side's wild cards."""
    return rules.wild_meld_first and 0 < wild_meld < CANASTA


def black_three_faults(rules: Rules, shape: Shape, *, claiming: bool) -> Iterator[Fault]:
    """What is wrong with melding black threes, apart from whether the player goes out."""
    if rules.black_threes_laid_out:
        yield Fault(Rule.BLACK_THREES, How.NEVER, option="black_threes_laid_out")
    elif not rules.black_threes_melded:
        yield Fault(Rule.BLACK_THREES, How.BY_OPTION, option="black_threes_melded")
    elif claiming:
        yield Fault(Rule.BLACK_THREES, How.CLAIM)
    elif shape.wilds:
        yield Fault(Rule.BLACK_THREES, How.WILDS)
    elif shape.naturals < (fewest := rules.fewest_black_threes):
        yield Fault(Rule.BLACK_THREES, How.TOO_FEW, shape.naturals, fewest, "fewest_black_threes")
    elif shape.naturals >= CANASTA:
        yield Fault(Rule.BLACK_THREES, How.CAP, shape.naturals, CANASTA - 1)


def sequence_faults(before: int, cards: Cards) -> Iterator[Fault]:
    if before >= CANASTA:
        yield Fault(Rule.MELD_CLOSED, How.SEQUENCE, len(cards), CANASTA, "sequences")
    elif not in_sequence(cards):
        if any(card.is_wild for card in cards):
            how = How.WILD
        elif any(card.is_three for card in cards):
            how = How.THREE
        else:
            how = How.SUITS if len({card.suit for card in cards}) > 1 else How.GAP
        yield Fault(Rule.BAD_SEQUENCE, how, option="sequences")
    elif len(cards) > CANASTA:
        rule = Rule.MELD_CLOSED if before else Rule.BAD_SEQUENCE
        yield Fault(rule, How.SEQUENCE, len(cards), CANASTA, "sequences")
    elif len(cards) < SHORTEST_MELD:
        yield Fault(Rule.MELD_TOO_SHORT, How.SEQUENCE, len(cards), SHORTEST_MELD)

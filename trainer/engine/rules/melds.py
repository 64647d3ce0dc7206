"""What one meld may hold. The judge and the search both ask here, in counts rather than cards."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.cards import NATURAL_RANKS, VALUES, Cards, Rank
from trainer.engine.faults import Fault, Rule
from trainer.engine.melds import CANASTA, FEWEST_NATURALS, SHORTEST_MELD, Meld, in_sequence
from trainer.engine.rulebook import Rules

RULE_OF_FIVE = 5

# The search works out sets of ranks that are alike only once. A rule that names a rank goes here.
_NAMED = (Rank.ACE, Rank.SEVEN)
_BY_VALUE = {VALUES[rank]: rank for rank in NATURAL_RANKS if rank not in _NAMED}
ALIKE = {rank: rank if rank in _NAMED else _BY_VALUE[VALUES[rank]] for rank in NATURAL_RANKS}


class Shape(NamedTuple):
    naturals: int = 0
    wilds: int = 0

    @classmethod
    def of(cls, meld: Meld | None) -> "Shape":
        return cls(meld.naturals, meld.wilds) if meld else cls()

    @property
    def size(self) -> int:
        return self.naturals + self.wilds


def set_faults(
    rules: Rules, rank: Rank, before: Shape, after: Shape, *, opening: bool, dead: bool = False
) -> Iterator[Fault]:
    """What is wrong with growing a set from `before`, which is empty for a new one."""
    if dead:
        yield Fault(Rule.DEAD_RANK, option="dead_ranks")
    if rules.closed_canastas and after.size > CANASTA:
        yield Fault(Rule.MELD_CLOSED, "set", after.size, CANASTA, "closed_canastas")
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
    """Whether a set of this shape could be laid as it stands."""
    return not any(set_faults(rules, rank, Shape(), shape, opening=True))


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
        return Fault(Rule.RULE_OF_FIVE, "", after.naturals, RULE_OF_FIVE, "rule_of_five")
    return None


def _too_many_wilds(rules: Rules, shape: Shape) -> Fault | None:
    naturals, wilds = shape
    cap = rules.max_wilds
    if cap is not None and wilds > cap:
        if rules.wilds_on_canasta != "any-number":
            return Fault(Rule.TOO_MANY_WILDS, "cap", wilds, cap, "max_wilds")
        if naturals + cap < CANASTA:
            return Fault(Rule.TOO_MANY_WILDS, "cap-until-canasta", wilds, cap, "max_wilds")
    if naturals < FEWEST_NATURALS or rules.wild_share == "any":
        return None
    most = naturals - (rules.wild_share == "fewer-than-naturals")
    if wilds > most:
        return Fault(Rule.TOO_MANY_WILDS, rules.wild_share, wilds, most, "wild_share")
    return None


def wild_meld_faults(rules: Rules, before: int, after: int, *, opening: bool) -> Iterator[Fault]:
    if rules.wild_melds == "never":
        yield Fault(Rule.WILD_MELD, "never", option="wild_melds")
    elif before >= CANASTA or (after > CANASTA and rules.wild_melds == "allowed"):
        yield Fault(Rule.MELD_CLOSED, "wild", after, CANASTA, "wild_melds")
    elif rules.wild_melds == "opening-canasta":
        if after != CANASTA or not opening:
            yield Fault(Rule.WILD_MELD, "opening-canasta", after, CANASTA, "wild_melds")
    elif after < SHORTEST_MELD:
        yield Fault(Rule.MELD_TOO_SHORT, "wild", after, SHORTEST_MELD)


def wilds_are_owed(rules: Rules, wild_meld: int) -> bool:
    """Whether a wild meld of this size has first call on a side's wild cards."""
    return rules.wild_meld_first and 0 < wild_meld < CANASTA


def black_three_faults(rules: Rules, shape: Shape, *, claiming: bool) -> Iterator[Fault]:
    """What is wrong with melding black threes, apart from whether the player goes out."""
    if rules.black_threes_laid_out:
        yield Fault(Rule.BLACK_THREES, "never", option="black_threes_laid_out")
    elif claiming:
        yield Fault(Rule.BLACK_THREES, "claim")
    elif shape.wilds:
        yield Fault(Rule.BLACK_THREES, "wilds")
    elif shape.naturals < (fewest := rules.fewest_black_threes):
        yield Fault(Rule.BLACK_THREES, "too-few", shape.naturals, fewest, "fewest_black_threes")


def sequence_faults(before: int, cards: Cards) -> Iterator[Fault]:
    if before >= CANASTA:
        yield Fault(Rule.MELD_CLOSED, "sequence", len(cards), CANASTA, "sequences")
    elif not in_sequence(cards):
        if any(card.is_wild for card in cards):
            how = "wild"
        elif any(card.is_three for card in cards):
            how = "three"
        else:
            how = "suits" if len({card.suit for card in cards}) > 1 else "gap"
        yield Fault(Rule.BAD_SEQUENCE, how, option="sequences")
    elif len(cards) > CANASTA:
        rule = Rule.MELD_CLOSED if before else Rule.BAD_SEQUENCE
        yield Fault(rule, "sequence", len(cards), CANASTA, "sequences")
    elif len(cards) < SHORTEST_MELD:
        yield Fault(Rule.MELD_TOO_SHORT, "sequence", len(cards), SHORTEST_MELD)

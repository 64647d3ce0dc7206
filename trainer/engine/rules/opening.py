"""What a meld is worth to a side's opening."""

from trainer.engine.cards import Cards, Rank, without
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape, is_set

TOP_CARD_AND_PAIR = 3
# What a meld that waives the minimum counts as: more than any minimum.
WAIVED = 10_000


def needs_pure_meld(rules: Rules) -> bool:
    return rules.opening_needs_pure_meld


def counts_top_card(rules: Rules) -> bool:
    """Whether all of the set that takes the pile counts."""
    return rules.top_card_counts


def counts_the_pair(rules: Rules) -> bool:
    """Whether the cards from the hand that take the pile count, whatever the top card does."""
    return rules.top_card_counts or rules.pair_counts


def waives_minimum(rules: Rules, shape: Shape) -> bool:
    if shape.size < CANASTA or rules.canasta_waives_minimum == "never":
        return False
    if rules.canasta_waives_minimum == "natural-or-wild":
        return is_pure(shape)
    return rules.canasta_waives_minimum == "any" or not shape.wilds


def is_pure(shape: Shape) -> bool:
    """A meld without wilds, or one of nothing else."""
    return bool(shape.naturals) != bool(shape.wilds)


def serves_as_pure(rules: Rules, counted: Shape) -> bool:
    """Whether the part of a meld that counts is the one that `needs_pure_meld` asks for."""
    whole = counted.size >= SHORTEST_MELD and is_pure(counted)
    return whole and (not counted.wilds or rules.wild_meld_is_pure)


def counted_shape(rules: Rules, rank: Rank, shape: Shape) -> Shape:
    """The part of the set that takes the pile which counts towards an opening."""
    if counts_top_card(rules):
        return shape
    if rules.pair_counts:
        return Shape(shape.naturals - 1, shape.wilds)
    rest = Shape(shape.naturals - TOP_CARD_AND_PAIR, shape.wilds)
    return rest if rest.naturals > 0 and is_set(rules, rank, rest) else Shape()


def counted_cards(rules: Rules, meld: Meld, top: Rank | None) -> Cards:
    """The cards of a meld that count towards an opening. `top` is the rank being claimed."""
    if top is None or meld.rank is not top:
        return meld.cards
    counted = counted_shape(rules, top, Shape.of(meld))
    if not counted.size:
        return ()
    return without(meld.cards, meld.cards[: meld.naturals - counted.naturals])

"""What a meld is worth to a side's opening."""

from trainer.engine.cards import Cards, Rank, without
from trainer.engine.melds import CANASTA, Meld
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


def waives_minimum(rules: Rules, shape: Shape) -> bool:
    if shape.size < CANASTA or rules.canasta_waives_minimum == "never":
        return False
    return rules.canasta_waives_minimum == "any" or not shape.wilds


def is_pure(shape: Shape) -> bool:
    """A meld without wilds, or one of nothing else."""
    return bool(shape.naturals) != bool(shape.wilds)


def counted_shape(rules: Rules, rank: Rank, shape: Shape) -> Shape:
    """The part of the set that takes the pile which counts towards an opening."""
    if counts_top_card(rules):
        return shape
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

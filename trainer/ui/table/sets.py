"""What the browser must know to put cards where they are meant, among several sets of a rank."""

from trainer.engine.cards import RANKS, Rank
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import (
    NO_MELD,
    Shape,
    books_to_grow,
    has_several_sets,
    is_set,
    is_wild_meld,
    starts_afresh,
)
from trainer.engine.rules.pile import naturals_demanded
from trainer.ui.runtime.components import Data

_SHAPES = [Shape(n, w) for n in range(CANASTA + 1) for w in range(CANASTA + 1 - n)]


def sets_data(position: Position) -> Data | None:
    """None where a side has one set of each rank."""
    rules, top = position.rules, position.top
    if not has_several_sets(rules):
        return None
    held = (*position.hand, *position.pile[-1:], *position.pick_up)
    ranks = sorted({card.rank for card in held if card.is_natural}, key=RANKS.index)
    wild = [f"0+{size}" for size in range(1, CANASTA + 1) if is_wild_meld(rules, size)]
    return {
        "full": CANASTA,
        # The naturals and wilds that a set may have, by its rank.
        "shapes": {str(RANKS.index(rank)): _shapes(rules, rank) for rank in ranks} | {"wild": wild},
        "withTop": naturals_demanded(position, top.rank, NO_MELD) if top else 0,
        "grow": not rules.closed_canastas,
    }


def _shapes(rules: Rules, rank: Rank) -> list[str]:
    return [f"{s.naturals}+{s.wilds}" for s in _SHAPES if s.naturals and is_set(rules, rank, s)]


def is_closed(rules: Rules, meld: Meld) -> bool:
    """Whether it is a finished book that more cards of its rank can only pass by."""
    return starts_afresh(rules, len(meld)) and not books_to_grow(rules, [meld], meld.rank)

"""What the browser must know to put cards where they are meant, among several sets of a rank."""

from functools import lru_cache
from itertools import product

from trainer.engine.cards import NATURAL_RANKS, RANKS, Rank
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import (
    NO_MELD,
    Shape,
    books_to_grow,
    has_room,
    has_several_sets,
    is_set,
    is_wild_meld,
    set_faults,
    starts_afresh,
    wild_meld_faults,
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
    kinds = {str(RANKS.index(rank)): rank for rank in ranks} | {"wild": None}

    def barred(opening: bool) -> Data:
        return {kind: _barred(rules, rank, opening) for kind, rank in kinds.items()}

    return {
        "full": CANASTA,
        "shapes": {kind: list(map(_name, _shapes(rules, rank))) for kind, rank in kinds.items()},
        # Whatever is laid after a claim is no longer the opening.
        "barred": {
            "claim": barred(not position.opened),
            "lay": barred(not position.opened and position.stage is Stage.MELD),
        },
        "withTop": naturals_demanded(position, top.rank, NO_MELD) if top else 0,
        "growing": [RANKS.index(r) for r in NATURAL_RANKS if has_room(rules, r, Shape(CANASTA))],
    }


def _shapes(rules: Rules, rank: Rank | None) -> list[Shape]:
    """The naturals and wilds that a set may have. No rank means wild cards by themselves."""
    if rank is None:
        return [Shape(0, size) for size in range(1, CANASTA + 1) if is_wild_meld(rules, size)]
    return [shape for shape in _SHAPES if shape.naturals and is_set(rules, rank, shape)]


@lru_cache(maxsize=512)
def _barred(rules: Rules, rank: Rank | None, opening: bool) -> tuple[str, ...]:
    """The steps from one of those shapes to another that the judge refuses, such as "3+0>3+1"."""

    def is_refused(before: Shape, after: Shape) -> bool:
        if rank is None:
            return any(wild_meld_faults(rules, before.size, after.size, opening=opening))
        return any(set_faults(rules, rank, before, after, opening=opening))

    shapes = _shapes(rules, rank)
    return tuple(
        f"{_name(before)}>{_name(after)}"
        for before, after in product([NO_MELD, *shapes], shapes)
        if before.size < after.size and is_refused(before, after)
    )


def _name(shape: Shape) -> str:
    return f"{shape.naturals}+{shape.wilds}"


def is_closed(rules: Rules, meld: Meld) -> bool:
    """Whether it is a finished book that more cards of its rank can only pass by."""
    return starts_afresh(rules, len(meld)) and not books_to_grow(rules, [meld], meld.rank)
